# Model-translated from the English.

check-list-flag = Muestra cada entrada: forma simple, ortografía y pista, con tabuladores
check-name-counts = { $name }: { $counts }.
check-encoding = Codificación: { $encoding }
check-layout = Disposición: { $layout }
check-groups = Grupos: { $names }
check-clues = Pistas: { $clues }
check-clues-masked = Pistas en las que se ocultó la palabra: { $clues }
check-alphabet = Alfabeto: parece { $name }; --alphabet { $code } distingue { $letters }
check-line = Línea { $line }, "{ $text }": { $why }
check-skipped-line = Línea { $line } omitida, "{ $text }": { $why }
check-more-from-line = { $number } más desde la línea { $line }: { $why }
check-more = Y { $rest } más.
check-perhaps-unfit-children = Quizá no aptas para niños: { $words }

cli-usage = Uso:
cli-command = ORDEN
cli-too-many-players = { $needed } jugadores y bots no caben en la sala (puestos: { $seats }); indica menos.

command-hangmind = El ahorcado, Mastermind y wordmind para varios jugadores. Sin orden, abre el menú.
command-join = Unirse a una partida
command-watch = Mirar una partida; sirve para un proyector
command-completions = Mostrar el autocompletado del intérprete
command-man = Mostrar la página de manual
command-credits = Decir quién hizo las listas de palabras
command-play = Jugar en este teclado
command-host = Abrir una sala a la que otros pueden unirse
command-serve = Ejecutar un servidor sin pantalla; con GAME, mantiene una sala abierta
command-web = Ser anfitrión desde una página web, que se abre en tu navegador
command-load = Continuar una partida guardada
command-replay = Repasar paso a paso una partida guardada
command-scores = Mostrar las partidas pasadas y la clasificación general
command-check = Decir qué se obtiene de un archivo de palabras
command-words = Guardar tus listas de palabras, o comprobar un archivo de palabras
command-add = Guardar las palabras de un archivo como lista, para --list y los menús
command-remove = Eliminar una de tus listas
command-export = Escribir una de tus listas en un archivo
cli-words-list = Mostrar tus listas y sus grupos
cli-word-file = Un archivo de palabras, o el nombre de una lista
cli-list-file = Un archivo de palabras
cli-export-file = El archivo que se escribe: .csv, .tsv, .txt o .xlsx
flag-list = Una de tus listas, o en, fr, es, o un tema como es/animals (por defecto, el idioma)
flag-list-name = El nombre de la lista
flag-replace = Si ya hay una lista con ese nombre, sustituir sus palabras
command-mastermind = Sugerir jugadas para un tablero que se juega en otro sitio
command-hangman = Hacer que el experto juegue todas las palabras de una lista
command-wordmind = Sugerir palabras para un tablero que se juega en otro sitio
command-solve = Ejecutar los solucionadores

csv-columns = fecha partida ronda juego jugador papel secreto resuelto intentos consejos puntos
# What a spreadsheet in this language splits on. Where the comma is for decimals, it is the semicolon.
csv-separator = ;

