collection-perks = Atouts
collection-rivals = Rivaux
collection-recipes = Recettes
new-looks =
    { $count ->
        [one] 🎨 Nouvelle déco : **{ $looks }** ! À voir dans `/profile`.
       *[other] 🎨 Nouvelles décos : **{ $looks }** ! À voir dans `/profile`.
    }
look-awning-mint = Auvent menthe
look-awning-berry = Auvent framboise
look-awning-sunset = Auvent crépuscule
look-awning-starry = Auvent étoilé
look-awning-gold = Auvent doré
look-mascot-duck = Canard
look-mascot-frog = Grenouille
look-mascot-hedgehog = Hérisson
look-mascot-owl = Hibou
look-mascot-dragon = Dragon
look-sign-wood = Pancarte en bois
look-sign-chalk = Pancarte à la craie
look-sign-neon = Pancarte néon
look-sign-gold = Pancarte dorée
