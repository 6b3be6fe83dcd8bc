collection-perks = Vorteile
collection-rivals = Rivalen
collection-recipes = Rezepte
