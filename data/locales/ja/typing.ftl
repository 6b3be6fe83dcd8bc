amount-words-for-items = 個 こ コ つ
amount-words-for-each = 1杯, 一杯, /杯, 1杯あたり
count-other-unit = 「{ $typed }」は、ここで数える単位ではありません。数だけか、`{ $example }`のように入力してください。
field-refused = **{ $label }**：{ $reason }
