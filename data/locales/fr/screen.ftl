door-week = Apprends à jouer en sept petits jours.
door-daily = Une nouvelle ville par jour. Un seul essai !
door-town = Météo, rivaux et monnaie à compter.
door-classic = Achète, prépare, vends. C’est tout.
door-coffee = Sers les commandes contre la montre.
door-lesson = Des énigmes de maths sur ton stand.
