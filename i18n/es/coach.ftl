again = Repetir
again-turn = Ver otra vez el último turno
remark-why-dan = { $name }: hueco y captura de { $dan } dân.
remark-why-quan = { $name }: ¡hueco y captura de quan!

coach-call = Guía
coach-dismiss = Sin guía
coach-costs = Tu guía mirará tus jugadas y te avisará. Eso cuenta como ayuda, así que ganar esta partida solo te dará una estrella.
coach-call-confirm = Jugar con guía

place-own = la casilla { $number }
place-across = la casilla { $number } de enfrente
place-right = la casilla de quan derecha
place-left = la casilla de quan izquierda
place-top = la casilla de quan de arriba
place-bottom = la casilla de quan de abajo
place-right-quan = el quan de la derecha
place-left-quan = el quan de la izquierda
place-top-quan = el quan de arriba
place-bottom-quan = el quan de abajo
when-now = enseguida
when-later =
    { $count ->
        [one] { $count } jugada después
       *[other] { $count } jugadas después
    }

harm-empties = Esta jugada deja vacía { $pit }, y eso permite una captura.
harm-feeds = Esta jugada pone más dân en { $pit }, donde corren peligro.
harm-quan = El otro bando ({ $name }) puede capturar { $quan } { $when }.
harm-capture = El otro bando ({ $name }) puede capturar { $pit } { $when } y ganar { $dan } dân.
harm-finish = El otro bando ({ $name }) puede terminar la partida { $when }, vaciando { $pit }.
harm-starve = El otro bando ({ $name }) puede obligar a su rival a rellenar { $when }, al vaciarse { $pit }. Eso cuesta cinco dân capturados.
harm-gather = Al final, el otro bando ({ $name }) puede sumar { $dan } dân de su fila. Allí, la más llena es { $pit }.
harm-too-soon = Esta jugada vacía { $pit }, y así la partida termina demasiado pronto.
harm-deep = El daño solo se ve muchas jugadas después.
harm-points =
    { $points ->
        [one] Ese turno da { $points } punto.
       *[other] Ese turno da { $points } puntos en total.
    }
harm-count = Y la partida termina: { $south } ({ $own }), { $north } ({ $other }).

miss-quan = Una jugada mejor permite capturar { $quan } { $when }.
miss-capture = Una jugada mejor permite capturar { $pit } { $when } y ganar { $dan } dân.
miss-finish = Una jugada mejor permite terminar la partida { $when }, vaciando { $pit }.
miss-starve = Una jugada mejor puede obligar al rival a rellenar { $when }, al vaciarse { $pit }.
miss-gather = Una jugada mejor permite guardar { $dan } dân en la propia fila y sumarlos al final. Allí, la más llena es { $pit }.

why-quan =
    { $later ->
        [0] Así se captura un quan.
       *[other] Así se prepara la captura de un quan.
    }
why-capture =
    { $later ->
        [0] Esa jugada captura { $dan } dân.
       *[other] Así se prepara la captura de { $dan } dân.
    }
why-finish =
    { $later ->
        [0] Así la partida termina en buen momento.
       *[other] Así se prepara el final de la partida.
    }
why-starve =
    { $later ->
        [0] Así el rival tiene que rellenar su fila.
       *[other] Así el rival tendrá que rellenar después.
    }
why-gather = Así se guardan dân en la fila para el final.
why-guards-quan = Así el rival no puede capturar un quan.
why-guards-dan = Esa jugada pone a salvo { $dan } dân.
why-guards-end = Así el rival no puede terminar la partida.
why-guards-row = Así no hay que gastar dân en rellenar la fila.
why-guards-count = Así la otra fila suma menos dân al final.
why-least = Así el rival captura lo menos posible.
why-forced = Es la única jugada posible.
why-deep = Su ventaja se ve muchas jugadas después.
why-reply = Esa respuesta es una gran jugada.
hint-up = Siembra la casilla marcada hacia arriba.
hint-down = Siembra la casilla marcada hacia abajo.

story-turned = La jugada { $number } fue decisiva
story-costliest = La jugada { $number } costó más puntos
story-find = La jugada { $number } fue genial
story-well-played = La jugada { $number } fue muy buena
story-counted = Buena captura en la jugada { $number }
story-counted-why =
    { $points ->
        [one] Capturó { $points } punto.
       *[other] Capturó { $points } puntos.
    }
story-stopped = Era pronto para rendirse
story-stopped-why = La partida aún se podía salvar.
story-from-the-start = Un bando ({ $name }) tuvo la partida ganada desde la primera jugada y no la dejó escapar.
story-clean = No se encontró ningún error grave.
story-kept = Puedes buscar las jugadas mejores más tarde, en «Problemas».
story-show = Ver

review-graded = Jugada { $number }: { $grade }
grade-find = ¡genial!
grade-best = la mejor
grade-good = buena
grade-inaccuracy = un descuido
grade-mistake = un error
grade-blunder = error grave
review-marks = «!» marca una jugada genial; «?!», un descuido; «?», un error; y «??», un error grave.
review-good = Esta jugada es casi tan buena como la mejor.
review-lost =
    { $points ->
        [one] Al final da { $points } punto menos que la mejor jugada.
       *[other] Al final da { $points } puntos menos que la mejor jugada.
    }
review-next-mistake = Siguiente error
review-watch-played = Qué pasa
review-watch-better = Jugada mejor
review-better-is = La jugada mejor es { $move }.

practice = Tus errores
practice-about = Cuando repasas una partida tuya, tus errores se guardan aquí como problemas. Cada vez que resuelves uno, tarda más en volver. Si lo resuelves tres veces sin fallar, desaparece.
practice-none = Repasa una partida y verás aquí tus errores.
practice-due = Para resolver ahora: { $count }
practice-waiting =
    { $count ->
        [one] El próximo vuelve en { $count } día.
       *[other] El próximo vuelve en { $count } días.
    }
practice-task = Aquí te equivocaste en una partida. Hay una jugada mejor que todas las demás. ¿La encuentras ahora?
practice-solved = ¡Esa es la jugada!
practice-again =
    { $count ->
        [one] Este problema volverá en { $count } día.
       *[other] Este problema volverá en { $count } días.
    }
practice-learnt = Lo resolviste tres veces sin fallar, así que ya no volverá.
wrong-not-best = Hay otra jugada mejor.

studies = Secretos de la tortuga
studies-about = Cuando termines las lecciones, la tortuga te enseñará cómo piensan los buenos jugadores.
study-next = Otro secreto
openings = Primeras jugadas
openings-about = Mira qué primeras jugadas son buenas y cuáles son malas.
openings-legend = Turno: { $name }. +12 significa que la jugada gana por 12 puntos, si después nadie se equivoca. −12 pierde por 12. ≥ es «o más», ≤ es «o menos» y ≈ es «más o menos».
openings-end = Esta lista solo tiene las tres primeras jugadas de una partida.
pack-standard-quan2-1 = Con dos quan
pack-standard-quan2-2 = Dos quan: difícil

home-practise = Corrige un error
home-study = Aprende un secreto
home-lessons = Lecciones
home-studies = Secretos
home-stars = Estrellas
home-puzzles = Problemas
