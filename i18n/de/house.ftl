switch-quan-form-stone-lift = In jeder Quan-Mulde liegt am Anfang ein großer Stein. Fällt dein letzter Dân genau vor eine Quan-Mulde mit Dân, nimm einen davon und säe weiter.
switch-quan-form-pile = In jeder Quan-Mulde liegt am Anfang ein Haufen Dân. Fällt dein letzter Dân genau vor so einen Haufen, endet dein Zug.
switch-first-move = Der erste Zug
switch-first-move-free = Ein Quan darf schon im ersten Zug gefangen werden.
switch-first-move-no-quan = Im ersten Zug der Partie sind beide Quan-Mulden sicher.
stop-first-move = Im ersten Zug wird kein Quan gefangen.

rules-change = Ändern…
rules-name = Regeln benennen und merken
rules-name-title = Name deiner Regeln
rules-forget = Aus der Liste nehmen
rules-full = Es ist Platz für zwölf Regelwerke. Entferne erst eines.

forecast-casual = In lockeren Partien
forecast-thinking = Die Regeln werden ausprobiert…
forecast-length =
    { $moves ->
        [one] Eine Partie dauert etwa { $moves } Zug.
       *[other] Eine Partie dauert etwa { $moves } Züge.
    }
forecast-starter = Wer beginnt, gewinnt öfter.
forecast-second = Wer nicht beginnt, gewinnt öfter.
forecast-even = Beide gewinnen etwa gleich oft.
forecast-about = Das hat der Computer in schnellen Partien gegen sich selbst herausgefunden.
forecast-drags = Vorsicht: Mit diesen Regeln dauern Partien oft ewig.
forecast-remedy = Diese Änderung würde helfen:
forecast-take = So ändern

questions = Ich kenne das Spiel
questions-about = Beantworte ein paar Fragen und spiele nach den Regeln, die du kennst.
questions-title = Wie spielst du?
questions-number = Frage { $number }
questions-unsure = Weiß ich nicht
questions-previous = Vorige Frage
questions-found = Du spielst das übliche Volksspiel, mit diesen Unterschieden:
questions-take = Mit diesen Regeln spielen

ask-form = Was liegt am Anfang in jeder der beiden großen Mulden?
answer-stone = Ein großer Stein
answer-heap = Ein Haufen kleiner Steine
ask-before-quan = Dein letzter Stein fällt hierhin, direkt vor eine große Mulde mit Steinen. Was passiert?
answer-turn-ends = Mein Zug endet
answer-lift-one = Ich nehme einen kleinen Stein heraus und mache weiter
ask-direction = Du nimmst die Steine aus einer deiner Mulden. In welche Richtung darfst du sie verteilen?
answer-either-way = Nach links oder rechts
answer-only-right = Nur nach rechts
answer-only-left = Nur nach links
ask-chain = Dein letzter Stein fällt hierhin. Es folgen eine leere Mulde, drei Steine, noch eine leere Mulde und zwei Steine. Was nimmst du?
answer-both-pits = Die drei und die zwei
answer-first-pit = Nur die drei
ask-young-quan = Dein letzter Stein fällt hierhin. Hinter der leeren Mulde liegt der große Stein mit nur zwei kleinen. Darfst du sie nehmen?
ask-young-heap = Dein letzter Stein fällt hierhin. Hinter der leeren Mulde ist eine große Mulde mit nur noch drei Steinen. Darfst du sie nehmen?
answer-take-it = Ja, immer
answer-not-at-first = Ja, aber im ersten Zug nimmt man keine große Mulde
answer-too-young = Nein, dort müssen erst fünf kleine Steine liegen
ask-ending = Beide großen Steine sind gefangen, aber in einer großen Mulde liegen noch kleine. Ist die Partie aus?
answer-over = Ja, wir zählen jetzt
answer-play-on = Nein, wir spielen, bis beide großen Mulden leer sind
ask-left-over = Die Partie ist aus. Wer bekommt die Steine, die noch in einer großen Mulde liegen?
answer-nobody = Niemand
answer-owner = Wer diese Mulde rechts von sich hat
ask-refill = Deine Reihe ist leer. Zum Auffüllen brauchst du fünf Steine, hast aber erst drei gewonnen. Was passiert?
answer-borrow = Ich leihe mir den Rest
answer-count = Die Partie endet, und wir zählen
answer-lose = Ich verliere die Partie
ask-worth = Wie viele kleine Steine ist ein großer Stein wert?
ask-heap-size = Wie viele kleine Steine liegen am Anfang in jeder großen Mulde?
answer-ten = Zehn
answer-five = Fünf
