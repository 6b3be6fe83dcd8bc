region-aguas = Aguas frescas (pesos mexicains)
supply-hibiscus = Hibiscus
supply-watermelon = Pastèque
amount-of-hibiscus =
    { $count ->
        [one] { $count } dose d’hibiscus
       *[other] { $count } doses d’hibiscus
    }
amount-of-watermelon =
    { $count ->
        [one] { $count } tranche de pastèque
       *[other] { $count } tranches de pastèque
    }
recipe-aguas-sandia = Agua de sandía
recipe-aguas-sandia-about = Une recette à la pastèque. Les enfants l’adorent, et elle plaît à tout le monde.
recipe-aguas-raspado = Raspado
recipe-aguas-raspado-about = Une recette de glace pilée. Un délice en pleine canicule, un supplice sous la pluie.
recipe-aguas-ponche = Ponche
recipe-aguas-ponche-about = Une recette chaude, pour la pluie et les nuages. Personne n’en veut au soleil.
recipe-aguas-enchilada = Hibiscus au piment
recipe-aguas-enchilada-about = Une recette. Les adultes y mettent le prix ; les enfants courent au robinet.
