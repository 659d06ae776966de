ladder-title = Sentier · { $stars }/{ $all }
ladder-habit = Façon de jouer
ladder-locked = Pour arriver ici, gagne d’abord contre : { $name }
star-win = Gagner
star-unaided = Gagner sans indice, sans annuler et sans guide
star-second = Gagner sans aide quand l’animal commence
star-margin = Gagner de { $margin } points ou plus, sans aide

animal-chick = Poussinette
animal-chick-home = Une cour du delta du fleuve Rouge
animal-chick-story =
    Elle est née la semaine dernière, derrière la meule.
    Pour elle, tout ce qui est petit et rond, c’est du riz.
animal-chick-habit = Elle saute sur la moindre petite prise, sans jamais compter. Laisse-lui un dân pendant que tu prends un gros tas.
animal-chick-hello = Piou ! Ça se mange ?
animal-chick-cheer = Piou piou ! À moi !
animal-chick-sulk = Piou ? Ils sont passés où ?
animal-chick-muse = Picoti, picota…
animal-chick-beaten = Piou ! Encore, encore !

animal-duck = Canard
animal-duck-home = Le delta du Mékong
animal-duck-story =
    Il suit les barques de fruits de canal en canal.
    Jamais il n’est rentré par le plus court chemin.
animal-duck-habit = Il adore les longs tours, peu importe où ils finissent. Prends les dân qu’il éparpille en route.
animal-duck-hello = Coin-coin ! On fait un petit tour ?
animal-duck-cheer = Regarde où le courant m’a mené !
animal-duck-sulk = Coin ! J’ai barboté trop loin.
animal-duck-muse = Allez, un dernier petit tour…
animal-duck-beaten = Bah, c’était une jolie balade.

animal-pig = Dame Cochon
animal-pig-home = Đông Hồ, le village des images
animal-pig-story =
    Des spirales sur le dos, elle pose pour le Nouvel An.
    Les peintres la paient avec des repas en plus.
animal-pig-habit = Elle prend toujours le plus gros tas. Laisse-lui-en un comme appât, et prépare-toi à prendre encore plus.
animal-pig-hello = Groin ! On passe à table ?
animal-pig-cheer = Miam ! Et comme dessert ?
animal-pig-sulk = Groin ! C’était mon repas !
animal-pig-muse = Où est le plus gros tas ?
animal-pig-beaten = J’ai encore mangé trop vite.

animal-toad = Crapaud
animal-toad-home = Une mare de Ninh Bình
animal-toad-story =
    Dans un vieux conte, il grince des dents et la pluie tombe.
    Mais d’ordinaire, il préfère ne pas se lever.
animal-toad-habit = Il bouge le moins de dân possible. Cela te laisse le temps de préparer une grosse prise.
animal-toad-hello = Rien ne presse.
animal-toad-cheer = Ça m’est tombé tout cuit dans la bouche.
animal-toad-sulk = Hum. Je vais grincer des dents.
animal-toad-muse = Je reste assis là.
animal-toad-beaten = Hum. Le temps est à la pluie.

animal-cat = Minette
animal-cat-home = Hội An, la ville des lanternes
animal-cat-story =
    Elle flâne sur les vieux toits quand les lanternes s’allument.
    Le menu fretin ne l’intéresse pas.
animal-cat-habit = Elle chasse les quan, et laisse filer les dân. Prends les dân pendant qu’elle fixe les grosses pierres.
animal-cat-hello = Quelles belles grosses pierres…
animal-cat-cheer = Ronron. Attrapé !
animal-cat-sulk = Je te l’ai laissé exprès.
animal-cat-muse = Viens par ici, petit quan…
animal-cat-beaten = Je ne jouais que d’une patte.

animal-dog = Chien à crête
animal-dog-home = L’île de Phú Quốc
animal-dog-story =
    Ce chien a une crête de poils le long du dos.
    Il garde les bateaux, et pas un poisson n’a disparu.
animal-dog-habit = C’est sa rangée qu’il garde le mieux. Cherche tes prises dans la tienne, et dans les cases à quan.
animal-dog-hello = Ouaf ! Ce côté, c’est chez moi.
animal-dog-cheer = Et hop, je rapporte !
animal-dog-sulk = Grr. Qui t’a ouvert ?
animal-dog-muse = On ne passe pas.
animal-dog-beaten = Tu as gagné. On est copains ?

