error-no-game = il n’y a aucune partie dedans
error-cut-short = il manque la fin
notice-not-copied = Impossible de copier cette partie : { $cause }.
notice-not-a-pack = Ce n’est pas un recueil de problèmes. Le nom d’un recueil finit par « .oaqz ».

backup-about = Ce fichier contient la progression, les réglages et les parties de tout le monde. L’importer ne fait qu’ajouter : rien n’est perdu ici.
backup-browser = Un navigateur peut oublier tes parties, surtout après une semaine d’absence. Par prudence, exporte ta progression dans un fichier depuis les Réglages, et ajoute le jeu à ton écran d’accueil.
backup-added = Parties ajoutées : { $count }.
backup-no-room = Parties qui n’ont pas pu être enregistrées sur cet appareil : { $count }. Elles sont encore dans le fichier, alors garde-le.
backup-nothing-new = Ce fichier n’a ni progression ni partie nouvelle : rien n’a été ajouté.
backup-not-one = Ce n’est pas un fichier de progression. Choisis celui que ce jeu a enregistré, comme « oanquan-backup.json ».
backup-too-large = C’est trop pour un seul fichier de progression. La limite est de 32 Mio et de 50 000 parties.
backup-not-saved = Impossible d’enregistrer le fichier : { $cause }.

help-costs = C’est une aide : gagner cette partie ne donnera donc qu’une étoile.
help-anyway = Oui, aide-moi

hint-costs-star = te coûte cette étoile
hint-costs-level = baisse ton niveau
hint-costs-try = compte comme une erreur

lesson-previous = Étape précédente
rules-earlier = Tes anciennes règles
past-delete = Supprimer : { $name }
past-bring-back = Récupérer : { $name }
past-deleted = Parties supprimées
past-deleted-about = Une partie supprimée reste ici au moins 30 jours, et tu peux la récupérer.
