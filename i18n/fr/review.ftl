review = Bilan
analysis = Analyse
play-from-here = Jouer d’ici
review-move = Coup { $number } · { $name } : { $move }
review-latest = C’est la dernière position.
review-legend = 3R : la troisième case depuis la gauche de celui qui joue, semée vers sa droite (R). L : vers sa gauche.
review-previous = Coup précédent
review-next = Coup suivant
review-progress = Examen des coups : { $done } sur { $all }
review-thinking = Réflexion…
review-try-again = Réessayer d’ici
review-return = Retour aux coups joués
review-to-move = Au tour de : { $name }. Essaie un coup sur le plateau.
review-explore = La flèche droite joue le meilleur coup.
review-copy = Copier le relevé
review-copied = Copié

verdict-proved = Prouvé
verdict-estimate = Estimation
outlook-draw = Partie nulle
outlook-level = Presque à égalité
outlook-exact = { $name } : victoire à +{ $margin }
outlook-at-least = { $name } : victoire à +{ $margin } ou plus
outlook-about = { $name } : avance d’environ { $margin }

slip-win-to-loss = D’une victoire, on passe à une défaite.
slip-win-to-draw = D’une victoire, on passe au nul.
slip-draw-to-loss = Du nul, on passe à une défaite.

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
past-none = Toutes tes parties sont gardées ici. Tu peux aussi déposer un relevé sur cette fenêtre.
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
editor-help = Appuie sur une case pour la choisir, puis encore pour ajouter un dân. Les dân hors du plateau sont dans les paniers.
editor-all-on-board = Tous les dân sont sur le plateau. Retires-en d’abord d’une autre case.
editor-over = Avec ces règles, la partie est finie dans cette position.
editor-fewer = { $what } : un de moins
editor-more = { $what } : un de plus
editor-pile = { $name } : dân du panier
editor-debt = { $name } : dette
editor-to-move = À qui de jouer
editor-in-its-pit = Dans sa case
editor-taken-by = Pris : { $name }
editor-clear = Vider les cases
editor-reset = Comme au départ
editor-analyse = Analyser
