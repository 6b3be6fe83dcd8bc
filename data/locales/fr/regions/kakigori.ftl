region-kakigori = Glace pilée (yens japonais)
supply-yuzu = Yuzus
supply-milk = Lait sucré
supply-beans = Haricots rouges
amount-of-yuzu =
    { $count ->
        [one] { $count } yuzu
       *[other] { $count } yuzus
    }
amount-of-milk =
    { $count ->
        [one] { $count } tube de lait sucré
       *[other] { $count } tubes de lait sucré
    }
amount-of-beans =
    { $count ->
        [one] { $count } dose de haricots rouges
       *[other] { $count } doses de haricots rouges
    }
recipe-kakigori-kintoki = Kintoki
recipe-kakigori-kintoki-about = Une recette aux haricots rouges. Les adultes y retrouvent leur enfance.
recipe-kakigori-shirokuma = Shirokuma
recipe-kakigori-shirokuma-about = Une recette au lait, avec une frimousse d’ours polaire. Les enfants l’adorent.
recipe-kakigori-zenzai = Zenzai chaud
recipe-kakigori-zenzai-about = Une recette de soupe sucrée aux haricots, pour la pluie et les nuages. Personne n’en veut en pleine canicule.
recipe-kakigori-fuji = Mont Fuji
recipe-kakigori-fuji-about = Une recette vertigineuse. Au soleil, les touristes font la queue ; sous la pluie, tout s’écroule.
