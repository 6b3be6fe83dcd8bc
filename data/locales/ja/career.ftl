collection-perks = 特技
collection-rivals = ライバル
collection-recipes = レシピ
