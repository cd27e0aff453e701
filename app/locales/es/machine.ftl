# Model-translated from the English.

# Why much of a word file is lost.
cause-accents = muchas palabras solo se distinguen por las tildes
cause-repeats = las mismas palabras salen una y otra vez, como si fueran categorías
cause-script = las palabras están en escritura { $script }, y solo se puede jugar con letras latinas, griegas y cirílicas
cause-two-scripts = la lista mezcla dos alfabetos, y solo se juega el más frecuente
cause-encoding = las letras parecen estropeadas, así que la codificación puede ser otra
cause-separator = '{ $character }' aparece en muchas palabras, y quizá sea lo que separa las columnas
cause-column = puede que las palabras estén en otra columna
cause-try = { $cause }; prueba { $flag }

document-word = un documento de Word
document-pdf = un documento PDF
document-rich-text = un documento de texto enriquecido
document-office = un documento de ofimática
document-old-excel = un libro de Excel en formato binario
document-locked = un libro protegido con contraseña
document-web-page = una página web o un documento XML
document-picture = una imagen
document-archive = un archivo comprimido
document-binary = algo que no es texto

file-summary = { $name }: { $facts }.
file-guessed-encoding = La codificación se ha adivinado: { $encoding }, que da "{ $samples }".
file-guess-choose = Si está mal, elige otra en Codificación.
file-guess-flag = Si está mal, indica otra con --encoding, como windows-1250, macintosh o cp850, o guarda el archivo como UTF-8.
file-words-column-clues = palabras en la columna { $word } y pistas en la columna { $clue }
file-words-column = palabras en la columna { $word }
file-separated = separadas por { $separators }
file-one-word-line = una palabra por línea
file-split-at-spaces = tomado como una lista de palabras separadas por espacios
file-word-above-clue = cada palabra encima de su pista
file-list-words = una lista de palabras { $separated }
file-every-cell = una palabra en cada celda
file-sheet = hoja "{ $name }", { $place }
file-hunspell-dictionary = un diccionario de hunspell
file-khangman-vocabulary = un vocabulario de KHangMan
file-tabs = tabuladores
file-semicolons = puntos y comas
file-commas = comas
file-bars = barras verticales
file-colons = dos puntos
file-equals-signs = signos de igual
file-dashes = guiones
file-slashes = barras
file-spaces = espacios
file-taken-title = tomada por un título
file-taken-header-row = tomada por un encabezado
file-taken-note = tomado por una nota
file-took-header = La línea { $line }, «{ $text }», se tomó por un encabezado; --header no la conserva.
file-line-of-sheet = { $line } de { $sheet }
file-repeats = Palabras que se repiten en otro grupo: { $n }
file-nothing-column-words = no hay nada en la columna de palabras
file-word-needs-least = una palabra necesita al menos 2 letras
file-word-most-30 = una palabra tiene como mucho 30 letras
file-not-letter = '{ $character }' no es una letra, un guion, un apóstrofo ni un espacio
file-stray-letter = '{ $character }' es de un alfabeto distinto al del resto
file-other-script = '{ $character }' es { $script }; solo se puede jugar con letras latinas, griegas y cirílicas
file-script = { $script ->
    [Han] china o japonesa (han)
    [Hiragana] japonesa (hiragana)
    [Katakana] japonesa (katakana)
    [Hangul] coreana (hangul)
    [Arabic] árabe
    [Hebrew] hebrea
    [Thai] tailandesa
   *[other] { $script }
}
file-duplicate = se juega igual que "{ $twin }"
file-same-again = ya está en la lista
file-room-takes = Una sala admite { $most } de ellas.
file-hyphens-apostrophes-belong = los guiones y los apóstrofos van entre letras
file-comments-dividers = Comentarios y separadores: { $n }
file-clues-cut-short = Pistas recortadas: { $n }
file-rows-unused-columns = Filas con columnas sin usar: { $n }
file-sheets-not-used = Hojas sin usar: { $names }
unsure = Duda: { $count ->
    [one] línea
   *[other] líneas
} { $lines } («{ $text }»): { $why }.
unsure-and-more = { $lines } y { $more } más
unsure-flag = { $cause }; en ese caso, usa { $flag }
unsure-left-out = descartado como título, encabezado o nota, pero puede haber palabras para jugar
unsure-kept = se juega, pero puede ser un título o una nota; en ese caso, pon dos puntos al final o # al principio
unsure-spaces = cortado por los espacios, pero cada línea puede ser una expresión
unsure-grid = se juega cada celda, pero algunas pueden ser pistas
unsure-columns = se juega una columna, pero las otras también pueden tener palabras
unsure-blocks = leído como listas una al lado de otra, pero puede ser una sola tabla
unsure-separator = puede que la palabra y su pista estén separadas de otra forma que en las demás líneas

