puzzles = Problèmes
puzzles-about = Chaque problème est une partie déjà commencée. C’est ton tour et tu peux gagner, mais chaque fois, un seul coup marche. Vas-tu le trouver ?
puzzles-packs = Recueils
puzzles-themes = Travailler un thème
puzzles-legend = Résous un problème sans mauvais coup et sans indice pour gagner une étoile.
puzzle-daily = Problème du jour
puzzle-run = Problèmes à ton niveau
puzzle-open = Ouvrir un recueil
puzzle-streak =
    { $count ->
        [0] Résous-le pour lancer une série.
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
puzzle-your-rating = Ton niveau : { $rating }
puzzle-rating-change = Ton niveau passe de { $before } à { $after }.
puzzle-rating = Ce problème est de niveau { $rating }. C’est l’ordinateur qui a estimé sa difficulté.
puzzle-cell = Problème { $number }
puzzle-cell-solved = Problème { $number }, résolu
puzzle-cell-clean = Problème { $number }, résolu sans aide
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [one] C’est ton tour. Trouve le seul coup qui gagne.
       *[other] C’est ton tour. Trouve { $count } coups pour gagner. Chaque fois, un seul coup marche.
    }
puzzle-go-on =
    { $count ->
        [one] C’est ça ! Trouve maintenant le dernier coup.
       *[other] C’est ça ! Encore { $count } coups à trouver.
    }
puzzle-score = Ton score est de { $own }, celui de ton adversaire de { $other }. Les dân des rangées s’ajoutent à la fin.
puzzle-watch = Voyons ce que cela donne…
puzzle-wrong-too-soon = Ce coup finit la partie, mais ton adversaire a plus de points.
puzzle-wrong-drawn = La partie est nulle. Il y a moyen de gagner.
puzzle-wrong-lost = Ton adversaire joue { $move } et finit la partie. Tu perds.
puzzle-wrong-losing = Ton adversaire joue { $move }, et peut maintenant gagner quoi que tu fasses.
puzzle-wrong-no-win = Ton adversaire joue { $move }, et peut maintenant t’empêcher de gagner.
puzzle-solved = Résolu ! Tu as gagné.
puzzle-solved-ahead = Résolu ! Tu peux maintenant gagner, quoi que fasse ton adversaire.
puzzle-play-on = Le jouer contre le Maître
puzzle-next = Problème suivant

pack-standard-1 = Gagner en un coup
pack-standard-2 = Voir plus loin
pack-standard-3 = Fais un plan
pack-standard-4 = Plus difficile
pack-standard-5 = Pour les experts
pack-standard-6 = Les plus durs
pack-folk-1 = Règles populaires
pack-own = Ton recueil
packs-yours = Tes recueils
pack-kept = Ce recueil reste dans ta liste de problèmes.
pack-remove = Retirer ce recueil
pack-remove-about = Tu gardes tes étoiles. Pour retrouver le recueil, ouvre de nouveau son fichier.
pack-no-room = Tu peux jouer ce recueil maintenant, mais il n’y a plus de place pour le garder. Retire un de tes recueils, puis ouvre-le de nouveau.
pack-not-kept = Tu peux jouer ce recueil maintenant, mais il n’a pas pu être gardé : { $cause }.
pack-not-removed = Le recueil n’a pas pu être retiré : { $cause }.
packs-added = Recueils ajoutés : { $count }.
packs-not-added = Recueils qui n’ont pas pu être ajoutés : { $count }. Ils sont encore dans le fichier, alors garde-le.

theme-take-the-quan = Prendre le quan
theme-take-the-quan-about = Tu prends un quan sur le chemin de la victoire.
theme-chain = Chaîne
theme-chain-about = Tu prends deux cases ou plus en un tour.
theme-long-relay = Long relais
theme-long-relay-about = En un tour, tu ramasses la case suivante et tu sèmes encore, quatre fois ou plus.
theme-full-lap = Grande boucle
theme-full-lap-about = Tu sèmes douze dân ou plus d’une seule case, tout autour du plateau.
theme-quiet-move = Coup calme
theme-quiet-move-about = Tu pourrais prendre dès ton premier coup, mais tu gagnes en attendant.
theme-sacrifice = Sacrifice
theme-sacrifice-about = Tu laisses une prise à l’adversaire, pour gagner plus ensuite.
theme-starve-the-row = Vider sa rangée
theme-starve-the-row-about = Tu vides la rangée de ton adversaire, qui doit remettre cinq dân sur le plateau.
theme-forced-borrowing = Forcer à emprunter
theme-forced-borrowing-about = La rangée de ton adversaire est vide, et il lui faut t’emprunter des dân pour la remplir.
theme-protected-pit = Case protégée
theme-protected-pit-about = Un tour bute sur une case à quan qui a trop peu de dân pour être prise.
theme-zugzwang = Aucun bon coup
theme-zugzwang-about = Ton adversaire ne risquerait rien en passant son tour. Mais il lui faut jouer, et tous ses coups perdent.
theme-win-by-one = Gagner d’un point
theme-win-by-one-about = Tu finis la partie avec un seul point d’avance.

notice-too-large = Ce fichier est trop gros pour être une partie enregistrée ou un recueil de problèmes. La limite est de 1 Mio.
notice-newer-pack = Ce recueil vient d’une version plus récente. Mets le jeu à jour pour l’ouvrir.
notice-damaged-pack = Ce recueil de problèmes est abîmé. Trouve une nouvelle copie, et réessaie.
