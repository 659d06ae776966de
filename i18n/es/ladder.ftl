ladder-title = Sendero · { $stars }/{ $all }
ladder-habit = Cómo juega
ladder-locked = Para llegar aquí, vence primero a: { $name }
star-win = Gana
star-unaided = Gana sin pistas, sin deshacer y sin guía
star-second = Gana sin ayuda cuando empieza el animal
star-margin = Gana por { $margin } puntos o más, sin ayuda

animal-chick = Pollita
animal-chick-home = Un patio del delta del río Rojo
animal-chick-story =
    Salió del huevo la semana pasada, detrás del pajar.
    Todo lo pequeño y redondo le parece arroz.
animal-chick-habit = Captura lo que sea, por poco que valga, y nunca cuenta. Déjale un dân mientras tú te llevas un gran montón.
animal-chick-hello = ¡Pío! ¿Esto se come?
animal-chick-cheer = ¡Pío, pío! ¡Mío, mío!
animal-chick-sulk = ¿Pío? ¿Adónde se fueron?
animal-chick-muse = Pica, pica, pica…
animal-chick-beaten = ¡Pío! ¡Otra vez, otra vez!

animal-duck = Pato
animal-duck-home = El delta del Mekong
animal-duck-story =
    Sigue a las barcas de fruta de canal en canal.
    Jamás ha vuelto a casa por el camino corto.
animal-duck-habit = Le encantan los turnos largos, acaben donde acaben. Captura los dân que va dejando por el camino.
animal-duck-hello = ¡Cuac! ¿Damos una vuelta? ¿O dos?
animal-duck-cheer = ¡Mira adónde me trajo el río!
animal-duck-sulk = ¡Cuac! Metí la pata.
animal-duck-muse = Solo una vueltecita más…
animal-duck-beaten = Bueno, fue un paseo precioso.

animal-pig = Cerdita
animal-pig-home = Đông Hồ, la aldea de los dibujos
animal-pig-story =
    Posa para los dibujos de Año Nuevo, con espirales en el lomo.
    Los artistas le pagan con más comida.
animal-pig-habit = Siempre se lleva el montón más grande. Déjale uno como cebo y prepárate para capturar más a cambio.
animal-pig-hello = Oinc. ¿Ya es hora de comer?
animal-pig-cheer = ¡Ñam! ¿Y qué hay de postre?
animal-pig-sulk = ¡Oinc! ¡Esa era mi cena!
animal-pig-muse = ¿Cuál es el montón más grande?
animal-pig-beaten = Otra vez comí demasiado rápido.

animal-toad = Sapo
animal-toad-home = Un estanque de Ninh Bình
animal-toad-story =
    Dice un viejo cuento que, si rechina los dientes, llueve.
    Casi siempre prefiere no levantarse.
animal-toad-habit = Mueve tan pocos dân como puede. Eso te da tiempo para preparar una gran captura.
animal-toad-hello = Yo no tengo prisa.
animal-toad-cheer = Me saltó solito a la boca.
animal-toad-sulk = Hum. Voy a rechinar los dientes.
animal-toad-muse = Yo de aquí no me muevo.
animal-toad-beaten = Hum. Parece que va a llover.

animal-cat = Gata
animal-cat-home = Hội An, la ciudad de los farolillos
animal-cat-story =
    Pasea por los viejos tejados al encenderse los farolillos.
    A ella solo le interesan los peces gordos.
animal-cat-habit = Caza los quan y deja pasar los dân. Captura los dân mientras ella vigila las piedras grandes.
animal-cat-hello = Qué piedras tan grandes y hermosas.
animal-cat-cheer = Miau. ¡Lo atrapé!
animal-cat-sulk = Te lo dejé a propósito.
animal-cat-muse = Ven aquí, quan bonito…
animal-cat-beaten = No estaba jugando en serio.

animal-dog = Perro crestado
animal-dog-home = La isla de Phú Quốc
animal-dog-story =
    Este perro tiene una cresta de pelo en el lomo.
    Cuida los barcos, y no ha faltado ni un pescado.
animal-dog-habit = Lo que mejor cuida es su fila. Busca capturas en tu fila y en las casillas de quan.
animal-dog-hello = ¡Guau! Este lado es mío.
animal-dog-cheer = ¡Lo atrapé!
animal-dog-sulk = Grrr. ¿Por dónde entraste?
animal-dog-muse = Por aquí no pasa nadie.
animal-dog-beaten = Tú ganas. ¿Amigos?