host-address-gone = { $former } ya no se puede usar, así que los invitados deben usar la dirección que sale ahora.
host-to-join = Para unirse: hangmind join { $address }
host-in-browser = En un navegador: { $link }
host-still-nobody = ¿Sigue sin llegar nadie? Pide al administrador del equipo que borre las reglas del cortafuegos que bloqueen hangmind y que abra el puerto TCP { $port }.
host-page-open = El juego sigue mientras esta ventana esté abierta. Si la página del anfitrión no se ha abierto en tu navegador, sigue este enlace, y no lo compartas.
host-page-stop = Detener el servidor
host-page-stop-question = ¿Detener el servidor y todas sus partidas?
host-no-web = Este hangmind se compiló sin sus páginas; compílalo con --features web.
host-nothing-installed-ssh = Sin instalar nada: ssh -p { $port } Nombre@{ $ip }
host-hangmind-built-without = Este hangmind se compiló sin ssh; quita --ssh, o compílalo con --features ssh.
host-game-cannot-announced = No se puede anunciar la partida en la red ({ $error }); los jugadores tendrán que escribir su dirección.

link-guest-has-no-files = Un invitado no puede usar los archivos del anfitrión; instala hangmind para eso.
link-no-answer = El servidor no responde; comprueba su dirección y su puerto, y que es hangmind.
link-not-hangmind = Lo que responde ahí no es hangmind; comprueba la dirección y el puerto.
link-client-too-old = El servidor usa la versión { $theirs } del protocolo y este programa la { $ours }; actualiza hangmind en este equipo.
link-server-too-old = El servidor usa la versión { $theirs } del protocolo y este programa la { $ours }; actualiza hangmind en el servidor.
link-lost = Se ha perdido la conexión con el servidor; comprueba la red y el servidor, y vuelve a unirte.
link-nonsense = El servidor ha enviado algo sin sentido; actualiza hangmind en los dos equipos.

local-discovery-off = No se puede buscar la sala { $room }, porque la búsqueda está desactivada; añade la dirección que sale en la pantalla del anfitrión.
local-match-gone = Esa partida ya no está esperando; quizá esté abierta en otra ventana.

net-not-address = "{ $typed }" no es una dirección; escribe una como 192.168.1.20 o 192.168.1.20:{ $default_port }.
net-no-machine-called = No se ha encontrado ningún equipo llamado { $host }; revisa el nombre, o escribe su dirección numérica.
net-no-server-running = No hay ningún servidor en { $host }, puerto { $port }; comprueba la dirección y el puerto en la pantalla del anfitrión, y su cortafuegos.
net-unreachable = No se puede llegar a { $host }; comprueba la dirección, que estás en la misma red y que el cortafuegos del anfitrión deja pasar el puerto { $port }.
net-mac-permission = En este Mac, permite también tu terminal en Ajustes del Sistema > Privacidad y seguridad > Red local.
net-port-already-use = El puerto { $port } ya está en uso, quizá por otro hangmind; detenlo, o prueba { $flag } { $other }.
net-not-our-address = { $host } no es una dirección de este equipo; prueba { $flag } 0.0.0.0 para usarlas todas.
net-port-failed = No se puede abrir el puerto { $port } ({ $error }); prueba { $flag } { $other }.
net-no-game-nearby = Ninguna partida cercana tiene la sala { $room }; comprueba el código en la pantalla del anfitrión, o ejecuta `hangmind join` para ver las salas.

