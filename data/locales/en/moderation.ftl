needs-game-channel = Everyone would see that, and this server keeps the game to { $channel }. Try it there. If that channel is gone, a manager can change it in `/server`.
button-any-channel = Allow every channel
barred-here = A manager has barred you from this server’s boards and shared games. You can still play on your own.
barred-there = That game belongs to a server whose manager has barred you from its shared games. You can still play on your own.
button-play-solo = Play on my own
data-lists-stay = If you have been hidden, barred or banned, your id stays on that list.
data-deleted-but-listed = Only your id is left, on a list of those who are hidden, barred or banned. If you play again, you start afresh.
