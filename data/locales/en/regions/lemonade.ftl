region-lemonade = Lemonade (US dollars)
supply-strawberries = Strawberries
amount-of-strawberries =
    { $count ->
        [one] { $count } strawberry
       *[other] { $count } strawberries
    }
recipe-lemonade-strawberry = Strawberry lemonade
recipe-lemonade-strawberry-about = A recipe. Children love it, and everyone likes it.
recipe-lemonade-slush = Lemon slush
recipe-lemonade-slush-about = A recipe. Wonderful in the heat, and miserable in the rain.
recipe-lemonade-warmer = Hot lemon
recipe-lemonade-warmer-about = A recipe for rain and cloud. Nobody wants it in the sun.
recipe-lemonade-reserve = Sparkling reserve
recipe-lemonade-reserve-about = A recipe. Adults and tourists pay handsomely; children pull a face.
