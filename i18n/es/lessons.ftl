lessons-about = Cada lección dura uno o dos minutos. Las jugadas las haces tú, y equivocarse no cuesta nada.
lesson-title = { $number }. { $title }
lesson-next-step = Seguir
lesson-next = Siguiente lección
lesson-play = Jugar una partida
try-again = Reintentar
take-back = Deshacer

lesson-sowing = Tablero y siembra
lesson-sowing-row = Estas cinco casillas son tuyas; las cinco de enfrente, mías. Las piedras pequeñas se llaman dân, y cada una vale 1 punto.
lesson-sowing-quan = Las dos medias lunas son las casillas de quan. La piedra grande de cada una es un quan, y vale 10. Gana quien junte más puntos.
lesson-sowing-first = Aquí, jugar es sembrar. Elige la casilla marcada y luego la flecha marcada.
lesson-sowing-first-done = Levantaste los tres dân y dejaste uno en cada casilla siguiente. ¡Eso es sembrar!
lesson-sowing-round = Ahora siembra estos cuatro. Mira lo que pasa al final de tu fila.
lesson-sowing-round-done = No se salta ninguna casilla. Los dân pasan por la casilla de quan y siguen por mi fila.
lesson-sowing-challenge = Tu reto: haz que tu último dân caiga en la casilla de quan marcada. ¡Cuenta antes de elegir!
lesson-sowing-challenge-done = Tres dân, tres casillas. Ya sabes contar los pasos por el tablero.

lesson-directions = Los dos sentidos
lesson-directions-right = Valen los dos sentidos. Primero siembra la casilla central hacia tu derecha.
lesson-directions-right-done = Los dos dân fueron hacia tu derecha.
lesson-directions-left = Otra vez la misma casilla. Ahora siémbrala hacia tu izquierda.
lesson-directions-left-done = Una casilla, dos jugadas distintas. En cada turno eliges hacia dónde sembrar.
lesson-directions-corner = Las casillas forman una rueda. Siembra estos tres hacia tu izquierda y síguelos.
lesson-directions-corner-done = Los dân pasaron por la casilla de quan y siguieron por mi fila. Una siembra nunca cambia de sentido.
lesson-directions-challenge = Tu reto: haz que tu último dân caiga en la casilla marcada de mi fila.
lesson-directions-challenge-done = ¡Sí! Sembraste hacia la izquierda, doblaste la esquina y entraste en mi fila.

lesson-relays = Los relevos
lesson-relays-first = Cuando tu mano quede vacía, mira la casilla siguiente. Siembra este dân y verás.
lesson-relays-first-done = La siguiente tenía dân: los levantaste y seguiste sembrando. Eso es un relevo.
lesson-relays-next = Siempre cuenta la casilla que sigue a tu último dân. Siembra los dos dân y fíjate en la casilla 4.
lesson-relays-next-done = Tu último dân cayó en la casilla 3, y levantaste la 4.
lesson-relays-across = Un relevo también puede salir de mi fila. Prueba este.
lesson-relays-across-done = ¡Dos relevos, y los dos empezaron en mi fila! Un relevo puede levantar los dân de cualquier casilla pequeña.
lesson-relays-challenge = Tu reto: encuentra una jugada con dos relevos.
lesson-relays-challenge-done = Un solo dân, tan pequeño, y recorrió medio tablero.

lesson-stopping = Cuándo acaba el turno
lesson-stopping-quan = Un turno puede detenerse de dos maneras. Esta es la primera.
lesson-stopping-quan-done = La siguiente era una casilla de quan. De ahí nunca se levanta nada, así que terminó tu turno.
lesson-stopping-empty = Y esta es la segunda.
lesson-stopping-empty-done = Las dos casillas siguientes estaban vacías: nada que levantar ni que capturar.
lesson-stopping-into = ¿Y si tu último dân cae dentro de una casilla de quan, y no justo antes? Pruébalo.
lesson-stopping-into-done = Seguía una casilla pequeña con dân, y volviste a sembrar.
lesson-stopping-challenge = Tu reto: encuentra la jugada que se detiene antes de dos casillas vacías.
lesson-stopping-challenge-done = Exacto. Las demás jugadas topan con una casilla de quan.

