full-screen = Plein écran
update-driver = Mets à jour ton pilote graphique, ou joue dans le navigateur.
notice-not-thought = L’ordinateur n’a pas pu finir de réfléchir. Rien n’est perdu. Reprends depuis l’accueil, et il réessaiera.

terminal-right = R
terminal-left = L
terminal-hint = Pour un indice, tape hint ; cela compte comme une aide. Après undo, redo rejoue le coup.
terminal-no-puzzles = C’est un recueil de problèmes, et le terminal n’en propose pas. Ouvre-le dans la fenêtre, sans --text.
