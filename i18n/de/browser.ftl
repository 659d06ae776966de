copy-by-hand = Das ließ sich nicht kopieren. Hier kannst du es selbst kopieren:
error-browser-blocks = dieser Browser lässt das Spiel nichts speichern
error-browser-full = der Platz, den dieser Browser dem Spiel gibt, ist voll
crash-message = Etwas ist schiefgegangen, und das Spiel wurde angehalten. Was gespeichert war, ist noch da.
crash-reload = Spiel wieder öffnen
