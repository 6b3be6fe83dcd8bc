needs-game-channel = Das würden alle sehen, und auf diesem Server wird in { $channel } gespielt. Versuch es dort. Gibt es den Kanal nicht mehr, kann die Serverleitung ihn in `/server` ändern.
button-any-channel = Alle Kanäle erlauben
barred-here = Die Serverleitung hat dich von den Bestenlisten und gemeinsamen Spielen hier ausgeschlossen. Allein kannst du weiterspielen.
barred-there = Dieses Spiel gehört zu einem Server, der dich von seinen gemeinsamen Spielen ausgeschlossen hat. Allein kannst du weiterspielen.
button-play-solo = Allein spielen
