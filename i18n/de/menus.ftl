language-name = Deutsch
title = Ô Ăn Quan

back = Zurück
done = Fertig
ok = OK
home = Start
menu = Menü
new-game = Neue Partie
how-to-play = Anleitung
settings = Einstellungen
rules = Regeln
ladder = Dorfweg
lessons = Lektionen
past-games = Alte Partien
close = Schließen
quoted = „{ $words }“

home-tagline = Das Spiel aus Vietnam, bei dem man Steine sät
home-continue = Weiterspielen
home-learn = Neu hier? Lektion 1
home-climb = Losspielen

menu-resume = Zurück zur Partie
menu-restart = Von vorn
menu-terms = { $opponent } · { $rules }

settings-language = Sprache
settings-speed = Tempo
settings-board = Brett
settings-place = Ort
settings-time = Tageszeit
settings-sound = Ton
settings-volume = Lautstärke
settings-quality = Bildqualität
settings-counts = Zahl der Dân je Mulde zeigen
settings-preview = Vorher zeigen, wo ein Zug endet
settings-reduced-motion = Steine und Bild ohne Bewegung
settings-text-size = Schriftgröße
settings-high-contrast = Kräftigere Brettfarben
settings-left-handed = Hochkant: meine Reihe links
settings-face-north = Text zum Gegenüber drehen
settings-previous = { $setting }: zurück
settings-next = { $setting }: weiter
value-speed-slow = Langsam
value-speed-normal = Normal
value-speed-fast = Schnell
value-speed-instant = Sofort
value-board-wood = Holz
value-board-sand = Sand
value-board-brick = Ziegel
value-place-opponent = Daheim beim jeweiligen Gegner
places-more = Gewinne auf dem Dorfweg, um weitere Orte zu erreichen.
value-time-morning = Morgen
value-time-afternoon = Nachmittag
value-time-evening = Abend
value-on = An
value-off = Aus
value-percent = { $percent } %
value-quality-auto = Automatisch
value-quality-low = Niedrig
value-quality-medium = Mittel
value-quality-high = Hoch

animals = Tò-he-Tierfiguren
animals-about = Tò he sind kleine Spielfiguren aus buntem Reisteig. Man kauft sie auf Dorffesten.

new-game-opponent = Gegner
new-game-fair = Der Computer schummelt nie: Er sieht nur, was du auch siehst.
new-game-first = Wer beginnt
new-game-start = Spielen

opponent-easy = Leicht
opponent-medium = Mittel
opponent-hard = Schwer
opponent-master = Meister
opponent-human = Zu zweit

preset-standard = Standard
preset-folk = Volksspiel
preset-quan-non = Quan non
preset-english = Nach engl. Büchern
preset-bac-bo = Bắc Bộ 1940
preset-own = Eigene

about-standard = Die eigenen Regeln dieses Spiels. Eine Partie ist kurz: Sie endet, sobald beide Quan, die großen Steine, gefangen sind.
about-folk = Das längere Spiel, mit dem viele aufgewachsen sind. Es geht, bis beide Quan-Mulden, die großen Mulden an den Enden, leer sind.
about-quan-non = Das Volksspiel mit einer Regel mehr. Ein großer Stein mit weniger als 5 kleinen in seiner Mulde ist „Quan non“: zu jung, um gefangen zu werden.
about-english = So steht das Spiel in englischen Büchern und auf Websites. Am Ende bekommt jeder auch die Steine aus der großen Mulde rechts von sich.
about-bac-bo = So wurde das Spiel 1940–41 in Bắc Bộ aufgeschrieben, dem Norden Vietnams. In den großen Mulden liegen am Anfang Haufen kleiner Steine, und alle säen nach rechts.
about-own = Deine eigene Mischung: so, wie man in deinem Dorf spielt.

language-note = Eine KI hat die Übersetzungen geschrieben, darum können sie Fehler haben. Korrekturen sind willkommen.

notice-title = Hinweis
notice-not-saved = Deine Partie wurde nicht gespeichert: { $cause }. Du kannst weiterspielen, aber sie geht vielleicht verloren.
notice-set-aside = { $file } ließ sich nicht lesen: { $cause }. Die Datei wurde als { $copy } aufbewahrt.
notice-left-alone = { $file } ließ sich nicht verwenden: { $cause }. Die Datei bleibt, wie sie ist, und nichts wird darin gespeichert.
notice-no-record = Dort wurde keine Partie gefunden. Kopiere oder wähle eine Liste von Zügen wie „3R 1R 2L“ oder ein Brett, das als Text aufgeschrieben ist.
notice-bad-record = Das ließ sich nicht als Partie lesen: { $cause }.
notice-not-read = Das ließ sich nicht lesen: { $cause }.
notice-no-clipboard = Kopieren und Einfügen hat nicht geklappt.
notice-no-chooser = Auf diesem Gerät kann das Spiel deine Dateien nicht zeigen. Ziehe die Datei in dieses Fenster, oder kopiere ihren Text und füge ihn ein.

copy-link = Link kopieren
progress-export = Fortschritt als Datei sichern
progress-import = Fortschritt aus Datei laden
notice-imported = Dieser Fortschritt wurde zu deinem hinzugefügt.
notice-progress-file = Dein Fortschritt und deine Partien liegen in diesem Ordner, den du kopieren kannst: { $cause }
notice-restored = Das Spiel nutzt eine Ersatzkopie, die es früher gespeichert hat.
notice-bad-link = Ein Teil des Links fehlt, oder er führt zu einem Rätsel, das diese Version des Spiels nicht hat.
notice-no-webgl = Dieser Browser kann das Spiel nicht zeigen, denn es braucht WebGL2. Aktualisiere ihn, schalte in seinen Einstellungen die „Hardwarebeschleunigung“ ein oder nimm einen anderen.
