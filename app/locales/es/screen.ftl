# Model-translated from the English.

board-tried = Probadas: { $tried }
board-word = Palabra: { $letters }
board-misses-left = Fallos restantes: { $left }
board-exact = { " " }exacta{ "  " }
board-misplaced = { " " }movida
# The rows of a keyboard. A board shows those of these keys that it has.
board-keyboard = QWERTYUIOP ASDFGHJKLÑ ZXCVBNM
board-first-letter = { $letters }, empieza por { $first }

browse-rooms = Salas
browse-looking-games-nearby = Buscando partidas cercanas…
browse-address = Dirección
browse-host-screen-without = La de la pantalla del anfitrión, con o sin el código de la sala.
browse-recent = Recientes
browse-several-people-keyboard = Para varias personas en este teclado, usa comas: Ana, Leo
browse-no-room-yet = Aún no hay salas
browse-lesson = Una clase: escribe su código
browse-lesson-on = Hay una clase. Escribe el código que muestra el docente.

common-password = Contraseña
common-name = Tu nombre
common-how-to-play = Cómo se juega
common-continue = Continuar
common-options = Opciones
common-only-watch = Solo mirar
common-file = Archivo
common-drop-file = suéltalo aquí
common-wins = Ganadas
common-solved = Aciertos
common-start = Empezar
common-players = Jugadores
common-rules = Reglas
common-review = Repaso
common-save = Guardar

continue-no-match-unfinished = No hay partidas sin terminar
continue-unfinished-matches = Partidas sin terminar
continue-round = { $games }, ronda { $round } de { $rounds }
continue-and-more = { $latest }, y { $count } más
continue-room = , sala { $code }
continue-saved-match = Una partida guardada
continue-type-path-save = Escribe la ruta del archivo, o suéltalo aquí.
continue-network = En la red
continue-players-can-then = Sus jugadores podrán recuperar su puesto desde sus propios equipos.

dialog-name-file = El nombre del archivo:
dialog-new-name = Nuevo nombre
dialog-guess = Jugada
dialog-left = Quedan
dialog-expert = Experto
dialog-same = ✓ igual
review-ruled-out = ! Ya estaba descartado.
review-flawless = Impecable: cada jugada fue la del experto.
review-lucky = Un golpe de suerte, entre { $possible }.
review-wasted = Acierto, pero { $count } { $count ->
    [one] jugada no aportó
   *[other] jugadas no aportaron
} nada nuevo.
review-narrow = Por los pelos: acierto sin ningún margen.
review-slips = Acierto, aunque { $count } { $count ->
    [one] jugada ya estaba descartada
   *[other] jugadas ya estaban descartadas
}.
review-spotless = Limpio: acierto sin un solo fallo.
review-good = Bien jugado: acierto con { $spare } de margen.
review-no-guess = No hubo ninguna jugada.
review-unknown = Sin acertar. La palabra no salió de las listas del experto.
review-close = Muy cerca: solo quedaba una posibilidad.
review-far = Sin acertar: quedaban { $possible }.
review-start = Al principio: { $possible }

difficulty-easy = Fácil
difficulty-classic = Clásico
difficulty-hard = Difícil
difficulty-own = A tu medida
difficulty-title = Dificultad
difficulty-easy-words = Palabras cortas, con pista si la tienen.
difficulty-classic-words = Palabras de cualquier longitud.
difficulty-hard-words = Palabras de 7 letras o más.
difficulty-easy-codes = 4 fichas, 6 colores y una marca por ficha.
difficulty-classic-codes = 4 fichas, 6 colores.
difficulty-hard-codes = 5 fichas, 8 colores.
difficulty-easy-wordmind = 5 letras, con la primera, pista si la hay, y 8 intentos.
difficulty-classic-wordmind = 5 letras, 6 intentos.
difficulty-hard-wordmind = 6 letras, y cada jugada debe usar todo lo que se sabe.

entering-connecting = Conectando con { $address }…
entering-one-moment = Un momento…

help-together = En grupo
help-keys = Teclas
help-topic = Tema
key-topic = tema

history-all-time = General
history-no-match-finished = Aún no se ha terminado ninguna partida.
history-matches = Partidas
history-replay = Volver a verla: { $table }

