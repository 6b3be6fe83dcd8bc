needs-game-channel = Todo mundo veria isso, e neste servidor o jogo fica em { $channel }. Tente lá. Se o canal não existe mais, quem gerencia o servidor pode trocá-lo em `/server`.
button-any-channel = Liberar todos os canais
