again = Revoir
again-turn = Revoir le dernier tour
remark-why-dan = Case vide ! { $name } : prise de { $dan } dân.
remark-why-quan = Case vide ! { $name } : quan pris !

coach-call = Guide
coach-dismiss = Sans guide
coach-costs = Le guide va regarder tes coups et te prévenir. C’est une aide : gagner cette partie ne donnera donc qu’une étoile.
coach-call-confirm = Appeler le guide

place-own = la case { $number }
place-across = la case { $number } d’en face
place-right = la case à quan de droite
place-left = la case à quan de gauche
place-top = la case à quan du haut
place-bottom = la case à quan du bas
place-right-quan = le quan de droite
place-left-quan = le quan de gauche
place-top-quan = le quan du haut
place-bottom-quan = le quan du bas
when-now = tout de suite
when-later =
    { $count ->
        [one] { $count } coup plus tard
       *[other] { $count } coups plus tard
    }

harm-empties = Ce coup laisse { $pit } vide, ce qui permet une prise.
harm-feeds = Ce coup ajoute des dân dans { $pit }, où ils sont en danger.
harm-quan = L’autre camp ({ $name }) peut prendre { $quan } { $when }.
harm-capture = L’autre camp ({ $name }) peut, { $when }, prendre { $pit } et gagner { $dan } dân.
harm-finish = L’autre camp ({ $name }) peut finir la partie { $when }, en vidant { $pit }.
harm-starve = L’autre camp ({ $name }) peut obliger son adversaire à regarnir { $when }, quand { $pit } sera vide. Cela coûte cinq dân déjà pris.
harm-gather = À la fin, l’autre camp ({ $name }) peut compter ce qui reste de son côté : { $dan } dân. Sa case la plus pleine est { $pit }.
harm-too-soon = Ce coup vide { $pit }, et la partie finit trop tôt.
harm-deep = On ne voit les dégâts que bien des coups plus tard.
harm-points =
    { $points ->
        [one] Ce tour rapporte { $points } point.
       *[other] Ce tour rapporte { $points } points en tout.
    }
harm-count = La partie est alors finie : { $south } ({ $own }), { $north } ({ $other }).

miss-quan = Un meilleur coup permet de prendre { $quan } { $when }.
miss-capture = Un meilleur coup permet, { $when }, de prendre { $pit } et de gagner { $dan } dân.
miss-finish = Un meilleur coup permet de finir la partie { $when }, en vidant { $pit }.
miss-starve = Un meilleur coup peut obliger l’autre à regarnir { $when }, quand { $pit } sera vide.
miss-gather = Un meilleur coup permet de garder { $dan } dân de son côté, à compter à la fin. La case la plus pleine y est { $pit }.

why-quan =
    { $later ->
        [0] Ce coup prend un quan.
       *[other] Ce coup prépare la prise d’un quan.
    }
why-capture =
    { $later ->
        [0] Ce coup prend { $dan } dân.
       *[other] Ce coup prépare la prise de { $dan } dân.
    }
why-finish =
    { $later ->
        [0] Ce coup finit la partie au bon moment.
       *[other] Ce coup prépare la fin de la partie.
    }
why-starve =
    { $later ->
        [0] Ce coup oblige l’autre à regarnir.
       *[other] Ce coup obligera l’autre à regarnir plus tard.
    }
why-gather = Ce coup garde des dân qui compteront à la fin.
why-guards-quan = Ce coup met un quan à l’abri.
why-guards-dan = Ce coup met { $dan } dân à l’abri.
why-guards-end = Ce coup empêche l’autre de finir la partie.
why-guards-row = Ce coup évite de payer pour regarnir sa rangée.
why-guards-count = L’autre aura moins de dân à compter à la fin.
why-least = Ce coup laisse le moins de dân à prendre.
why-forced = C’est le seul coup possible.
why-deep = Ce coup est bon, mais ça se verra bien après.
why-reply = Cette réponse est un coup très fort.
hint-up = Sème la case marquée vers le haut.
hint-down = Sème la case marquée vers le bas.

story-turned = Le coup { $number } a tout décidé
story-costliest = Le coup { $number } a coûté le plus
story-find = Le coup { $number } était très malin
story-well-played = Le coup { $number } était bien joué
story-counted = Belle prise au coup { $number }
story-counted-why =
    { $points ->
        [one] Il a rapporté { $points } point.
       *[other] Il a rapporté { $points } points.
    }
story-stopped = Partie abandonnée trop tôt
story-stopped-why = On pouvait encore la sauver.
story-from-the-start = Un camp ({ $name }) tenait la victoire dès le premier coup, et ne l’a jamais lâchée.
story-clean = Aucune grosse erreur n’a été trouvée.
story-kept = Tu pourras chercher les meilleurs coups plus tard, dans « Problèmes ».
story-show = Montre-moi

review-graded = Coup { $number } : { $grade }
grade-find = très malin !
grade-best = le meilleur
grade-good = bon
grade-inaccuracy = petite erreur
grade-mistake = erreur
grade-blunder = grosse erreur
review-marks = « ! » marque un coup très malin, « ?! » une petite erreur, « ? » une erreur et « ?? » une grosse erreur.
review-good = Ce coup est presque aussi bon que le meilleur.
review-lost =
    { $points ->
        [one] À la fin, il rapporte { $points } point de moins que le meilleur coup.
       *[other] À la fin, il rapporte { $points } points de moins que le meilleur coup.
    }
review-next-mistake = Erreur suivante
review-watch-played = Ce qui arrive
review-watch-better = Meilleur coup
review-better-is = Il valait mieux jouer { $move }.

practice = Tes erreurs
practice-about = Quand tu regardes le bilan d’une de tes parties, tes erreurs deviennent ici des problèmes. Chaque fois que tu en résous un, il met plus de temps à revenir. Résous-le trois fois sans te tromper, et il disparaît.
practice-none = Ouvre un bilan : tes erreurs viendront ici.
practice-due = À essayer : { $count }
practice-waiting =
    { $count ->
        [one] Le prochain revient dans { $count } jour.
       *[other] Le prochain revient dans { $count } jours.
    }
practice-task = Tu as fait une erreur ici, dans une de tes parties. Un coup est meilleur que tous les autres. Vas-tu le trouver cette fois ?
practice-solved = C’est le bon coup !
practice-again =
    { $count ->
        [one] Ce problème reviendra dans { $count } jour.
       *[other] Ce problème reviendra dans { $count } jours.
    }
practice-learnt = Tu l’as résolu trois fois sans te tromper : il ne reviendra plus.
wrong-not-best = Un autre coup fait mieux.

studies = Astuces de la tortue
studies-about = Quand tu as fini les leçons, la tortue te montre comment pensent les grands joueurs.
study-next = Astuce suivante
openings = Premiers coups
openings-about = Découvre les bons et les mauvais premiers coups.
openings-legend = Au tour de : { $name }. +12 veut dire que le coup gagne de 12 points, si les deux camps jouent ensuite au mieux. −12 perd de 12. ≥ veut dire « ou plus », ≤ « ou moins », et ≈ « à peu près ».
openings-end = Cette liste ne montre que les trois premiers coups d’une partie.
pack-standard-quan2-1 = Avec deux quan
pack-standard-quan2-2 = Deux quan : plus dur

home-practise = Corriger une erreur
home-study = Voir une astuce
home-lessons = Leçons
home-studies = Astuces
home-stars = Étoiles
home-puzzles = Problèmes