flag-shell = bash, elvish, fish, powershell o zsh
flag-version = Mostrar la versión
flag-game = hangman (el ahorcado), mastermind, wordmind, mixed (los dos primeros) o all (los tres)
flag-bots = Bots que juegan: easy, normal o expert, como en easy,expert
flag-no-store = No guardar nada en el disco
flag-players = Todos los de este teclado, como en Ana,Leo
flag-password = La contraseña de la sala
flag-seats = El tamaño de la sala; la partida empieza cuando se llena
flag-on = Abrir la sala en un servidor en marcha
flag-spectate = Dirigir la sala sin jugar
flag-max-rate = Mensajes por segundo de una conexión
flag-max-per-address = Conexiones desde una dirección
flag-address = host, host:puerto o una dirección IPv6 (por defecto, busca en la red local)
flag-room = El código de la sala (por defecto, la única abierta)
flag-file = Una partida guardada
flag-host = Reabrirla en la red
flag-csv = Una fila por jugador y ronda, para una hoja de cálculo
flag-output = Escribir esas filas en un archivo, que ningún intérprete puede estropear
flag-all = Jugar todos los secretos y mostrar los totales
flag-threads = Hilos que se usan (por defecto, uno por núcleo)
flag-strategy = Cómo elegir las jugadas (por defecto, expert)
flag-known = Las únicas palabras que conoce (por defecto, la misma lista)
flag-guesses = Más palabras que se pueden probar (por defecto, solo los secretos)
flag-words = Tus propias palabras, en lugar de --list
flag-sheet = La hoja de un libro, por número o por nombre
flag-name-column = La columna de los nombres, solos o completos, por número o por título
flag-last-name-column = La columna de los apellidos, dos separadas por una coma, o none
flag-class-column = La columna que indica la clase de cada uno, o none
flag-class-value = Lo que esa columna dice para esta clase, o all
flag-skip-rows = Las líneas que no son alumnos, como 3,7
flag-keep-rows = Las líneas que son alumnos, parezcan lo que parezcan
flag-group = Solo las palabras de un grupo, como una semana
flag-header = Si la primera fila da nombre a las columnas
flag-word-column = La columna de palabras, por número o título, o all
flag-clue-column = La columna de pistas, por número o título, o none
flag-separator = Lo que separa las columnas, como ";" o tab, o none
flag-encoding = Por ejemplo, utf-8, windows-1250, macintosh o cp850
flag-bind = Dónde escuchar (por defecto, todas las direcciones y el puerto 4264; el puerto 0 elige uno libre)
flag-ssh = Admitir también jugadores por ssh, en esta dirección
flag-no-web = No servir páginas a los navegadores
flag-web-host = Otros nombres de este servidor para los navegadores, como tras un proxy: a.example,b.example
flag-no-open = Solo mostrar el enlace
flag-name = Tu nombre (por defecto, el de tus opciones o, en un script, el de tu cuenta)
flag-lang = El idioma (por defecto, el del sistema)
flag-plain = Modo de líneas, para lectores de pantalla y scripts
flag-ascii = Dibujar solo con ASCII
flag-theme = Los colores
flag-data-dir = Dónde se guardan las opciones y las partidas; también HANGMIND_DATA_DIR
flag-no-discovery = Ni anunciar ni buscar en la red local; también HANGMIND_NO_DISCOVERY=1
flag-help = Mostrar esta ayuda

# A colon follows each of these.
heading-rules = Reglas
heading-words = Palabras
heading-hangman = Ahorcado
heading-mastermind = Mastermind
heading-wordmind = Wordmind
heading-word-file = Archivo de palabras, si se ha leído mal
heading-everywhere = En todas las órdenes
heading-commands = Órdenes
heading-arguments = Argumentos
heading-options = Opciones

host-interrupted-match = La partida interrumpida sigue en la sala { $room }.
host-interrupted-waits = Esta es una partida nueva. La interrumpida tenía otros ajustes, y espera en Continuar, en el menú.
host-name = Anfitrión

manual-credits = hangmind es software libre ({ $licence }). Sus listas de palabras tienen estos créditos y condiciones. Esta interfaz en español la tradujo un modelo de lenguaje.{ "\u000A" }

scores-setter = propone
scores-guesser = adivina

serve-room-open = La sala { $code } está abierta.

