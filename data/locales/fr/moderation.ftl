needs-game-channel = Tout le monde le verrait, et sur ce serveur on joue dans { $channel }. Essaie là-bas. Si ce salon n’existe plus, un responsable peut le changer dans `/server`.
button-any-channel = Autoriser tous les salons
barred-here = Un responsable t’a retiré l’accès aux classements et aux parties à plusieurs de ce serveur. Tu peux toujours jouer en solo.
barred-there = Cette partie appartient à un serveur qui t’a retiré l’accès à ses parties à plusieurs. Tu peux toujours jouer en solo.
button-play-solo = Jouer en solo
data-lists-stay = En cas de masquage, d’exclusion ou de bannissement, ton identifiant reste sur cette liste.
data-deleted-but-listed = Il ne reste que ton identifiant, sur une liste de membres masqués, exclus ou bannis. Si tu rejoues, tu repars de zéro.
