## The collection

collection-perks = Perks
collection-rivals = Rivals
collection-recipes = Recipes
