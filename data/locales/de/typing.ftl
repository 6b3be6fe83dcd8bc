amount-words-for-items = stück stk
amount-words-for-each = pro becher, je becher, der becher, je
count-other-unit = „{ $typed }“ hat nicht die Einheit, die hier gezählt wird. Schreib nur die Zahl, oder so: `{ $example }`.
field-refused = **{ $label }**: { $reason }
