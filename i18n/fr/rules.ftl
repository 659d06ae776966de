rules-choose = Choisir les règles
rules-shown = Règles : { $rules }
rules-of-this-game = Règles de la partie
rules-kept = La partie en cours garde ses règles ({ $rules }). Ton choix vaudra pour la prochaine.
rules-solved = Avec ces règles, le premier joueur peut gagner à coup sûr, de 12 points. Nous l’avons prouvé par ordinateur ; devant le plateau, c’est loin d’être facile.
rules-switches = Les règles, une à une
rules-reset = Revenir aux règles standard
rules-replay = Revoir les exemples
rules-heap-changes-ending = Sans grosse pierre à prendre, la partie finira quand les deux cases à quan seront vides.
rules-heap-has-no-quan = Avec des tas, pas de grosse pierre à prendre : la partie ne peut pas finir ainsi. Choisis d’abord les grosses pierres.

origin-standard = Les coups sont traditionnels. La case à quan protégée, la fin et le décompte sont notre choix parmi les façons de jouer existantes.
origin-folk = C’est le jeu de la plupart des descriptions et des logiciels vietnamiens. Il n’est propre à aucune région.
origin-quan-non = Bien des familles jouent ainsi. Nous ne connaissons aucune source liant cette règle à un lieu.
origin-english = Livres et sites diffèrent entre eux, et nous ne connaissons aucun village qui joue exactement ainsi.
origin-bac-bo = La source est le Digital Ludeme Project, témoignage 2281. C’est la seule des cinq variantes liée à une région.

switch-dan = Dân par case
switch-dan-3 = Chaque case a trois dân au départ.
switch-dan-4 = Chaque case a quatre dân au départ.
switch-dan-5 = Chaque case a cinq dân au départ.
switch-dan-6 = Chaque case a six dân au départ.
switch-quan = Valeur d’un quan
switch-quan-10 = Un quan vaut dix dân.
switch-quan-5 = Un quan vaut cinq dân.
switch-quan-form = Pierre ou tas
switch-quan-form-stone = Le quan est une grosse pierre, et le semis s’arrête devant lui.
switch-quan-form-heap = Le quan est un tas de dân, et en cède un pour continuer à semer.
switch-direction = Sens du semis
switch-direction-free = On peut semer dans les deux sens.
switch-direction-ccw = Chacun sème vers sa droite.
switch-direction-cw = Chacun sème vers sa gauche.
switch-gap = La case vide
switch-gap-any = On peut prendre par-dessus toute case vide, même une case à quan.
switch-gap-small = On ne peut prendre que par-dessus une petite case vide.
switch-chains = Chaînes
switch-chains-on = Une prise peut en entraîner une autre.
switch-chains-off = Une seule prise par tour, au plus.
switch-young-quan = Quan non
switch-young-quan-bare = Une case à quan de moins de cinq dân est protégée une fois son quan pris.
switch-young-quan-off = Une case à quan n’est jamais protégée.
switch-young-quan-with-quan = Un quan est protégé tant qu’il a moins de cinq dân avec lui.
switch-young-quan-always = Une case à quan de moins de cinq dân est toujours protégée.
switch-refill = Trop peu pour regarnir
switch-refill-borrow = Qui n’a pas assez de dân pour regarnir emprunte le reste.
switch-refill-end = Si un camp n’a pas assez de dân pour regarnir, on fait le décompte.
switch-refill-lose = Qui n’a pas assez de dân pour regarnir perd tout.
switch-ending = La fin
switch-ending-quan-taken = La partie finit quand les deux quan sont pris.
switch-ending-pits-empty = On joue jusqu’à ce que les deux cases à quan soient vides.
switch-rows = Reste des rangées
switch-rows-owner = À la fin, chaque camp garde sa rangée.
switch-rows-split = À la fin, on partage les deux rangées à parts égales.
switch-quan-pits = Reste des cases à quan
switch-quan-pits-uncounted = Ce qui reste dans les cases à quan ne compte pour personne.
switch-quan-pits-owner = Chaque camp garde ce qui reste dans la case à quan située à sa droite.

village = Au village
village-yard = Pour jouer à ô ăn quan, un enfant trouve tout sur place : un coin de cour, un éclat de tuile pour tracer les cases, une pleine poche de cailloux ou de graines. Des générations de petits Vietnamiens ont appris à compter ainsi, à l’ombre, à l’heure de midi.
village-names = Le plateau est un village en miniature. Les petites pierres sont les dân, le peuple ; les grosses sont les quan, les mandarins. Le nom signifie « les cases où l’on mange les mandarins ». Le jeu s’est transmis en jouant, si bien que les règles changent d’une cour à l’autre.
village-chant = Voici une comptine à chanter en semant :
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Une comptine traditionnelle du marché : aux jeunes filles les étals de bétel et d’arec, aux vieilles dames les gâteaux et les fruits, au Bouddha l’encens et les fleurs.
