# Model-translated from the English.

bot-easy = fácil
    .name = Fácil
bot-normal = normal
    .name = Normal
bot-expert = experto
    .name = Experto

common-host-game = Crear una sala
common-host-in-browser = Crear en el navegador
common-join-game = Unirse a una sala
common-scores = Puntuaciones
common-quit = Salir
common-final-scores = Puntuación final
common-past-matches = Partidas pasadas
common-hangman = Ahorcado
common-mastermind = Mastermind
common-wordmind = Wordmind
common-yes = sí
common-no = no

count-known-words = { $count } { $count ->
    [one] palabra conocida
   *[other] palabras conocidas
}
count-rounds = { $count } { $count ->
    [one] ronda
   *[other] rondas
}
count-matches = { $count } { $count ->
    [one] partida
   *[other] partidas
}
count-wins = { $count } { $count ->
    [one] victoria
   *[other] victorias
}
count-boards-solved = { $count } { $count ->
    [one] tablero resuelto
   *[other] tableros resueltos
}
count-letters = { $count } { $count ->
    [one] letra
   *[other] letras
}
count-possible-codes = { $count } { $count ->
    [one] código posible
   *[other] códigos posibles
}
count-spectators = { $count } { $count ->
    [one] espectador
   *[other] espectadores
}
count-extra-attempts = { $count } { $count ->
    [one] intento extra
   *[other] intentos extra
}
count-letters-found = { $count } { $count ->
    [one] letra encontrada
   *[other] letras encontradas
}
count-exact = { $count } { $count ->
    [one] exacta
   *[other] exactas
}
count-misplaced = { $count } { $count ->
    [one] movida
   *[other] movidas
}
count-points = { $count } { $count ->
    [one] punto
   *[other] puntos
}
count-seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
count-misses = { $count } { $count ->
    [one] fallo
   *[other] fallos
}
count-attempts = { $count } { $count ->
    [one] intento
   *[other] intentos
}
count-words = { $count } { $count ->
    [one] palabra
   *[other] palabras
}
count-codes-possible = { $count } { $count ->
    [one] código es posible
   *[other] códigos son posibles
}
count-skipped = { $count } { $count ->
    [one] omitida
   *[other] omitidas
}
count-duplicates = { $count } { $count ->
    [one] repetida
   *[other] repetidas
}
count-perhaps-unfit-children = { $count } quizá no { $count ->
    [one] apta
   *[other] aptas
} para niños
count-easy = { $count } { $count ->
    [one] fácil
   *[other] fáciles
}
count-hard = { $count } { $count ->
    [one] difícil
   *[other] difíciles
}

join-run-by = la dirige { $owner }
join-playing = jugando
join-waiting = esperando
join-password = contraseña
join-closed = cerrada
join-server-needs-update = Necesita actualizarse: su hangmind es más antiguo
join-client-needs-update = Actualiza hangmind aquí: el suyo es más reciente
join-list-too-long = La lista es demasiado larga para este servidor, así que se juegan { $kept } de sus { $of } palabras.
join-displaced = Ahora responde otro servidor en esa dirección, y el tuyo no aparece en otra; para jugar en el nuevo, sal y vuelve a unirte.
join-no-game-found = No se ha encontrado ninguna partida cerca; comprueba que estás en la misma red que el anfitrión y que su cortafuegos deja pasar el puerto { $port }, o escribe la dirección que sale en su pantalla.
join-ssh = ssh -p { $port } Nombre@{ $host }
join-room = { $code }: { $game }, { $count } de { $seats }
join-seats = { $count } { $count ->
    [one] puesto
   *[other] puestos
}

# The built-in word lists, by their language.
list-en = Inglés
    .words = palabras en inglés
list-fr = Francés
    .words = palabras en francés
list-es = Español
    .words = palabras en español

mark-exact = exacta
mark-misplaced = movida
mark-absent = ausente

news-played = { $by } jugó { $guess }: { $answer }
news-played-briefly = { $by } jugó { $guess }
news-finished = { $name } ha terminado.
news-chosen-secret = { $name } ha elegido un secreto.
news-did-not-choose = { $name } no ha elegido, así que el secreto es al azar.
news-took-hint = { $by } pidió un consejo: { $hint }
news-took-hidden-hint = { $by } pidió un consejo.
news-ran-out-time = A { $name } se le acabó el tiempo.
news-turn-skipped = Se ha saltado el turno de { $name }.
news-away = { $name } está ausente.
news-back = { $name } ha vuelto.
news-joined = { $name } ha entrado.
news-left = { $name } se ha ido.
news-removed = Se ha expulsado a { $name }.
news-takes-seat = { $to } ocupa el puesto de { $from }.
news-extra = { $name } tiene { $extra }.
news-now-runs-room = Ahora { $name } dirige la sala.
news-rules-changed = Las reglas han cambiado.
news-play-cut-short = El juego se ha interrumpido.
news-match-paused = La partida está en pausa.
news-resumed = La partida continúa.
news-room-locked = La sala está cerrada.
news-room-unlocked = La sala está abierta.
news-chat-on = El chat está activado.
news-chat-off = El chat está desactivado.
news-ranks-hidden = La clasificación está oculta.
news-ranks-shown = La clasificación está a la vista.
news-miss = fallo
news-word-found = esa es la palabra
news-word-was = La palabra era { $word }
news-code-was = El código era { $code }

rules-players-choose-secrets = los jugadores eligen los secretos
rules-time-a-turn = { $seconds } por turno
rules-of-game = { $title }: { $facts }.
rules-6-letters-fewer = 6 letras o menos
rules-7-letters-more = 7 letras o más
rules-clue-if-one = pista si la hay
rules-letters-only = solo letras
rules-pegs-colors = { $pegs } fichas, { $colors } colores
rules-no-repeats = sin repetir
rules-mark-each-peg = una marca por ficha
rules-own-length = cada palabra con su longitud
rules-first-letter = con la primera letra
rules-strict = cada jugada usa todo lo que se sabe
games-hangman = ahorcado
games-mastermind = mastermind
games-wordmind = wordmind
games-mixed = mixto
games-all = los tres
mode-shared = tablero común
mode-own = un tablero cada uno
mode-race = carrera

scores-none = No hay puntuaciones que mostrar.
scores-so-far = Puntos: { $entries }.

theme-animals = Animales
theme-food = Comida
theme-home = Casa
theme-school = Escuela
theme-nature = Naturaleza
theme-body = Cuerpo
theme-sports = Deportes
theme-jobs = Oficios
theme-transport = Transporte
theme-clothes = Ropa
theme-children = Para niños
