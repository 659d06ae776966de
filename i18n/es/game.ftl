player-you = Tú
player-computer = Máquina
player-one = Jugador 1
player-two = Jugador 2
plate-owes = deuda: { $dan }
plate-due = a favor: { $dan }

undo = Deshacer
redo = Rehacer
hint = Pista
moves = Jugadas
skip = Saltar
view-top = Arriba
view-reset = Centrar
pit-name = Casilla { $number }
pit-across = Casilla { $number } de enfrente
pit-right-quan = Casilla de quan derecha
pit-left-quan = Casilla de quan izquierda
move-right = { $pit }R
move-left = { $pit }L
sow-right = Sembrar a la derecha
sow-left = Sembrar a la izquierda

prompt-you = Te toca: elige una casilla de tu fila.
prompt-named = { $name }: elige una casilla.
prompt-direction = Ahora elige hacia dónde sembrar.
prompt-thinking = La máquina está pensando…
prompt-pondering = { $name } está pensando…
refused-not-your-pit = Elige una de las cinco casillas de tu lado.
refused-empty = Esa casilla está vacía. Elige otra.
refused-direction = Estas reglas solo permiten el otro sentido.

remark-sowing = Sembrando: un dân en cada casilla…
remark-relay = Hay dân en la siguiente: a seguir sembrando.
remark-gap = Casilla vacía: ¡se captura la siguiente!
remark-captured-dan = { $name }: ¡captura de { $dan } dân!
remark-captured-quan =
    { $dan ->
        [0] { $name }: ¡captura de { $quan } quan!
       *[other] { $name }: ¡captura de { $quan } quan y { $dan } dân!
    }
remark-borrowed = Se piden prestados { $dan } dân para rellenar.
remark-refilled = Cinco dân capturados van a la fila vacía.
remark-undone = Jugada deshecha.
remark-ended = Fin de la partida. ¡A contar los puntos!
remark-gathering = Se recogen las piedras.
remark-repaid = Se paga una deuda de { $dan } dân.
remark-surrendered = Quien pierde entrega todo lo que capturó.

stop-quan-pit = Sigue una casilla de quan: fin del turno.
stop-two-empty = Dos casillas vacías seguidas: fin del turno.
stop-protected = Casilla de quan protegida: menos de 5 dân.
stop-quan-pit-as-gap = No se captura tras una casilla de quan vacía.
stop-no-gap = No sigue una casilla vacía: fin del turno.
stop-one-capture = Con estas reglas, una captura por turno.
stop-drop-limit = Tras sembrar 500 dân, termina el turno.
stop-other = Fin del turno.

verdict-won = ¡Ganaste!
verdict-lost = Gana la máquina
verdict-named = ¡Gana { $name }!
verdict-draw = Empate
ending-quan-taken = Se han capturado los dos quan.
ending-pits-empty = Las dos casillas de quan están vacías.
ending-no-refill = Faltaron dân para rellenar una fila.
ending-forfeit = Sin dân para rellenar, ese bando queda en 0.
ending-repetition = El mismo tablero apareció tres veces.
result-again = Jugar otra vez
result-next = Siguiente: { $name }

count-dan = Dân capturados
count-quan = Quan
count-row = Resto en las filas
count-quan-pit = Su casilla de quan
count-debt = Deuda
count-forfeit = Entregados
count-total = Total
count-uncounted =
    { $dan ->
        [one] Queda { $dan } dân en el tablero que no cuenta para nadie.
       *[other] Quedan { $dan } dân en el tablero que no cuentan para nadie.
    }

hint-thinking = A ver, a ver…
idea-finish = Puedes terminar la partida ahora, y ganarla.
idea-quan = Puedes capturar un quan. ¿Ves cómo?
idea-resist = Aquí la captura más grande no es la mejor jugada. Mira lo que deja después.
idea-chain = Puedes capturar dos casillas o más en un solo turno.
idea-capture = Busca una siembra que termine antes de una casilla vacía.
idea-starve = La fila de tu rival está vacía. Haz que siga así.
idea-guard = Cuidado: algunas jugadas dejan un quan al alcance de tu rival.
idea-quiet = No captures todavía. Busca una jugada que prepare lo que viene.
hint-pit = Prueba la casilla marcada.
hint-right = Siembra la casilla marcada hacia tu derecha.
hint-left = Siembra la casilla marcada hacia tu izquierda.
