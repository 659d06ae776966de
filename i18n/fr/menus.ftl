language-name = Français
title = Ô Ăn Quan

back = Retour
done = Terminé
ok = OK
home = Accueil
menu = Menu
new-game = Nouvelle partie
how-to-play = Comment jouer
settings = Réglages
rules = Règles
ladder = Sentier
lessons = Leçons
past-games = Historique
close = Fermer
quoted = « { $words } »

home-tagline = Le jeu vietnamien où l’on sème des pierres
home-continue = Continuer
home-learn = Tu débutes ? Leçon 1
home-climb = Jouer

menu-resume = Retour à la partie
menu-restart = Recommencer
menu-terms = { $opponent } · { $rules }

settings-language = Langue
settings-speed = Rythme
settings-board = Plateau
settings-place = Lieu
settings-time = Heure du jour
settings-sound = Son
settings-volume = Volume
settings-quality = Qualité de l’image
settings-counts = Voir le nombre de dân par case
settings-preview = Voir d’avance où finit le coup
settings-reduced-motion = Pierres et vue sans mouvement
settings-text-size = Taille du texte
settings-high-contrast = Plateau aux couleurs vives
settings-left-handed = Écran debout : ma rangée à gauche
settings-face-north = Tourner le texte vers l’autre
settings-previous = { $setting } : précédent
settings-next = { $setting } : suivant
value-speed-slow = Lent
value-speed-normal = Normal
value-speed-fast = Rapide
value-speed-instant = Immédiat
value-board-wood = Bois
value-board-sand = Sable
value-board-brick = Brique
value-place-opponent = Chez chaque adversaire
places-more = Gagne sur le sentier pour découvrir d’autres lieux.
value-time-morning = Matin
value-time-afternoon = Après-midi
value-time-evening = Soir
value-on = Oui
value-off = Non
value-percent = { $percent } %
value-quality-auto = Automatique
value-quality-low = Basse
value-quality-medium = Moyenne
value-quality-high = Haute

animals = Animaux jouets tò he
animals-about = Les tò he sont de petits jouets en pâte de riz colorée. On les vend aux fêtes de village.

new-game-opponent = Adversaire
new-game-fair = L’ordinateur ne triche jamais : il ne voit que ce que tu vois.
new-game-first = Qui commence
new-game-start = Jouer

opponent-easy = Facile
opponent-medium = Moyen
opponent-hard = Difficile
opponent-master = Maître
opponent-human = À deux

preset-standard = Standard
preset-folk = Populaire
preset-quan-non = Quan non
preset-english = Livres en anglais
preset-bac-bo = Bắc Bộ 1940
preset-own = À ta façon

about-standard = Les règles propres à ce jeu. La partie est courte : elle finit dès que les deux quan, les grosses pierres, sont pris.
about-folk = Le jeu plus long avec lequel beaucoup de gens ont grandi. Il dure jusqu’à ce que les deux cases à quan, les grandes cases des bouts, soient vides.
about-quan-non = Le jeu populaire, avec une règle en plus. Une grosse pierre qui a moins de 5 petites dans sa case est « quan non » : trop jeune pour être prise.
about-english = Le jeu tel que le décrivent les livres et les sites en anglais. À la fin, chacun reçoit aussi les pierres de la grande case à sa droite.
about-bac-bo = Le jeu tel qu’on l’a noté en 1940–1941 au Bắc Bộ, le nord du Vietnam. Les grandes cases ont des tas de petites pierres au départ, et chacun sème vers sa droite.
about-own = Ton propre mélange de règles : comme on joue dans ton village.

language-note = Une IA a écrit les traductions : il peut donc y avoir des erreurs. Les corrections sont les bienvenues.

notice-title = À savoir
notice-not-saved = Partie non enregistrée : { $cause }. Tu peux continuer, mais tu risques de ne pas la retrouver.
notice-set-aside = Impossible de lire { $file } : { $cause }. Le fichier est conservé sous le nom { $copy }.
notice-left-alone = Impossible d’utiliser { $file } : { $cause }. Le fichier reste tel quel, et rien n’y sera enregistré.
notice-no-record = Aucune partie n’a été trouvée. Copie ou choisis une liste de coups, comme « 3R 1R 2L », ou un plateau écrit sous forme de texte.
notice-bad-record = Impossible de lire cela comme une partie : { $cause }.
notice-not-read = Lecture impossible : { $cause }.
notice-no-clipboard = Le copier-coller n’a pas marché.
notice-no-chooser = Le jeu ne peut pas montrer tes fichiers sur cet appareil. Fais glisser le fichier sur cette fenêtre, ou copie son texte et colle-le.

copy-link = Copier un lien
progress-export = Exporter ma progression
progress-import = Importer une progression
notice-imported = Cette progression a été ajoutée à la tienne.
notice-progress-file = Ta progression et tes parties sont dans ce dossier, que tu peux copier : { $cause }
notice-restored = Le jeu utilise une copie de secours qu’il avait enregistrée avant.
notice-bad-link = Il manque un bout de ce lien, ou il mène à un problème que cette version du jeu n’a pas.
notice-no-webgl = Ce navigateur ne peut pas afficher le jeu, qui a besoin de WebGL2. Mets-le à jour, active « l’accélération matérielle » dans ses réglages, ou essaie un autre navigateur.
