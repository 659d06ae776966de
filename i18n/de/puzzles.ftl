puzzles = Rätsel
puzzles-about = Jedes Rätsel ist eine Partie, die schon begonnen hat. Du bist dran und kannst gewinnen, aber jedes Mal stimmt nur ein Zug. Findest du ihn?
puzzles-packs = Pakete
puzzles-themes = Ein Thema üben
puzzles-legend = Löse ein Rätsel ohne falschen Zug und ohne Tipp, dann bekommst du einen Stern.
puzzle-daily = Rätsel des Tages
puzzle-run = Passende Rätsel
puzzle-open = Paket öffnen
puzzle-streak =
    { $count ->
        [0] Löse es und starte eine Serie.
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
puzzle-your-rating = Deine Stufe: { $rating }
puzzle-rating-change = Deine Stufe war { $before } und ist jetzt { $after }.
puzzle-rating = Dieses Rätsel hat die Stufe { $rating }. So schwer schätzt der Computer es ein.
puzzle-cell = Rätsel { $number }
puzzle-cell-solved = Rätsel { $number }, gelöst
puzzle-cell-clean = Rätsel { $number }, ohne Hilfe gelöst
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [one] Du bist dran. Finde den einzigen Zug, der gewinnt.
       *[other] Du bist dran. Finde { $count } Züge zum Sieg. Jedes Mal stimmt nur einer.
    }
puzzle-go-on =
    { $count ->
        [one] Genau! Finde jetzt den letzten Zug.
       *[other] Genau! Es fehlen noch { $count } Züge.
    }
puzzle-score = Du hast { $own }, dein Gegner hat { $other }. Die Dân in den Reihen kommen am Ende dazu.
puzzle-watch = Mal sehen, was passiert…
puzzle-wrong-too-soon = Das beendet die Partie, aber dein Gegner hat mehr Punkte.
puzzle-wrong-drawn = Die Partie endet unentschieden. Es gibt einen Weg zum Sieg.
puzzle-wrong-lost = Dein Gegner zieht { $move } und beendet die Partie. Du verlierst.
puzzle-wrong-losing = Dein Gegner zieht { $move } und kann jetzt gewinnen, egal, was du tust.
puzzle-wrong-no-win = Dein Gegner zieht { $move } und kann jetzt verhindern, dass du gewinnst.
puzzle-solved = Gelöst! Du gewinnst.
puzzle-solved-ahead = Gelöst! Jetzt kannst du gewinnen, egal, was dein Gegner tut.
puzzle-play-on = Gegen den Meister spielen
puzzle-next = Nächstes Rätsel

pack-standard-1 = Sieg in einem Zug
pack-standard-2 = Vorausdenken
pack-standard-3 = Mach einen Plan
pack-standard-4 = Es wird schwerer
pack-standard-5 = Für Profis
pack-standard-6 = Die schwersten
pack-folk-1 = Aus dem Volksspiel
pack-own = Dein Paket
packs-yours = Deine Pakete
pack-kept = Dieses Paket bleibt in deiner Rätselliste.
pack-remove = Paket entfernen
pack-remove-about = Deine Sterne bleiben. Um das Paket zurückzuholen, öffne seine Datei noch einmal.
pack-no-room = Du kannst dieses Paket jetzt spielen, aber zum Behalten ist kein Platz. Entferne eines deiner Pakete und öffne es dann noch einmal.
pack-not-kept = Du kannst dieses Paket jetzt spielen, aber es ließ sich nicht speichern: { $cause }.
pack-not-removed = Das Paket ließ sich nicht entfernen: { $cause }.
packs-added = Hinzugefügte Rätselpakete: { $count }.
packs-not-added = Rätselpakete, die sich nicht hinzufügen ließen: { $count }. Sie stehen noch in der Datei, also heb sie gut auf.

theme-take-the-quan = Den Quan fangen
theme-take-the-quan-about = Auf dem Weg zum Sieg fängst du einen Quan.
theme-chain = Kette
theme-chain-about = Du fängst in einem Zug zwei oder mehr Mulden.
theme-long-relay = Lange Staffel
theme-long-relay-about = In einem Zug nimmst du viermal oder öfter die nächste Mulde auf und säst weiter.
theme-full-lap = Volle Runde
theme-full-lap-about = Du säst zwölf oder mehr Dân aus einer Mulde, einmal ums ganze Brett.
theme-quiet-move = Stiller Zug
theme-quiet-move-about = Du könntest im ersten Zug etwas fangen, aber du gewinnst, indem du wartest.
theme-sacrifice = Opfer
theme-sacrifice-about = Du lässt deinen Gegner fangen und holst dir später mehr.
theme-starve-the-row = Reihe leeren
theme-starve-the-row-about = Du leerst die Reihe deines Gegners, also muss er fünf Dân zurück aufs Brett legen.
theme-forced-borrowing = Zum Leihen zwingen
theme-forced-borrowing-about = Die Reihe deines Gegners ist leer, und zum Auffüllen muss er sich Dân von dir leihen.
theme-protected-pit = Geschützte Mulde
theme-protected-pit-about = Ein Zug endet an einer Quan-Mulde, die zu wenige Dân hat, um gefangen zu werden.
theme-zugzwang = Kein guter Zug
theme-zugzwang-about = Dein Gegner wäre sicher, wenn er aussetzen dürfte. Aber er muss ziehen, und jeder Zug verliert.
theme-win-by-one = Um Haaresbreite
theme-win-by-one-about = Am Ende liegst du einen einzigen Punkt vorn.

notice-too-large = Diese Datei ist zu groß für eine gespeicherte Partie oder ein Rätselpaket. Die Grenze ist 1 MiB.
notice-newer-pack = Dieses Rätselpaket stammt aus einer neueren Version. Aktualisiere das Spiel, um es zu öffnen.
notice-damaged-pack = Dieses Rätselpaket ist beschädigt. Hol dir eine neue Kopie und versuch es noch einmal.
