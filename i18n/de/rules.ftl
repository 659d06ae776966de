rules-choose = Regeln wählen
rules-shown = Regeln: { $rules }
rules-of-this-game = Regeln dieser Partie
rules-kept = Die laufende Partie behält ihre Regeln ({ $rules }). Was du hier wählst, gilt für die nächste.
rules-solved = Wer anfängt, kann nach diesen Regeln immer einen Sieg mit 12 Punkten Vorsprung erzwingen. Wir haben es per Computer bewiesen; am Brett ist es gar nicht leicht.
rules-switches = Regel für Regel
rules-reset = Zu den Standardregeln
rules-replay = Beispiele wiederholen
rules-heap-changes-ending = Ohne großen Stein zum Fangen endet die Partie, wenn beide Quan-Mulden leer sind.
rules-heap-has-no-quan = Bei Haufen gibt es keinen großen Stein zu fangen, so kann die Partie also nicht enden. Wähle erst große Steine.

origin-standard = Die Züge sind überliefert. Die sichere Quan-Mulde, das Ende und die Abrechnung haben wir aus den üblichen Spielarten gewählt.
origin-folk = So kennen es die meisten vietnamesischen Beschreibungen und Programme. Es gehört zu keiner bestimmten Region.
origin-quan-non = Viele Familien spielen so. Wir kennen keine Quelle, die es einem Ort zuordnet.
origin-english = Die Bücher und Websites sind sich uneins, und wir kennen kein Dorf, das genau so spielt.
origin-bac-bo = Quelle ist das Digital Ludeme Project, Beleg 2281. Als einziges der fünf Regelwerke gehört es zu einer Region.

switch-dan = Dân pro Mulde
switch-dan-3 = Jede Mulde beginnt mit drei Dân.
switch-dan-4 = Jede Mulde beginnt mit vier Dân.
switch-dan-5 = Jede Mulde beginnt mit fünf Dân.
switch-dan-6 = Jede Mulde beginnt mit sechs Dân.
switch-quan = Wert eines Quan
switch-quan-10 = Ein Quan ist zehn Dân wert.
switch-quan-5 = Ein Quan ist fünf Dân wert.
switch-quan-form = Stein oder Haufen
switch-quan-form-stone = Der Quan ist ein großer Stein, und eine Aussaat endet vor ihm.
switch-quan-form-heap = Der Quan ist ein Haufen Dân und gibt einen zum Weitersäen ab.
switch-direction = Richtung
switch-direction-free = Du darfst in beide Richtungen säen.
switch-direction-ccw = Jede Seite sät zu ihrer Rechten.
switch-direction-cw = Jede Seite sät zu ihrer Linken.
switch-gap = Die leere Mulde
switch-gap-any = Du darfst über jede leere Mulde fangen, auch eine Quan-Mulde.
switch-gap-small = Du darfst nur über eine leere kleine Mulde fangen.
switch-chains = Ketten
switch-chains-on = Ein Fang kann zum nächsten führen.
switch-chains-off = Es gibt höchstens einen Fang pro Zug.
switch-young-quan = Quan non
switch-young-quan-bare = Eine Quan-Mulde mit unter fünf Dân ist sicher, sobald ihr Quan weg ist.
switch-young-quan-off = Eine Quan-Mulde ist nie sicher.
switch-young-quan-with-quan = Ein Quan ist sicher, solange weniger als fünf Dân bei ihm liegen.
switch-young-quan-always = Eine Quan-Mulde mit unter fünf Dân ist immer sicher.
switch-refill = Zu wenig zum Auffüllen
switch-refill-borrow = Wer zu wenige Dân zum Auffüllen hat, leiht sich den Rest.
switch-refill-end = Hat eine Seite zu wenige Dân zum Auffüllen, wird abgerechnet.
switch-refill-lose = Wer zu wenige Dân zum Auffüllen hat, verliert alles.
switch-ending = Das Ende
switch-ending-quan-taken = Die Partie endet, wenn beide Quan gefangen sind.
switch-ending-pits-empty = Die Partie läuft, bis beide Quan-Mulden leer sind.
switch-rows = Rest in den Reihen
switch-rows-owner = Am Ende behält jede Seite ihre eigene Reihe.
switch-rows-split = Am Ende werden beide Reihen gleichmäßig geteilt.
switch-quan-pits = Rest in Quan-Mulden
switch-quan-pits-uncounted = Was in den Quan-Mulden bleibt, zählt für niemanden.
switch-quan-pits-owner = Jede Seite behält, was in der Quan-Mulde zu ihrer Rechten bleibt.

village = Im Dorf
village-yard = Für Ô ăn quan braucht es nichts, was ein Kind nicht finden könnte: ein Stück Hof, eine Ziegelscherbe zum Zeichnen und eine Tasche voll Kiesel oder Kerne. Generationen vietnamesischer Kinder haben dabei zählen gelernt, mittags im Schatten.
village-names = Das Brett ist ein Dorf im Kleinen. Die kleinen Steine sind Dân, das Volk; die großen sind Quan, die hohen Beamten. Der Name bedeutet „die Felder, auf denen man Beamte frisst“. Man lernte das Spiel durchs Mitspielen, darum hat jeder Hof seine eigenen Regeln.
village-chant = Beim Säen sagt man einen Abzählreim auf:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Ein alter Reim vom Markt: Betel und Arekanüsse gibt es bei den Mädchen, Kuchen und Obst bei den alten Frauen, Räucherwerk und Blumen sind für Buddha.
