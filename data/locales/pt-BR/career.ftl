collection-perks = Vantagens
collection-rivals = Rivais
collection-recipes = Receitas
new-looks =
    { $count ->
        [one] 🎨 Novo enfeite: **{ $looks }**! Veja em `/profile`.
       *[other] 🎨 Novos enfeites: **{ $looks }**! Veja em `/profile`.
    }
look-awning-mint = Toldo menta
look-awning-berry = Toldo framboesa
look-awning-sunset = Toldo pôr do sol
look-awning-starry = Toldo estrelado
look-awning-gold = Toldo dourado
look-mascot-duck = Pato
look-mascot-frog = Sapo
look-mascot-hedgehog = Ouriço
look-mascot-owl = Coruja
look-mascot-dragon = Dragão
look-sign-wood = Placa de madeira
look-sign-chalk = Placa de giz
look-sign-neon = Placa de neon
look-sign-gold = Placa dourada
