review = Repaso
analysis = Análisis
play-from-here = Jugar desde aquí
review-move = Jugada { $number } · { $name }: { $move }
review-latest = Esta es la última posición.
review-legend = 3R es la tercera casilla desde la izquierda de quien juega, sembrada hacia su derecha. L significa sembrada hacia su izquierda.
review-previous = Jugada anterior
review-next = Jugada siguiente
review-progress = Tu guía revisa las jugadas: { $done } de { $all }
review-thinking = Pensando…
review-try-again = Reintentar desde aquí
review-return = Volver a lo jugado
review-to-move = Turno: { $name }. Prueba cualquier jugada en el tablero.
review-explore = Pulsa la flecha «Jugada siguiente» para hacer la mejor jugada.
review-copy = Copiar el registro
review-copied = Copiado

verdict-proved = Demostrado
verdict-estimate = Estimación
outlook-draw = Si nadie se equivoca, hay empate.
outlook-level = La partida parece igualada.
outlook-exact = { $name }: victoria por { $margin }, si nadie se equivoca.
outlook-at-least = { $name }: victoria por { $margin } o más, si nadie se equivoca.
outlook-about = { $name }: posible victoria por cerca de { $margin }, si nadie se equivoca.

slip-win-to-loss = Esta jugada convirtió una victoria en derrota.
slip-win-to-draw = Esta jugada convirtió una victoria en empate.
slip-draw-to-loss = Esta jugada convirtió un empate en derrota.

past-tally = Tus partidas
past-won = Ganadas
past-drawn = Empates
past-lost = Perdidas
past-win = { $opponent }: ganada { $own }–{ $other }
past-draw = { $opponent }: empate { $own }–{ $other }
past-loss = { $opponent }: perdida { $own }–{ $other }
past-score = { $opponent }: { $own }–{ $other }
past-unfinished = { $opponent }: sin terminar
past-detail =
    { $count ->
        [one] { $rules } · { $count } jugada
       *[other] { $rules } · { $count } jugadas
    }
past-detail-dated =
    { $count ->
        [one] { $date } · { $rules } · { $count } jugada
       *[other] { $date } · { $rules } · { $count } jugadas
    }
past-none = Aquí se guardan todas las partidas que juegas. También puedes arrastrar una partida guardada a esta ventana.
past-unreadable =
    { $count ->
        [one] No se pudo leer { $count } partida guardada; se deja como está.
       *[other] No se pudieron leer { $count } partidas guardadas; se dejan como están.
    }
past-newer = Recientes
past-older = Antiguas
past-open = Abrir archivo
past-paste = Pegar

editor = Crear una posición
editor-help = Toca una casilla para elegirla, y otra vez para añadir un dân. Los dân que no están en el tablero cuentan como capturados.
editor-all-on-board = Todos los dân están en el tablero. Quita antes alguno de otra casilla.
editor-over = Con estas reglas, una partida con este tablero ya habría terminado.
editor-fewer = { $what }: uno menos
editor-more = { $what }: uno más
editor-pile = { $name }: dân capturados
editor-debt = { $name }: deuda
editor-to-move = ¿A quién le toca?
editor-in-its-pit = En su casilla
editor-taken-by = Capturado: { $name }
editor-clear = Vaciar casillas
editor-reset = Tablero inicial
editor-analyse = Analizar
