door-week = Lerne das Spiel in sieben kurzen Tagen.
door-daily = Jeden Tag eine neue Stadt. Ein Versuch!
door-town = Wetter, Rivalen und Geld zum Zählen.
door-classic = Kaufen, mixen, verkaufen. Sonst nichts.
door-coffee = Bestellungen gegen die Uhr.
door-lesson = Matherätsel von deinem eigenen Stand.
