amount-words-for-items = unidade unidades
amount-words-for-each = o copo, por copo, cada copo, cada
count-other-unit = “{ $typed }” não está na unidade que se conta aqui. Digite só o número, ou algo como `{ $example }`.
field-refused = **{ $label }**: { $reason }
