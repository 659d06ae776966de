study-glance = Contar de un vistazo
study-glance-six = Yo nunca cuento de uno en uno. 6 dân dan justo media vuelta, siembres hacia donde siembres. Mira las casillas marcadas.
study-glance-six-done = Media vuelta: imagina una línea recta que pasa por el centro del tablero y llega al otro lado.
study-glance-eleven = 11 dân paran justo antes de la casilla de la que salieron. Está vacía: ¡es un hueco! Siembra la casilla marcada y captura 5.
study-glance-eleven-done = 11 dân capturan la casilla de al lado, incluido el dân que dejaron allí al pasar.
study-glance-twelve = 12 dân dan la vuelta entera, y el último cae donde empezó. ¿Ves el relevo antes de sembrar?
study-glance-twelve-done = Cayó donde empezó: no quedó hueco y levantaste la casilla de al lado. Cuenta cada relevo como una siembra nueva.
study-glance-challenge = Tu reto: solo una jugada gana. Ya sabes dónde acaban 6 dân, y dónde 11. Junta las dos ideas.
study-glance-challenge-done = Tus 6 pararon antes de mis 11, que dieron la vuelta y capturaron el quan de al lado. Ganas 36 a 32.

study-guarding = Proteger el quan
study-guarding-threat = Mis 3 dân marcados apuntan al hueco marcado, y detrás está el quan. Aun así, captura unos dân y verás.
study-guarding-threat-done = Tú te llevaste 3; yo, el quan, y gano por 12. Antes de cada jugada, mira dónde acabarían mis dân.
study-guarding-fill = Otra vez. Necesito ese hueco para llegar al quan, así que deja un dân en él.
study-guarding-fill-done = Sin hueco no hay captura: tuve que levantar tu dân y seguir. Esa es la primera defensa: tapar el hueco.
study-guarding-spoil = Aquí no llegas al hueco. Pero mi casilla marcada necesita justo 3 dân para capturar el quan. ¡Estropéame la cuenta!
study-guarding-spoil-done = Con 4 dân me pasé por una casilla. Esa es la segunda defensa: añadir un dân a la casilla que ataca.
study-guarding-challenge = Tu reto: otra vez apunto al quan. Encuentra la casilla que ataca, y luego la única jugada que gana.
study-guarding-challenge-done = El peligro era mi dân solitario, y le diste compañía. Si nadie se equivoca, ahora ganas por 6.

study-starving = Vaciar una fila
study-starving-last = El dân marcado es el último de mi fila. Es poca cosa, pero si lo capturas, tendré que rellenar con dân de mi cesta.
study-starving-last-done = Tuve que devolver cinco de mis puntos al tablero. Luego jugué y dejé algunos huecos.
study-starving-harvest = Hace un momento, los dân marcados estaban a salvo en mi cesta. Ahora captura las dos casillas en cadena.
study-starving-harvest-done = 4 puntos pasaron de mi cesta a la tuya. Para eso sirve vaciar una fila.
study-starving-feed = Tu casilla marcada captura mi último dân en los dos sentidos. Pero uno de ellos deja dân en mi fila. Elige el otro.
study-starving-feed-done = Ni un dân cayó en mi fila. Si nadie se equivoca, así ganas por 2; en el otro sentido, pierdes por 3.
study-starving-challenge = Tu reto: solo una jugada gana. No me dejes nada que sembrar.
study-starving-challenge-done = Te llevaste mis últimos 2 dân sin darme ninguno, y tuve que rellenar. Si nadie se equivoca, ahora ganas por 8.

study-ending = Cuándo terminar
study-ending-now = Antes de capturar el último quan, cuenta tu cesta y tu fila, y las mías. Si con él quedas por delante, no esperes. Pruébalo.
study-ending-now-done = Ganas 36 a 31. Con cualquier otra jugada, ese quan podía ser mío.
study-ending-later = Si capturas el quan ya, pierdes por 10: las casillas marcadas cuentan para mí. Captúralas antes, sin dejar de apuntar al quan.
study-ending-later-done = 10 dân que iban a ser míos son tuyos, y el quan sigue esperando.
study-ending-finish = Cuenta otra vez. Mi fila está casi vacía, así que es el momento. Termina la partida.
study-ending-finish-done = Ganas 38 a 31. ¡El mismo quan, solo un turno después!
study-ending-challenge = Tu reto: puedes capturar el último quan. ¿Ahora o después? Cuenta y encuentra la única jugada que gana.
study-ending-challenge-done = Capturando el quan enseguida, perdías por 8. Te llevaste antes mis 7, y el quan sigue a tu alcance.

study-bait = Un pequeño cebo
study-bait-look = La casilla que capturo queda vacía, y una casilla vacía es un hueco. ¡Deja que yo abra el hueco que necesitas!
study-bait-offer = Mi casilla marcada puede capturar tu casilla marcada. No huyas: añade un dân más al cebo.
study-bait-offer-done = No pude resistirme y me llevé 4. Pero abrí un hueco y, al pasar, dejé un dân en tu fila.
study-bait-collect = El hueco marcado es donde estaba el cebo. Úsalo para capturar el quan.
study-bait-collect-done = Diste un poco y te llevaste 13 en una sola cadena. Ganas 41 a 28.
study-bait-challenge = Tu reto: puedes llevarte 4 dân, pero la única jugada que gana no captura nada. Ponme un cebo.
study-bait-challenge-done = Me llevé 2 y te abrí el hueco. Ahora el dân que dejé en tu fila puede capturar en cadena hasta el quan.

study-waiting = La jugada de espera
study-waiting-look = Tus 5 dân apuntan al quan, pero mis 2 tapan el hueco. Son lo único que tengo, y nunca puedo saltarme un turno.
study-waiting-wait = ¡Pues espera! Haz esta jugada pequeña. No captura nada, no me da nada y no toca tus 5 dân.
study-waiting-wait-done = Yo no quería moverme, pero tenía que jugar. Hacia un lado o hacia el otro, tenía que abrirte el hueco.
study-waiting-take = El hueco marcado ya está abierto. Captura el quan.
study-waiting-take-done = Ganas 38 a 31. Cuando todas mis jugadas sean malas, solo déjame jugar.
study-waiting-challenge = Tu reto: se gana con una jugada tranquila. Apunta al quan y déjame el resto a mí.
study-waiting-challenge-done = Me dejaste mis 2 dân, y tuve que moverlos y abrir el hueco. Ahora tu casilla más llena puede capturar el quan.

study-opening = La mejor primera jugada
study-opening-best = Mi último secreto: se sabe cuál es la mejor primera jugada. Siembra una de las casillas marcadas hacia el quan que tiene más cerca.
study-opening-best-done = Te llevaste 6. Si desde aquí ni tú ni yo nos equivocamos, ganas justo por 12.
study-opening-others = Si nadie se equivoca, esas casillas sembradas hacia el otro lado ganan solo por 2. La central gana apenas por 1.
study-opening-greedy = Sembrar una casilla de la punta por tu fila solo empata, si nadie se equivoca. Hacia el otro lado, captura un quan. Pruébalo y mírame.
study-opening-greedy-done = Te llevaste 11, pero mi casilla central capturó el otro quan. La partida ya terminó, y pierdes por 24.
study-opening-challenge = Tu reto: esta vez empecé yo, y corrí a capturar el quan del otro extremo. ¡Busca la mejor forma de darme una lección!
study-opening-challenge-done = La casilla central, sembrada hacia el último quan. ¡Ganas 46 a 22 y ya sabes todos mis secretos!
