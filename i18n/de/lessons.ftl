lessons-about = Jede Lektion dauert ein, zwei Minuten. Du ziehst selbst, und ein falscher Zug kostet nichts.
lesson-title = { $number }. { $title }
lesson-next-step = Weiter
lesson-next = Nächste Lektion
lesson-play = Partie spielen
try-again = Noch einmal
take-back = Zurücknehmen

lesson-sowing = Das Brett und das Säen
lesson-sowing-row = Diese fünf Mulden sind deine, die fünf gegenüber meine. Die kleinen Steine heißen Dân, und jeder zählt 1 Punkt.
lesson-sowing-quan = Die zwei Halbmonde sind die Quan-Mulden. In jeder liegt ein großer Stein, ein Quan: Er zählt 10. Wer mehr Punkte sammelt, gewinnt.
lesson-sowing-first = Ziehen heißt hier säen. Wähle die markierte Mulde, dann den markierten Pfeil.
lesson-sowing-first-done = Du hast alle drei Dân aufgenommen und je einen in die nächsten Mulden gelegt. Das ist Säen!
lesson-sowing-round = Nun säe diese vier. Schau, was am Ende deiner Reihe passiert.
lesson-sowing-round-done = Keine Mulde wird ausgelassen. Die Dân fallen in die Quan-Mulde und weiter in meine Reihe.
lesson-sowing-challenge = Deine Aufgabe: Säe so, dass dein letzter Dân in die markierte Quan-Mulde fällt. Erst zählen, dann wählen!
lesson-sowing-challenge-done = Drei Dân, drei Mulden. So zählst du dich ums ganze Brett.

lesson-directions = Die zwei Richtungen
lesson-directions-right = Du darfst in beide Richtungen säen. Säe die mittlere Mulde erst nach rechts.
lesson-directions-right-done = Die zwei Dân sind nach rechts gewandert.
lesson-directions-left = Noch einmal dieselbe Mulde. Säe sie diesmal nach links.
lesson-directions-left-done = Eine Mulde, zwei verschiedene Züge. Du wählst die Richtung bei jedem Zug neu.
lesson-directions-corner = Die Mulden bilden einen Ring. Säe diese drei nach links und schau ihnen nach.
lesson-directions-corner-done = Die Dân liefen durch die Quan-Mulde und meine Reihe entlang. Beim Säen wechselt man nie die Richtung.
lesson-directions-challenge = Deine Aufgabe: Lass deinen letzten Dân in die markierte Mulde meiner Reihe fallen.
lesson-directions-challenge-done = Ja! Du hast nach links gesät, um die Ecke und in meine Reihe.

lesson-relays = Staffeln
lesson-relays-first = Ist deine Hand leer, schau auf die nächste Mulde. Säe diesen einen Dân und sieh selbst.
lesson-relays-first-done = In der nächsten Mulde lagen Dân, mit denen du weitergesät hast. Das ist eine Staffel.
lesson-relays-next = Es zählt immer die Mulde hinter deinem letzten Dân. Säe die zwei Dân und achte auf Mulde 4.
lesson-relays-next-done = Dein letzter Dân fiel in Mulde 3, also ging es mit Mulde 4 weiter.
lesson-relays-across = Eine Staffel geht auch aus meiner Reihe. Probier es aus.
lesson-relays-across-done = Zwei Staffeln, und beide begannen in meiner Reihe! Bei einer Staffel darfst du die Dân aus jeder kleinen Mulde aufnehmen.
lesson-relays-challenge = Deine Aufgabe: Finde einen Zug mit zwei Staffeln.
lesson-relays-challenge-done = Ein kleiner Dân, und die Reise ging ums halbe Brett.

lesson-stopping = Wann ein Zug endet
lesson-stopping-quan = Ein Zug kann auf zwei Arten enden. Hier ist die erste.
lesson-stopping-quan-done = Als Nächstes kam eine Quan-Mulde. Aus ihr darfst du nie aufnehmen, also war dein Zug zu Ende.
lesson-stopping-empty = Und hier ist die zweite.
lesson-stopping-empty-done = Die nächsten zwei Mulden waren leer: nichts aufzunehmen, nichts zu fangen.
lesson-stopping-into = Und wenn dein letzter Dân in eine Quan-Mulde fällt und nicht genau davor? Probier es aus.
lesson-stopping-into-done = Als Nächstes kam eine kleine Mulde mit Dân, also hast du weitergesät.
lesson-stopping-challenge = Deine Aufgabe: Finde den Zug, der vor zwei leeren Mulden endet.
lesson-stopping-challenge-done = Richtig. Jeder andere Zug endet hier vor einer Quan-Mulde.

