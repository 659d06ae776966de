study-glance = Compter d’un regard
study-glance-six = Je ne compte jamais un par un. 6 dân font juste la moitié du tour, dans un sens comme dans l’autre. Observe les cases marquées.
study-glance-six-done = La moitié du tour : regarde tout droit par le centre du plateau, jusqu’à l’autre côté.
study-glance-eleven = 11 dân s’arrêtent juste devant leur case de départ. Elle est vide : elle permet donc une prise ! Sème la case marquée, et prends 5 dân.
study-glance-eleven-done = 11 dân prennent la case voisine, avec le dân qu’ils y ont laissé en passant.
study-glance-twelve = 12 dân font le tour complet, et le dernier retombe dans sa case de départ. Vois-tu le relais avant de semer ?
study-glance-twelve-done = La case de départ n’était plus vide : tu as donc ramassé sa voisine. Compte chaque relais comme un nouveau semis.
study-glance-challenge = Ton défi : un seul coup gagne. Tu sais où finissent 6 dân, et où finissent 11 dân. Sers-toi des deux.
study-glance-challenge-done = Tes 6 dân ont fini devant mes 11, qui ont fait le tour et pris le quan voisin. Tu gagnes, 36 à 32.

study-guarding = Protéger le quan
study-guarding-threat = Mes 3 dân marqués visent la case vide marquée, et le quan est derrière. Prends quand même des dân, tu vas voir.
study-guarding-threat-done = Tu as pris 3 dân, j’ai pris le quan, et je gagne de 12 points. Avant chaque coup, regarde où finiraient mes dân.
study-guarding-fill = Recommençons. Il me faut cette case vide pour prendre le quan : fais-y donc tomber un dân.
study-guarding-fill-done = Sans case vide, pas de prise : j’ai dû ramasser ton dân et semer encore. C’est la première défense : remplir la case vide.
study-guarding-spoil = Ici, la case vide est trop loin pour toi. Mais il faut juste 3 dân dans ma case marquée pour prendre le quan. Gâche mon calcul !
study-guarding-spoil-done = Avec 4 dân, j’ai fini une case trop loin. C’est la seconde défense : ajouter un dân dans la case qui attaque.
study-guarding-challenge = Ton défi : je vise encore le quan. Trouve la case qui attaque, puis le seul coup qui gagne.
study-guarding-challenge-done = Le danger, c’était mon dân tout seul, et tu lui as donné de la compagnie. Si nous jouons au mieux, tu gagnes de 6 points.

study-starving = Vider une rangée
study-starving-last = Le dân marqué est le dernier de ma rangée. C’est peu, mais prends-le, et je devrai regarnir avec mon panier.
study-starving-last-done = J’ai dû remettre cinq de mes points sur le plateau. Puis j’ai joué, en laissant des cases vides.
study-starving-harvest = Il y a un instant, les dân marqués étaient à l’abri dans mon panier. Prends maintenant les deux cases en une chaîne.
study-starving-harvest-done = 4 points sont passés de mon panier au tien. Voilà pourquoi on vide une rangée.
study-starving-feed = Ta case marquée prend mon dernier dân dans les deux sens. Mais un des sens met des dân dans ma rangée. Choisis l’autre.
study-starving-feed-done = Pas un dân n’est tombé dans ma rangée. Si nous jouons au mieux, ce sens gagne de 2 points, et l’autre perd de 3.
study-starving-challenge = Ton défi : un seul coup gagne. Ne me laisse rien à semer.
study-starving-challenge-done = Tu as pris mes 2 derniers dân sans m’en donner : j’ai dû regarnir. Si nous jouons au mieux, tu gagnes de 8 points.

