needs-game-channel = Everyone would see that, and this server keeps the game to { $channel }. Try it there. If that channel is gone, a manager can change it in `/server`.
button-any-channel = Allow every channel
