## My words
mine-type = Escribir o pegar palabras
    .about = Crea una lista, por ejemplo las palabras de la semana.
mine-not-saved = aún sin guardar
mine-lists = Mis listas
mine-from-file = Desde un archivo
mine-import = Importar { $name }
mine-no-store = Esta vez no se guarda nada: las palabras se pueden jugar, pero no conservar.
mine-in-groups = { $words } en { $groups } grupos
mine-groups = Grupos

## Typing
mine-new-list = Lista nueva
mine-words = Tus palabras
    .about = Una en cada línea, o con comas. Para dar una pista, escribe: nutria; Flota boca arriba
count-lines = { $count } { $count ->
    [one] línea
   *[other] líneas
}
mine-save = Guardar las palabras
mine-name = Nombre de la lista
    .about = Vale cualquier nombre, y se puede cambiar después. Los jugadores lo ven.
mine-list-number = Lista { $number }
mine-typed = Tu texto
mine-type-first = Todavía no hay palabras; escríbelas o pégalas primero.
mine-whose-clue = La línea { $line } tiene varias palabras y una sola pista, así que todas la reciben. Si es de una sola, vuelve atrás y pon esa palabra en una línea aparte.
mine-use-unkept = Jugarlas sin guardarlas
mine-unkept = { $count ->
    [one] Esta palabra no se guarda, pero se puede jugar ahora.
   *[other] Estas { $count } palabras no se guardan, pero se pueden jugar ahora.
}
mine-kept = La lista { $name } está guardada, con { $size }.
mine-had = Ya en la lista: { $words }.
mine-replace-question = Ya hay una lista llamada { $name }. { $count ->
    [one] Se perdería su única palabra, y estas ocuparían su lugar.
   *[other] Se perderían sus { $count } palabras, y estas ocuparían su lugar.
}
mine-replace-yes = Sí, sustituir sus palabras

## One list
mine-add = Añadir palabras
mine-about-more = Una prueba, práctica en una tableta, el progreso de la semana y las opciones de la lista.
mine-options = Renombrar, exportar o eliminar
mine-find = Buscar una palabra
mine-shown = Filas { $first } a { $last } de { $all }
mine-earlier = Palabras anteriores
mine-later = Más palabras
mine-alphabet = Se juega con este alfabeto: { $name }.
mine-accents-count = Sus acentos cuentan.
mine-other-language = Otro
mine-about-language = Una palabra sin pista toma la pista incluida de este idioma, si la hay.
mine-export = Exportar
    .about = Escribe las palabras, las pistas y los grupos en un archivo para una hoja de cálculo.
mine-name-file = Escribe un nombre para el archivo, como semana.csv.
mine-remove = Eliminar esta lista
mine-remove-question = Se eliminaría la lista { $name }, con { $count ->
    [one] su única palabra
   *[other] sus { $count } palabras
}. Las puntuaciones y las notas se conservan.
mine-remove-yes = Sí, eliminarla
mine-removed = La lista está eliminada.
mine-group-options = Renombrar o eliminar este grupo
mine-group-name = Nombre del grupo
mine-name-group = Un grupo necesita un nombre; escribe uno, como Semana 2.
mine-group-taken = Ya hay un grupo llamado { $name }; elige otro nombre.
mine-remove-group = Eliminar este grupo
mine-remove-group-question = Se eliminaría el grupo { $name }, con { $count ->
    [one] su única palabra
   *[other] sus { $count } palabras
}. Los demás grupos conservan las suyas.
mine-remove-group-yes = Sí, eliminar el grupo

## One row. The first three are also the heads of an exported file, which words/src/file/exported.rs must know.
mine-word = Palabra
mine-clue = Pista
    .about = Las palabras con la misma pista valen todas como respuesta.
mine-group = Grupo
    .about = Por ejemplo, Semana 2. Un grupo se puede jugar por separado.
mine-remove-word = Eliminar esta palabra
mine-built-in-clue = Mientras no le des una pista, tiene la incluida: { $clue }
mine-also-right = También vale para esta pista: { $words }.

## Refusals
mine-no-word = «{ $text }» no se puede jugar: { $why }.
mine-gone = Esa lista se ha eliminado o vaciado entretanto; elige otra.
mine-bad-name = El nombre de una lista tiene de 1 a { $most } caracteres; elige otro.
mine-reserved = El nombre { $name } está reservado para una lista incluida; elige otro.
mine-name-taken = Ya hay una lista llamada { $name }; elige otro nombre.
mine-twice = { $word } ya está; elimina una de las dos, o pon esta en otro grupo.
mine-too-long = Una lista tiene como mucho { $most } palabras; divídela, o juega el archivo con --words.
mine-unknown = No hay ninguna lista de palabras llamada «{ $name }»; prueba una de las tuyas ({ $all }), o una incluida como es/animals.
mine-group-needs-list = Solo tus propias listas tienen grupos; indica también una de ellas.
mine-bad-format = No se puede escribir { $name }; termina su nombre con .csv, .tsv, .txt o .xlsx.
mine-unread = No se pueden leer tus listas: { $cause }; { $way_out }.
mine-unchanged = Tus listas no se han cambiado: { $cause }; { $way_out }.

## Commands
mine-none = Todavía no tienes ninguna lista; elige Mis palabras en el menú, o usa hangmind words add NAME FILE.
mine-exists = Ya hay una lista llamada { $name }, así que no se ha cambiado nada; elige otro nombre, o añade --replace.
mine-needs-folder = Las listas necesitan una carpeta de datos; indica --data-dir.
mine-built-in = { $name } es una lista incluida, y no una de las tuyas; míralas con hangmind words list.

## What an earlier version remembered
mine-older-left = El archivo de palabras { $path } no ha podido pasar a Mis palabras. { $why }
mine-older-guessed = La lista { $name } está ahora en Mis palabras. Su codificación se ha adivinado, y da «{ $samples }». Si no es así, importa allí de nuevo { $path }.
