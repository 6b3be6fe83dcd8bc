needs-game-channel = Todo mundo veria isso, e neste servidor o jogo fica em { $channel }. Tente lá. Se o canal não existe mais, quem gerencia o servidor pode trocá-lo em `/server`.
button-any-channel = Liberar todos os canais
barred-here = Quem gerencia este servidor barrou você dos rankings e jogos em grupo daqui. Você ainda pode jogar por conta própria.
barred-there = Esse jogo é de um servidor que barrou você dos jogos em grupo. Você ainda pode jogar por conta própria.
button-play-solo = Jogar por conta própria
data-lists-stay = Se ocultaram, barraram ou baniram você, seu ID continua nessa lista.
data-deleted-but-listed = Só restou seu ID, numa lista de ocultos, barrados ou banidos. Se jogar de novo, vai começar do zero.
