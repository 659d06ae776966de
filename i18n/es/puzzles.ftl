puzzles = Problemas
puzzles-about = Cada problema es una partida ya empezada. Te toca y puedes ganar, pero en cada turno solo sirve una jugada. ¿La encuentras?
puzzles-packs = Colecciones
puzzles-themes = Practicar un tema
puzzles-legend = Resuelve un problema sin errores ni pistas para ganar una estrella.
puzzle-daily = Problema del día
puzzle-run = Problemas de tu nivel
puzzle-open = Abrir colección
puzzle-streak =
    { $count ->
        [0] Resuélvelo para empezar una racha.
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
puzzle-your-rating = Tu nivel: { $rating }
puzzle-rating-change = Tu nivel era { $before } y ahora es { $after }.
puzzle-rating = El nivel de este problema es { $rating }. Así de difícil cree la máquina que es.
puzzle-cell = Problema { $number }
puzzle-cell-solved = Problema { $number }, resuelto
puzzle-cell-clean = Problema { $number }, resuelto sin ayuda
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [one] Te toca. Encuentra la única jugada que gana.
       *[other] Te toca. Encuentra { $count } jugadas para ganar. En cada turno solo sirve una.
    }
puzzle-go-on =
    { $count ->
        [one] ¡Eso es! Ahora encuentra la última jugada.
       *[other] ¡Eso es! Faltan { $count } jugadas por encontrar.
    }
puzzle-score = Tú tienes { $own } y tu rival, { $other }. Los dân que queden en las filas se suman al final.
puzzle-watch = A ver qué pasa…
puzzle-wrong-too-soon = Así termina la partida, pero tu rival tiene más puntos.
puzzle-wrong-drawn = La partida termina en empate. Hay una forma de ganar.
puzzle-wrong-lost = Tu rival juega { $move } y termina la partida. Pierdes.
puzzle-wrong-losing = Tu rival juega { $move } y ya puede ganar, hagas lo que hagas.
puzzle-wrong-no-win = Tu rival juega { $move } y ya puede impedir que ganes.
puzzle-solved = ¡Resuelto! Ganaste.
puzzle-solved-ahead = ¡Resuelto! Ya puedes ganar, haga lo que haga tu rival.
puzzle-play-on = Jugarlo contra el Maestro
puzzle-next = Siguiente problema

pack-standard-1 = Gana en una jugada
pack-standard-2 = Mira más allá
pack-standard-3 = Haz un plan
pack-standard-4 = Más difíciles
pack-standard-5 = Para expertos
pack-standard-6 = Los más difíciles
pack-folk-1 = Con reglas populares
pack-own = Tu colección
packs-yours = Tus colecciones
pack-kept = Esta colección se queda en tu lista de problemas.
pack-remove = Quitar esta colección
pack-remove-about = Tus estrellas se conservan. Para recuperar la colección, vuelve a abrir su archivo.
pack-no-room = Puedes jugar esta colección ahora, pero no hay sitio para guardarla. Quita una de las tuyas y vuelve a abrirla.
pack-not-kept = Puedes jugar esta colección ahora, pero no se pudo guardar: { $cause }.
pack-not-removed = No se pudo quitar la colección: { $cause }.
packs-added = Colecciones añadidas: { $count }.
packs-not-added = Colecciones que no se pudieron añadir: { $count }. Siguen en el archivo, así que consérvalo.

theme-take-the-quan = Captura el quan
theme-take-the-quan-about = Para ganar, capturas un quan por el camino.
theme-chain = Cadena
theme-chain-about = Capturas dos casillas o más en un turno.
theme-long-relay = Relevo largo
theme-long-relay-about = En un solo turno, levantas la casilla siguiente y sigues sembrando cuatro veces o más.
theme-full-lap = Vuelta completa
theme-full-lap-about = Siembras doce dân o más de una casilla y das la vuelta entera al tablero.
theme-quiet-move = Jugada tranquila
theme-quiet-move-about = Podrías capturar en tu primera jugada, pero ganas si esperas.
theme-sacrifice = Sacrificio
theme-sacrifice-about = Dejas que tu rival capture, para ganar más después.
theme-starve-the-row = Vacía su fila
theme-starve-the-row-about = Dejas vacía la fila de tu rival, que debe devolver cinco dân al tablero.
theme-forced-borrowing = Haz que pida prestado
theme-forced-borrowing-about = La fila de tu rival está vacía, y debe pedirte dân prestados para rellenarla.
theme-protected-pit = Casilla protegida
theme-protected-pit-about = Un turno se detiene ante una casilla de quan con tan pocos dân que no se puede capturar.
theme-zugzwang = Sin jugada buena
theme-zugzwang-about = Tu rival se salvaría si pudiera saltarse el turno. Pero tiene que jugar, y todas sus jugadas pierden.
theme-win-by-one = Por un punto
theme-win-by-one-about = Terminas la partida con un solo punto de ventaja.

notice-too-large = Ese archivo es demasiado grande para ser una partida guardada o una colección de problemas. El límite es 1 MiB.
notice-newer-pack = Esa colección se creó con una versión más reciente. Actualiza el juego para abrirla.
notice-damaged-pack = Esa colección de problemas está dañada. Consigue otra copia y prueba de nuevo.
