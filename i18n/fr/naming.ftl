naming-field = Nom
naming-empty = Écris d’abord un nom.
naming-too-long = Le nom ne peut pas être plus long.
naming-not-shown = Le jeu ne peut pas afficher une de ces lettres, mais elle reste dans le nom.
naming-keyboards = Autres lettres
naming-capitals = Majuscule
naming-space = Espace
naming-erase = Effacer une lettre
