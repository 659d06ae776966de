review = Rückblick
analysis = Analyse
play-from-here = Ab hier spielen
review-move = Zug { $number } · { $name }: { $move }
review-latest = Das ist die letzte Stellung.
review-legend = 3R ist die dritte Mulde von links, nach rechts gesät, aus Sicht der ziehenden Seite. L heißt nach links.
review-previous = Voriger Zug
review-next = Nächster Zug
review-progress = Züge werden geprüft: { $done } von { $all }
review-thinking = Ich überlege…
review-try-again = Ab hier neu versuchen
review-return = Zurück zu den Partiezügen
review-to-move = Am Zug: { $name }. Probiere auf dem Brett Züge aus.
review-explore = Der Pfeil nach rechts spielt den besten Zug.
review-copy = Mitschrift kopieren
review-copied = Kopiert

verdict-proved = Bewiesen
verdict-estimate = Geschätzt
outlook-draw = Unentschieden
outlook-level = Etwa gleichauf
outlook-exact = { $name }: Sieg mit { $margin } Vorsprung
outlook-at-least = { $name }: Sieg mit mind. { $margin } Vorsprung
outlook-about = { $name }: etwa { $margin } Vorsprung

slip-win-to-loss = So wurde aus dem Sieg eine Niederlage.
slip-win-to-draw = So wurde aus dem Sieg ein Remis.
slip-draw-to-loss = So wurde aus dem Remis eine Niederlage.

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
past-none = Jede deiner Partien wird hier aufbewahrt. Du kannst auch eine Mitschrift in dieses Fenster ziehen.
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
editor-help = Wähle eine Mulde und drücke noch einmal, um einen Dân hineinzulegen. Alle übrigen Dân liegen in den Vorräten.
editor-all-on-board = Alle Dân sind auf dem Brett. Nimm erst welche aus einer anderen Mulde.
editor-over = Nach diesen Regeln ist die Partie hier schon zu Ende.
editor-fewer = { $what }: eins weniger
editor-more = { $what }: eins mehr
editor-pile = { $name }: Dân im Vorrat
editor-debt = { $name }: Schulden
editor-to-move = Wer ist am Zug
editor-in-its-pit = In der Mulde
editor-taken-by = Im Vorrat: { $name }
editor-clear = Mulden leeren
editor-reset = Wie am Anfang
editor-analyse = Analysieren
