topic-lesson = レッスン
button-lesson = 算数レッスン
lesson-help-title = 🎓 レッスンの進め方
lesson-help =
    `/lesson`では、あなたの屋台の最近の記録から、分数、小数、計算、グラフの問題が出ます。時間は気にしなくてだいじょうぶです。
    書き方が決まっていない問題は、`1と1/2`、`3/2`、`1.5`のどの形で答えてもかまいません。
    1回まちがえたらヒントが、2回まちがえたら「とき方」が出ます。これまでの記録は`/profile`で見られます。
lesson-title = 🎓 第{ $number }問（全{ $count }問）
lesson-from-own = あなたの記録からの問題
lesson-from-both = あなたの記録と見本の記録からの問題
lesson-from-sample = 見本の記録からの問題
lesson-right = ✅ せいかいです！
lesson-hinted = 💡 おしい！ヒントを見て、もう一度やってみましょう。
lesson-shown = 📖 とき方を見てみましょう
lesson-done = 🎓 今回はここまで
lesson-score = { $count }問のうち{ $right }問、1回目でせいかいできました。次は、むずかしかったところを練習しましょう。
lesson-perfect = 🌟 { $count }問全部、1回目でせいかい！花まるです！
lesson-day = { $day }日目
button-answer = 答える
button-build = グラフを作る
button-another-round = もう1回
form-answer = あなたの答え
form-bar-hint = 高さは何マスですか？1マスは{ $step }カップです。
answer-unreadable = 「{ $typed }」は数として読めませんでした。`12`、`3/4`、`1と1/2`、`{ $decimal }`のように、単位をつけずに数だけ書きましょう。
answer-not-decimal = 大きさは合っています！今度は、`{ $decimal }`のように小数で書きましょう。
answer-not-mixed = 大きさは合っています！今度は、`1と1/2`のように帯分数で書きましょう。
answer-bar-height = それぞれのぼうの高さは何マスですか？{ $most }までの整数で書きましょう。
standard = { $name }（{ $code }）
standard-fractions = 分数
standard-decimals = 小数
standard-operations = 計算
standard-data = 表とグラフ
accuracy = 1回目でせいかいした問題
accuracy-line = { $standard }：{ $asked }問中{ $right }問（{ $percent }%）
accuracy-none = まだ問題をといていません。`/lesson`をやってみましょう。
labelled = { $label }：{ $value }
worked-equals = { $left } = **{ $right }**
figure-alt = 問題に出てくる数や量を表した図。

fraction = { $top }/{ $bottom }
mixed-number = { $whole }と{ $top }/{ $bottom }
in-order = { $a } < { $b } < { $c }
story-sold = { $day }日目の終わりを思い出しましょう。
jugs-alt = どのピッチャーも、目もりで{ $parts }等分されています。いっぱいのピッチャーは{ $full }本で、最後の1本には{ $filled }目もり分入っています。
ask-read-pitchers = これだけ残ったとします。**ピッチャー何本分ですか？** 分数で答えましょう。帯分数でもかまいません。
hint-read-pitchers = まず、いっぱいのピッチャーを数えます。次に、1本が何等分されているか、最後の1本に何目もり分入っているかを数えましょう。
worked-read-pitchers = 1本を{ $parts }等分した{ $filled }こ分なので、答えは**{ $answer }**です。
ask-mixed-number = ピッチャー{ $fraction }本分が残ったとします。**帯分数になおしましょう。**
hint-mixed-number = { $top }の中に{ $bottom }はいくつありますか？あまりが分子になります。
ask-equivalent = ピッチャー{ $fraction }本分が残ったとします。**{ $fraction } = ?/{ $over }** の「?」に入る分子はいくつですか？
hint-equivalent = { $bottom }に何をかけると{ $over }になりますか？分子にも同じ数をかけましょう。
worked-equivalent = 分母と分子に{ $times }をかけます。{ $left } = **{ $right }**
ask-fraction-as-decimal = ピッチャー{ $fraction }本分が残ったとします。**小数で表しましょう。**
hint-fraction-as-decimal = { $part }は{ $decimal }です。その何こ分ですか？
ask-order = 3本のピッチャーに、それぞれ{ $amounts }だけ入っています。**少ない順にならんでいるのはどれですか？**
hint-order = いちばん空っぽに近いのはどれでしょう？いっぱいに近いのは？それぞれ、半分とくらべてみましょう。

grid-alt = 100マスの図。10マス全部に色がついた列が{ $columns }列と、ばらのマスが{ $squares }こあります。
tenths-in-words = 10分の1が{ $count }こ
hundredths-in-words = 100分の1が{ $count }こ
ask-cents-as-decimal = お礼に{ $cents }セントもらいました。100セントで{ $one }です。**{ $one }を1として、もらったお金を小数で表しましょう。**
ask-decimal-as-cents = ストロー1本のねだんは、{ $one }（100セント）を1とすると{ $decimal }です。**何セントですか？**
ask-grid-as-decimal = 図の全体がピッチャー1本分です。**色のついた部分を、小数で表しましょう。**
ask-words-as-decimal = びんいっぱいのさとうを1とします。今ある量は「{ $words }」です。**小数で表しましょう。**
ask-decimal-as-words = びんいっぱいのさとうを1とします。今ある量は{ $decimal }です。**同じ大きさを表しているのはどれですか？**
ask-which-decimal = 図の全体がピッチャー1本分です。**色のついた部分を表す数はどれですか？**
hint-places = 10分の1は{ $tenth }で、1列（10マス）や10セントにあたります。100分の1は{ $hundredth }で、1マスや1セントにあたります。
worked-hundredths = 100等分した{ $hundredths }こ分は「{ $words }」なので、**{ $decimal }**です。

