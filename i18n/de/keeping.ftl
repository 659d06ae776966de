error-no-game = darin steht keine Partie
error-cut-short = das Ende fehlt
notice-not-copied = Diese Partie ließ sich nicht kopieren: { $cause }.
notice-not-a-pack = Das ist kein Rätselpaket. Der Name eines Pakets endet auf „.oaqz“.

backup-about = In dieser Datei stehen Fortschritt, Einstellungen und Partien von allen. Beim Laden kommt nur etwas dazu, hier geht also nichts verloren.
backup-browser = Ein Browser kann deine Partien vergessen, vor allem nach einer Woche Pause. Sichere deinen Fortschritt lieber in den Einstellungen als Datei, und füge das Spiel zu deinem Startbildschirm hinzu.
backup-added = Hinzugefügte Partien: { $count }.
backup-no-room = Partien, die sich auf diesem Gerät nicht speichern ließen: { $count }. Sie stehen noch in der Datei, also heb sie gut auf.
backup-nothing-new = In dieser Datei gibt es keinen neuen Fortschritt und keine neue Partie. Darum wurde nichts hinzugefügt.
backup-not-one = Das ist keine Datei mit Fortschritt. Wähle die Datei, die dieses Spiel gesichert hat, zum Beispiel „oanquan-backup.json“.
backup-too-large = Das ist zu viel für eine Datei mit Fortschritt. Die Grenze ist 32 MiB und 50.000 Partien.
backup-not-saved = Die Datei ließ sich nicht speichern: { $cause }.

help-costs = Das zählt als Hilfe, darum gibt es für einen Sieg in dieser Partie nur einen Stern.
help-anyway = Ja, hilf mir

hint-costs-star = kostet den Rätselstern
hint-costs-level = senkt deine Stufe
hint-costs-try = zählt als Fehler

lesson-previous = Voriger Schritt
rules-earlier = Deine früheren Regeln
past-delete = Löschen: { $name }
past-bring-back = Zurückholen: { $name }
past-deleted = Gelöschte Partien
past-deleted-about = Eine gelöschte Partie bleibt mindestens 30 Tage hier, und du kannst sie zurückholen.
