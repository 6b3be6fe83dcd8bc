needs-game-channel = Everyone would see that, and this server keeps the game to { $channel }. Try it there. If that channel is gone, a manager can change it in `/server`.
button-any-channel = Allow every channel
barred-here = A manager has barred you from this server’s boards and shared games. You can still play on your own.
barred-there = That game belongs to a server whose manager has barred you from its shared games. You can still play on your own.
button-play-solo = Play on my own
