howto-board = Das Brett
howto-board-stone = Die nahe Reihe gehört dir, die andere deinem Gegner. In jeder kleinen Mulde liegen { $dan } Dân, die kleinen Steine. In den Quan-Mulden an den Enden liegt je ein Quan, ein großer Stein.
howto-board-heap = Die nahe Reihe gehört dir, die andere deinem Gegner. In jeder kleinen Mulde liegen { $dan } Dân, die kleinen Steine. In den Quan-Mulden an den Enden liegt je ein Haufen aus { $worth } Dân.

howto-sow = Säen
howto-sow-either = Nimm alle Dân aus einer Mulde deiner Reihe. Lege in jede folgende Mulde einen, nach links oder rechts, und weiter ums ganze Brett.
howto-sow-right = Nimm alle Dân aus einer Mulde deiner Reihe. Lege in jede folgende Mulde einen, nach rechts und weiter ums ganze Brett.
howto-sow-left = Nimm alle Dân aus einer Mulde deiner Reihe. Lege in jede folgende Mulde einen, nach links und weiter ums ganze Brett.

howto-relay = Weitersäen
howto-relay-words = Schau nach deinem letzten Dân auf die nächste Mulde. Ist es eine kleine Mulde mit Dân, egal in welcher Reihe, nimm sie auf und säe in dieselbe Richtung weiter.

howto-stop = Anhalten
howto-stop-stone = Dein Zug endet, wenn die nächsten zwei Mulden leer sind oder wenn als Nächstes eine Quan-Mulde kommt, in der etwas liegt.
howto-stop-heap = Dein Zug endet, wenn die nächsten zwei Mulden leer sind. Eine Quan-Mulde mit Dân hält dich nicht auf: Nimm nur einen davon und säe ihn.
howto-stop-stone-lift = Dein Zug endet, wenn die nächsten zwei Mulden leer sind oder in der nächsten nur ein Quan liegt. Aus einer Quan-Mulde mit Dân nimmst du nur einen und säst ihn.

howto-capture = Fangen
howto-capture-chain = Ist die Mulde nach deinem letzten Dân leer, fängst du alle Steine in der Mulde dahinter. Solange wieder eine leere und eine volle Mulde folgen, fängst du weiter. Dann endet dein Zug.
howto-capture-once = Ist die Mulde nach deinem letzten Dân leer, fängst du alle Steine in der Mulde dahinter. Dann endet dein Zug.

howto-refill = Auffüllen
howto-refill-words = Bist du dran und deine Reihe ist leer, nimm fünf deiner gefangenen Dân und lege in jede deiner Mulden einen.

howto-end = Gewinnen
howto-end-taken = Die Partie endet, wenn beide Quan gefangen sind. Jeder gefangene Dân zählt 1 Punkt, jeder Quan { $worth }.
howto-end-empty = Die Partie endet, wenn beide Quan-Mulden leer sind. Jeder gefangene Dân zählt 1 Punkt, jeder Quan { $worth }.
howto-end-heap = Die Partie endet, wenn beide Quan-Mulden leer sind. Jeder gefangene Dân zählt 1 Punkt.
howto-rows-owner = Zähle die Dân dazu, die noch in deiner Reihe liegen. Wer mehr Punkte hat, gewinnt.
howto-rows-split = Von den Dân, die noch in den Reihen liegen, bekommt jeder die Hälfte. Wer mehr Punkte hat, gewinnt.

howto-details = Mehr Regeln
detail-young-bare = Ist ihr Quan weg, kann man eine Quan-Mulde nicht fangen, solange sie weniger als 5 Dân hat.
detail-young-with-quan = Einen Quan kann man nicht fangen, solange in seiner Mulde weniger als 5 Dân liegen.
detail-young-always = Eine Quan-Mulde kann man nicht fangen, solange sie weniger als 5 kleine Steine hat.
detail-gap-small = Die leere Mulde vor einem Fang muss eine kleine Mulde sein. Ist es eine Quan-Mulde, endet dein Zug.
detail-short-borrow = Hast du zu wenige Dân gefangen, um deine Reihe aufzufüllen, leihst du dir den Rest von deinem Gegner. Am Ende gibst du sie zurück.
detail-short-end = Hast du zu wenige Dân gefangen, um deine Reihe aufzufüllen, endet die Partie, und ihr zählt die Punkte.
detail-short-lose = Hast du zu wenige Dân gefangen, um deine Reihe aufzufüllen, verlierst du, und dein Gegner bekommt alles.
detail-quan-pits-owner = Am Ende der Partie bekommt jeder auch die Steine aus der Quan-Mulde am rechten Ende seiner Reihe.
detail-repetition = Sind Brett und Punkte zum dritten Mal genau gleich, endet die Partie, und ihr zählt die Punkte.
detail-debt-ceiling = Die Partie endet auch, wenn eine Reihe aufgefüllt werden muss, aber beide zusammen zu wenige Dân dafür haben oder jemand dann mehr als 50 Dân Schulden hätte.
detail-drop-limit = Kein Zug dauert ewig: Hast du 500 Dân gesät, darfst du keine mehr aufnehmen.
