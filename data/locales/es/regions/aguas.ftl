region-aguas = Aguas frescas (pesos mexicanos)
supply-hibiscus = Flor de jamaica
supply-watermelon = Sandía
amount-of-hibiscus =
    { $count ->
        [one] { $count } puñado de jamaica
       *[other] { $count } puñados de jamaica
    }
amount-of-watermelon =
    { $count ->
        [one] { $count } rebanada de sandía
       *[other] { $count } rebanadas de sandía
    }
recipe-aguas-sandia = Agua de sandía
recipe-aguas-sandia-about = Una receta con sandía. Gusta a todos, y a los niños les encanta.
recipe-aguas-raspado = Raspado
recipe-aguas-raspado-about = Una receta de hielo raspado. Una maravilla con calor y una tristeza con lluvia.
recipe-aguas-ponche = Ponche
recipe-aguas-ponche-about = Una receta caliente, para días de lluvia o nubes. Con sol nadie la quiere.
recipe-aguas-enchilada = Jamaica con chile
recipe-aguas-enchilada-about = Una receta. Los adultos la pagan muy bien; los niños salen corriendo a buscar agua.