home-about-hangman = Encuentra la palabra, letra a letra.
home-about-mastermind = Descifra el código de colores.
home-about-wordmind = Prueba palabras y mira qué letras aciertas.
home-welcome = Te damos la bienvenida
home-play = Jugar
home-host = Crear una sala
home-join = Unirse
home-words = Mis palabras
home-classes = Clases
home-more = Más
home-about-words = Escribe las palabras de la semana o importa una lista.
home-about-play = A solas, contra un bot o juntos en este dispositivo.
home-about-more = Puntuaciones, cómo jugar y opciones (English, français).
home-about-load = Sigue una partida desde su archivo.
page-back = Atrás
home-about-host = Abre una sala para que otros entren con un móvil o un ordenador.
home-about-join = Juega o mira en una sala cercana.
home-about-scores = Las partidas pasadas y la clasificación general.
home-about-options = Nombre, colores, idioma (English, français).
home-about-help = Las reglas y las teclas.
home-about-browser = Abre una sala, y dirígela desde una página web.
home-hello = Hola, { $name }

key-select = mover
key-open = abrir
key-quit = salir
key-cancel = cancelar
key-back = volver
key-choose = elegir
key-send = enviar
key-save = guardar
key-resume = reanudar
key-go-on = seguir
key-guess-word = probar
key-type = escribir
key-space = Espacio
key-come-back = volver
key-hint = consejo
key-review = repaso
key-rules = reglas
key-scores = puntos
key-chat = chat
key-code = código QR
key-address = otra dirección
key-live = tableros
key-cover = tapar
key-more = más
key-help = ayuda
key-erase = borrar
key-menu = menú
key-show = mostrar
key-whole-word = palabra entera
key-guess-letter = letra
key-next = siguiente
key-new-line = otra línea
key-done = listo
key-peg = ficha
key-guess-code = probar
key-change = cambiar
key-enter = Intro
key-esc = Esc
key-scroll = desplazar
key-step = paso

log-chat = { $from }: { $said }
log-arrivals = { $names } han entrado.

menu-menu = Menú
menu-run-room = Dirigir la sala
menu-add-bot = Añadir un bot
menu-confirm-end = ¿Terminar la partida?
menu-others-playing-here = Hay más gente jugando aquí
menu-connection-down = No hay conexión, así que eso no se ha jugado; escríbelo otra vez cuando vuelva.
menu-leave = Salir
menu-wait-host = Esperar al anfitrión
menu-play-again = Otra partida
menu-start-now = Empezar ya
menu-watch-rematch = Solo mirar
menu-no-go-on = No, seguir
menu-yes-end = Sí, terminarla
menu-leave-and-stop = Salir y detener su partida
menu-stay = Quedarme
menu-back-game = Volver al juego
menu-pass-keyboard = Pasar el teclado
menu-take-seat = Ocupar un puesto
menu-only-watch = Solo mirar
menu-review-last-round = Repasar la última ronda
menu-all-scores = Todos los puntos
menu-invite = Mostrar el código QR
menu-change-rules = Cambiar las reglas
menu-resume = Reanudar
menu-pause = Pausa
menu-skip-turn = Saltar el turno
menu-end-round = Terminar la ronda
menu-end-match = Terminar la partida
menu-locked = Cerrada
menu-chat = Chat
menu-ranks-hidden = Clasificación oculta
menu-one-more-attempt = Un intento más
menu-no-extra-attempts = Sin intentos extra
menu-skip-their-turn = Saltar su turno
menu-give-seat = Dar el puesto a { $to }
menu-remove-from-room = Expulsar de la sala
menu-no-keep = No, que se quede
menu-yes-remove = Sí, expulsar y no dejar entrar
menu-readmit = Readmitir
menu-kept-out = { $name } (fuera)
menu-rename = Cambiar el nombre
menu-use-name = Usar este nombre
menu-mute = Silenciar
menu-unmute = Dejar hablar
menu-show-live = Mostrar el secreto y los tableros
menu-cover-live = Tapar el secreto y los tableros

colors-auto = automáticos
colors-dark = fondo oscuro
colors-light = fondo claro
colors-color-blind = daltonismo
colors-mono = ninguno
options-room = el de la sala
options-language = Idioma
options-this-language = Español
options-name = Nombre
options-colors = Colores
options-picture = Dibujo
options-what-counts-misses = Lo que cuenta los fallos en el ahorcado.
options-animations = Animaciones
options-bell = Timbre
options-rings-when-turn = Suena cuando llega tu turno.
options-ascii-only = Solo ASCII
options-terminal-garbles-lines = Para un terminal que estropea las líneas y los símbolos.