lesson-capturing = Fangen
lesson-capturing-look = Jetzt kommt das Beste. Hier ist eine leere Mulde und dahinter eine volle. Endet deine Aussaat genau vor der leeren, nimmst du dir die volle.
lesson-capturing-own = Säe diesen Dân so, dass als Nächstes die leere Mulde kommt.
lesson-capturing-own-done = Klopf auf die leere Mulde und nimm die dahinter. Diese vier Dân kommen in deinen Vorrat. Dort sammelst du, was du gewinnst.
lesson-capturing-across = Du darfst in beiden Reihen fangen. Hol dir meine sechs.
lesson-capturing-across-done = Sechs Punkte. Ein großer Haufen neben einer leeren Mulde ist nie sicher.
lesson-capturing-relay = Auch nach einer Staffel kannst du fangen. So beginnt eine echte Partie.
lesson-capturing-relay-done = Die Mulde, bei der du angefangen hast, war leer. Also hast du die dahinter gefangen. Sechs Dân im ersten Zug!
lesson-capturing-challenge = Deine Aufgabe: Fange die vier Dân in meiner Reihe.
lesson-capturing-challenge-done = Gut gezählt! Du hast sie dir links herum geholt.

lesson-chains = Ketten
lesson-chains-look = Sieh dir meine Reihe an: leer, voll, leer, voll. Folgen auf einen Fang wieder eine leere und eine volle Mulde, nimmst du auch diese volle.
lesson-chains-two = Säe diesen einen Dân in die Quan-Mulde und genieße es.
lesson-chains-two-done = Drei, und dann noch vier. Das ist eine Kette!
lesson-chains-broken = Derselbe Zug noch einmal, aber jetzt habe ich einen Dân in die zweite leere Mulde gelegt.
lesson-chains-broken-done = Dieser eine Dân hat die Kette zerrissen. So kannst auch du deine Mulden schützen.
lesson-chains-challenge = Deine Aufgabe: Fange in einem Zug die Dân aus zwei Mulden.
lesson-chains-challenge-done = Sieben auf einen Streich! Schau immer über den ersten Fang hinaus.

lesson-quan = Den Quan fangen
lesson-quan-take = Eine Quan-Mulde fängst du wie jede andere: Halte genau vor einer leeren Mulde, hinter der der Quan liegt.
lesson-quan-take-done = Der Quan zählt 10, und seine drei Dân kommen mit: 13 Punkte!
lesson-quan-protected = Diese Quan-Mulde hat ihren Quan verloren und enthält vier Dân. Versuch, sie zu fangen.
lesson-quan-protected-done = Noch nicht! Ohne ihren Quan ist die Mulde geschützt, solange sie weniger als fünf Dân hat.
lesson-quan-five = Jetzt sind es fünf. Versuch es noch einmal.
lesson-quan-five-done = Ab fünf darfst du sie nehmen.
lesson-quan-gap = Eine leere Quan-Mulde wirkt wie jede leere Mulde: Du kannst die Mulde dahinter fangen.
lesson-quan-gap-done = Über den Halbmond hinweg, und sieben Dân sind dein.
lesson-quan-challenge = Deine Aufgabe: Fange einen Quan. Dazu brauchst du eine Staffel.
lesson-quan-challenge-done = Du hast durch meine Reihe gesät und den Quan gefangen.

lesson-refilling = Die leere Reihe
lesson-refilling-empty = Das ist der letzte Dân in deiner Reihe. Säe ihn und schau, was nach meinem Zug passiert.
lesson-refilling-empty-done = Du warst dran, und deine Reihe war leer. Also kamen fünf Dân aus deinem Vorrat, einer pro Mulde.
lesson-refilling-cost = Diese fünf Punkte hattest du schon gewonnen. Nun liegen sie wieder auf dem Brett, wo ich sie fangen kann.
lesson-refilling-borrow = Noch einmal, aber jetzt hast du nur zwei Dân im Vorrat.
lesson-refilling-borrow-done = Du brauchtest fünf, also hast du dir drei von mir geliehen.
lesson-refilling-debt = Was du geliehen hast, sind deine Schulden. Sie stehen bei deinem Namen und sind schon von deinen Punkten abgezogen. Am Ende zahlst du sie zurück.
lesson-refilling-challenge = Deine Aufgabe: Leere meine Reihe, damit ich auffüllen muss.
lesson-refilling-challenge-done = Das hat mich fünf aus meinem Vorrat gekostet. Gut gemacht.

