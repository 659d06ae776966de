ring-how-many = Combien de joueurs ?
ring-seat = Place { $number }
ring-seats-about = On joue chacun son tour, dans le sens des aiguilles d’une montre.
ring-guest = Un invité
ring-strongest = À plus de deux, le Maître et la tortue ne sont pas plus forts que le saola.
ring-no-forfeit = À plus de deux, personne ne perd tout faute de dân. La partie finit alors, et on compte les points.
ring-said-for-two = Ce que cette page dit du gagnant et de la durée d’une partie vaut pour deux joueurs.
ring-player = Joueur { $number }
ring-comma = { ", " }

ring-pit = { $name }, case { $number }
ring-quan-pit = { $name }, case à quan
ring-hint-way = Sème la case marquée dans le sens de la flèche dorée.
ring-borrowed = { $name } : emprunt de { $dan } dân (à : { $lender }).
ring-refilled = { $name } : cinq dân vont dans la rangée vide.
ring-scores = Score : { $scores }.

ring-quan-taken = Tous les quan ont été pris.
ring-pits-empty = Toutes les cases à quan sont vides.
ring-shared-win = Victoire partagée !
ring-first = Première place
ring-second = Deuxième place
ring-third = Troisième place
ring-fourth = Quatrième place
ring-ranked = { $place } : { $name }, { $points }

ring-howto-pictures = Les dessins montrent le plateau pour deux. À plusieurs, on sème et on prend exactement de la même façon.
ring-howto-board-stone = Chaque joueur a un côté du plateau. Chaque petite case a { $dan } dân, les petites pierres. Aux coins, chaque case à quan a un quan, une grosse pierre.
ring-howto-board-heap = Chaque joueur a un côté du plateau. Chaque petite case a { $dan } dân, les petites pierres. Aux coins, chaque case à quan a un tas de { $worth } dân.
ring-howto-end-taken = La partie finit quand tous les quan sont pris. Chaque dân pris vaut 1 point, et chaque quan { $worth }.
ring-howto-end-empty = La partie finit quand toutes les cases à quan sont vides. Chaque dân pris vaut 1 point, et chaque quan { $worth }.
ring-howto-end-heap = La partie finit quand toutes les cases à quan sont vides. Chaque dân pris vaut 1 point.
ring-detail-borrow = Si tu n’as pas pris assez de dân pour regarnir ta rangée, emprunte le reste à qui en a le plus. Tu les rendras à la fin.
ring-detail-ceiling = La partie finit aussi s’il faut regarnir une rangée, mais que tous les joueurs réunis n’ont pas assez de dân, ou que la dette dépasserait 50 dân.

ring-terminal-help = Pour jouer à trois ou à quatre, nomme deux ou trois adversaires, comme dans « new cat,dog,human ».
ring-terminal-board = Vers la droite, on sème d’une ligne à la suivante, puis de la dernière à la première.

ring-opponents = nomme un adversaire pour chaque autre place : deux pour trois joueurs, ou trois pour quatre
ring-not-for-two = c’est une partie à trois ou à quatre, alors qu’il en faut une à deux
ring-needs-two = { $word } demande exactement deux joueurs
ring-bad-position = une position à trois ou à quatre comprend un plateau, la place qui doit jouer, un panier par place et les dettes, comme { $example }
ring-bad-seat = la place qui doit jouer est le numéro de l’une des places, et non « { $word } »
ring-bad-debts = il faut pour chaque place une dette en nombre entier, de 50 au plus, et leur somme doit faire 0