page-title-your-turn = { "*" }* Tu turno ** hangmind
page-please-enlarge-window = Agranda la ventana a { $columns }x{ $rows }.
page-your-turn = { " " }Tu turno{ " " }
page-server-no-room = Este servidor aún no tiene salas; pide a su anfitrión que abra una.
page-saved = Guardada como { $path }
page-sorry = Lo sentimos

podium-scored = Has conseguido { $points }
podium-they-scored = { $name } ha conseguido { $points }
podium-well-played-everyone = ¡Bien jugado, todos!
podium-wins = ★ ¡Gana { $names }! ★
podium-tie = ¡Empate!
podium-nobody-scored = Esta vez nadie ha puntuado.
podium-several-win = ★ ¡Ganan { $names }! ★
podium-points = Puntos
podium-round = R{ $number }

replay-step = paso { $step }/{ $steps }
replay-end-round = fin de ronda
replay-home-end = Inicio Fin
replay-jump = saltar

room-locked = sala { $code } cerrada
room-code = sala { $code }
room-scores-so-far = Puntos hasta ahora
room-waiting-room = Sala de espera
room-round = { $game } · ronda { $number } de { $of }
room-secret-each = Cada tablero tiene un secreto distinto.
room-others = { $others } más
room-and = { $first } y { $last }

rules-unknown = No existe la regla "{ $name }"; `hangmind play --help` las muestra todas.
rules-on-or-off = Después de { $name }, escribe on u off.
rules-bad-value = "{ $value }" no es un valor de { $name }; elige entre { $values }.

seats-more = y { $more } más
seats-tab-chat = Tab para chatear
seats-offline = { " " }sin red
seats-away = { " " }ausente
seats-gone = { " " }se fue
seats-idle = { " " }no juega
seats-stuck = { " " }en apuros
seats-muted = { " " }sin chat
seats-someone = Alguien
seats-bot = { " " }bot
seats-you = { " " }(tú)

secret-pass-keyboard = Pasa el teclado a { $name }.
secret-everyone-else-look = ¡Que los demás no miren!
secret-only-for = Solo puede mirar { $name }.
secret-show = Mostrar
secret-ask-word = Piensa una palabra
secret-ask-code = Inventa un código
secret-word-being-chosen = Se está eligiendo una palabra…
secret-code-being-chosen = Se está eligiendo un código…
secret-next-player-find = Le tocará adivinar al siguiente jugador.
secret-others-find = Les tocará adivinar a los demás.
secret-word = Palabra secreta ({ $letters })
secret-letters-of = { $count } de { $length } letras
secret-one-word = El secreto es una palabra de { $letters } letras.
secret-clue-everyone-if = Una pista para todos, si quieres

setup-open-room = Abrir la sala
setup-use-these-rules = Usar estas reglas
setup-match = Partida
setup-name-everyone-sees = Cómo te llaman los jugadores y el proyector.
setup-bots = Bots
setup-players-computer-plays = Jugadores que maneja el ordenador.
setup-their-level = Su nivel
setup-any-number = sin límite
setup-leave-empty-let = Déjala vacía para que entre cualquiera.
setup-seats = Puestos
setup-number-match-starts = Con un número, la partida empieza sola cuando se ocupan todos.
setup-allow-ssh = Permitir ssh
setup-lets-people-join = Deja entrar por ssh, sin instalar nada.
setup-run-room-without = Solo diriges la sala, con una vista pensada para un proyector.
way-to-play = Forma de jugar
way-alone = A solas
    .about = A tu ritmo, con consejos si los quieres.
way-bot = Contra un bot
    .about = El mismo secreto para los dos, sin ver el tablero del otro.
way-together = Juntos
    .about = Dos o más, por turnos en este dispositivo.
way-turns = Por turnos
    .about = Cada vez juega una persona.
way-race = Carrera
    .about = El mismo secreto en tableros privados, todos a la vez. Ideal para grupos.
way-secrets = Poner secretos
    .about = Los jugadores eligen los secretos para los demás.
guesses-title = Jugadas
guesses-either = Letras o la palabra
guesses-letters = Solo letras
guesses-words = Solo palabras enteras