save-no-file = No existe el archivo { $name }; comprueba su nombre y su carpeta.
save-cannot-read = No se puede leer { $name } ({ $error }); elige un archivo guardado por hangmind.
save-line = { $name }, línea { $line }: { $why }
save-not-hangmind-save = esto no es una partida de hangmind; elige un archivo guardado por hangmind.
save-version-newer = esta partida (versión { $version }) es más nueva de lo que lee este programa; actualiza hangmind.
save-line-damaged = esta línea está dañada; arréglala con un editor de texto, o usa otra copia.
save-impossible = las reglas no permiten esto en ese momento de la partida; deshaz el cambio, o usa otra copia.
save-cut-short = el archivo se corta antes de su última línea, "end"; cópialo otra vez.
save-bad-record = No se puede leer el registro de la partida que envió el servidor; actualiza hangmind.

settings-not-kept = No se han podido guardar tus opciones en { $path } ({ $error }); prueba otro --data-dir.
settings-damaged = { $path } no se puede leer entero, así que no se guardan opciones nuevas; arréglalo o bórralo.
settings-newer = { $path } es de un hangmind más nuevo, así que no se guardan opciones nuevas; actualiza hangmind.

ssh-bad-name = El invitado por ssh de { $ip } no ha podido entrar, porque su terminal no envía UTF-8; debe escribir su nombre sin tildes.
ssh-only-here = Un invitado solo puede jugar en este servidor; instala hangmind para llegar a otro.
ssh-how-to-name-room = Para indicar una sala o su contraseña, añade a ssh: -o "SetEnv HANGMIND_ROOM=CODE HANGMIND_PASSWORD=WORD"
ssh-guest = Invitado
ssh-bad-key = No se puede usar la clave ssh { $path } ({ $error }), así que esta vez se usa una temporal; borra ese archivo, o prueba otro --data-dir.

store-refused = { $cause }; { $way_out }.
store-delayed = Aviso: { $cause }, así que por ahora el juego no se guarda; { $way_out } antes de salir, y se pondrá al día.
store-caught-up = El juego vuelve a guardarse, y no se ha perdido nada.
store-stopped = Aviso: { $cause }, así que el juego sigue sin guardarse; { $way_out }.
store-lost = Parte de lo jugado no se ha podido guardar, y se ha perdido: { $why }
store-no-lesson = Las notas de esta lección no se pueden guardar: { $why }
store-lesson-question = ¿Abrir la lección de todos modos?
store-lesson-no = No, volver
store-lesson-yes = Sí, abrirla de todos modos
store-incomplete = El resultado está incompleto, porque se ha omitido una partida dañada; puede que siga en una copia de seguridad de la carpeta de datos.
store-damaged-match-of = Aviso: la partida del { $date } está dañada en { $name }, y se ha omitido.
store-damaged-match = Aviso: hay una partida dañada en { $name }, y se ha omitido.
store-log-lost = Aviso: hangmind se cerró a la fuerza y luego hangmind.db-wal desapareció de { $name }, así que pueden faltar las últimas jugadas; deja siempre ese archivo junto a hangmind.db.
store-upgraded = Tus puntuaciones y clases se han actualizado para esta versión de hangmind. Hay una copia anterior en { $copy }.
store-no-secret = Aviso: no se puede guardar el archivo "secret" en { $name } ({ $why }), así que no recuperarás tu puesto si se cierra hangmind; libera espacio, o prueba otro --data-dir.
store-scores-cannot-read = No se pueden leer las puntuaciones: { $cause }; { $way_out }.
store-try-another-data = prueba otro --data-dir
store-another-hangmind-server = Otro servidor de hangmind ya usa la carpeta de datos { $folder }
store-stop-use-another = detenlo, o usa otro --data-dir o --no-store
store-newer = la base de datos de { $folder } es de un hangmind más nuevo
store-update-hangmind = actualiza hangmind
store-database-damaged = la base de datos de { $folder } está dañada
store-move-hangmind-db = mueve hangmind.db a otro sitio para empezar una nueva
store-disk-full = el disco de { $folder } está lleno
store-free-some-space = libera espacio
store-no-locks = { $folder } está en una unidad de red sin bloqueos, donde una base de datos no está segura
store-use-local-folder = indica una carpeta de este ordenador con --data-dir
store-read-only = no se puede escribir en la carpeta { $folder }
store-database-failed = la base de datos de { $folder } ha fallado ({ $why })
store-close-other-program = cierra cualquier otro programa que la tenga abierta

