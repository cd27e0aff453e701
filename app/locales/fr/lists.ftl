## My words
mine-type = Taper ou coller des mots
    .about = Créez une liste, par exemple les mots de la semaine.
mine-not-saved = pas encore enregistrés
mine-lists = Mes listes
mine-from-file = Depuis un fichier
mine-import = Importer { $name }
mine-no-store = Rien n'est enregistré cette fois : les mots peuvent être joués, mais pas gardés.
mine-in-groups = { $words } en { $groups } groupes
mine-groups = Groupes

## Typing
mine-new-list = Nouvelle liste
mine-words = Vos mots
    .about = Un par ligne, ou avec des virgules. Pour un indice, écrivez : loutre ; Elle flotte sur le dos
count-lines = { $count } { $count ->
    [one] ligne
   *[other] lignes
}
mine-save = Enregistrer les mots
mine-name = Nom de la liste
    .about = N'importe quel nom convient, et il peut changer plus tard. Les joueurs le voient.
mine-list-number = Liste { $number }
mine-typed = Votre texte
mine-type-first = Il n'y a pas encore de mots ; tapez-les ou collez-les d'abord.
mine-whose-clue = La ligne { $line } a plusieurs mots et un seul indice : tous le reçoivent. S'il ne vaut que pour un mot, revenez en arrière et mettez ce mot sur une ligne à part.
mine-use-unkept = Les jouer sans les garder
mine-unkept = { $count ->
    [one] Ce mot n'est pas gardé, mais il peut être joué maintenant.
   *[other] Ces { $count } mots ne sont pas gardés, mais ils peuvent être joués maintenant.
}
mine-kept = La liste { $name } est enregistrée, avec { $size }.
mine-had = Déjà dans la liste : { $words }.
mine-replace-question = Il y a déjà une liste { $name }. { $count ->
    [one] Son seul mot serait perdu, et remplacé par ceux-ci.
   *[other] Ses { $count } mots seraient perdus, et remplacés par ceux-ci.
}
mine-replace-yes = Oui, remplacer ses mots

## One list
mine-add = Ajouter des mots
mine-about-more = Un test, l'entraînement sur tablette, les progrès de la semaine et les options de la liste.
mine-options = Renommer, exporter ou supprimer
mine-find = Chercher un mot
mine-shown = Lignes { $first } à { $last } sur { $all }
mine-earlier = Mots précédents
mine-later = Mots suivants
mine-alphabet = Elle se joue avec cet alphabet : { $name }.
mine-accents-count = Ses accents comptent.
mine-other-language = Une autre
mine-about-language = Un mot sans indice prend l'indice intégré de cette langue, s'il y en a un.
mine-export = Exporter
    .about = Écrit les mots, les indices et les groupes dans un fichier qu'un tableur ouvre.
mine-name-file = Tapez un nom pour le fichier, comme semaine.csv.
mine-remove = Supprimer cette liste
mine-remove-question = La liste { $name } serait supprimée, avec { $count ->
    [one] { $count } mot
   *[other] ses { $count } mots
}. Les scores et les notes restent.
mine-remove-yes = Oui, la supprimer
mine-removed = La liste est supprimée.
mine-group-options = Renommer ou supprimer ce groupe
mine-group-name = Nom du groupe
mine-name-group = Un groupe a besoin d'un nom ; tapez-en un, par exemple Semaine 2.
mine-group-taken = Il y a déjà un groupe { $name } ; choisissez un autre nom.
mine-remove-group = Supprimer ce groupe
mine-remove-group-question = Le groupe { $name } serait supprimé, avec { $count ->
    [one] { $count } mot
   *[other] ses { $count } mots
}. Les autres groupes gardent les leurs.
mine-remove-group-yes = Oui, supprimer le groupe

## One row. The first three are also the heads of an exported file, which words/src/file/exported.rs must know.
mine-word = Mot
mine-clue = Indice
    .about = Les mots qui ont le même indice sont tous de bonnes réponses.
mine-group = Groupe
    .about = Par exemple Semaine 2. Un groupe peut être joué seul.
mine-remove-word = Supprimer ce mot
mine-built-in-clue = Tant que vous ne lui donnez pas d'indice, il a l'indice intégré : { $clue }
mine-also-right = Juste aussi pour cet indice : { $words }.

## Refusals
mine-no-word = « { $text } » ne peut pas être joué : { $why }.
mine-gone = Cette liste a été supprimée ou vidée entre-temps ; choisissez-en une autre.
mine-bad-name = Le nom d'une liste a de 1 à { $most } caractères ; choisissez-en un autre.
mine-reserved = Le nom { $name } est réservé à une liste intégrée ; choisissez-en un autre.
mine-name-taken = Il y a déjà une liste { $name } ; choisissez un autre nom.
mine-twice = { $word } y est déjà ; supprimez l'un des deux, ou donnez un autre groupe à celui-ci.
mine-too-long = Une liste contient au plus { $most } mots ; divisez-la, ou jouez le fichier avec --words.
mine-unknown = Il n'y a pas de liste de mots « { $name } » ; essayez une des vôtres ({ $all }), ou une liste intégrée comme fr/animals.
mine-group-needs-list = Seules vos propres listes ont des groupes ; nommez aussi l'une d'elles.
mine-bad-format = { $name } ne peut pas être écrit ; terminez son nom par .csv, .tsv, .txt ou .xlsx.
mine-unread = Vos listes ne peuvent pas être lues : { $cause } ; { $way_out }.
mine-unchanged = Vos listes n'ont pas été modifiées : { $cause } ; { $way_out }.

## Commands
mine-none = Vous n'avez pas encore de liste ; choisissez Mes mots dans le menu, ou utilisez hangmind words add NAME FILE.
mine-exists = Il y a déjà une liste { $name }, donc rien n'a changé ; choisissez un autre nom, ou ajoutez --replace.
mine-needs-folder = Les listes demandent un dossier de données ; indiquez --data-dir.
mine-built-in = { $name } est une liste intégrée, et non une des vôtres ; voyez-les avec hangmind words list.

## What an earlier version remembered
mine-older-left = Le fichier de mots { $path } n'a pas pu entrer dans Mes mots. { $why }
mine-older-guessed = La liste { $name } est maintenant dans Mes mots. Son encodage a été deviné, et donne « { $samples } ». Si c'est faux, importez-y de nouveau { $path }.
