# The game screen. Messages that start with screen- take no arguments.

door-week = Learn the game in seven short days.
door-daily = A new town each day. One try!
door-town = Weather, rivals and money to count.
door-classic = Buy, make and sell. Nothing else.
door-coffee = Make the orders against the clock.
door-lesson = Maths puzzles from your own stand.
