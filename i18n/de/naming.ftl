naming-field = Namensfeld
naming-empty = Gib zuerst einen Namen ein.
naming-too-long = Länger kann der Name nicht sein.
naming-not-shown = Das Spiel kann ein Zeichen nicht zeigen, aber es bleibt im Namen.
naming-keyboards = Andere Buchstaben
naming-capitals = Großbuchstabe
naming-space = Leerzeichen
naming-erase = Buchstaben löschen
