copy-by-hand = La copie n’a pas marché. Voici le texte, à copier toi-même :
error-browser-blocks = ce navigateur ne laisse rien enregistrer au jeu
error-browser-full = la place que ce navigateur donne au jeu est pleine
crash-message = Un problème est survenu, et le jeu s’est arrêté. Ce qui était enregistré est toujours là.
crash-reload = Rouvrir le jeu
