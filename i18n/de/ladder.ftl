ladder-title = Dorfweg · { $stars }/{ $all }
ladder-habit = Spielweise
ladder-locked = Hierher führt erst ein Sieg gegen: { $name }
star-win = Gewinne
star-unaided = Gewinne ohne Tipp, Zurück und Trainer
star-second = Gewinne ohne Hilfe, wenn das Tier beginnt
star-margin = Gewinne ohne Hilfe mit { $margin } oder mehr Punkten Vorsprung

animal-chick = Küken
animal-chick-home = Ein Hof im Delta des Roten Flusses
animal-chick-story =
    Letzte Woche ist es hinterm Heuhaufen geschlüpft.
    Alles, was klein und rund ist, hält es für Reis.
animal-chick-habit = Es schnappt sich jeden winzigen Fang und zählt nie. Lass ihm einen Dân und nimm selbst einen großen Haufen.
animal-chick-hello = Piep! Kann man die essen?
animal-chick-cheer = Piep, piep! Meins!
animal-chick-sulk = Piep? Wo sind sie hin?
animal-chick-muse = Pick, pick, pick…
animal-chick-beaten = Piep! Noch mal, noch mal!

animal-duck = Ente
animal-duck-home = Das Mekongdelta
animal-duck-story =
    Sie folgt den Obstbooten von Kanal zu Kanal.
    Den kurzen Heimweg hat sie noch nie genommen.
animal-duck-habit = Sie liebt lange Züge, egal, wo sie enden. Fange die Dân, die sie unterwegs verstreut.
animal-duck-hello = Quak! Komm, immer rundherum!
animal-duck-cheer = Schau, wohin der Fluss mich trägt!
animal-duck-sulk = Quak! Glatt vorbeigepaddelt.
animal-duck-muse = Nur noch eine Runde…
animal-duck-beaten = Ente gut, alles gut.

animal-pig = Schwein
animal-pig-home = Đông Hồ, das Dorf der Bilder
animal-pig-story =
    Mit Kringeln auf dem Rücken posiert es für Neujahrsbilder.
    Die Maler bezahlen es mit Extraportionen.
animal-pig-habit = Es nimmt immer den größten Haufen. Lass ihm einen als Köder und sei bereit, danach noch mehr zu fangen.
animal-pig-hello = Oink. Gibt’s schon Mittagessen?
animal-pig-cheer = Mmh! Und was gibt’s zum Nachtisch?
animal-pig-sulk = Oink! Das war mein Abendbrot!
animal-pig-muse = Welcher Haufen ist der größte?
animal-pig-beaten = Ich hab wieder so geschlungen.

animal-toad = Onkel Kröte
animal-toad-home = Ein Teich in Ninh Bình
animal-toad-story =
    Im Märchen knirscht er mit den Zähnen, und schon regnet es.
    Meistens bleibt er aber lieber liegen.
animal-toad-habit = Er bewegt so wenige Dân wie möglich. So hast du Zeit, einen großen Fang vorzubereiten.
animal-toad-hello = Ich habe es nicht eilig.
animal-toad-cheer = Ist mir glatt ins Maul gehüpft.
animal-toad-sulk = Hm. Gleich knirsche ich mit den Zähnen.
animal-toad-muse = Ich bleibe einfach hier sitzen.
animal-toad-beaten = Hm. Sieht nach Regen aus.

animal-cat = Katze
animal-cat-home = Hội An, die Stadt der Laternen
animal-cat-story =
    Wenn die Laternen leuchten, streift sie über alte Dächer.
    Kleine Fische lassen sie kalt.
animal-cat-habit = Sie jagt die Quan und lässt die Dân liegen. Fange die Dân, während sie die großen Steine anstarrt.
animal-cat-hello = Was für hübsche große Steine.
animal-cat-cheer = Schnurr. Erwischt.
animal-cat-sulk = Das wollte ich dir sowieso lassen.
animal-cat-muse = Komm, Quan, Quan, Quan…
animal-cat-beaten = Ich habe mich gar nicht angestrengt.

animal-dog = Ridgeback
animal-dog-home = Die Insel Phú Quốc
animal-dog-story =
    Dieser Hund hat einen Kamm aus Fell auf dem Rücken.
    Er bewacht die Boote, und noch nie fehlte ein Fisch.
animal-dog-habit = Seine eigene Reihe bewacht er am besten. Suche deinen Fang in deiner Reihe und in den Quan-Mulden.
animal-dog-hello = Wuff! Diese Seite gehört mir.
animal-dog-cheer = Geschnappt!
animal-dog-sulk = Grr. Wie kommst du hier rein?
animal-dog-muse = An mir kommt keiner vorbei.
animal-dog-beaten = Du hast gewonnen. Freunde?

