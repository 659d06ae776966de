player-you = Du
player-computer = Computer
player-one = Spieler 1
player-two = Spieler 2
plate-owes = Schulden { $dan }
plate-due = Guthaben { $dan }

undo = Zurück
redo = Vor
hint = Tipp
moves = Züge
skip = Abkürzen
view-top = Von oben
view-reset = Standard
pit-name = Mulde { $number }
pit-across = Mulde { $number } gegenüber
pit-right-quan = Rechte Quan-Mulde
pit-left-quan = Linke Quan-Mulde
move-right = { $pit }R
move-left = { $pit }L
sow-right = Nach rechts säen
sow-left = Nach links säen

prompt-you = Du bist dran: Wähle eine deiner Mulden.
prompt-named = { $name }: Wähle eine Mulde.
prompt-direction = In welche Richtung willst du säen?
prompt-thinking = Der Computer überlegt…
prompt-pondering = { $name } überlegt…
refused-not-your-pit = Wähle eine der fünf Mulden auf deiner Seite.
refused-empty = Diese Mulde ist leer. Wähle eine andere.
refused-direction = Nach diesen Regeln geht es nur andersherum.

remark-sowing = Es wird gesät, in jede Mulde ein Dân…
remark-relay = Dân in der nächsten Mulde: weitersäen!
remark-gap = Eine leere Mulde: Nimm die dahinter!
remark-captured-dan = { $name }: { $dan } Dân gefangen!
remark-captured-quan =
    { $dan ->
        [0] { $name }: { $quan } Quan gefangen!
       *[other] { $name }: { $quan } Quan und { $dan } Dân gefangen!
    }
remark-borrowed = { $dan } Dân geliehen, um die Reihe aufzufüllen.
remark-refilled = Fünf gefangene Dân füllen die leere Reihe.
remark-undone = Der Zug ist zurückgenommen.
remark-ended = Die Partie ist aus. Zählen wir die Punkte!
remark-gathering = Die Steine werden eingesammelt.
remark-repaid = Schulden zurückgezahlt: { $dan } Dân.
remark-surrendered = Wer verliert, gibt alles Gefangene ab.

stop-quan-pit = Es folgt eine Quan-Mulde: Der Zug endet.
stop-two-empty = Es folgen zwei leere Mulden: Der Zug endet.
stop-protected = Diese Quan-Mulde ist sicher: unter 5 Dân.
stop-quan-pit-as-gap = Hinter leerer Quan-Mulde fängt man nicht.
stop-no-gap = Es folgt keine leere Mulde: Der Zug endet.
stop-one-capture = Diese Regeln erlauben einen Fang pro Zug.
stop-drop-limit = Nach 500 gesäten Dân endet der Zug.
stop-other = Der Zug endet.

verdict-won = Du gewinnst!
verdict-lost = Der Computer gewinnt
verdict-named = { $name } gewinnt!
verdict-draw = Unentschieden
ending-quan-taken = Beide Quan sind gefangen.
ending-pits-empty = Beide Quan-Mulden sind leer.
ending-no-refill = Die Dân reichten nicht zum Auffüllen.
ending-forfeit = Wer nicht auffüllen kann, hat 0 Punkte.
ending-repetition = Das Brett sah dreimal genau gleich aus.
result-again = Noch einmal
result-next = Weiter: { $name }

count-dan = Gefangene Dân
count-quan = Quan
count-row = Rest in den Reihen
count-quan-pit = Eigene Quan-Mulde
count-debt = Schulden
count-forfeit = Abgegeben
count-total = Summe
count-uncounted =
    { $dan ->
        [one] { $dan } Dân bleibt liegen und zählt für niemanden.
       *[other] { $dan } Dân bleiben liegen und zählen für niemanden.
    }

hint-thinking = Mal sehen…
idea-finish = Du kannst die Partie jetzt beenden und gewinnen.
idea-quan = Ein Quan ist zu holen. Siehst du, wie?
idea-resist = Der größte Fang ist hier nicht der beste Zug. Schau, was danach liegen bleibt.
idea-chain = Du kannst in einem Zug zwei oder mehr Mulden fangen.
idea-capture = Suche eine Aussaat, die vor einer leeren Mulde endet.
idea-starve = Die Reihe gegenüber ist leer. Sorge dafür, dass es so bleibt.
idea-guard = Vorsicht: Manche Züge geben hier einen Quan preis.
idea-quiet = Fange noch nichts. Finde einen Zug, mit dem du dich vorbereitest.
hint-pit = Versuch es mit der markierten Mulde.
hint-right = Säe die markierte Mulde nach rechts.
hint-left = Säe die markierte Mulde nach links.