system-terminal-cannot-show = Este terminal no puede mostrar la pantalla completa ({ $error }); prueba otra vez con --plain.
system-output-failed = No se ha podido escribir la salida ({ $error }); envíala a otro sitio.
system-start-failed = hangmind no ha podido arrancar ({ $error }); cierra algunos programas y prueba otra vez.
system-player = Jugador

unread-missing = { $path }: no existe ese archivo; comprueba su nombre y su carpeta.
unread-folder = { $path }: esto es una carpeta; indica un archivo de palabras que esté dentro.
unread-device = { $path }: esto es un dispositivo o una tubería; guarda las palabras en un archivo normal.
unread-permission = { $path }: no tienes permiso para leer este archivo; cambia sus permisos o usa una copia.
unread-failed = { $path }: no se ha podido leer el archivo ({ $kind }); cierra otros programas que lo usen, o usa una copia.
unread-too-large = { $path }: el archivo ocupa más de { $size } MiB; guarda una lista más corta.
unread-document = { $path }: esto es { $kind }; copia las palabras en un archivo .txt o un libro .xlsx, una por línea.
unread-workbook = { $path }: el libro está dañado; ábrelo con un programa de hojas de cálculo y guárdalo otra vez.
unread-kvtml = { $path }: el archivo de vocabulario está dañado en la línea { $line }; arréglalo o expórtalo otra vez.
unread-too-many = { $path }: el archivo tiene más de { $most } palabras; guarda una lista más corta.
unread-no-sheet = { $path }: no existe la hoja "{ $typed }"; elige entre { $all }.
unread-no-group = { $path }: «{ $typed }» no nombra un grupo concreto; elige entre { $all }.
unread-no-groups = { $path }: no hay ningún grupo «{ $typed }», ni ningún otro; quita --group, o pon un título como «Semana 1» encima de cada grupo.
unread-no-column = { $path }: no existe la columna "{ $typed }"; elige entre { $all }.
unread-no-encoding = No existe la codificación "{ $typed }"; prueba utf-8, windows-1250, windows-1251, macintosh o cp850.
unread-empty = { $path }: el archivo no tiene palabras; escribe una por línea y guárdalo.
unread-nothing-playable = { $path }: no se puede jugar con nada del archivo; escribe una palabra por línea, de 2 a 30 letras.

write-not-ours = { $name } ya contiene otra cosa, así que no se ha tocado; elige otro nombre.
write-in-use = { $name } está abierto en otro programa, como Excel; ciérralo y vuelve a intentarlo, o elige otro nombre.
write-failed = No se ha podido escribir { $name } ({ $why }); comprueba que su carpeta existe, o elige otra.
host-firewall = Windows puede preguntar si hangmind puede usar la red. Permítelo, o pídeselo a un administrador; si no, nadie podrá entrar.
system-only-lines = Esta consola no puede mostrar la pantalla completa, así que el juego va línea a línea.
system-try-browser = Para ver tableros y colores, elige "Crear en el navegador" en el menú, o ejecuta `hangmind web`.
system-enter-closes = Pulsa Intro para cerrar esta ventana.
