study-glance = Zählen mit einem Blick
study-glance-six = Ich zähle nie einzeln ab. 6 Dân reichen genau halb ums Brett, egal, in welche Richtung du säst. Achte auf die markierten Mulden.
study-glance-six-done = Halb herum: Schau einfach quer durch die Mitte des Bretts auf die andere Seite.
study-glance-eleven = 11 Dân enden genau vor der Mulde, aus der sie kamen. Die ist leer, also eine Lücke! Säe die markierte Mulde und fange 5.
study-glance-eleven-done = 11 Dân fangen die Mulde nebenan, samt dem einen Dân, der unterwegs hineingefallen ist.
study-glance-twelve = 12 Dân reichen ganz herum, und der letzte fällt in seine alte Mulde. Siehst du schon vor dem Säen, wo die Staffel beginnt?
study-glance-twelve-done = Der letzte kam heim, also gab es keine Lücke, und es ging mit der Mulde nebenan weiter. Zähle bei jeder Staffel neu.
study-glance-challenge = Deine Aufgabe: Nur ein Zug gewinnt. Du weißt, wo 6 Dân enden und wo 11. Nutze beides zusammen.
study-glance-challenge-done = Deine 6 endeten vor meinen 11. Die liefen herum und fingen den Quan nebenan. Du gewinnst 36 zu 32.

study-guarding = Den Quan schützen
study-guarding-threat = Meine markierten 3 Dân zielen auf die markierte Lücke, und dahinter liegt der Quan. Schnapp dir trotzdem ein paar Dân und sieh selbst.
study-guarding-threat-done = Du hast 3 gefangen, ich den Quan, und ich gewinne mit 12 Vorsprung. Schau vor jedem Zug, wo meine Dân enden würden.
study-guarding-fill = Noch einmal. Ich brauche diese Lücke, um den Quan zu fangen. Lass also einen Dân hineinfallen.
study-guarding-fill-done = Ohne Lücke kein Fang: Ich musste deinen Dân aufnehmen und weitersäen. Das ist der erste Schutz: Fülle die Lücke.
study-guarding-spoil = Hier erreichst du die Lücke nicht. Aber meine markierte Mulde braucht genau 3 Dân, um den Quan zu fangen. Verdirb mir die Rechnung!
study-guarding-spoil-done = Mit 4 Dân kam ich eine Mulde zu weit. Das ist der zweite Schutz: Lege einen Dân in die Mulde, die angreift.
study-guarding-challenge = Deine Aufgabe: Ich ziele wieder auf den Quan. Finde die Mulde, die angreift, und dann den einzigen Zug, der gewinnt.
study-guarding-challenge-done = Mein einzelner Dân war die Gefahr, und nun ist er nicht mehr allein. Spielen wir beide perfekt, gewinnst du mit 6 Vorsprung.

study-starving = Eine Reihe leeren
study-starving-last = Der markierte Dân ist der letzte in meiner Reihe. Viel ist das nicht. Aber fängst du ihn, muss ich aus meinem Vorrat auffüllen.
study-starving-last-done = Ich musste fünf meiner Punkte zurück aufs Brett legen. Dann habe ich gezogen und ein paar Lücken gelassen.
study-starving-harvest = Die markierten Dân lagen eben noch sicher in meinem Vorrat. Fange jetzt beide Mulden mit einer Kette.
study-starving-harvest-done = 4 Punkte sind aus meinem Vorrat in deinen gewandert. Darum lohnt es sich, eine Reihe zu leeren.
study-starving-feed = Deine markierte Mulde fängt meinen letzten Dân, egal, wohin du säst. Aber eine Richtung bringt mir neue Dân. Wähle die andere.
study-starving-feed-done = Kein Dân fiel in meine Reihe. Spielen wir beide perfekt, gewinnst du so mit 2 Vorsprung. Andersherum verlierst du mit 3 Rückstand.
study-starving-challenge = Deine Aufgabe: Nur ein Zug gewinnt. Lass mir nichts zum Säen übrig.
study-starving-challenge-done = Du hast meine letzten 2 Dân gefangen und mir keinen gegeben. Ich musste auffüllen. Spielen wir perfekt, gewinnst du mit 8 Vorsprung.