lesson-counting = Ende und Abrechnung
lesson-counting-last = Einen Quan habe ich schon. Wird der andere gefangen, endet die Partie. Hol ihn dir.
lesson-counting-last-done = Wir legen beide die Dân der eigenen Reihe zum Vorrat. Du gewinnst 36 zu 31.
lesson-counting-sum = Dân, die in einer Quan-Mulde bleiben, zählen für niemanden. Schulden würden jetzt zurückgezahlt.
lesson-counting-behind = Mit dem letzten Quan lägst du hier vorn, 29 zu 25. Nimm ihn und achte auf meine Reihe.
lesson-counting-behind-done = Meine Reihe hatte zwölf, also gewinne ich 37 zu 30. Zähle beide Reihen, ehe du Schluss machst!
lesson-counting-challenge = Deine Aufgabe: Zwei Züge fangen den letzten Quan, aber nur einer gewinnt. Finde ihn.
lesson-counting-challenge-done = Du hast den Quan gefangen und die Dân auf deiner Seite behalten.

lesson-looking = Erst schauen!
lesson-looking-grab = Eine neue Partie, und du kannst sofort einen Quan fangen. Nur zu!
lesson-looking-grab-done = Elf Punkte in einem Zug. Aber hast du geschaut, was ich jetzt tun kann?
lesson-looking-punished = Ich fange den anderen Quan, samt elf Dân. Die Partie ist aus, und ich gewinne 46 zu 22.
lesson-looking-wiser = Beginnen wir von vorn. Dieser Zug bringt weniger ein und gibt weniger preis.
lesson-looking-wiser-done = Sechs Dân, und ich komme an keinen Quan heran. Einen besseren ersten Zug gibt es nicht.
lesson-looking-challenge = Deine Aufgabe: Gleich fange ich einen Quan. Finde den einzigen Zug, der mich aufhält.
lesson-looking-challenge-done = Du hast auf vier Dân verzichtet und einen Quan gerettet. Spiele nun eine ganze Partie gegen die Ente. Ich schaue zu und warne dich.

wrong-took-quan = Dieser Zug hat einen Quan gefangen.
wrong-took-dan = Dieser Zug hat { $dan } Dân gefangen.
wrong-met-quan-pit = Diese Aussaat endete vor einer Quan-Mulde.
wrong-met-protected = Diese Aussaat traf auf eine geschützte Quan-Mulde und fing nichts.
wrong-met-two-empty = Diese Aussaat endete vor zwei leeren Mulden.
wrong-pit = Beginne diesmal bei der markierten Mulde.
wrong-went-left = Das ging nach links. Säe diesmal nach rechts.
wrong-went-right = Das ging nach rechts. Säe diesmal nach links.
wrong-landing = Der letzte Dân fiel in eine andere Mulde. Zähle für jeden Dân eine Mulde.
wrong-relays =
    { $count ->
        [0] Es gab keine Staffel. Dein letzter Dân muss genau vor einer kleinen Mulde mit Dân landen.
        [one] Es gab nur { $count } Staffel.
       *[other] Es gab nur { $count } Staffeln.
    }
wrong-stop = Suche zwei leere Mulden nebeneinander und ende genau davor.
wrong-points = Du kannst { $dan } Dân fangen. Suche die leere Mulde daneben und ende genau davor.
wrong-no-chain = Für eine Kette muss noch eine leere Mulde folgen und danach noch eine volle.
wrong-no-capture = Suche nach leer, voll, leer, voll und ende genau davor.
wrong-no-quan = Um einen Quan zu fangen, ende genau vor einer leeren Mulde, die neben ihm liegt.
wrong-row-not-empty = Ich habe noch Dân in meiner Reihe.
wrong-count = Die Partie ist aus, aber mit den Reihen hast du { $own } und ich habe { $other }.
wrong-not-over = Der letzte Quan liegt noch auf dem Brett.
wrong-left-quan = Dann habe ich einen Quan gefangen. Schau, wo meine Dân landen können.

coach-title = Partie mit Beistand
coach-look = Frag dich vor dem Säen zweierlei: Was fange ich, und was ist nach meinem Zug zu holen?
coach-allows-finish = Halt! Mit dem markierten Zug kann dein Gegner jetzt die Partie beenden und gewinnen.
coach-allows-quan = Halt! Mit dem markierten Zug kann dein Gegner jetzt einen Quan fangen.
coach-allows-dan = Halt! Mit dem markierten Zug kann dein Gegner jetzt { $dan } Dân fangen.
coach-misses-finish = Halt! Du hattest einen Zug, der die Partie beendet und gewinnt.
coach-misses-quan = Halt! Du hättest gut einen Quan fangen können.
coach-misses-dan = Halt! Du hättest gut { $dan } Dân fangen können.
coach-play-on = Weiterspielen
coach-done = Das war die letzte Lektion. Am Dorfweg warten schon die zwölf Tiere.
upright-right-is-up = Auf diesem Bildschirm geht Säen nach rechts aufwärts und nach links abwärts.
upright-right-is-down = Auf diesem Bildschirm geht Säen nach rechts abwärts und nach links aufwärts.
