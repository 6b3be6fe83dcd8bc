amount-words-for-items = unidad unidades
amount-words-for-each = el vaso, por vaso, cada vaso, cada uno, c/u
count-other-unit = «{ $typed }» no está en la unidad que se cuenta aquí. Escribe solo el número, o algo como `{ $example }`.
field-refused = **{ $label }**: { $reason }
