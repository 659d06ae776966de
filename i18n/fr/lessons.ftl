lessons-about = Chaque leçon dure une ou deux minutes. C’est toi qui joues, et se tromper ne coûte rien.
lesson-title = { $number }. { $title }
lesson-next-step = Suite
lesson-next = Leçon suivante
lesson-play = Faire une partie
try-again = Réessayer
take-back = Annuler le coup

lesson-sowing = Le plateau et le semis
lesson-sowing-row = Ces cinq cases sont à toi ; les cinq d’en face sont à moi. Les petites pierres s’appellent des dân, et valent 1 point chacune.
lesson-sowing-quan = Les deux demi-lunes sont les cases à quan. Dans chacune, la grosse pierre est un quan, qui vaut 10. Qui récolte le plus de points gagne.
lesson-sowing-first = Jouer un coup, c’est semer. Choisis la case marquée, puis la flèche marquée.
lesson-sowing-first-done = Tu as ramassé les trois dân, et tu en as posé un dans chaque case qui suit. Voilà un semis !
lesson-sowing-round = Sème maintenant ces quatre-là. Regarde ce qui se passe au bout de ta rangée.
lesson-sowing-round-done = On ne saute aucune case. Les dân passent par la case à quan, puis continuent dans ma rangée.
lesson-sowing-challenge = Ton défi : fais tomber ton dernier dân dans la case à quan marquée. Compte avant de choisir !
lesson-sowing-challenge-done = Trois dân, trois cases. Tu sais compter tes pas autour du plateau.

lesson-directions = Les deux sens
lesson-directions-right = Tu peux semer dans les deux sens. Sème d’abord la case du milieu vers ta droite.
lesson-directions-right-done = Les deux dân sont partis vers ta droite.
lesson-directions-left = Encore la même case. Cette fois, sème-la vers ta gauche.
lesson-directions-left-done = Une seule case, deux coups différents. Tu choisis le sens à chaque tour.
lesson-directions-corner = Les cases forment une ronde. Sème ces trois dân vers ta gauche, et suis-les.
lesson-directions-corner-done = Les dân sont passés par la case à quan, puis le long de ma rangée. Un semis ne change jamais de sens.
lesson-directions-challenge = Ton défi : fais tomber ton dernier dân dans la case marquée de ma rangée.
lesson-directions-challenge-done = Oui ! Tu as semé vers la gauche, passé le virage, et fini dans ma rangée.

lesson-relays = Les relais
lesson-relays-first = Quand ta main est vide, regarde la case suivante. Sème ce dân, tu vas voir.
lesson-relays-first-done = La case suivante avait des dân : tu les as ramassés pour semer encore. C’est un relais.
lesson-relays-next = Ce qui compte, c’est toujours la case après ton dernier dân. Sème les deux dân, et observe la case 4.
lesson-relays-next-done = Ton dernier dân est tombé case 3 : tu as ramassé la case 4.
lesson-relays-across = Un relais peut aussi partir de ma rangée. Essaie celui-ci.
lesson-relays-across-done = Deux relais, et tous deux sont partis de ma rangée ! Un relais peut ramasser les dân de n’importe quelle petite case.
lesson-relays-challenge = Ton défi : trouve un coup avec deux relais.
lesson-relays-challenge-done = Un seul petit dân, et voilà la moitié du plateau parcourue.

lesson-stopping = Quand le tour s’arrête
lesson-stopping-quan = Un tour peut s’arrêter de deux façons. Voici la première.
lesson-stopping-quan-done = La case suivante était une case à quan. On n’y ramasse jamais rien pour semer : fin de ton tour.
lesson-stopping-empty = Et voici la seconde.
lesson-stopping-empty-done = Les deux cases suivantes étaient vides : rien à ramasser, rien à prendre.
lesson-stopping-into = Et si ton dernier dân tombe dans une case à quan, et pas juste devant ? Essaie.
lesson-stopping-into-done = La suivante était une petite case avec des dân : tu as continué à semer.
lesson-stopping-challenge = Ton défi : trouve le coup qui s’arrête devant deux cases vides.
lesson-stopping-challenge-done = Exact. Ici, tous les autres coups butent sur une case à quan.

