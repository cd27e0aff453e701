# Model-translated from the English.

# Teams, lessons, classes and their marks.

## Teams

team-red = Zorros Rojos
team-blue = Orcas Azules
team-green = Ranas Verdes
team-yellow = Abejas Doradas
team-purple = Búhos Morados
team-orange = Tigres Naranja
team-teal = Delfines Cian
team-pink = Flamencos Rosa
teams-decimal = { $whole },{ $tenth }
teams-together = Jugadores { $won } · Juego { $lost }
teams-beat-game = ¡Victoria contra el juego, { $won } a { $lost }!
teams-game-wins = Gana el juego, { $lost } a { $won }
teams-win = ¡Ganan { $names }!
teams-arrange = Equipos
teams-deal = Sortear los equipos
teams-move = Pasar a { $team }
teams-yours = Tu equipo: { $team }.
teams-members = Equipo { $team }: { $names }
teams-standing = Equipos: { $entries }
slash-team = pone a alguien en un equipo, como red o blue
slash-shuffle = sortea los equipos

## Teaching a lesson

teach-lesson = Dar una lección
teach-about = Para una clase: equipos, vista en directo y notas que se guardan.
teach-start = Abrir la lección
teach-teacher = Docente
teach-class = Clase
teach-new-class = una clase nueva
teach-class-name = Su nombre
teach-about-class = Las notas se guardan por clase, solo en este ordenador.
teach-name-class = Ponle un nombre a la clase, como 5B.
teach-few-words = { $count ->
    [one] Con { $rounds } rondas y { $count } palabra, se repetirá. Quita rondas o añade palabras.
   *[other] Con { $rounds } rondas y { $count } palabras, algunas se repetirán. Quita rondas o añade palabras.
}
teach-nothing-missed = No consta ninguna palabra fallada; juega antes una partida, o quita --missed.
teach-needs-store = Las notas de una clase necesitan una carpeta de datos; quita --no-store, o indica --data-dir.
class-told = Clase { $class }.
class-who-are-you = ¿Quién eres?
class-not-listed = Mi nombre no está

## A class's list

