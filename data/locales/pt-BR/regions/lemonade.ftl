region-lemonade = Limonada (dólares americanos)
supply-strawberries = Morangos
amount-of-strawberries =
    { $count ->
        [0] { $count } morangos
        [one] { $count } morango
       *[other] { $count } morangos
    }
recipe-lemonade-strawberry = Limonada com morango
recipe-lemonade-strawberry-about = Uma receita. Agrada a todos, e a criançada adora.
recipe-lemonade-slush = Raspadinha de limão
recipe-lemonade-slush-about = Uma receita. É uma maravilha no calor e uma tristeza na chuva.
recipe-lemonade-warmer = Chá de limão
recipe-lemonade-warmer-about = Uma receita para dias nublados ou de chuva. No sol, ninguém quer.
recipe-lemonade-reserve = Limonada gourmet com gás
recipe-lemonade-reserve-about = Uma receita. Adultos e turistas pagam bem; as crianças fazem careta.
