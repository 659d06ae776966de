again = Nochmal
again-turn = Letzten Zug noch einmal zeigen
remark-why-dan = Leere Mulde! { $name }: { $dan } Dân gefangen.
remark-why-quan = Leere Mulde! { $name }: Quan gefangen!

coach-call = Trainer
coach-dismiss = Trainer aus
coach-costs = Der Trainer schaut dir zu und warnt dich. Das zählt als Hilfe, darum gibt es für einen Sieg in dieser Partie nur einen Stern.
coach-call-confirm = Trainer rufen

place-own = Mulde { $number }
place-across = Mulde { $number } gegenüber
place-right = die rechte Quan-Mulde
place-left = die linke Quan-Mulde
place-top = die obere Quan-Mulde
place-bottom = die untere Quan-Mulde
place-right-quan = den rechten Quan
place-left-quan = den linken Quan
place-top-quan = den oberen Quan
place-bottom-quan = den unteren Quan
when-now = sofort
when-later =
    { $count ->
        [one] { $count } Zug später
       *[other] { $count } Züge später
    }

harm-empties = Nach diesem Zug ist { $pit } leer, und das macht einen Fang möglich.
harm-feeds = Dieser Zug legt Dân in { $pit }, wo sie nicht sicher sind.
harm-quan = Die andere Seite ({ $name }) kann { $when } { $quan } fangen.
harm-capture = Die andere Seite ({ $name }) kann { $when } { $pit } leeren und so { $dan } Dân fangen.
harm-finish = Die andere Seite ({ $name }) kann { $when } { $pit } leeren und so die Partie beenden.
harm-starve = Die andere Seite ({ $name }) kann ihren Gegner { $when } zum Auffüllen zwingen, sobald { $pit } leer ist. Das kostet ihn fünf gefangene Dân.
harm-gather = Am Ende kann die andere Seite ({ $name }) noch { $dan } Dân aus ihrer Reihe bekommen. Am vollsten ist dort { $pit }.
harm-too-soon = Dieser Zug leert { $pit } und beendet so die Partie zu früh.
harm-deep = Der Schaden zeigt sich erst viele Züge später.
harm-points =
    { $points ->
        [one] Das bringt { $points } Punkt.
       *[other] Das bringt zusammen { $points } Punkte.
    }
harm-count = Dann ist die Partie aus: { $south } ({ $own }), { $north } ({ $other }).

miss-quan = Mit einem besseren Zug kann man { $when } { $quan } fangen.
miss-capture = Mit einem besseren Zug kann man { $when } { $pit } leeren und so { $dan } Dân fangen.
miss-finish = Mit einem besseren Zug kann man { $when } { $pit } leeren und so die Partie beenden.
miss-starve = Mit einem besseren Zug kann man den Gegner { $when } zum Auffüllen zwingen, sobald { $pit } leer ist.
miss-gather = Mit einem besseren Zug behält man { $dan } Dân in der eigenen Reihe, und das gibt am Ende Punkte. Am vollsten ist dort { $pit }.

why-quan =
    { $later ->
        [0] Der Zug fängt einen Quan.
       *[other] So lässt sich später ein Quan fangen.
    }
why-capture =
    { $later ->
        [0] Der Zug fängt { $dan } Dân.
       *[other] So kann man später { $dan } Dân fangen.
    }
why-finish =
    { $later ->
        [0] So endet die Partie im richtigen Moment.
       *[other] Der Zug bereitet das Ende der Partie vor.
    }
why-starve =
    { $later ->
        [0] So muss die andere Seite auffüllen.
       *[other] So muss die andere Seite später auffüllen.
    }
why-gather = So bleiben Dân in der Reihe und zählen am Ende.
why-guards-quan = Der Zug schützt einen Quan vor dem Gegner.
why-guards-dan = Der Zug schützt { $dan } Dân vor dem Gegner.
why-guards-end = So kann der Gegner die Partie nicht beenden.
why-guards-row = Das spart die Dân fürs Auffüllen der Reihe.
why-guards-count = So hat die andere Reihe am Ende weniger Dân.
why-least = So kann der Gegner am wenigsten fangen.
why-forced = Einen anderen Zug gibt es nicht.
why-deep = Warum das gut ist, zeigt sich erst viel später.
why-reply = Diese Antwort ist ein starker Zug.
hint-up = Säe die markierte Mulde nach oben.
hint-down = Säe die markierte Mulde nach unten.

