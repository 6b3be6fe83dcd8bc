## The collection

collection-perks = Perks
collection-rivals = Rivals
collection-recipes = Recipes

## Looks

new-looks =
    { $count ->
        [one] 🎨 New look unlocked: **{ $looks }**! See `/profile`.
       *[other] 🎨 New looks unlocked: **{ $looks }**! See `/profile`.
    }
look-awning-mint = Mint awning
look-awning-berry = Berry awning
look-awning-sunset = Sunset awning
look-awning-starry = Starry awning
look-awning-gold = Gold awning
look-mascot-duck = Duck
look-mascot-frog = Frog
look-mascot-hedgehog = Hedgehog
look-mascot-owl = Owl
look-mascot-dragon = Dragon
look-sign-wood = Wooden sign
look-sign-chalk = Chalk sign
look-sign-neon = Neon sign
look-sign-gold = Gold sign