operation-add = たし算（+）
operation-subtract = ひき算（−）
operation-multiply = かけ算（×）
operation-divide = わり算（÷）
sum-add = { $a } + { $b }
sum-subtract = { $a } − { $b }
sum-multiply = { $b } × { $a }
sum-divide = { $a } ÷ { $b }
about = 約{ $amount }
story-bill = { $day }日目は、1カップ{ $price }でした。ある家族が{ $cups }カップ買ったとすると、代金はいくらですか？
story-profit = { $day }日目の売り上げは{ $takings }でした。使ったお金が{ $costs }だとすると、もうけはいくらですか？
story-change = 代金は{ $owed }で、お客さんは{ $paid }を出しました。おつりはいくらですか？
story-total = { $first }日目に{ $a }カップ、{ $second }日目に{ $b }カップ売れたとします。合わせて何カップですか？
story-remainder = { $cups }カップ分をピッチャーにもどします。ピッチャー1本には{ $each }カップ入ります。いっぱいになるピッチャーは何本ですか？
ask-operation = **まず、どの計算を使えばよいでしょう？**
ask-estimate = **次に、{ $sum }の答えを見積もりましょう。**
ask-estimate-on-paper = 次に、答えを見積もりましょう。
ask-work-it-out = **では、{ $sum }を計算しましょう。**
ask-quotient = **では、{ $sum }を計算しましょう。いっぱいになるピッチャーは何本ですか？**
ask-work-it-out-on-paper = では、計算しましょう。
ask-remainder = いっぱいのピッチャーが{ $full }本できました。**何カップあまりますか？**
ask-remainder-on-paper = 何カップあまりますか？
hint-add = 2つの数を合わせます。
hint-subtract = ある数から別の数をとった、残りを求めます。
hint-multiply = 同じ数が、いくつ分もあります。
hint-divide = 同じ数ずつに分けます。
hint-estimate = それぞれの数を、計算しやすいがい数にしてみましょう。
hint-work-it-out = 位ごとに計算して、見積もり（{ $about }）とくらべてみましょう。
hint-remainder = { $each } × { $full }を計算して、その答えを{ $cups }からひきましょう。
worked-quotient = { $each } × { $full } = { $used }で、もう1本をいっぱいにするには足りません。だから、答えは**{ $full }**本です。
worked-remainder = { $cups } ÷ { $each } = { $full }あまり**{ $left }**

story-rounded = 売れた数を{ $step }カップきざみのがい数で表すと、こうなったとします。
story-plot = { $day }日目に、それぞれの家族が何カップ買ったかを記録したとします。✕は1つで1家族です。
graph-alt = 売れた数のグラフ。{ $facts }。
marks-alt = それぞれの行にある印の数。{ $facts }。{ $key }
plot-alt = それぞれの数の上にある✕の数。{ $facts }。
plot-caption = 買った数（カップ）
key-tally = 線1本は{ $step }カップです。
key-pictograph = 絵1つは{ $step }カップです。
ask-read-day = **{ $day }日目は何カップですか？**
ask-range = **いちばん多い日は、いちばん少ない日より何カップ多いですか？**
ask-in-all = **全部で何カップですか？**
ask-predict = これから、このように売れていくとします。**同じきまりで続くと、{ $day }日目には何カップ売れますか？**
ask-plot-at-least = **{ $least }カップ以上買ったのは、何家族ですか？**
ask-plot-likely = **次に来る家族は、何カップ買うことがいちばん多そうですか？**
ask-build-graph = **1マスが{ $step }カップのぼうグラフを作りましょう。** それぞれのぼうの高さは何マスですか？
hint-table = その日の行を見つけて、横に読みましょう。
hint-bars = ぼうの先から横にたどって、目もりを読みましょう。
hint-line = 点から横にたどって、目もりを読みましょう。
hint-pictograph = 絵がいくつあるか数えて、絵1つ分の数とかけ算しましょう。
hint-tally = ななめの線でまとめた1たばは、「正」の字と同じで5本です。線を数えて、1本分の数とかけ算しましょう。
hint-line-plot = 下にならんだ数は、カップの数です。その上の✕を数えましょう。
hint-predict = 1日ごとに、いくつずつふえていますか？その数を、もう1回たしましょう。
hint-build-graph = それぞれの日に、{ $step }カップのまとまりがいくつあるか数えましょう。
worked-predict = 1日に{ $rise }ずつふえているので、次は**{ $next }**です。
worked-plot-likely = ✕がいちばん高く積み上がっているのは、**{ $usual }**のところです。

teacher-back = ← ゲームにもどる
teacher-worksheet = ワークシート
teacher-worksheet-about = 問題は12問ほどで、解答は別のページに付きます。同じシードからは、いつも同じワークシートができます。
teacher-seed = シード（好きな文字列）
teacher-standard = 単元
teacher-all-standards = 4単元すべて
teacher-make = ワークシートを作る
teacher-download = CSVでダウンロード
worksheet-title = レモネード屋台の算数 · シート { $seed }
worksheet-key = 答え · シート { $seed }
worksheet-print = このページをブラウザーから印刷してください。解答は新しい用紙から始まります。