animal-buffalo = Büffel
animal-buffalo-home = Die Reisterrassen von Sa Pa
animal-buffalo-story =
    Er hat jede Terrasse am Berg gepflügt.
    Glück, das ist für ihn eine volle Scheune.
animal-buffalo-habit = Er spart einen großen Haufen an. Um den zu fangen, lass deinen letzten Dân genau vor eine leere Mulde neben dem Haufen fallen.
animal-buffalo-hello = Korn um Korn wird die Scheune voll.
animal-buffalo-cheer = Eine gute Ernte.
animal-buffalo-sulk = Oh. Das war der Reis für ein Jahr.
animal-buffalo-muse = Noch ein bisschen auf den Haufen.
animal-buffalo-beaten = Die nächste Ernte kommt bestimmt.

animal-crane = Saruskranich
animal-crane-home = Die Sümpfe von Tràm Chim
animal-crane-story =
    Jede Trockenzeit kommt er wieder und tanzt im Schilf.
    Wozu ein Schritt, wenn es auch drei sein können?
animal-crane-habit = Er fängt gern mehrere Mulden in einem Zug. Lege Dân in die leeren Mulden zwischen den vollen, um ihn zu stoppen.
animal-crane-hello = Darf ich bitten?
animal-crane-cheer = Und Schritt, und Schritt, und Schritt!
animal-crane-sulk = Au! Das war mein Fuß.
animal-crane-muse = Voll, leer, voll, leer…
animal-crane-beaten = Du tanzt wunderbar.

animal-douc = Kleideraffe
animal-douc-home = Der Wald von Sơn Trà
animal-douc-story =
    Dieser Affe hat rote Beine und ein unschuldiges Gesicht.
    Die besten Feigen hängen nie da, wo er hinzeigt.
animal-douc-habit = Er stellt Fallen. Lässt er dir einen leichten Fang, schau erst, was er danach fangen könnte.
animal-douc-hello = Bedien dich. Nur zu.
animal-douc-cheer = Hihi! Reingefallen!
animal-douc-sulk = So war das nicht geplant.
animal-douc-muse = Huch, hab ich das da liegen lassen?
animal-douc-beaten = Du hast mich durchschaut!

animal-elephant = Elefantin
animal-elephant-home = Buôn Đôn im Zentralen Hochland
animal-elephant-story =
    Sie hat jeden Pfad zum Fluss im Kopf.
    Wenn sie getrunken hat, ist nicht mehr viel übrig.
animal-elephant-habit = Sie will deine Reihe leeren, damit du sie mit gefangenen Dân auffüllen musst. Behalte ein paar Dân in deiner Reihe und ziehe sie langsam.
animal-elephant-hello = Ich vergesse nie einen Zug.
animal-elephant-cheer = Ausgetrunken, in einem Zug.
animal-elephant-sulk = Das merke ich mir.
animal-elephant-muse = Deine Reihe sieht durstig aus.
animal-elephant-beaten = Diese Partie vergesse ich nie.

animal-saola = Saola
animal-saola-home = Das Trường-Sơn-Gebirge
animal-saola-story =
    Kaum jemand hat sie je gesehen.
    Sie zieht durch den Nebelwald und knickt keinen Farn.
animal-saola-habit = Sie macht kaum Fehler, sieht aber nicht alles. Hol dir früh einen kleinen Vorsprung und zieh die Partie in die Länge.
animal-saola-hello = Du hast mich gefunden. Das ist selten.
animal-saola-cheer = Sachte, ganz sachte.
animal-saola-sulk = Du gehst auch auf leisen Sohlen.
animal-saola-muse = Lausche dem Nebel.
animal-saola-beaten = Verrate niemandem, wo ich wohne.

animal-turtle = Schildkröte
animal-turtle-home = Der Hoàn-Kiếm-See in Hanoi
animal-turtle-story =
    Einst holte sie das Zauberschwert eines Königs zurück.
    Seit sechshundert Jahren denkt sie über dieses Spiel nach.
animal-turtle-habit = Niemand spielt stärker: Sieht sie einen Weg zum Sieg, verpasst sie ihn nie. Ziehe zuerst. Wenn du verlierst, zeigt dir „Rückblick“, warum.
animal-turtle-hello = Setz dich, mein Kind. Lass dir Zeit.
animal-turtle-cheer = Die nehme ich zurück, danke.
animal-turtle-sulk = Ah. Gut gesehen.
animal-turtle-muse = Das habe ich schon einmal erlebt.
animal-turtle-beaten = Meisterlich. Der See gehört dir.
