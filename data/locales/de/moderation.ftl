needs-game-channel = Das würden alle sehen, und auf diesem Server wird in { $channel } gespielt. Versuch es dort. Gibt es den Kanal nicht mehr, kann die Serverleitung ihn in `/server` ändern.
button-any-channel = Alle Kanäle erlauben
barred-here = Die Serverleitung hat dich von den Bestenlisten und gemeinsamen Spielen hier ausgeschlossen. Allein kannst du weiterspielen.
barred-there = Dieses Spiel gehört zu einem Server, der dich von seinen gemeinsamen Spielen ausgeschlossen hat. Allein kannst du weiterspielen.
button-play-solo = Allein spielen
data-lists-stay = Wurdest du verborgen, ausgeschlossen oder gesperrt, bleibt deine ID auf dieser Liste.
data-deleted-but-listed = Nur deine ID bleibt, auf einer Liste der Verborgenen, Ausgeschlossenen oder Gesperrten. Wenn du wieder spielst, fängst du von vorn an.