lesson-capturing = Las capturas
lesson-capturing-look = Ahora viene lo mejor. Aquí hay una casilla vacía y, detrás, una llena. Si tu siembra termina justo antes de la vacía, capturas la llena.
lesson-capturing-own = Siembra este dân, para que la siguiente sea la casilla vacía.
lesson-capturing-own-done = Da una palmadita en la casilla vacía y llévate la siguiente. Estos cuatro dân van a tu cesta, donde guardas lo que ganas.
lesson-capturing-across = Puedes capturar en las dos filas. Ven y llévate mis seis.
lesson-capturing-across-done = Seis puntos. Un gran montón junto a una casilla vacía nunca está a salvo.
lesson-capturing-relay = La captura puede llegar tras un relevo. Así empieza una partida de verdad.
lesson-capturing-relay-done = La casilla donde empezaste quedó vacía, así que capturaste la siguiente. ¡Seis dân en la primera jugada!
lesson-capturing-challenge = Tu reto: captura los cuatro dân de mi fila.
lesson-capturing-challenge-done = ¡Bien contado! Los alcanzaste por la izquierda.

lesson-chains = Las cadenas
lesson-chains-look = Mira mi fila: vacía, llena, vacía, llena. Si tras una captura vienen una casilla vacía y una llena, también te llevas la llena.
lesson-chains-two = Siembra este dân en la casilla de quan, y disfruta.
lesson-chains-two-done = Tres, y luego cuatro más. ¡Eso es una cadena!
lesson-chains-broken = La misma jugada, pero esta vez he puesto un dân en la segunda casilla vacía.
lesson-chains-broken-done = Ese solo dân rompió la cadena. Tú también puedes proteger así tus casillas.
lesson-chains-challenge = Tu reto: captura dos casillas en un solo turno.
lesson-chains-challenge-done = Siete dân de una vez. Mira siempre más allá de la primera captura.

lesson-quan = Capturar el quan
lesson-quan-take = Una casilla de quan se captura como las demás: detente justo antes de una casilla vacía que tenga el quan detrás.
lesson-quan-take-done = El quan vale 10, y sus tres dân se van con él: ¡13 puntos!
lesson-quan-protected = Esta casilla de quan ya perdió su quan y tiene cuatro dân. Intenta capturarlos.
lesson-quan-protected-done = ¡Todavía no! Sin su quan, la casilla está protegida mientras tenga menos de cinco dân.
lesson-quan-five = Ahora tiene cinco. Prueba otra vez.
lesson-quan-five-done = Con cinco o más, ya se puede capturar.
lesson-quan-gap = Una casilla de quan vacía es como cualquier casilla vacía: puedes capturar la siguiente.
lesson-quan-gap-done = Por encima de la media luna, y siete dân son tuyos.
lesson-quan-challenge = Tu reto: captura un quan. Necesitarás un relevo.
lesson-quan-challenge-done = Diste la vuelta sembrando por mi fila y capturaste el quan.

lesson-refilling = La fila vacía
lesson-refilling-empty = Este es el último dân de tu fila. Siémbralo y mira qué pasa después de mi jugada.
lesson-refilling-empty-done = Al llegar tu turno, tu fila estaba vacía: salieron cinco dân de tu cesta, uno por casilla.
lesson-refilling-cost = Esos cinco eran puntos que ya habías ganado. Ahora vuelven al tablero, donde puedo capturarlos.
lesson-refilling-borrow = Una vez más, pero ahora solo tienes dos dân en tu cesta.
lesson-refilling-borrow-done = Necesitabas cinco, así que te presté tres.
lesson-refilling-debt = Lo que pediste prestado es tu deuda. Aparece junto a tu nombre y ya está restada de tus puntos. La pagas al final.
lesson-refilling-challenge = Tu reto: deja mi fila vacía, para que tenga que rellenarla.
lesson-refilling-challenge-done = Eso me costó cinco de mi cesta. Bien hecho.

lesson-counting = El final y el recuento
lesson-counting-last = Yo ya tengo un quan. Cuando se capture el otro, termina la partida. Captúralo.
lesson-counting-last-done = Cada cual suma a su cesta los dân de su fila. Ganas tú, 36 a 31.
lesson-counting-sum = Los dân que quedan en una casilla de quan no cuentan para nadie. Si hubiera deuda, se pagaría ahora.
lesson-counting-behind = Aquí el último quan te pondría por delante, 29 a 25. Captúralo y fíjate en mi fila.
lesson-counting-behind-done = Mi fila tenía doce: gano yo, 37 a 30. ¡Cuenta las dos filas antes de terminar una partida!
lesson-counting-challenge = Tu reto: dos jugadas capturan el último quan, pero solo una gana. Encuéntrala.
lesson-counting-challenge-done = Capturaste el quan y conservaste los dân de tu lado.

