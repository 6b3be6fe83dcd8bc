## Amounts with words

# Words that may follow a count of anything, with spaces between.
amount-words-for-items = x ×
# What may stand before or after a price, with commas between.
amount-words-for-each = a cup, per cup, /cup, each
count-other-unit = “{ $typed }” is not in the unit that is counted here. Type the number alone, or like `{ $example }`.
field-refused = **{ $label }**: { $reason }