solve-feedback-fits-no = Esa respuesta no encaja con ningún código; escríbela otra vez, o undo para corregir una anterior.
solve-try = Prueba { $guess } ({ $left }). Respuesta:
solve-type-exact-misplaced = Escribe cuántas fichas hay exactas y cuántas movidas, como en `1 2`. Si hiciste otra jugada, ponla delante, con dos puntos. También puedes escribir undo o quit.
solve-type-letter-each = Escribe una letra por ficha: e si es exacta, m si está movida, a si está ausente. Si hiciste otra jugada, ponla delante, con dos puntos. También puedes escribir undo o quit.
solve-type-marks = Escribe una marca por letra: e si es exacta, m si está movida, a si está ausente. Si jugaste otra palabra, ponla delante, con dos puntos. También puedes escribir undo o quit.
solve-fits-no-word = Esas marcas no encajan con ninguna palabra de la lista; escríbelas otra vez, undo para corregir las anteriores, o vuelve a empezar con una lista más larga en --words.
solve-words-possible = { $count } { $count ->
    [one] palabra es posible
   *[other] palabras son posibles
}
solve-length-help = Solo las palabras de esa longitud, 4-8 (por defecto 5, salvo en un archivo)
solve-no-secrets = La lista no tiene ninguna palabra suelta de { $length } letras. Prueba otro valor de --length, u otra lista.
solve-bad-length = El solucionador admite palabras de { $least } a { $most } letras, y la lista tiene { $word }. Elige una longitud con --length.
solve-mixed-lengths = Todos los secretos deben tener la misma longitud, y la lista tiene { $word } y { $other }. Elige una longitud con --length.
solve-no-guesses = Ninguna palabra de --guesses tiene { $length } letras, como los secretos. Indica otra lista, o ninguna.
solve-too-large = Estas listas son demasiado grandes para la búsqueda. Cada una puede tener { $most } palabras de la longitud de los secretos, o menos en un alfabeto muy grande.

usage-not-expected-here = "{ $argument }" no se espera aquí
usage-no-command = No existe la orden "{ $command }"
usage-needs-value = { $argument } necesita un valor
usage-not-value = "{ $value }" no es un valor de { $argument }
usage-conflict = { $argument } no puede ir con { $other }
usage-missing = Falta { $argument }
usage-name-and-file = "words { $verb }" necesita un nombre de lista y después un archivo; prueba hangmind words { $verb } verano verano.csv.
usage-needs-one-more = "{ $command }" necesita una palabra más
usage-not-utf-8 = Un argumento no es UTF-8 válido
usage-unreadable = No se pueden leer los argumentos
usage-try = { $what }; prueba { $way_out }.

## Classes

command-report = Mostrar las notas de una clase, o escribirlas en un libro
command-pupils = Llevar las listas de tus clases
command-list = Mostrar las clases y sus alumnos
command-import = Añadir a una clase los nombres de un archivo
command-rename = Cambiar el nombre de un alumno, o unir dos alumnos en uno
command-forget = Borrar para siempre a un alumno y sus notas
command-assign = Asignar a una clase las partidas que no tienen
command-merge = Unir dos alumnos en uno, con el segundo nombre
command-delete-class = Borrar para siempre una clase, sus alumnos y sus notas
command-marks = Corregir las notas de una lección
command-lessons = Mostrar las lecciones de una clase, con sus números
command-move = Dar a otro las notas de un alumno en una lección
command-swap = Intercambiar las notas de dos alumnos en una lección
command-clear = Borrar las notas de un alumno en una lección
command-set = Cambiar una nota
command-delete-lesson = Borrar para siempre una lección y sus notas
flag-other = El nombre del otro alumno
flag-lesson = La lección: su número, su día como 2026-09-14, o last para la última
flag-which-word = La palabra, o el número de su ronda
flag-grade = right (acertada), missed (fallada) o blank (en blanco)
flag-everywhere = Quitar también el nombre de las partidas sin clase
flag-class = La clase, como 5B
flag-pupil = Solo este alumno
flag-who = El nombre del alumno
flag-new-name = Su nuevo nombre
flag-from = Desde este día, como 2026-09-01
flag-to = Hasta este día, incluido
flag-yes = No preguntar antes
flag-missed = Juega las palabras falladas de la clase, del alumno o tuyas, primero las más difíciles
cli-lesson-class = Hacer que sea una lección, y guardar sus notas en esta clase
cli-report-file = Escribir las notas en este archivo .xlsx o .csv
cli-pupils-file = Un archivo de texto, .csv, .xlsx u .ods con un alumno por línea