class-pupils = Alumnos
class-count = { $count } { $count ->
    [one] alumno
   *[other] alumnos
}
class-line = { $class } ({ $pupils }): { $names }
class-about-pupils = Cada alumno elige su nombre en esta lista. Si no hay, la crea la primera lección.
class-import = Importar una lista
class-about-import = La ruta de un archivo de texto, .csv, .xlsx u .ods con un alumno por línea.
class-add = Añadir nombres
class-about-add = Un nombre, o varios separados por punto y coma. «Ruiz, Ana» es una sola alumna.
class-add-them = Añadirlos
class-are-you-sure = ¿Seguro?
class-forget = Olvidar
class-yes-forget = Sí, olvidar para siempre
class-about-rename = Cambia en todas las lecciones.
class-rename-or-forget = Renombrar u olvidar
class-merge = Unir con otro alumno
class-about-merge = Para quien está en la lista con dos nombres.
class-merge-with = ¿Cuál es el otro nombre de { $name }?
class-about-forget = Borra el nombre y las notas de este ordenador.
class-no-classmate = Esta clase no tiene otro alumno; añade antes el nombre en Alumnos.
class-others = Expulsados de una lección, y fuera de la lista
class-delete = Eliminar la clase
class-not-come = Aún faltan ({ $count }): { $names }
marks-delete = Eliminar la lección
marks-correct = Corregir
marks-move = Pasar a otro alumno
marks-about-move = Para quien jugó con un nombre equivocado.
marks-move-to = ¿Quién jugó como { $name }?
marks-swap = Intercambiar con otro alumno
marks-about-swap = Para dos que se cambiaron los nombres.
marks-swap-with = ¿Quién se cambió el nombre con { $name }?
marks-clear = Borrar estas notas
marks-about-clear = La lección cuenta entonces como una ausencia.
marks-change = Cambiar una nota
marks-change-to = La nota de { $name } en { $word }
class-assign = Incorporar { $count } { $count ->
    [one] partida
   *[other] partidas
} sin clase
class-yes-assign = Sí, incorporar
class-none = Aún no hay ninguna clase; elige Clases en el menú, o importa una lista.
class-none-yet = No existe la clase { $name }, ni ninguna otra; dale una lección, o importa su lista.
class-unknown = No existe la clase { $name }; las clases son { $all }.
class-no-pupil = En { $class } nadie se llama { $name }; mira la lista con hangmind pupils list.
class-which = { $name } está en varias clases; elige una con --class.
class-guess-wrong = Si está mal, olvida los nombres mal leídos. Luego guarda el archivo como UTF-8 e impórtalo otra vez, o da a "pupils import" un --encoding como windows-1250, macintosh o cp850.
class-imported = { $count ->
    [0] No había nadie nuevo. Alumnos en { $class }: { $total }.
   *[other] Nombres añadidos: { $names }. Alumnos en { $class }: { $total }.
}
class-renamed = { $from } ahora es { $to }, en todas las lecciones.
class-merged = Las notas de { $from } ahora son de { $to }.
class-now-called = { $from } ahora es { $to }.
class-marks-count = { $count ->
    [one] { $count } nota
   *[other] { $count } notas
}
class-marks-in-lessons = { $marks } en { $count ->
    [one] { $count } lección
   *[other] { $count } lecciones
}
class-merge-question = ¿Unir a { $from } y { $to } en un solo alumno, llamado { $to }? { $from } tiene { $marks }. No se puede deshacer.
class-shared-marks = { $count ->
    [one] Los dos tienen nota en { $count } palabra; solo contará la mejor.
   *[other] Los dos tienen nota en { $count } palabras; solo contarán las mejores.
}
class-yes-merge = Sí, unirlos
class-forget-question = ¿Olvidar a { $name } en { $class }? Se borran para siempre su nombre y { $marks }.
class-also-unfiled = { $count ->
    [one] { $count } partida sin clase también contiene este nombre.
   *[other] { $count } partidas sin clase también contienen este nombre.
}
class-only-unfiled = { $name } no es un alumno, pero { $count ->
    [one] { $count } partida sin clase contiene
   *[other] { $count } partidas sin clase contienen
} este nombre.
class-forget-unfiled-too = { $count ->
    [one] El nombre se quita también de { $count } partida sin clase.
   *[other] El nombre se quita también de { $count } partidas sin clase.
}
class-yes-everywhere = Sí, y en las partidas sin clase
class-everywhere-question = ¿Quitarlo de ahí?
class-try-everywhere = Para quitarlo, ejecuta: hangmind pupils forget "{ $name }" --everywhere
class-forgotten-unfiled = { $name } ya no consta en las partidas ni en la práctica sin clase.
class-in-use = No se ha borrado nada, porque otro hangmind usa esta carpeta de datos y podría volver a escribirlo; detenlo, o usa su propia página.
class-unscrubbed = Se ha borrado, pero quedan copias antiguas en la carpeta de datos: { $cause }; { $way_out }. El próximo inicio de hangmind las eliminará.
class-delete-question = ¿Eliminar la clase { $class }? Se borran para siempre { $pupils } y { $marks }.
class-deleted = La clase { $class } se ha eliminado. Los informes y las partidas que exportaste no cambian.
class-yes-delete = Sí, eliminar para siempre
class-same-pupil = Los dos nombres son { $name }; elige dos alumnos distintos.
class-gone = Ese alumno o esa lección acaba de cambiar o de borrarse; vuelve a mirar la clase.
class-outdated = se ha modificado mientras tanto en otra ventana
class-look-again = vuelve a mirarla
class-no-lesson = "{ $typed }" no es una sola lección; mira sus números con hangmind marks lessons.
class-yes-move = Sí, mover las notas
class-yes-clear = Sí, borrar para siempre
marks-none = { $name } no tiene notas en esa lección ({ $lesson }); elige otra.
marks-move-question = ¿Dar las notas de { $from } a { $to }, solo en esta lección ({ $lesson })? Eso mueve { $marks }.
marks-moved = Las notas de { $from } ahora son de { $to } ({ $lesson }).
marks-swap-question = ¿Intercambiar las notas de { $one } y { $other }, solo en esta lección ({ $lesson })? Eso mueve { $marks }.
marks-swapped = Las notas de { $one } y { $other } se han intercambiado ({ $lesson }).
marks-clear-question = ¿Borrar las notas de { $name } en esta lección ({ $lesson })? Eso borra para siempre { $marks }.
marks-cleared = Las notas de { $name } se han borrado ({ $lesson }).
marks-blank = { $name } no tiene nota para esa palabra en esta lección; elige una palabra que haya jugado.
marks-blank-question = ¿Borrar la nota de { $name } para { $word } ({ $old })? Se borra para siempre.
marks-set = { $name }, { $word }: { $new }, y ya no { $old }.
marks-delete-question = ¿Eliminar esta lección ({ $lesson })? Eso borra para siempre su partida y { $marks }.
marks-delete-pupils = { $count ->
    [one] Con ella desaparece { $count } nombre que solo se escribió en esta lección.
   *[other] Con ella desaparecen { $count } nombres que solo se escribieron en esta lección.
}
marks-deleted = La lección se ha eliminado ({ $lesson }).
marks-word-twice = { $word } salió más de una vez en esta lección; indica el número de su ronda: { $rounds }.
class-forgotten = { $name } ya no consta en { $class }. Los informes y las partidas que exportaste no cambian.
class-assign-question = ¿Asignar { $count } { $count ->
    [one] partida
   *[other] partidas
} sin clase a { $class }? Sus jugadores entran en la lista de la clase.
class-assigned = { $count } { $count ->
    [one] partida es ahora una lección
   *[other] partidas son ahora lecciones
} de { $class }.
class-nothing-unfiled = Ninguna partida de esos días está sin clase.
class-unfiled = { $count } { $count ->
    [one] partida no tiene clase; hangmind pupils assign le da una.
   *[other] partidas no tienen clase; hangmind pupils assign les da una.
}
class-answer = (sí o no)
class-not-confirmed = No se ha cambiado nada; responde sí, o indica --yes.
class-not-changed = La clase no ha cambiado: { $cause }; { $way_out }.
class-file-no-names = { $path } no contiene nombres; escribe un alumno por línea.
roster-too-many-rows = { $path } tiene más de { $most } filas; exporta solo tu clase.
roster-no-class-column = { $path }: ninguna columna parece indicar la clase; nómbrala con --class-column.
roster-no-class = { $path }: «{ $typed }» no nombra una clase concreta; elige entre { $all }.
roster-no-row = { $path }: no hay ningún nombre en la línea { $line }; revisa los números de --skip-rows y --keep-rows.
roster-import = Importar estos alumnos
roster-names = Nombres completos
roster-first-names = Nombres
roster-last-names = Apellidos
roster-class-column = Columna de las clases
roster-class = Clase que se toma
roster-every-class = todas
roster-no-name = sin nombre
roster-no-pupil = no es el nombre de un alumno
roster-adult = un docente u otro adulto
roster-gone = se ha dado de baja
roster-other-class = en otra clase
roster-twice = ya está en la línea { $line }
roster-too-long = demasiado largo para un nombre
roster-chosen = descartado
roster-other-classes = Descartados por estar en otras clases: { $count }.
roster-unsure-sheet = Duda: varias hojas podrían ser la clase: { $all }.
roster-unsure-columns = Duda: los nombres podrían estar en varias columnas: { $all }.
roster-unsure-class = Duda: la lista tiene varias clases, y ninguna es { $class }: { $all }.
roster-unsure-twice = Duda: { $count ->
    [one] la línea { $lines } repite un nombre
   *[other] las líneas { $lines } repiten un nombre
}, que puede ser el de otro niño.
roster-unsure-long = Duda: { $count ->
    [one] la línea { $lines } tiene
   *[other] las líneas { $lines } tienen
} un nombre de más de { $most } caracteres.
roster-settle-sheet = Elige una con --sheet.
roster-settle-columns = Indica los nombres con --name-column, y los apellidos, si van aparte, con --last-name-column.
roster-settle-class = Elige una con --class-value, o toma a todos con --class-value all.
roster-settle-twice = Toma a los dos con --keep-rows { $lines }, o a uno con --skip-rows { $lines }.
roster-settle-long = Acórtalo en el archivo, o descártalo con --skip-rows { $lines }.
roster-not-imported = No se ha importado a nadie.

