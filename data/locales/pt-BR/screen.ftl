door-week = Aprenda a jogar em sete dias curtos.
door-daily = Uma cidade nova por dia. Uma tentativa!
door-town = Clima, rivais e dinheiro para contar.
door-classic = Compre, prepare e venda. Só isso.
door-coffee = Prepare os pedidos contra o relógio.
door-lesson = Desafios de matemática da sua barraca.
