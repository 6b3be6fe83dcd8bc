collection-perks = Atouts
collection-rivals = Rivaux
collection-recipes = Recettes