lesson-capturing = Les prises
lesson-capturing-look = Et maintenant, le meilleur ! Voici une case vide, suivie d’une case pleine. Si ton semis finit juste devant la vide, tu prends la pleine.
lesson-capturing-own = Sème ce dân, pour finir juste devant la case vide.
lesson-capturing-own-done = Tape sur la case vide, et prends la suivante. Ces quatre dân vont dans ton panier, où tu gardes ce que tu gagnes.
lesson-capturing-across = On peut prendre dans les deux rangées. À toi mes six dân !
lesson-capturing-across-done = Six points. Un gros tas à côté d’une case vide n’est jamais à l’abri.
lesson-capturing-relay = Une prise peut venir après un relais. C’est ainsi que commence une vraie partie.
lesson-capturing-relay-done = Ta case de départ était vide : tu as donc pris la suivante. Six dân dès le premier coup !
lesson-capturing-challenge = Ton défi : prends les quatre dân de ma rangée.
lesson-capturing-challenge-done = Bien compté ! Tu as fait le tour par la gauche pour les avoir.

lesson-chains = Les chaînes
lesson-chains-look = Regarde ma rangée : vide, pleine, vide, pleine. Après une prise, s’il y a encore une case vide puis une pleine, tu la prends aussi.
lesson-chains-two = Sème ce dân dans la case à quan, et régale-toi.
lesson-chains-two-done = Trois, puis quatre de plus. Voilà une chaîne !
lesson-chains-broken = Encore le même coup, mais cette fois j’ai mis un dân dans la seconde case vide.
lesson-chains-broken-done = Ce seul dân a brisé la chaîne. Toi aussi, tu peux protéger tes cases ainsi.
lesson-chains-challenge = Ton défi : prends deux cases en un seul tour.
lesson-chains-challenge-done = Sept dân d’un coup. Regarde toujours plus loin que la première prise.

lesson-quan = Prendre le quan
lesson-quan-take = Une case à quan se prend comme les autres : arrête-toi juste devant une case vide qui a le quan derrière elle.
lesson-quan-take-done = Le quan vaut 10, et ses trois dân viennent avec lui : 13 points !
lesson-quan-protected = Cette case à quan a perdu son quan, et contient quatre dân. Essaie de les prendre.
lesson-quan-protected-done = Pas encore ! Sans son quan, la case est protégée tant qu’elle a moins de cinq dân.
lesson-quan-five = Maintenant, elle en a cinq. Réessaie.
lesson-quan-five-done = À partir de cinq, on peut la prendre.
lesson-quan-gap = Une case à quan vide marche comme toute case vide : tu peux prendre la case d’après.
lesson-quan-gap-done = Par-dessus la demi-lune, et sept dân sont à toi.
lesson-quan-challenge = Ton défi : prends un quan. Il te faudra un relais.
lesson-quan-challenge-done = Tu as semé en passant par ma rangée, et tu as pris le quan.

lesson-refilling = La rangée vide
lesson-refilling-empty = C’est le dernier dân de ta rangée. Sème-le, et regarde ce qui arrive après mon coup.
lesson-refilling-empty-done = À ton tour, ta rangée était vide : cinq dân sont donc sortis de ton panier, un par case.
lesson-refilling-cost = Ces cinq dân, c’étaient des points gagnés. Les revoilà sur le plateau, où je peux les prendre.
lesson-refilling-borrow = Encore une fois, mais tu n’as plus que deux dân dans ton panier.
lesson-refilling-borrow-done = Il t’en fallait cinq : tu m’en as donc emprunté trois.
lesson-refilling-debt = Ce que tu as emprunté, c’est ta dette. Elle est notée près de ton nom, et déjà retirée de ton score. Tu la rembourseras à la fin.
lesson-refilling-challenge = Ton défi : laisse ma rangée vide, pour m’obliger à la regarnir.
lesson-refilling-challenge-done = Cela me coûte cinq dân de mon panier. Bravo.

lesson-counting = La fin et le décompte
lesson-counting-last = J’ai déjà un quan. Quand l’autre sera pris, la partie sera finie. Prends-le.
lesson-counting-last-done = Chacun ajoute à son panier les dân de sa rangée. Tu gagnes, 36 à 31.
lesson-counting-sum = Les dân restés dans une case à quan ne sont à personne. Toute dette se paierait maintenant.
lesson-counting-behind = Ici, le dernier quan te mettrait en tête, 29 à 25. Prends-le, et observe ma rangée.
lesson-counting-behind-done = Ma rangée en avait douze : je gagne, 37 à 30. Compte les deux rangées avant de finir une partie !
lesson-counting-challenge = Ton défi : deux coups prennent le dernier quan, mais un seul gagne. Trouve-le.
lesson-counting-challenge-done = Tu as pris le quan, tout en gardant les dân de ton côté.

