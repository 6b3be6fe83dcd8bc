collection-perks = Ventajas
collection-rivals = Rivales
collection-recipes = Recetas
new-looks =
    { $count ->
        [one] 🎨 ¡Nuevo adorno: **{ $looks }**! Míralo en `/profile`.
       *[other] 🎨 ¡Nuevos adornos: **{ $looks }**! Míralos en `/profile`.
    }
look-awning-mint = Toldo menta
look-awning-berry = Toldo frambuesa
look-awning-sunset = Toldo atardecer
look-awning-starry = Toldo estrellado
look-awning-gold = Toldo dorado
look-mascot-duck = Pato
look-mascot-frog = Rana
look-mascot-hedgehog = Erizo
look-mascot-owl = Búho
look-mascot-dragon = Dragón
look-sign-wood = Letrero de madera
look-sign-chalk = Letrero de tiza
look-sign-neon = Letrero de neón
look-sign-gold = Letrero dorado
