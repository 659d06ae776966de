switch-quan-form-stone-lift = Chaque case à quan a une grosse pierre au départ. Si ton dernier dân tombe juste devant une case à quan qui a des dân, ramasses-en un et sème encore.
switch-quan-form-pile = Chaque case à quan a un tas de dân au départ. Si ton dernier dân tombe juste devant un de ces tas, ton tour s’arrête.
switch-first-move = Le premier coup
switch-first-move-free = On peut prendre un quan dès le premier coup.
switch-first-move-no-quan = Au premier coup de la partie, les deux cases à quan sont protégées.
stop-first-move = Pas de prise de quan au premier coup.

rules-change = Modifier…
rules-name = Nommer et garder ces règles
rules-name-title = Nomme tes règles
rules-forget = Retirer de la liste
rules-full = Il y a de la place pour douze variantes des règles. Retires-en d’abord une.

forecast-casual = Dans les parties ordinaires
forecast-thinking = Essai de ces règles…
forecast-length =
    { $moves ->
        [one] Une partie dure environ { $moves } coup.
       *[other] Une partie dure environ { $moves } coups.
    }
forecast-starter = Qui commence gagne plus souvent.
forecast-second = Qui joue en second gagne plus souvent.
forecast-even = Les deux camps gagnent à peu près aussi souvent.
forecast-about = L’ordinateur l’a trouvé en jouant des parties rapides contre lui-même.
forecast-drags = Attention : avec ces règles, les parties traînent souvent en longueur.
forecast-remedy = Ce changement aiderait :
forecast-take = Faire ce changement

questions = J’ai déjà joué
questions-about = Réponds à quelques questions, et joue avec les règles que tu connais.
questions-title = Comment joues-tu ?
questions-number = Question numéro { $number }
questions-unsure = Je ne sais plus
questions-previous = Précédente
questions-found = Tu joues au jeu populaire habituel, avec ces différences :
questions-take = Jouer avec ces règles

ask-form = Qu’y a-t-il dans chacune des deux grandes cases au départ ?
answer-stone = Une grosse pierre
answer-heap = Un tas de petites pierres
ask-before-quan = Ta dernière pierre tombe ici, juste avant une grande case qui a des pierres. Que se passe-t-il ?
answer-turn-ends = Mon tour s’arrête
answer-lift-one = J’y ramasse une petite pierre et je continue
ask-direction = Tu ramasses les pierres d’une de tes cases. Dans quel sens peux-tu partir avec elles ?
answer-either-way = Dans les deux sens
answer-only-right = Seulement vers ma droite
answer-only-left = Seulement vers ma gauche
ask-chain = Ta dernière pierre tombe ici. Ensuite, il y a une case vide, trois pierres, une autre case vide et deux pierres. Que prends-tu ?
answer-both-pits = Les trois et les deux
answer-first-pit = Seulement les trois
ask-young-quan = Ta dernière pierre tombe ici. Après la case vide, il y a la grosse pierre, avec seulement deux petites. Peux-tu les prendre ?
ask-young-heap = Ta dernière pierre tombe ici. Après la case vide, il y a une grande case où il ne reste que trois pierres. Peux-tu les prendre ?
answer-take-it = Oui, toujours
answer-not-at-first = Oui, mais on ne prend pas de grande case au premier coup
answer-too-young = Non, il faut d’abord cinq petites pierres dans cette case
ask-ending = Les deux grosses pierres sont prises, mais il en reste des petites dans une grande case. La partie est-elle finie ?
answer-over = Oui, on compte
answer-play-on = Non, on joue jusqu’à vider les deux grandes cases
ask-left-over = La partie est finie. Qui reçoit les pierres qui restent dans une grande case ?
answer-nobody = Personne
answer-owner = La personne qui a cette case à sa droite
ask-refill = Ta rangée est vide. Il te faut cinq pierres pour la regarnir, mais tu n’en as gagné que trois. Que se passe-t-il ?
answer-borrow = J’emprunte le reste
answer-count = La partie finit, et on compte
answer-lose = Je perds la partie
ask-worth = Combien de petites pierres vaut une grosse pierre ?
ask-heap-size = Combien de petites pierres chaque grande case a-t-elle au départ ?
answer-ten = Dix
answer-five = Cinq
