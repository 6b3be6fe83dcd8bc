amount-words-for-items = unité unités
amount-words-for-each = le verre, par verre, l’unité, chacun
count-other-unit = « { $typed } » n’est pas dans l’unité comptée ici. Écris le nombre seul, ou comme ceci : `{ $example }`.
field-refused = **{ $label }** : { $reason }
