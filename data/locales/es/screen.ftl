door-week = Aprende a jugar en siete días cortos.
door-daily = Un pueblo nuevo cada día. ¡Un intento!
door-town = Clima, rivales y dinero que contar.
door-classic = Compra, prepara y vende. Nada más.
door-coffee = Prepara los pedidos contra el reloj.
door-lesson = Retos de mates con tu propio puesto.