status-say = Decir:{ " " }
status-seat-points-kept = Se guardan tu puesto y tus puntos.
status-hint-try = Consejo: prueba { $hint }
status-not-back-yet = Aún no han vuelto: { $names }
status-whole-word = Palabra entera:{ " " }
status-connection-lost = Sin conexión. Reconectando… ({ $attempt })
status-host-stopped-game = El anfitrión ha detenido el juego.
status-host-stopped-wait = Juego detenido. Intro para esperar.
status-waiting-host = Esperando al anfitrión…
status-host-closed-room = El anfitrión ha cerrado la sala.
status-paused-for-owner = En pausa. Intro reanuda.
status-paused = En pausa
status-away = Estás ausente. Pulsa Espacio.
status-away-touch = Estás ausente.
status-next-touch = Le toca a { $name }
status-pick-letter = Te toca: elige una letra
status-pick-letter-named = { $name }, te toca: elige una letra
status-owner-starts = { $owner } empezará la partida
status-start-when-everyone = Empieza cuando estén todos
status-waiting-start = Esperando a empezar
status-waiting-more-players = Esperando a más jugadores
status-next-press-enter = Le toca a { $name }: pulsa Intro
status-choose-secret = Elige el secreto
status-choose-secret-named = { $name }, elige el secreto
status-type-letter = Te toca: escribe una letra
status-type-letter-named = { $name }, te toca: escribe una letra
status-type-word = Te toca: escribe la palabra
status-type-word-named = { $name }, te toca: escribe la palabra
status-guess-code = Te toca: adivina el código
status-guess-code-named = { $name }, te toca: adivina el código
status-guess-word = Te toca: prueba una palabra
status-guess-word-named = { $name }, te toca: prueba una palabra
status-latecomer = Jugarás la próxima ronda, si hay sitio
status-team-sets = Tu equipo elige esta ronda, así que miras.
status-lesson-over = Era la última ronda.
claim-projector = Una pantalla pide mostrar la clase.
claim-let-in = Aceptar la pantalla
claim-keep-out = Rechazarla
claim-projector-key = Pulsa + para aceptarla.
claim-projector-line = Escribe /admit para aceptarla.
status-waiting-for-names = Esperando a { $names }
status-finished = Han terminado: { $done } de { $boards }
status-secret-is = Secreto: { $secrets }
status-mistakes = Errores comunes: { $mistakes }
status-round-over = La ronda ha terminado
status-their-turn = Turno de { $names }
status-all-away = Esperando a que vuelva alguien
status-not-this-time = Esta vez no
status-nobody-found = Nadie ha acertado
status-found = ¡Acierto de { $names }!
status-play-again = { $again } { $count ->
    [one] quiere
   *[other] quieren
} otra partida
status-short-of-players = { $count ->
    [one] Falta { $count } jugador
   *[other] Faltan { $count } jugadores
}
status-you-found = ¡Has acertado!

waiting-join-password = Para entrar, con la contraseña:
waiting-join-friend-types = Para entrar, hay que escribir:
waiting-join-browser = Para entrar, escanea o abre:
waiting-code-too-large = El código QR no cabe; agranda la ventana, o escribe este enlace.
waiting-nobody-came = ¿No llega nadie? Los móviles deben estar en esta wifi, sin datos móviles si no tiene internet. Una wifi de invitados o un cortafuegos pueden impedirles entrar.
waiting-or = o { $command }
waiting-seat = esperan un puesto: { $waiting }

words-built-in = Listas incluidas
words-type-path-list = Escribe la ruta de una lista o una hoja de cálculo, o suelta aquí el archivo.
words-all-words = Todas las palabras
words-few-of-length = Esta lista solo tiene { $count } { $count ->
    [one] palabra
   *[other] palabras
} de { $letters } letras, y se repetirán rondas; elige otra longitud u otra lista.
words-left-out = { $game } juega palabras sueltas de { $min } a { $max } letras, y deja fuera { $words }.
words-words = Palabras

key-pick-letter = elegir letra

preview-title = Tus palabras
preview-use = Usar estas palabras
preview-sheet = Hoja
preview-every-sheet = todas las hojas
preview-header = Encabezado
preview-words = Palabras
preview-clues = Pistas
preview-every-column = todas las columnas
preview-no-column = ninguna
preview-separator = Separador
preview-encoding = Codificación
preview-swap = Cambiar palabras por pistas
preview-warning = Aviso: se perderían { $lost } de { $all } filas: { $cause }.
history-no-replay = Esa partida no se puede repetir, porque su registro está dañado; elige otra.