study-ending = Quand finir la partie
study-ending-now = Avant de prendre le dernier quan, compte nos paniers et nos rangées. S’il te met en tête, n’attends pas. Essaie ici.
study-ending-now-done = Tu gagnes, 36 à 31. Après tout autre coup, j’aurais pu prendre ce quan moi-même.
study-ending-later = Si tu prends le quan maintenant, tu perds de 10 points : les cases marquées comptent pour moi. Prends-les d’abord, en visant toujours le quan.
study-ending-later-done = 10 dân qui allaient être à moi sont à toi, et le quan t’attend toujours.
study-ending-finish = Recompte. Ma rangée est presque vide : c’est le moment. Finis la partie.
study-ending-finish-done = Tu gagnes, 38 à 31. C’est le même quan, juste un tour plus tard !
study-ending-challenge = Ton défi : tu peux prendre le dernier quan. Maintenant, ou plus tard ? Compte, et trouve le seul coup qui gagne.
study-ending-challenge-done = En prenant le quan tout de suite, tu perdais de 8 points. Tu as d’abord pris mes 7 dân, et le quan reste à ta portée.

study-bait = Un petit appât
study-bait-look = Quand je prends une case, elle devient vide. Tu peux donc me laisser créer la case vide dont tu as besoin !
study-bait-offer = Ma case marquée peut prendre ta case marquée. Ne te sauve pas : ajoute encore un dân à l’appât.
study-bait-offer-done = Je n’ai pas résisté, et j’ai pris 4 dân. Mais j’ai laissé une case vide, et j’ai posé un dân dans ta rangée en passant.
study-bait-collect = La case vide marquée est celle où était l’appât. Sers-t’en pour prendre le quan.
study-bait-collect-done = Tu as donné un peu, et pris 13 points en une chaîne. Tu gagnes, 41 à 28.
study-bait-challenge = Ton défi : tu peux prendre 4 dân, mais le seul coup qui gagne ne prend rien. Prépare-moi un appât.
study-bait-challenge-done = J’ai pris 2 dân, et créé ta case vide. Le dân que j’ai posé dans ta rangée peut maintenant faire une chaîne jusqu’au quan.

study-waiting = Le coup d’attente
study-waiting-look = Tes 5 dân visent le quan, mais mes 2 dân occupent la case qui doit être vide. Je n’ai qu’eux, et je ne peux jamais passer mon tour.
study-waiting-wait = Alors attends ! Joue ce petit coup. Il ne prend rien, ne me donne rien, et ne touche pas à tes 5 dân.
study-waiting-wait-done = Je voulais rester, mais j’ai dû jouer. Dans un sens ou dans l’autre, je vidais la case moi-même.
study-waiting-take = La case marquée est vide, à présent. Prends le quan.
study-waiting-take-done = Tu gagnes, 38 à 31. Quand tous mes coups sont mauvais, laisse-moi simplement jouer.
study-waiting-challenge = Ton défi : un seul coup gagne, et il ne prend rien. Vise le quan, et laisse-moi faire le reste.
study-waiting-challenge-done = Tu m’as laissé mes 2 dân : j’ai dû les jouer, et vider la case. Maintenant, ton gros tas peut prendre le quan.

study-opening = Le meilleur début
study-opening-best = Ma dernière astuce : on connaît le meilleur premier coup. Sème une des cases marquées vers le quan le plus proche d’elle.
study-opening-best-done = Tu as pris 6 dân. Si nous jouons tous les deux au mieux à partir d’ici, tu gagnes d’exactement 12 points.
study-opening-others = Si nous jouons au mieux, ces mêmes cases semées dans l’autre sens ne gagnent que de 2 points. Celle du milieu gagne de 1 seul point.
study-opening-greedy = Une case du bout, semée le long de ta rangée, fait partie nulle si nous jouons au mieux. Dans l’autre sens, elle prend un quan. Essaie, et observe-moi.
study-opening-greedy-done = Tu as pris 11 points, mais ma case du milieu a pris l’autre quan. La partie est déjà finie, et tu perds de 24 points.
study-opening-challenge = Ton défi : cette fois j’ai commencé, et j’ai été trop gourmand à l’autre bout. Trouve la meilleure façon de me punir !
study-opening-challenge-done = Tu as semé la case du milieu vers le dernier quan. Tu gagnes, 46 à 22, et tu connais toutes mes astuces !
