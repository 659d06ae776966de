howto-board = Le plateau
howto-board-stone = La rangée près de toi est la tienne, l’autre est à ton adversaire. Chaque petite case a { $dan } dân, les petites pierres. Aux deux bouts, chaque case à quan a un quan, une grosse pierre.
howto-board-heap = La rangée près de toi est la tienne, l’autre est à ton adversaire. Chaque petite case a { $dan } dân, les petites pierres. Aux deux bouts, chaque case à quan a un tas de { $worth } dân.

howto-sow = Semer
howto-sow-either = Ramasse tous les dân d’une case de ta rangée. Poses-en un dans chaque case qui suit, vers la gauche ou la droite, tout autour du plateau.
howto-sow-right = Ramasse tous les dân d’une case de ta rangée. Poses-en un dans chaque case qui suit, vers ta droite, tout autour du plateau.
howto-sow-left = Ramasse tous les dân d’une case de ta rangée. Poses-en un dans chaque case qui suit, vers ta gauche, tout autour du plateau.

howto-relay = Semer encore
howto-relay-words = Après ton dernier dân, regarde la case suivante. Si c’est une petite case avec des dân, dans n’importe quelle rangée, ramasse-les et continue dans le même sens.

howto-stop = S’arrêter
howto-stop-stone = Ton tour s’arrête si les deux cases suivantes sont vides, ou si la suivante est une case à quan qui n’est pas vide.
howto-stop-heap = Ton tour s’arrête si les deux cases suivantes sont vides. Une case à quan avec des dân ne t’arrête pas : ramasses-en un seul, et sème-le.
howto-stop-stone-lift = Ton tour s’arrête si les deux cases suivantes sont vides, ou si la suivante n’a qu’un quan. Dans une case à quan avec des dân, ramasses-en un seul, et sème-le.

howto-capture = Prendre
howto-capture-chain = Si la case après ton dernier dân est vide, tu prends toutes les pierres de la case d’après. Tant qu’il y a ensuite une case vide puis une pleine, tu prends encore. Puis ton tour s’arrête.
howto-capture-once = Si la case après ton dernier dân est vide, tu prends toutes les pierres de la case d’après. Puis ton tour s’arrête.

howto-refill = Regarnir
howto-refill-words = Si ta rangée est vide quand vient ton tour, sors cinq des dân que tu as pris, et mets-en un dans chacune de tes cases.

howto-end = Gagner
howto-end-taken = La partie finit quand les deux quan sont pris. Chaque dân pris vaut 1 point, et chaque quan { $worth }.
howto-end-empty = La partie finit quand les deux cases à quan sont vides. Chaque dân pris vaut 1 point, et chaque quan { $worth }.
howto-end-heap = La partie finit quand les deux cases à quan sont vides. Chaque dân pris vaut 1 point.
howto-rows-owner = Ajoute les dân qui restent dans ta rangée. Qui a le plus de points gagne.
howto-rows-split = Partagez à parts égales les dân qui restent dans les rangées. Qui a le plus de points gagne.

howto-details = Autres règles
detail-young-bare = Une fois son quan pris, on ne peut pas prendre une case à quan tant qu’elle a moins de 5 dân.
detail-young-with-quan = On ne peut pas prendre un quan tant que sa case a moins de 5 dân.
detail-young-always = On ne peut pas prendre une case à quan tant qu’elle a moins de 5 petites pierres.
detail-gap-small = La case vide avant une prise doit être une petite case. Si c’est une case à quan, ton tour s’arrête.
detail-short-borrow = Si tu n’as pas pris assez de dân pour regarnir ta rangée, emprunte le reste à ton adversaire. Tu les lui rendras à la fin.
detail-short-end = Si tu n’as pas pris assez de dân pour regarnir ta rangée, la partie finit et on compte les points.
detail-short-lose = Si tu n’as pas pris assez de dân pour regarnir ta rangée, tu perds, et ton adversaire reçoit tout.
detail-quan-pits-owner = À la fin de la partie, chacun reçoit aussi les pierres de la case à quan située à droite de sa rangée.
detail-repetition = Si on retrouve le même plateau et les mêmes scores pour la troisième fois, la partie finit et on compte les points.
detail-debt-ceiling = La partie finit aussi s’il faut regarnir une rangée, mais que les deux joueurs réunis n’ont pas assez de dân, ou que la dette dépasserait 50 dân.
detail-drop-limit = Aucun tour ne dure sans fin : après avoir semé 500 dân, tu ne peux plus en ramasser.
