rules-choose = Choisir les règles
rules-shown = Règles : { $rules }
rules-of-this-game = Règles de la partie
rules-kept = La partie que tu joues garde ses règles ({ $rules }). « Rejouer » les garde aussi. Ce que tu choisis ici servira pour une nouvelle partie.
rules-solved-starter =
    { $margin ->
        [one] Avec ces règles, si les deux camps jouent au mieux, le premier joueur gagne avec { $margin } point d’avance.
       *[other] Avec ces règles, si les deux camps jouent au mieux, le premier joueur gagne avec { $margin } points d’avance.
    }
rules-solved-second =
    { $margin ->
        [one] Avec ces règles, si les deux camps jouent au mieux, le second joueur gagne avec { $margin } point d’avance.
       *[other] Avec ces règles, si les deux camps jouent au mieux, le second joueur gagne avec { $margin } points d’avance.
    }
rules-solved = Un ordinateur l’a prouvé, mais c’est très dur à faire !
rules-unsolved = L’ordinateur n’a pas prouvé qui gagne avec ces règles.
rules-switches = Les règles, une à une
rules-reset = Revenir aux règles standard
rules-replay = Revoir les exemples
rules-heap-changes-ending = Sans grosse pierre à prendre, la partie finira quand les deux cases à quan seront vides.
rules-heap-has-no-quan = Tu as choisi les tas : il n’y a donc pas de grosse pierre à prendre. Pour finir la partie ainsi, choisis d’abord une grosse pierre dans « Pierre ou tas ».

origin-standard = On sème et on prend selon la tradition. Pour la case à quan protégée, la fin et le compte des points, tout le monde ne fait pas pareil : nous avons donc choisi une façon à chaque fois.
origin-folk = La plupart des livres, des sites et des applis du Vietnam décrivent le jeu ainsi. Il ne vient pas d’une région précise.
origin-quan-non = Beaucoup de familles jouent ainsi. Nous ne savons pas où cela a commencé.
origin-english = Ils ne sont pas tous d’accord : nous avons donc mélangé leurs règles. Nous ne connaissons aucun village qui joue exactement ainsi.
origin-bac-bo = Nous avons trouvé ces règles dans le Digital Ludeme Project, une collection de jeux anciens. De nos cinq façons de jouer, c’est la seule qui vient d’une région connue.

switch-dan = Dân par case
switch-dan-3 = Au départ, chaque petite case a trois dân, les petites pierres.
switch-dan-4 = Au départ, chaque petite case a quatre dân, les petites pierres.
switch-dan-5 = Au départ, chaque petite case a cinq dân, les petites pierres.
switch-dan-6 = Au départ, chaque petite case a six dân, les petites pierres.
switch-quan = Valeur d’un quan
switch-quan-10 = Un quan, la grosse pierre, vaut dix dân.
switch-quan-5 = Un quan, la grosse pierre, vaut cinq dân.
switch-quan-form = Pierre ou tas
switch-quan-form-stone = Chaque case à quan a une grosse pierre au départ. Si ton dernier dân tombe juste devant une case à quan qui n’est pas vide, ton tour s’arrête.
switch-quan-form-heap = Chaque case à quan a un tas de dân au départ. Si ton dernier dân tombe juste devant un de ces tas, ramasse un dân du tas et sème encore.
switch-direction = Sens du semis
switch-direction-free = On peut semer dans les deux sens.
switch-direction-ccw = Chacun sème vers sa droite.
switch-direction-cw = Chacun sème vers sa gauche.
switch-gap = La case vide
switch-gap-any = Si la case après ton dernier dân est vide, tu prends celle d’après. La case vide peut être une case à quan.
switch-gap-small = Tu prends seulement si la case vide est une petite case. Une case à quan vide arrête ton tour.
switch-chains = Chaînes
switch-chains-on = Après une prise, s’il y a une case vide puis une case pleine, tu prends encore.
switch-chains-off = Tu ne peux prendre qu’une case par tour.
switch-young-quan = Cases à quan protégées
switch-young-quan-bare = Une fois sa grosse pierre prise, on ne peut pas prendre une case à quan tant qu’elle a moins de cinq dân.
switch-young-quan-off = On peut prendre une case à quan même si elle a très peu de dân.
switch-young-quan-with-quan = On ne peut pas prendre une grosse pierre tant que sa case a moins de cinq dân.
switch-young-quan-always = On ne peut prendre aucune case à quan tant qu’elle a moins de cinq dân.
switch-refill = Remplir une rangée vide
switch-refill-borrow = Tu remplis ta rangée vide avec cinq dân que tu as gagnés. Si tu n’en as pas assez, tu empruntes le reste à ton adversaire.
switch-refill-end = Tu remplis ta rangée vide avec cinq dân que tu as gagnés. Si tu n’en as pas assez, la partie finit et chacun compte ses points.
switch-refill-lose = Tu remplis ta rangée vide avec cinq dân que tu as gagnés. Si tu n’en as pas assez, tu perds et ton adversaire reçoit tous les points.
switch-ending = La fin
switch-ending-quan-taken = La partie finit quand les deux quan sont pris.
switch-ending-pits-empty = On joue jusqu’à ce que les deux cases à quan soient vides.
switch-rows = Reste des rangées
switch-rows-owner = À la fin, chacun reçoit les dân qui restent dans sa rangée.
switch-rows-split = À la fin, on partage à parts égales les dân qui restent dans les deux rangées.
switch-quan-pits = Cases à quan à la fin
switch-quan-pits-uncounted = À la fin, personne ne reçoit les pierres qui restent dans les cases à quan.
switch-quan-pits-owner = À la fin, chacun reçoit les pierres de la case à quan située à droite de sa rangée.

village = Au village
village-yard = Pour jouer à ô ăn quan, il suffit d’un coin de terre, d’un bout de tuile pour dessiner, et d’une poche pleine de cailloux ou de graines. Des générations d’enfants vietnamiens ont appris à compter en y jouant, à l’ombre, à midi.
village-names = Le plateau est comme un tout petit village. Les petites pierres sont les dân, le peuple. Les grosses sont les quan, les ministres du roi. Ô veut dire case et ăn veut dire prendre : le nom signifie donc « les cases pour prendre les quan ». Les enfants se l’apprennent entre eux, alors les règles changent d’une cour à l’autre.
village-chant = Les enfants chantent cette comptine en jouant :
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Cette vieille comptine parle des stands du marché. Les jeunes filles vendent des feuilles de bétel et des noix d’arec à mâcher, les vieilles dames vendent des gâteaux et des fruits, et l’encens et les fleurs sont des cadeaux pour le Bouddha.
