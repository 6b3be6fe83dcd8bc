needs-game-channel = Eso lo vería todo el mundo, y en este servidor se juega en { $channel }. Pruébalo allí. Si ese canal ya no existe, quien gestione el servidor puede cambiarlo en `/server`.
button-any-channel = Permitir todos los canales
barred-here = Quien gestiona este servidor te ha excluido de sus clasificaciones y partidas compartidas. Aún puedes jugar por tu cuenta.
barred-there = Esa partida es de un servidor que te ha excluido de sus partidas compartidas. Aún puedes jugar por tu cuenta.
button-play-solo = Jugar por mi cuenta
data-lists-stay = Si te han ocultado, excluido o vetado, tu ID sigue en esa lista.
data-deleted-but-listed = Solo queda tu ID, en una lista de ocultos, excluidos o vetados. Si vuelves a jugar, empezarás de cero.
