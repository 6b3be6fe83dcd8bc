amount-words-for-items = unidade unidades
amount-words-for-each = o copo, por copo, cada copo, cada
count-other-unit = “{ $typed }” não está na unidade que se conta aqui. Digite só o número, ou algo como `{ $example }`.
field-refused = **{ $label }**: { $reason }

count-total-is-right = { $total } é o total certo! Agora separe o dinheiro: escreva as notas e moedas que formam esse valor, assim: `{ $example }`.
pieces-ambiguous = Aqui, “{ $typed }” pode significar duas coisas. Escreva `{ $times }` para essa quantidade, ou `{ $apart }` para uma de cada.
