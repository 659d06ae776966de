ring-how-many = Wie viele spielen?
ring-seat = Platz { $number }
ring-seats-about = Es geht im Uhrzeigersinn reihum.
ring-guest = Ein Gast
ring-strongest = Zu dritt oder viert sind der Meister und die Schildkröte nicht stärker als das Saola.
ring-no-forfeit = Zu dritt oder viert verliert niemand alles, weil Dân fehlen. Die Partie endet dann und wird ausgezählt.
ring-said-for-two = Was hier über Sieg und Spieldauer steht, gilt für zwei Spieler.
ring-player = Spieler { $number }
ring-comma = { ", " }

ring-pit = { $name }, Mulde { $number }
ring-quan-pit = { $name }, Quan-Mulde
ring-hint-way = Säe die markierte Mulde in Richtung des goldenen Pfeils.
ring-borrowed = { $name }: { $dan } Dân geliehen (von: { $lender }).
ring-refilled = { $name }: Fünf Dân füllen die leere Reihe.
ring-scores = Punktestand: { $scores }.

ring-quan-taken = Alle Quan sind gefangen.
ring-pits-empty = Alle Quan-Mulden sind leer.
ring-shared-win = Der Sieg wird geteilt!
ring-first = Erster Rang
ring-second = Zweiter Rang
ring-third = Dritter Rang
ring-fourth = Vierter Rang
ring-ranked = { $place }: { $name }, { $points }

ring-howto-pictures = Die Bilder zeigen das Brett für zwei. Mit mehr Spielern säst und fängst du genauso.
ring-howto-board-stone = Jeder hat eine Seite des Bretts. In jeder kleinen Mulde liegen { $dan } Dân, die kleinen Steine. In den Quan-Mulden an den Ecken liegt je ein Quan, ein großer Stein.
ring-howto-board-heap = Jeder hat eine Seite des Bretts. In jeder kleinen Mulde liegen { $dan } Dân, die kleinen Steine. In den Quan-Mulden an den Ecken liegt je ein Haufen aus { $worth } Dân.
ring-howto-end-taken = Die Partie endet, wenn alle Quan gefangen sind. Jeder gefangene Dân zählt 1 Punkt, jeder Quan { $worth }.
ring-howto-end-empty = Die Partie endet, wenn alle Quan-Mulden leer sind. Jeder gefangene Dân zählt 1 Punkt, jeder Quan { $worth }.
ring-howto-end-heap = Die Partie endet, wenn alle Quan-Mulden leer sind. Jeder gefangene Dân zählt 1 Punkt.
ring-detail-borrow = Hast du zu wenige Dân gefangen, um deine Reihe aufzufüllen, leihst du dir den Rest von dem, der die meisten hat. Am Ende gibst du sie zurück.
ring-detail-ceiling = Die Partie endet auch, wenn eine Reihe aufgefüllt werden muss, aber alle zusammen zu wenige Dân dafür haben oder jemand dann mehr als 50 Dân Schulden hätte.

ring-terminal-help = Für drei oder vier Spieler nenne zwei oder drei Gegner, etwa „new cat,dog,human“.
ring-terminal-board = Nach rechts säst du von jeder Zeile in die nächste weiter, und von der letzten in die erste.

ring-opponents = nenne für jeden anderen Platz einen Gegner: zwei bei drei Spielern, drei bei vier
ring-not-for-two = das ist eine Partie für drei oder vier, gebraucht wird aber eine für zwei
ring-needs-two = { $word } geht nur mit genau zwei Spielern
ring-bad-position = eine Stellung für drei oder vier besteht aus Brett, Platz am Zug, einem Vorrat je Platz und den Schulden, etwa { $example }
ring-bad-seat = der Platz am Zug muss die Nummer eines Platzes sein, nicht „{ $word }“
ring-bad-debts = die Schulden müssen je Platz eine ganze Zahl von höchstens 50 sein und zusammen 0 ergeben