study-ending = Wann du Schluss machst
study-ending-now = Bevor du den letzten Quan fängst, zähle bei uns beiden Vorrat und Reihe. Liegst du mit ihm vorn, warte nicht. Probier es hier aus.
study-ending-now-done = Du gewinnst 36 zu 31. Nach jedem anderen Zug hätte ich den Quan selbst fangen können.
study-ending-later = Fängst du den Quan jetzt, verlierst du mit 10 Rückstand: Die markierten Mulden zählen für mich. Fange erst sie, aber ziele weiter auf den Quan.
study-ending-later-done = 10 Dân, die ich bekommen hätte, gehören jetzt dir, und der Quan wartet noch.
study-ending-finish = Zähle noch einmal. Meine Reihe ist fast leer, also ist es jetzt so weit. Beende die Partie.
study-ending-finish-done = Du gewinnst 38 zu 31. Es war derselbe Quan, nur einen Zug später!
study-ending-challenge = Deine Aufgabe: Du kannst den letzten Quan fangen. Jetzt oder später? Zähle und finde den einzigen Zug, der gewinnt.
study-ending-challenge-done = Gleich den Quan zu fangen, verliert mit 8 Rückstand. Du hast erst meine 7 gefangen, und den Quan kannst du immer noch holen.

study-bait = Ein kleiner Köder
study-bait-look = Eine Mulde, die ich fange, ist danach leer, also eine Lücke. So kannst du mich die Lücke machen lassen, die du brauchst!
study-bait-offer = Meine markierte Mulde kann deine markierte Mulde fangen. Lauf nicht weg: Lege noch einen Dân zum Köder dazu.
study-bait-offer-done = Ich konnte nicht widerstehen und habe 4 gefangen. Aber nun ist da eine Lücke, und unterwegs fiel ein Dân in deine Reihe.
study-bait-collect = Die markierte Lücke ist da, wo der Köder lag. Nutze sie und fange den Quan.
study-bait-collect-done = Du hast wenig hergegeben und mit einer Kette 13 Punkte geholt. Du gewinnst 41 zu 28.
study-bait-challenge = Deine Aufgabe: Du könntest 4 Dân fangen, aber der einzige Zug, der gewinnt, fängt nichts. Lege mir einen Köder hin.
study-bait-challenge-done = Ich habe 2 gefangen und dir die Lücke gemacht. Mit dem Dân, der in deine Reihe fiel, schaffst du nun eine Kette bis zum Quan.

study-waiting = Der Wartezug
study-waiting-look = Deine 5 Dân zielen auf den Quan, aber meine 2 füllen die Lücke. Mehr habe ich nicht, und aussetzen darf ich nie.
study-waiting-wait = Also warte! Mach diesen kleinen Zug. Er fängt nichts, gibt mir nichts und lässt deine 5 Dân in Ruhe.
study-waiting-wait-done = Ich wollte bleiben, aber ich musste ziehen. Ob nach links oder rechts: Ich musste die Lücke selbst öffnen.
study-waiting-take = Die markierte Lücke ist jetzt offen. Fange den Quan.
study-waiting-take-done = Du gewinnst 38 zu 31. Wenn ich nur schlechte Züge habe, lass mich einfach ziehen.
study-waiting-challenge = Deine Aufgabe: Ein Zug ohne Fang gewinnt. Ziele auf den Quan und überlass mir den Rest.
study-waiting-challenge-done = Du hast mir meine 2 Dân gelassen, also musste ich sie säen und die Lücke öffnen. Jetzt kann dein großer Haufen den Quan fangen.

study-opening = Der beste erste Zug
study-opening-best = Mein letzter Trick: Der beste erste Zug ist bekannt. Säe eine der markierten Mulden zu dem Quan hin, der ihr näher ist.
study-opening-best-done = Du hast 6 gefangen. Spielen wir ab hier beide perfekt, gewinnst du mit genau 12 Punkten Vorsprung.
study-opening-others = Säst du dieselben Mulden andersherum, gewinnst du bei perfektem Spiel nur mit 2 Vorsprung. Mit der mittleren Mulde ist es nur 1 Punkt.
study-opening-greedy = Säst du eine äußere Mulde deine Reihe entlang, endet perfektes Spiel unentschieden. Andersherum fängt sie einen Quan. Probier das und achte auf mich.
study-opening-greedy-done = Du hast 11 Punkte geholt, aber meine mittlere Mulde fing den anderen Quan. Schon ist die Partie aus, und du verlierst mit 24 Rückstand.
study-opening-challenge = Deine Aufgabe: Diesmal habe ich begonnen und war am anderen Ende gierig. Finde den Zug, der das am besten ausnutzt!
study-opening-challenge-done = Du hast die mittlere Mulde zum letzten Quan hin gesät. Du gewinnst 46 zu 22 und kennst nun alle meine Tricks!