animal-buffalo = Buffle
animal-buffalo-home = Les rizières en terrasses de Sa Pa
animal-buffalo-story =
    Il a labouré toutes les terrasses de la montagne.
    Pour lui, le bonheur, c’est un grenier plein.
animal-buffalo-habit = Il met de côté un gros tas. Pour le prendre, fais tomber ton dernier dân juste devant une case vide voisine du tas.
animal-buffalo-hello = Grain à grain, le grenier se remplit.
animal-buffalo-cheer = Belle récolte.
animal-buffalo-sulk = Oh. Le riz de toute une année.
animal-buffalo-muse = Encore un peu sur le tas.
animal-buffalo-beaten = Il y aura d’autres moissons.

animal-crane = Grue antigone
animal-crane-home = Les marais de Tràm Chim
animal-crane-story =
    À chaque saison sèche, elle revient danser dans les roseaux.
    Pourquoi faire un pas quand on peut en faire trois ?
animal-crane-habit = Elle aime prendre plusieurs cases en un tour. Pour l’arrêter, mets des dân dans les cases vides entre les pleines.
animal-crane-hello = M’accordes-tu cette danse ?
animal-crane-cheer = Et un, et deux, et trois !
animal-crane-sulk = Oh ! Tu m’as marché sur la patte.
animal-crane-muse = Pleine, vide, pleine, vide…
animal-crane-beaten = Tu danses à merveille.

animal-douc = Douc
animal-douc-home = La forêt de Sơn Trà
animal-douc-story =
    Ce singe a les pattes rouges et un air innocent.
    Les meilleures figues ne sont jamais là où il le dit.
animal-douc-habit = Il tend des pièges. S’il te laisse une prise facile, regarde d’abord ce qu’il pourrait prendre ensuite.
animal-douc-hello = Sers-toi. Si, si, j’insiste.
animal-douc-cheer = Hi hi ! Je t’ai joué un bon tour.
animal-douc-sulk = Ça, ce n’était pas prévu.
animal-douc-muse = Tiens, j’ai laissé traîner ça, moi ?
animal-douc-beaten = Tu as vu clair dans mon jeu !

animal-elephant = Éléphante
animal-elephant-home = Buôn Đôn, sur les Hauts Plateaux
animal-elephant-story =
    Elle se rappelle tous les chemins de la rivière.
    Quand elle a bu, il ne reste pas grand-chose.
animal-elephant-habit = Elle essaie de vider ta rangée, pour t’obliger à y remettre des dân gagnés. Garde quelques dân dans ta rangée, et avance-les doucement.
animal-elephant-hello = Je n’oublie jamais un coup.
animal-elephant-cheer = D’une seule gorgée.
animal-elephant-sulk = Je m’en souviendrai.
animal-elephant-muse = Ta rangée a l’air d’avoir soif.
animal-elephant-beaten = Je me souviendrai de cette partie.

animal-saola = Saola
animal-saola-home = Les montagnes de Trường Sơn
animal-saola-story =
    Presque personne ne l’a jamais vue.
    Elle traverse la forêt brumeuse sans froisser une fougère.
animal-saola-habit = Elle se trompe rarement, mais ne voit pas tout. Prends vite un peu d’avance, et fais durer la partie.
animal-saola-hello = Tu as trouvé ma cachette. C’est rare.
animal-saola-cheer = Tout en douceur.
animal-saola-sulk = Toi aussi, tu marches sans bruit.
animal-saola-muse = Écoute la brume.
animal-saola-beaten = Ne dis à personne où j’habite.

animal-turtle = Tortue
animal-turtle-home = Le lac Hoàn Kiếm, à Hanoï
animal-turtle-story =
    Ce vieux sage reprit jadis l’épée magique d’un roi.
    Il a eu six cents ans pour méditer sur ce jeu.
animal-turtle-habit = Personne ne joue mieux : s’il voit comment gagner, il ne rate jamais. Joue en premier. Si tu perds, appuie sur « Bilan » pour voir pourquoi.
animal-turtle-hello = Assieds-toi, mon enfant. Prends ton temps.
animal-turtle-cheer = Je les reprends, merci.
animal-turtle-sulk = Ah. Bien vu.
animal-turtle-muse = J’ai déjà vu cela.
animal-turtle-beaten = Le lac est à toi, Maître.
