review = Rückblick
analysis = Analyse
play-from-here = Ab hier spielen
review-move = Zug { $number } · { $name }: { $move }
review-latest = Das ist die letzte Stellung.
review-legend = 3R ist die dritte Mulde von links, nach rechts gesät. L heißt nach links gesät. Alles gilt aus der Sicht dessen, der zieht.
review-previous = Voriger Zug
review-next = Nächster Zug
review-progress = Der Trainer prüft die Züge: { $done } von { $all }
review-thinking = Ich überlege…
review-try-again = Ab hier neu versuchen
review-return = Zurück zu den Partiezügen
review-to-move = Am Zug: { $name }. Probiere auf dem Brett Züge aus.
review-explore = Drücke den Pfeil „Nächster Zug“, um den besten Zug zu spielen.
review-copy = Mitschrift kopieren
review-copied = Kopiert

verdict-proved = Bewiesen
verdict-estimate = Geschätzt
outlook-draw = Perfekt gespielt endet es unentschieden.
outlook-level = Beide liegen wohl etwa gleichauf.
outlook-exact = { $name }: Perfektes Spiel gewinnt mit { $margin } Vorsprung.
outlook-at-least = { $name }: Perfektes Spiel gewinnt mit { $margin } oder mehr Vorsprung.
outlook-about = { $name }: Perfektes Spiel gewinnt wohl mit etwa { $margin } Vorsprung.

slip-win-to-loss = Dieser Zug machte aus einem Sieg eine Niederlage.
slip-win-to-draw = Dieser Zug machte aus einem Sieg ein Unentschieden.
slip-draw-to-loss = Dieser Zug machte aus einem Unentschieden eine Niederlage.

past-tally = Deine Partien
past-won = Gewonnen
past-drawn = Remis
past-lost = Verloren
past-win = { $opponent }: { $own }–{ $other } gewonnen
past-draw = { $opponent }: { $own }–{ $other } remis
past-loss = { $opponent }: { $own }–{ $other } verloren
past-score = { $opponent }: { $own }–{ $other }
past-unfinished = { $opponent }: nicht beendet
past-detail =
    { $count ->
        [one] { $rules } · { $count } Zug
       *[other] { $rules } · { $count } Züge
    }
past-detail-dated =
    { $count ->
        [one] { $date } · { $rules } · { $count } Zug
       *[other] { $date } · { $rules } · { $count } Züge
    }
past-none = Jede deiner Partien wird hier aufbewahrt. Du kannst auch eine gespeicherte Partie in dieses Fenster ziehen.
past-unreadable =
    { $count ->
        [one] { $count } gespeicherte Partie ist nicht lesbar und bleibt, wie sie ist.
       *[other] { $count } gespeicherte Partien sind nicht lesbar und bleiben, wie sie sind.
    }
past-newer = Neuere
past-older = Ältere
past-open = Datei öffnen
past-paste = Einfügen

editor = Stellung aufbauen
editor-help = Drücke eine Mulde, um sie zu wählen, und noch einmal, um einen Dân hineinzulegen. Dân, die nicht auf dem Brett sind, gelten als gefangen.
editor-all-on-board = Alle Dân sind auf dem Brett. Nimm erst welche aus einer anderen Mulde.
editor-over = Nach diesen Regeln ist eine Partie mit diesem Brett schon zu Ende.
editor-fewer = { $what }: eins weniger
editor-more = { $what }: eins mehr
editor-pile = { $name }: gefangene Dân
editor-debt = { $name }: Schulden
editor-to-move = Wer ist dran?
editor-in-its-pit = In der Mulde
editor-taken-by = Gefangen: { $name }
editor-clear = Mulden leeren
editor-reset = Wie am Anfang
editor-analyse = Analysieren
