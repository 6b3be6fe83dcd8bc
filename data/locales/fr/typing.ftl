amount-words-for-items = unité unités
amount-words-for-each = le verre, par verre, l’unité, chacun
count-other-unit = « { $typed } » n’est pas dans l’unité comptée ici. Écris le nombre seul, ou comme ceci : `{ $example }`.
field-refused = **{ $label }** : { $reason }

count-total-is-right = { $total }, c’est le bon total ! Écris maintenant les billets et les pièces qui le composent, comme ceci : `{ $example }`.
pieces-ambiguous = Ici, « { $typed } » peut vouloir dire deux choses. Écris `{ $times }` pour cette quantité, ou `{ $apart }` pour un de chaque.