## Reports

report-marks = Notas
report-lesson-marks = Palabras acertadas (1) y falladas (0)
report-first-try-only = En el dictado solo cuenta el primer intento
report-lesson-unaided = Palabras acertadas sin ayuda (1), o no (0)
report-term-marks = Porcentaje de palabras acertadas
report-term-unaided = Porcentaje de palabras acertadas sin ayuda
report-term-mixed = Porcentaje de aciertos sin ayuda, o con ella en las lecciones de hangmind 1
report-pupil = Alumno
report-team = Equipo
report-everyone = Todos
report-lesson = Lección
report-term = Trimestre
report-found = Aciertos
report-played = Jugadas
report-mark = Nota
report-unaided = Sin ayuda
report-period = { $count } lecciones, de { $from } a { $to }
report-tests = Pruebas
report-word = Palabra
report-missed = Fallos
report-accents = Tildes
report-helped = Con ayuda
report-clue = Pista
report-spellings = Faltas de ortografía
report-typed = Escrito
report-who = Quién
report-only-latest = Solo se muestran las { $count } últimas columnas. Los totales y un archivo guardado las tienen todas.
report-empty = No se han encontrado notas; llegan con la primera palabra que termina un alumno en una lección.
report-bad-date = "{ $typed }" no es una fecha; escribe el año, el mes y el día, como en 2026-09-01.
report-backwards = { $from } es posterior a { $to }; intercambia las dos fechas.
report-bad-format = { $name } no es .xlsx ni .csv; termina el nombre del archivo con uno de los dos.
report-no-workbook = No se ha podido crear el libro ({ $why }); elige menos días, o .csv.
report-progress = Progreso
report-from = Desde
report-to = Hasta
report-show = Mostrar
report-print = Imprimir
report-workbook = Libro (.xlsx)
report-back = Volver a la página del anfitrión
report-about = Quién necesita ayuda, qué palabras costaron, y cada lección y alumno.
report-name-file = Termina su nombre en .xlsx para un libro, o en .csv.
report-chart-key = El porcentaje de aciertos, lección a lección. La línea discontinua es la de la clase.
marks-about-no-class = Cómo va cada jugador fuera de una clase, y sus palabras falladas.
marks-needs-help = Necesitan ayuda
marks-need-help-count = { $count ->
    [one] { $count } alumno necesita ayuda
   *[other] { $count } alumnos necesitan ayuda
}
marks-why-help = Fallaron más de un tercio de las palabras en sus { $lessons } últimas lecciones.
marks-nobody-needs-help = Nadie falló más de un tercio de las palabras en sus { $lessons } últimas lecciones.
marks-lately = Reciente
marks-none-to-play = (ninguna que repetir)
marks-lessons = Lecciones
marks-all-lessons = Las { $count } lecciones
marks-all-of = Todas las notas de { $name }
marks-mark-is = { $percent } % de aciertos
marks-other-spellings = Otras faltas de ortografía
marks-days = Elegir los días
marks-about-days = Escribe el año, el mes y el día, como en 2026-09-01. Puedes dejar vacía cualquier fecha.
marks-day = { $day } { $month }
marks-months = ene feb mar abr may jun jul ago sep oct nov dic
grade-right = acertada
grade-missed = fallada
grade-helped = acertada con un consejo
grade-accents = mal solo en las tildes
grade-none = sin nota
missed-words = Palabras falladas
missed-rule-class = Las palabras que más de un tercio falló la última vez, primero las más difíciles.
missed-rule-pupil = Las palabras falladas la última vez que salieron, primero las más difíciles.
missed-play = Jugar estas palabras
missed-all = Las { $count } palabras falladas
missed-none = No hay ninguna palabra que repetir.
missed-by = La fallaron
missed-of = { $missed } de { $pupils }
teams-points = { $points } de media
teach-all-rules = Todas las reglas
class-no = No, no cambiar nada
class-pick-or-type = Elige tu nombre, o escríbelo.
class-ask-name = ¿Quién eres? Escribe tu número o tu nombre.
class-ask-or-enter = ¿Quién eres? Escribe tu número o tu nombre, o pulsa Intro para { $name }.
class-in-none = En ninguna clase hay alguien que se llame { $name }; mira las listas con hangmind pupils list.
