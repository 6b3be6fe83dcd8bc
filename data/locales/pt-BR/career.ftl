collection-perks = Vantagens
collection-rivals = Rivais
collection-recipes = Receitas
