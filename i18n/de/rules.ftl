rules-choose = Regeln wählen
rules-shown = Regeln: { $rules }
rules-of-this-game = Regeln dieser Partie
rules-kept = Die Partie, die du gerade spielst, behält ihre Regeln ({ $rules }). Auch bei „Noch einmal“ bleiben sie. Was du hier wählst, gilt für eine neue Partie.
rules-solved-starter =
    { $margin ->
        [one] Spielen beide perfekt, gewinnt nach diesen Regeln mit { $margin } Punkt Vorsprung, wer anfängt.
       *[other] Spielen beide perfekt, gewinnt nach diesen Regeln mit { $margin } Punkten Vorsprung, wer anfängt.
    }
rules-solved-second =
    { $margin ->
        [one] Spielen beide perfekt, gewinnt nach diesen Regeln mit { $margin } Punkt Vorsprung, wer nicht anfängt.
       *[other] Spielen beide perfekt, gewinnt nach diesen Regeln mit { $margin } Punkten Vorsprung, wer nicht anfängt.
    }
rules-solved = Ein Computer hat das bewiesen, aber es ist sehr schwer!
rules-unsolved = Der Computer hat keinen Beweis dafür, wer nach diesen Regeln gewinnt.
rules-switches = Regel für Regel
rules-reset = Zu den Standardregeln
rules-replay = Beispiele wiederholen
rules-heap-changes-ending = Ohne großen Stein zum Fangen endet die Partie, wenn beide Quan-Mulden leer sind.
rules-heap-has-no-quan = Du hast Haufen gewählt, also gibt es keine großen Steine zu fangen. Soll die Partie so enden, wähle erst unter „Stein oder Haufen“ einen großen Stein.

origin-standard = Gesät und gefangen wird wie seit jeher. Wann eine Quan-Mulde sicher ist, wann die Partie endet und wie man zählt, ist nicht überall gleich. Darum haben wir je eine Art gewählt.
origin-folk = So beschreiben es die meisten vietnamesischen Bücher, Websites und Apps. Es kommt aus keiner bestimmten Gegend.
origin-quan-non = Viele Familien spielen so. Wir wissen nicht, wo das angefangen hat.
origin-english = Sie sind sich nicht alle einig, darum haben wir ihre Regeln gemischt. Wir kennen kein Dorf, das genau so spielt.
origin-bac-bo = Wir haben diese Regeln im Digital Ludeme Project gefunden, einer Sammlung alter Spiele. Von unseren fünf Spielarten kommt nur diese aus einer bekannten Gegend.

switch-dan = Dân pro Mulde
switch-dan-3 = In jeder kleinen Mulde liegen am Anfang drei Dân, die kleinen Steine.
switch-dan-4 = In jeder kleinen Mulde liegen am Anfang vier Dân, die kleinen Steine.
switch-dan-5 = In jeder kleinen Mulde liegen am Anfang fünf Dân, die kleinen Steine.
switch-dan-6 = In jeder kleinen Mulde liegen am Anfang sechs Dân, die kleinen Steine.
switch-quan = Wert eines Quan
switch-quan-10 = Ein Quan, der große Stein, ist zehn Dân wert.
switch-quan-5 = Ein Quan, der große Stein, ist fünf Dân wert.
switch-quan-form = Stein oder Haufen
switch-quan-form-stone = In jeder Quan-Mulde liegt am Anfang ein großer Stein. Fällt dein letzter Dân genau vor eine Quan-Mulde, die nicht leer ist, endet dein Zug.
switch-quan-form-heap = In jeder Quan-Mulde liegt am Anfang ein Haufen Dân. Fällt dein letzter Dân genau vor so einen Haufen, nimm einen Dân davon und säe weiter.
switch-direction = Richtung
switch-direction-free = Du darfst in beide Richtungen säen.
switch-direction-ccw = Jede Seite sät zu ihrer Rechten.
switch-direction-cw = Jede Seite sät zu ihrer Linken.
switch-gap = Die leere Mulde
switch-gap-any = Ist die Mulde nach deinem letzten Dân leer, fängst du die dahinter. Die leere Mulde darf auch eine Quan-Mulde sein.
switch-gap-small = Du fängst nur, wenn die leere Mulde eine kleine ist. Eine leere Quan-Mulde beendet deinen Zug.
switch-chains = Ketten
switch-chains-on = Folgen auf einen Fang eine leere und eine volle Mulde, fängst du noch einmal.
switch-chains-off = Du kannst in einem Zug nur eine Mulde fangen.
switch-young-quan = Sichere Quan-Mulden
switch-young-quan-bare = Ist ihr großer Stein weg, kann man eine Quan-Mulde nicht fangen, solange sie weniger als fünf Dân hat.
switch-young-quan-off = Eine Quan-Mulde kann man auch fangen, wenn sie nur ganz wenige Dân hat.
switch-young-quan-with-quan = Einen großen Stein kann man nicht fangen, solange in seiner Mulde weniger als fünf Dân liegen.
switch-young-quan-always = Keine Quan-Mulde kann gefangen werden, solange sie weniger als fünf Dân hat.
switch-refill = Leere Reihe auffüllen
switch-refill-borrow = Du füllst deine leere Reihe mit fünf gefangenen Dân auf. Hast du zu wenige, leihst du dir den Rest von deinem Gegner.
switch-refill-end = Du füllst deine leere Reihe mit fünf gefangenen Dân auf. Hast du zu wenige, endet die Partie, und ihr zählt eure Punkte.
switch-refill-lose = Du füllst deine leere Reihe mit fünf gefangenen Dân auf. Hast du zu wenige, verlierst du, und dein Gegner bekommt alle Punkte.
switch-ending = Das Ende
switch-ending-quan-taken = Die Partie endet, wenn beide Quan gefangen sind.
switch-ending-pits-empty = Die Partie läuft, bis beide Quan-Mulden leer sind.
switch-rows = Rest in den Reihen
switch-rows-owner = Am Ende bekommt jeder die Dân, die noch in seiner eigenen Reihe liegen.
switch-rows-split = Am Ende bekommt jeder die Hälfte der Dân, die noch in den beiden Reihen liegen.
switch-quan-pits = Quan-Mulden am Ende
switch-quan-pits-uncounted = Am Ende bekommt niemand die Steine, die noch in den Quan-Mulden liegen.
switch-quan-pits-owner = Am Ende bekommt jeder die Steine aus der Quan-Mulde am rechten Ende seiner Reihe.

village = Im Dorf
village-yard = Für Ô ăn quan brauchst du nur ein Stück Boden, eine Ziegelscherbe zum Zeichnen und eine Tasche voll Kiesel oder Kerne. Seit vielen Generationen lernen vietnamesische Kinder dabei zählen, mittags im Schatten.
village-names = Das Brett ist wie ein winziges Dorf. Die kleinen Steine sind Dân, das Volk. Die großen sind Quan, die Beamten des Königs. Ô heißt Feld und ăn heißt fangen. Der Name bedeutet also „Felder zum Fangen der Quan“. Kinder lernen das Spiel voneinander, darum sind die Regeln von Hof zu Hof anders.
village-chant = Beim Spielen sagen die Kinder diesen Reim auf:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Dieser alte Reim handelt von Marktständen. Mädchen verkaufen Betelblätter und Arekanüsse zum Kauen, alte Frauen verkaufen Kuchen und Obst, und Räucherstäbchen und Blumen sind Geschenke für Buddha.
