needs-game-channel = Tout le monde le verrait, et sur ce serveur on joue dans { $channel }. Essaie là-bas. Si ce salon n’existe plus, un responsable peut le changer dans `/server`.
button-any-channel = Autoriser tous les salons