animal-buffalo = Búfalo
animal-buffalo-home = Las terrazas de arroz de Sa Pa
animal-buffalo-story =
    Ha arado todas las terrazas de la montaña.
    Para él, la felicidad es un granero lleno.
animal-buffalo-habit = Va juntando un gran montón. Para capturarlo, haz que tu último dân caiga justo antes de una casilla vacía pegada al montón.
animal-buffalo-hello = Grano a grano se llena el granero.
animal-buffalo-cheer = Buena cosecha.
animal-buffalo-sulk = Ay. Era el arroz de todo un año.
animal-buffalo-muse = Un poquito más al montón.
animal-buffalo-beaten = Ya vendrá otra cosecha.

animal-crane = Grulla sarus
animal-crane-home = Los humedales de Tràm Chim
animal-crane-story =
    Vuelve cada estación seca a bailar entre los juncos.
    Nunca da un paso si puede dar tres.
animal-crane-habit = Le gusta capturar varias casillas en un turno. Para impedirlo, deja dân en las casillas vacías que hay entre las llenas.
animal-crane-hello = ¿Bailamos?
animal-crane-cheer = ¡Y un, y dos, y tres!
animal-crane-sulk = ¡Ay! ¡Qué pisotón!
animal-crane-muse = Llena, vacía, llena, vacía…
animal-crane-beaten = Bailas de maravilla.

animal-douc = Mono duc
animal-douc-home = El bosque de Sơn Trà
animal-douc-story =
    Este mono tiene las patas rojas y cara de inocente.
    Los mejores higos nunca están donde él señala.
animal-douc-habit = Pone trampas. Si te deja una captura fácil, mira primero qué podría llevarse él después.
animal-douc-hello = Sírvete, sírvete. Con confianza.
animal-douc-cheer = ¡Ji, ji! Caíste.
animal-douc-sulk = Eso no estaba en el plan.
animal-douc-muse = Uy, ¿yo dejé eso ahí?
animal-douc-beaten = ¡Me descubriste el truco!

animal-elephant = Elefanta
animal-elephant-home = Buôn Đôn, en las Tierras Altas Centrales
animal-elephant-story =
    Recuerda todos los caminos que van al río.
    Cuando termina de beber, no queda gran cosa.
animal-elephant-habit = Intenta vaciar tu fila, para que tengas que rellenarla con dân que ya ganaste. Guarda unos dân en tu fila y muévelos despacio.
animal-elephant-hello = Nunca olvido una jugada.
animal-elephant-cheer = De un solo trago.
animal-elephant-sulk = De esto me voy a acordar.
animal-elephant-muse = Parece que tu fila tiene sed.
animal-elephant-beaten = Recordaré esta partida.

animal-saola = Saola
animal-saola-home = Las montañas de Trường Sơn
animal-saola-story =
    Casi nadie la ha visto jamás.
    Cruza el bosque entre la niebla sin doblar un helecho.
animal-saola-habit = Comete muy pocos errores, pero no lo ve todo. Saca pronto una pequeña ventaja y alarga la partida.
animal-saola-hello = Me encontraste. Pocos lo logran.
animal-saola-cheer = Despacito y sin ruido.
animal-saola-sulk = Tú también caminas en silencio.
animal-saola-muse = Escucha la niebla.
animal-saola-beaten = No le digas a nadie dónde vivo.

animal-turtle = Tortuga
animal-turtle-home = El lago Hoàn Kiếm, en Hanói
animal-turtle-story =
    Este viejo sabio recobró de un rey la espada mágica.
    Ha tenido seiscientos años para pensar en este juego.
animal-turtle-habit = Nadie juega mejor: cuando ve cómo ganar, nunca falla. Empieza tú. Si pierdes, pulsa «Repaso» para ver por qué.
animal-turtle-hello = Siéntate, criatura. Tómate tu tiempo.
animal-turtle-cheer = Esos vuelven conmigo, gracias.
animal-turtle-sulk = Ah. Bien visto.
animal-turtle-muse = Esto ya lo he visto antes.
animal-turtle-beaten = Tuyos son el lago y el título de Maestro.
