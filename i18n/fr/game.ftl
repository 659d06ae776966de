player-you = Toi
player-computer = Ordinateur
player-one = Joueur 1
player-two = Joueur 2
plate-owes = dette : { $dan }
plate-due = prêt : { $dan }

undo = Annuler
redo = Rétablir
hint = Indice
moves = Coups
skip = Passer
view-top = Dessus
view-reset = Recadrer
pit-name = Case { $number }
pit-across = Case { $number } d’en face
pit-right-quan = Case à quan de droite
pit-left-quan = Case à quan de gauche
move-right = { $pit }R
move-left = { $pit }L
sow-right = Semer à droite
sow-left = Semer à gauche

prompt-you = À toi : choisis une case de ta rangée.
prompt-named = { $name } : choisis une case.
prompt-direction = Choisis maintenant le sens du semis.
prompt-thinking = L’ordinateur réfléchit…
prompt-pondering = { $name } réfléchit…
refused-not-your-pit = Choisis une des cinq cases de ton côté.
refused-empty = Cette case est vide. Choisis-en une autre.
refused-direction = Ces règles imposent l’autre sens.

remark-sowing = On sème, un dân par case…
remark-relay = Encore des dân : on ramasse et on sème.
remark-gap = Une case vide : on prend la suivante !
remark-captured-dan = { $name } : prise de { $dan } dân !
remark-captured-quan =
    { $dan ->
        [0] { $name } : prise de { $quan } quan !
       *[other] { $name } : prise de { $quan } quan et { $dan } dân !
    }
remark-borrowed = On emprunte { $dan } dân pour regarnir la rangée.
remark-refilled = Cinq dân déjà pris vont dans la rangée vide.
remark-undone = Le coup est annulé.
remark-ended = La partie est finie. Comptons les points !
remark-gathering = On rassemble les pierres.
remark-repaid = Une dette de { $dan } dân est remboursée.
remark-surrendered = Qui perd donne toutes ses pierres prises.

stop-quan-pit = Arrêt devant une case à quan : fin du tour.
stop-two-empty = Deux cases vides de suite : fin du tour.
stop-protected = Case à quan protégée : moins de 5 dân.
stop-quan-pit-as-gap = On ne prend pas après une case à quan vide.
stop-no-gap = Pas de case vide ensuite : fin du tour.
stop-one-capture = Avec ces règles, une seule prise par tour.
stop-drop-limit = Après 500 dân semés, le tour s’arrête.
stop-other = Fin du tour.

verdict-won = Tu as gagné !
verdict-lost = L’ordinateur gagne
verdict-named = { $name } gagne !
verdict-draw = Partie nulle
ending-quan-taken = Les deux quan ont été pris.
ending-pits-empty = Les deux cases à quan sont vides.
ending-no-refill = Il manquait des dân pour regarnir une rangée.
ending-forfeit = Le camp qui ne peut pas regarnir a 0 point.
ending-repetition = On a vu trois fois le même plateau.
result-again = Rejouer
result-next = Ensuite : { $name }

count-dan = Dân pris
count-quan = Quan
count-row = Reste des rangées
count-quan-pit = Sa case à quan
count-debt = Dette
count-forfeit = Points donnés
count-total = Total
count-uncounted =
    { $dan ->
        [one] { $dan } dân resté sur le plateau ne compte pour personne.
       *[other] { $dan } dân restés sur le plateau ne comptent pour personne.
    }

hint-thinking = Voyons voir…
idea-finish = Tu peux finir la partie tout de suite, et la gagner.
idea-quan = Il y a un quan à prendre. Vois-tu comment ?
idea-resist = Ici, la plus grosse prise n’est pas le meilleur coup. Regarde ce qu’elle laisse.
idea-chain = Tu peux prendre deux cases ou plus en un seul tour.
idea-capture = Cherche un semis qui finit devant une case vide.
idea-starve = La rangée adverse est vide. Fais en sorte qu’elle le reste.
idea-guard = Attention : certains coups laissent un quan à prendre.
idea-quiet = Ne prends rien pour l’instant. Trouve un coup qui prépare la suite.
hint-pit = Essaie la case marquée.
hint-right = Sème la case marquée vers ta droite.
hint-left = Sème la case marquée vers ta gauche.
