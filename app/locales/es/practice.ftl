# Practice.

command-practice = Practicar una lista hasta saberse cada palabra
flag-practice = Que cada cual practique a su ritmo, en su dispositivo
flag-test = Preguntar cada palabra una vez, sin ayuda, y dar el resultado al final
cli-report-practice = Mostrar la práctica de la semana y las palabras flojas de cada cual, en vez de las notas
practice-needs-list = No hay ninguna lista que practicar; indica una con --list o --words, o escribe una en Mis palabras.

# The lines that scripts rely on.
practice-clue = Pista: { $clue }
practice-look = Mira: { $word }
practice-prompt = { $name }, tu respuesta:
practice-right = Bien: { $word }
practice-wrong = Mal: la palabra era { $word }
practice-first-try = A la primera: { $right } de { $of }
practice-nothing-due = No toca repasar nada hasta el { $day }.

# The ways in.
practice-title = Práctica
practice-do = Practicar
practice-about = Unos minutos al día, hasta saberse cada palabra.
practice-about-class = Cada alumno tiene la lista, y sus propias palabras pendientes o falladas, a su ritmo.
practice-test = Prueba
    .about = Cada palabra una vez, sin ayuda. El resultado llega al final.
practice-take-test = Hacer una prueba
practice-own-words = Solo sus palabras
    .about = Cada alumno tiene sus palabras pendientes, y las que falló en clase.
practice-on-device = Practicar en otro dispositivo
practice-kind = Qué hacer
practice-open = Abrir la práctica
    .about = Muestra un código y un enlace para las tabletas, teléfonos y ordenadores de esta red.
practice-open-test = Abrir la prueba
practice-choose-words = Elige primero las palabras.
practice-who = ¿Quién practica?
practice-name = Nombre de quien practica
practice-someone-else = Otra persona
practice-no-store = Esta vez no se guarda nada, así que el progreso no se conserva.

# A sitting.
practice-look-well = Mira bien, luego tápala y escríbela.
practice-cover = Taparla
practice-enter-to-cover = Pulsa Intro para taparla.
practice-now-type = Ahora escríbela.
practice-listen = Escucha la palabra { $number } y escríbela.
practice-copy = Escríbela bien una vez.
practice-copied = Eso es. Volverá a salir.
practice-check = Comprobar
practice-next = Siguiente palabra
practice-dont-know = No lo sé
practice-skip = Saltarla
practice-only-accent = Solo falla un acento.
practice-letter-wrong = La letra { $number } es «{ $wanted }», no «{ $typed }».
practice-letter-missing = Falta la letra { $number }, «{ $wanted }».
practice-letter-extra = Sobra una «{ $typed }».
practice-growth = { $growth } de { $of } para sabérsela
practice-is-known = sabida
practice-unclued = { $count ->
    [one] Una palabra no tiene pista, y aquí no hay voz que la diga. Un adulto debe dictarla.
   *[other] { $count } palabras no tienen pista, y aquí no hay voz que las diga. Un adulto debe dictarlas.
}
practice-for-adult = Para el adulto: mientras el niño no mira, muestra las palabras y cópialas, fotografíalas o imprímelas.
practice-show-words = Mostrar las palabras que dictar
practice-hide-words = Ocultar las palabras
practice-to-read-out = Para que las dicte el adulto
practice-start-test = Empezar la prueba

# Oír las palabras, también en una prueba o una partida de ortografía.
voice-again = Repetir
voice-slower = Más lento
voice-unheard = No oigo nada
voice-retry = Probar la voz otra vez
voice-tap = Pulsa «Repetir» para oír la palabra.
voice-listen = Escucha y escribe la palabra.
voice-adult-reads = Sin pista: un adulto dicta esta palabra.
voice-say-word = Decir la palabra { $number } de { $of }
voice-unclued = { $count ->
    [one] Una palabra no tiene pista. Una voz la dice, así que activa el sonido.
   *[other] { $count } palabras no tienen pista. Una voz las dice, así que activa el sonido.
}
voice-read-out = Palabras que dictar
voice-look-away = Solo para el adulto. Quienes juegan no deben mirar.
voice-type-words = Para el adulto: escribe /words para verlas.
voice-no-words = No tienes palabras que dictar.
voice-enter-to-show = Pulsa Intro para mostrar las palabras.
slash-words = muestra a un adulto las palabras que dictar

