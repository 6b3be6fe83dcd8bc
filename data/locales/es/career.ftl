collection-perks = Ventajas
collection-rivals = Rivales
collection-recipes = Recetas
