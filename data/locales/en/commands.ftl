# Descriptions of slash commands and their options: 100 characters at most.

command-buy = Buy supplies for your stand
option-buy-lemons = How many lemons: a number, max or half
option-buy-sugar = How many cups of sugar: a number, max or half
command-recipe = Choose what goes into one pitcher
option-recipe-lemons = Lemons in a pitcher
option-recipe-sugar = Cups of sugar in a pitcher
option-recipe-water = Cups of water in a pitcher
command-price = Set the price of a cup
option-price-amount = The price, such as 1.50 or 75c
command-make = Make pitchers from your supplies
option-make-pitchers = How many pitchers: a number, max or half
command-sell = Open the stand and sell for the day
command-stand = Show your stand
command-help = Learn the game in one screen
command-play = Switch between your stands, or start a new one
option-play-game = Which game to play
command-report = Charts of your stand’s recent days
command-coffee = Play Coffee Rush: fill orders against the clock
