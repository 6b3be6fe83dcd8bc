region-lemonade = Limonade (US-Dollar)
supply-strawberries = Erdbeeren
amount-of-strawberries =
    { $count ->
        [one] { $count } Erdbeere
       *[other] { $count } Erdbeeren
    }
recipe-lemonade-strawberry = Erdbeerlimonade
recipe-lemonade-strawberry-about = Ein Rezept. Kinder lieben es, und allen schmeckt’s.
recipe-lemonade-slush = Zitronen-Slush
recipe-lemonade-slush-about = Ein Rezept. Herrlich bei Hitze, trostlos bei Regen.
recipe-lemonade-warmer = Heiße Zitrone
recipe-lemonade-warmer-about = Ein Rezept für Regen und Wolken. Bei Sonne will es niemand.
recipe-lemonade-reserve = Prickelnde Auslese
recipe-lemonade-reserve-about = Ein Rezept. Erwachsene und Touristen zahlen fürstlich, Kinder verziehen das Gesicht.