lesson-looking = Mira antes de capturar
lesson-looking-grab = Partida nueva, y ya puedes capturar un quan. ¡Adelante!
lesson-looking-grab-done = Once puntos en una jugada. Pero ¿miraste lo que puedo hacer yo ahora?
lesson-looking-punished = Me llevo el otro quan, con once dân. Se acabó la partida, y gano 46 a 22.
lesson-looking-wiser = Empecemos de nuevo. Esta jugada captura menos, pero también regala menos.
lesson-looking-wiser-done = Seis dân, y ningún quan a mi alcance. No hay primera jugada mejor que esta.
lesson-looking-challenge = Tu reto: estoy a punto de capturar un quan. Encuentra la única jugada que lo impide.
lesson-looking-challenge-done = Dejaste pasar cuatro dân y salvaste un quan. Ahora juega una partida entera contra el pato. Yo miraré y te avisaré.

wrong-took-quan = Esa jugada capturó un quan.
wrong-took-dan = Esa jugada capturó { $dan } dân.
wrong-met-quan-pit = Esa siembra se detuvo antes de una casilla de quan.
wrong-met-protected = Esa siembra topó con una casilla de quan protegida y no capturó nada.
wrong-met-two-empty = Esa siembra se detuvo antes de dos casillas vacías.
wrong-pit = Esta vez, empieza por la casilla marcada.
wrong-went-left = Fue hacia tu izquierda. Esta vez, siembra hacia tu derecha.
wrong-went-right = Fue hacia tu derecha. Esta vez, siembra hacia tu izquierda.
wrong-landing = El último dân cayó en otra casilla. Cuenta una casilla por cada dân.
wrong-relays =
    { $count ->
        [0] No hubo relevo. Tu último dân debe caer justo antes de una casilla pequeña con dân.
        [one] Solo hubo { $count } relevo.
       *[other] Solo hubo { $count } relevos.
    }
wrong-stop = Busca dos casillas vacías seguidas y termina justo antes.
wrong-points = Puedes capturar { $dan } dân. Busca la casilla vacía de al lado y termina justo antes.
wrong-no-chain = Para hacer una cadena, tienen que venir otra casilla vacía y luego otra llena.
wrong-no-capture = Busca vacía, llena, vacía, llena, y termina justo antes.
wrong-no-quan = Para capturar un quan, termina justo antes de una casilla vacía que esté a su lado.
wrong-row-not-empty = Todavía tengo dân en mi fila.
wrong-count = La partida terminó, pero contando las filas tú tienes { $own } y yo, { $other }.
wrong-not-over = El último quan sigue en el tablero.
wrong-left-quan = Y luego yo capturé un quan. Mira dónde pueden caer mis dân.

coach-title = Una partida guiada
coach-look = Antes de sembrar, hazte dos preguntas: ¿qué capturo yo? ¿Y qué podrá capturar después mi rival?
coach-allows-finish = ¡Espera! Con la jugada marcada, tu rival puede terminar la partida y ganar.
coach-allows-quan = ¡Espera! Con la jugada marcada, tu rival puede capturar un quan.
coach-allows-dan = ¡Espera! Con la jugada marcada, tu rival puede capturar { $dan } dân.
coach-misses-finish = ¡Espera! Tenías una jugada para terminar la partida y ganarla.
coach-misses-quan = ¡Espera! Tenías una buena forma de capturar un quan.
coach-misses-dan = ¡Espera! Tenías una buena forma de capturar { $dan } dân.
coach-play-on = Continuar
coach-done = Esa fue la última lección. Los doce animales te esperan en el sendero de la aldea.
upright-right-is-up = En esta pantalla, sembrar a tu derecha es ir hacia arriba, y a tu izquierda, hacia abajo.
upright-right-is-down = En esta pantalla, sembrar a tu derecha es ir hacia abajo, y a tu izquierda, hacia arriba.
