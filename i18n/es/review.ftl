review = Repaso
analysis = Análisis
play-from-here = Jugar desde aquí
review-move = Jugada { $number } · { $name }: { $move }
review-latest = Esta es la última posición.
review-legend = 3R es la tercera casilla desde la izquierda de quien juega, sembrada hacia su derecha (R). L es hacia su izquierda.
review-previous = Jugada anterior
review-next = Jugada siguiente
review-progress = Revisando jugadas: { $done } de { $all }
review-thinking = Pensando…
review-try-again = Reintentar desde aquí
review-return = Volver a lo jugado
review-to-move = Turno: { $name }. Prueba cualquier jugada en el tablero.
review-explore = La flecha derecha hace la mejor jugada.
review-copy = Copiar el registro
review-copied = Copiado

verdict-proved = Demostrado
verdict-estimate = Estimación
outlook-draw = Empate
outlook-level = Casi igualados
outlook-exact = { $name }: victoria por { $margin }
outlook-at-least = { $name }: victoria por { $margin } o más
outlook-about = { $name }: ventaja aproximada de { $margin }

slip-win-to-loss = Esto convirtió una victoria en derrota.
slip-win-to-draw = Esto convirtió una victoria en empate.
slip-draw-to-loss = Esto convirtió un empate en derrota.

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
past-none = Aquí se guardan todas tus partidas. También puedes arrastrar un registro a esta ventana.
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
editor-help = Toca una casilla para elegirla, y otra vez para añadir un dân. Los dân que no están en el tablero están en las cestas.
editor-all-on-board = Todos los dân están en el tablero. Quita antes alguno de otra casilla.
editor-over = Con estas reglas, en esta posición la partida ya terminó.
editor-fewer = { $what }: uno menos
editor-more = { $what }: uno más
editor-pile = { $name }: dân en la cesta
editor-debt = { $name }: deuda
editor-to-move = A quién le toca
editor-in-its-pit = En su casilla
editor-taken-by = Capturado: { $name }
editor-clear = Vaciar casillas
editor-reset = Como al empezar
editor-analyse = Analizar
