review = Bilan
analysis = Analyse
play-from-here = Jouer d’ici
review-move = Coup { $number } · { $name } : { $move }
review-latest = C’est la dernière position.
review-legend = 3R veut dire la troisième case depuis la gauche de celui qui joue, semée vers sa droite. L veut dire semée vers sa gauche.
review-previous = Coup précédent
review-next = Coup suivant
review-progress = Le guide regarde les coups : { $done } sur { $all }
review-thinking = Réflexion…
review-try-again = Réessayer d’ici
review-return = Retour aux coups joués
review-to-move = Au tour de : { $name }. Essaie un coup sur le plateau.
review-explore = Appuie sur la flèche « Coup suivant » pour jouer le meilleur coup.
review-copy = Copier le relevé
review-copied = Copié

verdict-proved = Prouvé
verdict-estimate = Estimation
outlook-draw = Si chacun joue au mieux, la partie est nulle.
outlook-level = La partie semble équilibrée.
outlook-exact = { $name } : en jouant au mieux, victoire avec { $margin } d’avance.
outlook-at-least = { $name } : en jouant au mieux, victoire avec au moins { $margin } d’avance.
outlook-about = { $name } : en jouant au mieux, peut-être { $margin } d’avance environ.

slip-win-to-loss = Ce coup a changé une victoire en défaite.
slip-win-to-draw = Ce coup a changé une victoire en partie nulle.
slip-draw-to-loss = Ce coup a changé une partie nulle en défaite.

past-tally = Tes parties
past-won = Gagnées
past-drawn = Nulles
past-lost = Perdues
past-win = { $opponent } : gagnée { $own }–{ $other }
past-draw = { $opponent } : nulle { $own }–{ $other }
past-loss = { $opponent } : perdue { $own }–{ $other }
past-score = { $opponent } : { $own }–{ $other }
past-unfinished = { $opponent } : inachevée
past-detail =
    { $count ->
        [one] { $rules } · { $count } coup
       *[other] { $rules } · { $count } coups
    }
past-detail-dated =
    { $count ->
        [one] { $date } · { $rules } · { $count } coup
       *[other] { $date } · { $rules } · { $count } coups
    }
past-none = Toutes tes parties sont gardées ici. Tu peux aussi faire glisser une partie enregistrée sur cette fenêtre.
past-unreadable =
    { $count ->
        [one] { $count } partie enregistrée est illisible, et reste telle quelle.
       *[other] { $count } parties enregistrées sont illisibles, et restent telles quelles.
    }
past-newer = Récentes
past-older = Anciennes
past-open = Ouvrir un fichier
past-paste = Coller

editor = Créer une position
editor-help = Appuie sur une case pour la choisir, puis encore pour ajouter un dân. Les dân hors du plateau comptent comme pris.
editor-all-on-board = Tous les dân sont sur le plateau. Retires-en d’abord d’une autre case.
editor-over = Avec ces règles et ce plateau, la partie est déjà finie.
editor-fewer = { $what } : un de moins
editor-more = { $what } : un de plus
editor-pile = { $name } : dân pris
editor-debt = { $name } : dette
editor-to-move = À qui de jouer ?
editor-in-its-pit = Dans sa case
editor-taken-by = Pris par : { $name }
editor-clear = Vider les cases
editor-reset = Plateau de départ
editor-analyse = Analyser