lesson-looking = Regarde, puis prends
lesson-looking-grab = Nouvelle partie, et tu peux déjà prendre un quan. Vas-y !
lesson-looking-grab-done = Onze points en un coup. Mais as-tu regardé ce que je peux faire à présent ?
lesson-looking-punished = Je prends l’autre quan, avec onze dân. La partie est finie, et je gagne 46 à 22.
lesson-looking-wiser = Recommençons. Ce coup-ci prend moins, mais il offre moins aussi.
lesson-looking-wiser-done = Six dân, et aucun quan n’est à ma portée. Il n’y a pas de meilleur premier coup.
lesson-looking-challenge = Ton défi : je vais prendre un quan. Trouve le seul coup qui m’en empêche.
lesson-looking-challenge-done = Tu as laissé quatre dân, et sauvé un quan. Joue maintenant une partie entière contre le canard. Je regarde, et je te préviendrai.

wrong-took-quan = Ce coup a pris un quan.
wrong-took-dan = Ce coup a pris { $dan } dân.
wrong-met-quan-pit = Ce semis s’est arrêté devant une case à quan.
wrong-met-protected = Ce semis a buté sur une case à quan protégée, et n’a rien pris.
wrong-met-two-empty = Ce semis s’est arrêté devant deux cases vides.
wrong-pit = Cette fois, pars de la case marquée.
wrong-went-left = Tu as semé vers ta gauche. Cette fois, sème vers ta droite.
wrong-went-right = Tu as semé vers ta droite. Cette fois, sème vers ta gauche.
wrong-landing = Le dernier dân est tombé dans une autre case. Compte une case par dân.
wrong-relays =
    { $count ->
        [0] Il n’y a pas eu de relais. Ton dernier dân doit tomber juste devant une petite case qui a des dân.
        [one] Il n’y a eu qu’un relais.
       *[other] Il n’y a eu que { $count } relais.
    }
wrong-stop = Cherche deux cases vides côte à côte, et finis juste devant.
wrong-points = Tu peux prendre { $dan } dân. Trouve la case vide à côté, et finis juste devant.
wrong-no-chain = Pour une chaîne, il faut ensuite une autre case vide, puis une autre case pleine.
wrong-no-capture = Cherche une suite vide, pleine, vide, pleine, et finis juste devant.
wrong-no-quan = Pour prendre un quan, finis juste devant une case vide voisine de la sienne.
wrong-row-not-empty = J’ai encore des dân dans ma rangée.
wrong-count = La partie est finie, mais avec les rangées, cela fait { $own } pour toi et { $other } pour moi.
wrong-not-over = Le dernier quan est encore sur le plateau.
wrong-left-quan = Ensuite, j’ai pris un quan. Regarde où mes dân peuvent tomber.

coach-title = Une partie guidée
coach-look = Avant de semer, pose-toi deux questions : qu’est-ce que je prends, et que peut-on prendre après moi ?
coach-allows-finish = Attends ! Avec le coup marqué, ton adversaire peut finir la partie et gagner.
coach-allows-quan = Attends ! Avec le coup marqué, ton adversaire peut prendre un quan.
coach-allows-dan = Attends ! Avec le coup marqué, ton adversaire peut prendre { $dan } dân.
coach-misses-finish = Attends ! Tu avais un coup pour finir la partie et la gagner.
coach-misses-quan = Attends ! Tu avais un bon moyen de prendre un quan.
coach-misses-dan = Attends ! Tu avais un bon moyen de prendre { $dan } dân.
coach-play-on = Continuer
coach-done = C’était la dernière leçon. Les douze animaux t’attendent sur le sentier du village.
upright-right-is-up = Sur cet écran, semer vers ta droite fait monter, et vers ta gauche, descendre.
upright-right-is-down = Sur cet écran, semer vers ta droite fait descendre, et vers ta gauche, monter.