story-turned = Zug { $number } war entscheidend
story-costliest = Zug { $number } kostete am meisten
story-find = Zug { $number } war sehr schlau
story-well-played = Zug { $number } war gut gespielt
story-counted = Zug { $number } war ein guter Fang
story-counted-why =
    { $points ->
        [one] Er hat { $points } Punkt gebracht.
       *[other] Er hat { $points } Punkte gebracht.
    }
story-stopped = Zu früh aufgegeben
story-stopped-why = Die Partie war noch zu retten.
story-from-the-start = Eine Seite ({ $name }) war vom ersten Zug an auf dem Weg zum Sieg und kam nie davon ab.
story-clean = Es wurde kein großer Fehler gefunden.
story-kept = Die besseren Züge kannst du später unter „Rätsel“ suchen.
story-show = Zeig mal

review-graded = Zug { $number }: { $grade }
grade-find = sehr schlau!
grade-best = der beste
grade-good = gut
grade-inaccuracy = kleiner Fehler
grade-mistake = Fehler
grade-blunder = großer Fehler
review-marks = „!“ zeigt einen sehr schlauen Zug, „?!“ einen kleinen Fehler, „?“ einen Fehler und „??“ einen großen Fehler.
review-good = Dieser Zug ist fast so gut wie der beste.
review-lost =
    { $points ->
        [one] Er bringt am Ende { $points } Punkt weniger als der beste Zug.
       *[other] Er bringt am Ende { $points } Punkte weniger als der beste Zug.
    }
review-next-mistake = Nächster Fehler
review-watch-played = Was passiert
review-watch-better = Besserer Zug
review-better-is = Der bessere Zug ist { $move }.

practice = Deine Fehler
practice-about = Wenn du dir eine deiner Partien im Rückblick ansiehst, landen deine Fehler hier als Rätsel. Jedes Mal, wenn du eins löst, bleibt es länger weg. Löse es dreimal ohne Fehler, dann ist es ganz weg.
practice-none = Fehler aus dem Rückblick landen hier.
practice-due = Jetzt zu lösen: { $count }
practice-waiting =
    { $count ->
        [one] Das nächste kommt in { $count } Tag wieder.
       *[other] Das nächste kommt in { $count } Tagen wieder.
    }
practice-task = Hier hast du in einer Partie einen Fehler gemacht. Ein Zug ist besser als alle anderen. Findest du ihn jetzt?
practice-solved = Genau dieser Zug ist es!
practice-again =
    { $count ->
        [one] Dieses Rätsel kommt in { $count } Tag wieder.
       *[other] Dieses Rätsel kommt in { $count } Tagen wieder.
    }
practice-learnt = Du hast es dreimal ohne Fehler gelöst, darum kommt es nicht wieder.
wrong-not-best = Ein anderer Zug ist besser.

studies = Tricks der Schildkröte
studies-about = Wenn du mit den Lektionen fertig bist, verrät dir die Schildkröte, wie starke Spieler denken.
study-next = Nächster Trick
openings = Erste Züge
openings-about = Sieh nach, welche ersten Züge gut sind und welche schlecht.
openings-legend = Am Zug: { $name }. +12 heißt: Der Zug gewinnt mit 12 Punkten Vorsprung, wenn danach beide die besten Züge machen. −12 verliert mit 12 Rückstand. ≥ heißt „oder mehr“, ≤ heißt „oder weniger“, und ≈ ist geschätzt.
openings-end = Diese Liste zeigt nur die ersten drei Züge einer Partie.
pack-standard-quan2-1 = Mit beiden Quan
pack-standard-quan2-2 = Beide Quan: schwer

home-practise = Aus Fehlern lernen
home-study = Trick lernen
home-lessons = Lektionen
home-studies = Tricks
home-stars = Sterne
home-puzzles = Rätsel gelöst