# After it.
practice-known = Sabidas
practice-known-of = Sabidas: { $known } de { $of }
practice-first-try-head = Primer intento
practice-next-day = Próxima práctica: { $day }
practice-tomorrow = mañana
practice-coming-weekdays = el lunes, el martes, el miércoles, el jueves, el viernes, el sábado, el domingo
practice-in-days = en { $count } días
practice-nothing-today = Hoy no queda nada por repasar.
practice-all-right = ¡Ni un solo fallo!
practice-well-done = ¡Muy bien!
practice-good-effort = Buen esfuerzo. ¡Cada intento ayuda!
practice-more-due = Quedan por hacer hoy: { $count }
practice-more = Seguir con las siguientes palabras
practice-anyway = Seguir de todos modos
practice-anyway-question = ¿Seguir de todos modos?
practice-about-anyway = Puedes seguir de todos modos, pero ninguna palabra avanzará.
practice-no-words = No tienes palabras pendientes ni falladas.
practice-game = Jugar al ahorcado con estas palabras
practice-done = Listo
practice-ended = La sesión ha terminado. Tus respuestas se conservan.

# Whoever runs it.
practice-progress = Progreso
practice-learner = Nombre
practice-now = Ahora
practice-stuck = necesita ayuda
practice-away = ausente
practice-working = trabajando
practice-finished = ha terminado
practice-resting = nada pendiente
practice-not-come = Aún no están: { $names }
practice-lock = No dejar entrar a nadie más
practice-unlock = Volver a dejar entrar
practice-end = Terminar la práctica
practice-end-test = Terminar la prueba
practice-show-answers = Mostrar las respuestas
    .about = Cada alumno que ha terminado ve las palabras y sus errores. Nadie más puede entrar.
practice-show-question = Algunos no han terminado. ¿Mostrar las respuestas a quienes ya acabaron?
practice-handed-in = Has entregado la prueba. Tu profesor decide cuándo se ven las respuestas.
practice-end-question = ¿Terminar para todos? Se conservan todas las respuestas.
practice-remove-question = ¿Sacar a { $name } de la sala?

# The week, and the sheets.
practice-week = Esta semana
practice-of-week = Práctica de la semana
practice-weekdays = lun, mar, mié, jue, vie, sáb, dom
practice-about-week = El primer intento de cada día: ✓ bien, ~ solo un acento, × mal. Con tres aciertos seguidos, cada uno cuando toca, la palabra está sabida.
practice-about-summary = Los días de práctica de los últimos siete, y su última prueba. La práctica no cambia ninguna nota.
practice-due = Toca
practice-due-today = Tocan hoy: { $count }
practice-days = Días
practice-weak = Palabras flojas
practice-test-on = Prueba del { $day }: { $right } de { $of }
practice-unfinished = sin terminar
practice-unfinished-at = sin terminar: { $right } de { $of }
practice-new = nueva
practice-today = hoy
practice-none-yet = Nadie ha practicado todavía.
practice-sheets = Hojas para llevar a casa
practice-sheets-file = palabras-para-practicar.txt
practice-sheet = Palabras para practicar
    .about = Mira cada palabra, dila, tápala, escríbela y compruébala.
practice-write = Escríbela
practice-write-again = Otra vez
practice-goes-too = También se borra lo que han practicado.
practice-which-sitting = Elige una sesión que se hizo con un nombre equivocado, o una prueba mal puntuada.
practice-move-to = ¿Quién practicó como { $name }?
practice-move = Mover
practice-erase = Borrar esta sesión
practice-yes-move = Sí, moverla
practice-move-question = ¿Dar esta sesión de { $from } a { $to }, con su progreso?
practice-erase-question = ¿Borrar para siempre esta sesión de { $from } y su progreso?
practice-merge-question = { $to } también ha practicado. ¿Darle toda la práctica de { $from }? No se puede deshacer.
practice-moved = La sesión ahora es de { $to }.
practice-erased = La sesión se ha borrado.
practice-words-right = Palabras correctas, de { $of }
practice-bad-score = Eso no es una puntuación de esta prueba; escribe un número de 0 a { $words }.
practice-rescore-question = { $from } no terminó esta prueba. ¿Contarla como terminada, con { $right } de { $of }?
practice-rescored = Se ha corregido la puntuación de { $name }.
practice-renamed = La práctica de { $from } ahora está a nombre de { $to }.
