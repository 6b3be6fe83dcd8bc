needs-game-channel = Das würden alle sehen, und auf diesem Server wird in { $channel } gespielt. Versuch es dort. Gibt es den Kanal nicht mehr, kann die Serverleitung ihn in `/server` ändern.
button-any-channel = Alle Kanäle erlauben
