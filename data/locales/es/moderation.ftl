needs-game-channel = Eso lo vería todo el mundo, y en este servidor se juega en { $channel }. Pruébalo allí. Si ese canal ya no existe, quien gestione el servidor puede cambiarlo en `/server`.
button-any-channel = Permitir todos los canales
