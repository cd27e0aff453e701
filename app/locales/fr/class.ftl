# Les équipes, les leçons, les classes et leurs notes.

## Teams

team-red = Renards rouges
team-blue = Baleines bleues
team-green = Grenouilles vertes
team-yellow = Abeilles jaunes
team-purple = Hiboux violets
team-orange = Tigres orange
team-teal = Dauphins turquoise
team-pink = Flamants roses
teams-decimal = { $whole },{ $tenth }
teams-together = Joueurs { $won } · Jeu { $lost }
teams-beat-game = Vous battez le jeu, { $won } à { $lost } !
teams-game-wins = Le jeu gagne, { $lost } à { $won }
teams-win = Victoire des { $names } !
teams-arrange = Équipes
teams-deal = Tirer les équipes au sort
teams-move = Mettre chez les { $team }
teams-yours = Vous êtes chez les { $team }.
teams-members = Équipe des { $team } : { $names }
teams-standing = Équipes : { $entries }
slash-team = met quelqu'un dans une équipe, comme red ou blue
slash-shuffle = tire les équipes au sort

## Teaching a lesson

teach-lesson = Faire cours
teach-about = Pour une classe : équipes, suivi en direct et notes à garder.
teach-start = Ouvrir la leçon
teach-teacher = Prof
teach-class = Classe
teach-new-class = nouvelle classe
teach-class-name = Son nom
teach-about-class = Les notes sont gardées par classe, sur cet ordinateur seulement.
teach-name-class = Donnez un nom à la classe, comme 5B.
teach-few-words = { $count ->
    [one] En { $rounds } manches, { $count } seul mot reviendra. Réduisez les manches, ou ajoutez des mots.
   *[other] En { $rounds } manches, certains des { $count } mots reviendront. Réduisez les manches, ou ajoutez des mots.
}
teach-nothing-missed = Aucun mot manqué n'est enregistré pour cela ; jouez d'abord une partie, ou retirez --missed.
teach-needs-store = Les notes d'une classe demandent un dossier de données ; retirez --no-store, ou donnez --data-dir.
class-told = Classe { $class }.
class-who-are-you = Qui êtes-vous ?
class-not-listed = Mon nom n'est pas là

## A class's list

class-pupils = Élèves
class-count = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
class-line = { $class } ({ $pupils }) : { $names }
class-about-pupils = Les élèves choisissent leur nom dans cette liste. Sinon, la première leçon la crée.
class-import = Importer une liste
class-about-import = Le chemin d'un fichier texte, .csv, .xlsx ou .ods, avec un élève par ligne.
class-add = Ajouter des noms
class-about-add = Un nom, ou plusieurs séparés par des points-virgules. « Roy, Zoé » est une seule élève.
class-add-them = Les ajouter
class-are-you-sure = Confirmez-vous ?
class-forget = Oublier
class-yes-forget = Oui, oublier pour de bon
class-about-rename = Il change dans toutes les leçons.
class-rename-or-forget = Renommer ou oublier
class-merge = Réunir avec un autre élève
class-about-merge = Pour un enfant qui figure sous deux noms.
class-merge-with = Quel est l'autre nom de { $name } ?
class-about-forget = Efface le nom et les notes de cet ordinateur.
class-no-classmate = Cette classe n'a pas d'autre élève ; ajoutez d'abord le nom sous Élèves.
class-others = Exclus d'une leçon, et hors de la liste
class-delete = Supprimer la classe
class-not-come = Pas encore là ({ $count }) : { $names }
marks-delete = Supprimer la leçon
marks-correct = Corriger
marks-move = Donner à un autre élève
marks-about-move = Pour un enfant qui a joué sous un autre nom.
marks-move-to = Qui a joué sous le nom de { $name } ?
marks-swap = Échanger avec un autre élève
marks-about-swap = Pour deux enfants qui ont pris chacun le nom de l'autre.
marks-swap-with = Qui a échangé son nom avec { $name } ?
marks-clear = Effacer ces notes
marks-about-clear = La leçon compte alors comme une absence.
marks-change = Changer une note
marks-change-to = La note de { $name } pour { $word }
class-assign = { $count ->
    [one] Rattacher { $count } partie sans classe
   *[other] Rattacher { $count } parties sans classe
}
class-yes-assign = Oui, les rattacher
class-none = Il n'y a pas encore de classe ; choisissez Classes dans le menu, ou importez une liste.
class-none-yet = Il n'y a pas de classe { $name }, ni aucune autre ; faites-lui cours, ou importez sa liste.
class-unknown = Il n'y a pas de classe { $name } ; les classes sont { $all }.
class-no-pupil = La classe { $class } n'a pas d'élève nommé { $name } ; voyez sa liste avec hangmind pupils list.
class-which = { $name } est dans plusieurs classes ; choisissez-en une avec --class.
class-guess-wrong = Si c'est faux, oubliez les noms mal lus. Enregistrez ensuite le fichier en UTF-8 et importez-le de nouveau, ou donnez à « pupils import » un --encoding tel que windows-1250, macintosh ou cp850.
class-imported = { $count ->
    [0] Personne de nouveau. Élèves en { $class } : { $total }.
   *[other] Ajout de { $names }. Élèves en { $class } : { $total }.
}
class-renamed = { $from } s'appelle désormais { $to }, dans toutes les leçons.
class-merged = Les notes de { $from } sont désormais celles de { $to }.
class-now-called = { $from } s'appelle désormais { $to }.
class-marks-count = { $count ->
    [one] { $count } note
   *[other] { $count } notes
}
class-marks-in-lessons = { $marks } dans { $count ->
    [one] { $count } leçon
   *[other] { $count } leçons
}
class-merge-question = Réunir { $from } et { $to } en un seul élève, nommé { $to } ? { $from } a { $marks }. C'est définitif.
class-shared-marks = { $count ->
    [one] Les deux ont une note sur { $count } mot ; seule la meilleure comptera.
   *[other] Les deux ont une note sur { $count } mots ; seules les meilleures compteront.
}
class-yes-merge = Oui, les réunir
class-forget-question = Oublier { $name } en { $class } ? Cela efface pour de bon son nom et { $marks }.
class-also-unfiled = { $count ->
    [one] { $count } partie sans classe contient aussi ce nom.
   *[other] { $count } parties sans classe contiennent aussi ce nom.
}
class-only-unfiled = { $name } n'est pas un élève, mais { $count ->
    [one] { $count } partie sans classe contient
   *[other] { $count } parties sans classe contiennent
} ce nom.
class-forget-unfiled-too = { $count ->
    [one] Le nom est aussi retiré de { $count } partie sans classe.
   *[other] Le nom est aussi retiré de { $count } parties sans classe.
}
class-yes-everywhere = Oui, et dans les parties sans classe
class-everywhere-question = L'en retirer ?
class-try-everywhere = Pour l'en retirer, lancez : hangmind pupils forget "{ $name }" --everywhere
class-forgotten-unfiled = { $name } ne figure plus dans les parties ni dans l'entraînement sans classe.
class-in-use = Rien n'a été effacé : un autre hangmind utilise ce dossier de données et pourrait tout réécrire ; arrêtez-le, ou passez par sa propre page.
class-unscrubbed = C'est effacé, mais il en reste d'anciennes copies dans le dossier de données : { $cause } ; { $way_out }. Le prochain démarrage de hangmind les supprimera.
class-delete-question = Supprimer la classe { $class } ? Cela efface pour de bon { $pupils } et { $marks }.
class-deleted = La classe { $class } est supprimée. Les bilans et sauvegardes que vous avez exportés ne changent pas.
class-yes-delete = Oui, supprimer pour de bon
class-same-pupil = Les deux noms désignent { $name } ; choisissez deux élèves différents.
class-gone = Cet élève ou cette leçon vient de changer ou de disparaître ; consultez de nouveau la classe.
class-outdated = elle a été modifiée entre-temps dans une autre fenêtre
class-look-again = consultez-la de nouveau
class-no-lesson = « { $typed } » ne désigne pas une seule leçon ; voyez leurs numéros avec hangmind marks lessons.
class-yes-move = Oui, déplacer les notes
class-yes-clear = Oui, effacer pour de bon
marks-none = { $name } n'a pas de notes dans cette leçon ({ $lesson }) ; choisissez-en une autre.
marks-move-question = Donner les notes de { $from } à { $to }, pour cette leçon seulement ({ $lesson }) ? Cela déplace { $marks }.
marks-moved = Les notes de { $from } sont désormais celles de { $to } ({ $lesson }).
marks-swap-question = Échanger les notes de { $one } et de { $other }, pour cette leçon seulement ({ $lesson }) ? Cela déplace { $marks }.
marks-swapped = Les notes de { $one } et de { $other } sont échangées ({ $lesson }).
marks-clear-question = Effacer les notes de { $name } dans cette leçon ({ $lesson }) ? Cela efface pour de bon { $marks }.
marks-cleared = Les notes de { $name } sont effacées ({ $lesson }).
marks-blank = { $name } n'a pas de note pour ce mot dans cette leçon ; choisissez un mot joué.
marks-blank-question = Effacer la note de { $name } pour { $word } ({ $old }) ? C'est définitif.
marks-set = { $name }, { $word } : { $new }, et non plus { $old }.
marks-delete-question = Supprimer cette leçon ({ $lesson }) ? Cela efface pour de bon sa partie et { $marks }.
marks-delete-pupils = { $count ->
    [one] { $count } nom tapé seulement dans cette leçon disparaît avec elle.
   *[other] { $count } noms tapés seulement dans cette leçon disparaissent avec elle.
}
marks-deleted = La leçon est supprimée ({ $lesson }).
marks-word-twice = { $word } est venu plusieurs fois dans cette leçon ; donnez plutôt le numéro de sa manche : { $rounds }.
class-forgotten = { $name } ne figure plus en { $class }. Les bilans et sauvegardes que vous avez exportés ne changent pas.
class-assign-question = { $count ->
    [one] Rattacher { $count } partie sans classe à la { $class } ? Ses joueurs entrent dans la liste.
   *[other] Rattacher { $count } parties sans classe à la { $class } ? Leurs joueurs entrent dans la liste.
}
class-assigned = { $count ->
    [one] { $count } partie est devenue une leçon de la { $class }.
   *[other] { $count } parties sont devenues des leçons de la { $class }.
}
class-nothing-unfiled = Aucune partie de ces jours-là n'est sans classe.
class-unfiled = { $count ->
    [one] { $count } partie est sans classe ; hangmind pupils assign lui en donne une.
   *[other] { $count } parties sont sans classe ; hangmind pupils assign leur en donne une.
}
class-answer = (oui ou non)
class-not-confirmed = Rien n'a changé ; répondez oui, ou donnez --yes.
class-not-changed = La classe n'a pas changé : { $cause } ; { $way_out }.
class-file-no-names = { $path } ne contient aucun nom ; écrivez un élève par ligne.
roster-too-many-rows = { $path } a plus de { $most } lignes ; n'exportez que votre classe.
roster-no-class-column = { $path } : aucune colonne ne semble donner la classe ; indiquez-la avec --class-column.
roster-no-class = { $path } : « { $typed } » ne désigne pas une classe précise ; choisissez parmi { $all }.
roster-no-row = { $path } : il n'y a pas de nom à la ligne { $line } ; vérifiez les numéros après --skip-rows et --keep-rows.
roster-import = Importer ces élèves
roster-names = Noms
roster-first-names = Prénoms
roster-last-names = Noms de famille
roster-class-column = Colonne des classes
roster-class = Classe à prendre
roster-every-class = toutes
roster-no-name = pas de nom
roster-no-pupil = ce n'est pas un nom d'élève
roster-adult = un enseignant ou un autre adulte
roster-gone = a quitté l'école
roster-other-class = dans une autre classe
roster-twice = déjà à la ligne { $line }
roster-too-long = trop long pour un nom
roster-chosen = écarté
roster-other-classes = Écartés, car dans d'autres classes : { $count }.
roster-unsure-sheet = Doute : plusieurs feuilles pourraient être la classe : { $all }.
roster-unsure-columns = Doute : les noms pourraient être dans plusieurs colonnes : { $all }.
roster-unsure-class = Doute : la liste a plusieurs classes, et aucune n'est { $class } : { $all }.
roster-unsure-twice = Doute : { $count ->
    [one] la ligne { $lines } répète un nom
   *[other] les lignes { $lines } répètent un nom
}, qui est peut-être celui d'un autre enfant.
roster-unsure-long = Doute : { $count ->
    [one] la ligne { $lines } a
   *[other] les lignes { $lines } ont
} un nom de plus de { $most } caractères.
roster-settle-sheet = Choisissez-en une avec --sheet.
roster-settle-columns = Indiquez les prénoms ou les noms entiers avec --name-column, et les noms de famille avec --last-name-column.
roster-settle-class = Choisissez-en une avec --class-value, ou prenez tout le monde avec --class-value all.
roster-settle-twice = Prenez les deux avec --keep-rows { $lines }, ou un seul avec --skip-rows { $lines }.
roster-settle-long = Raccourcissez-le dans le fichier, ou écartez-le avec --skip-rows { $lines }.
roster-not-imported = Personne n'a été importé.

## Reports

report-marks = Notes
report-lesson-marks = Mots trouvés (1) et ratés (0)
report-first-try-only = En dictée, seul le premier essai compte
report-lesson-unaided = Mots trouvés sans aide (1), ou non (0)
report-term-marks = Part des mots trouvés
report-term-unaided = Part des mots trouvés sans aide
report-term-mixed = Part des mots trouvés sans aide, ou avec dans les leçons de hangmind 1
report-pupil = Élève
report-team = Équipe
report-everyone = Ensemble
report-lesson = Leçon
report-term = Trimestre
report-found = Trouvés
report-played = Joués
report-mark = Note
report-unaided = Sans aide
report-period = { $count } leçons, du { $from } au { $to }
report-tests = Tests
report-word = Mot
report-missed = Raté
report-accents = Accents
report-helped = Avec aide
report-clue = Indice
report-spellings = Fautes d'orthographe
report-typed = Tapé
report-who = Qui
report-only-latest = Seules les { $count } dernières colonnes sont affichées. Les totaux et un fichier enregistré les ont toutes.
report-empty = Aucune note ne correspond ; elles arrivent dès qu'un élève finit un mot en leçon.
report-bad-date = « { $typed } » n'est pas une date ; écrivez l'année, le mois et le jour, comme 2026-09-01.
report-backwards = Le { $from } est après le { $to } ; échangez les deux dates.
report-bad-format = { $name } n'est ni .xlsx ni .csv ; terminez le nom du fichier par l'un des deux.
report-no-workbook = Le classeur n'a pas pu être créé ({ $why }) ; choisissez moins de jours, ou .csv.
report-progress = Progression
report-from = Du
report-to = Au
report-show = Afficher
report-print = Imprimer
report-workbook = Classeur (.xlsx)
report-back = Retour à la page de l'hôte
report-about = Qui a besoin d'aide, quels mots ont posé problème, et chaque leçon et élève.
report-name-file = Terminez son nom par .xlsx pour un classeur, ou par .csv.
report-chart-key = La part des mots trouvés, leçon après leçon. La courbe en tirets est celle de la classe.
marks-about-no-class = Où en est chaque joueur hors d'une classe, et ses mots manqués.
marks-needs-help = Besoin d'aide
marks-need-help-count = { $count ->
    [one] { $count } élève a besoin d'aide
   *[other] { $count } élèves ont besoin d'aide
}
marks-why-help = Plus d'un tiers de mots manqués à leurs { $lessons } dernières leçons.
marks-nobody-needs-help = Personne n'a manqué plus d'un tiers des mots à ses { $lessons } dernières leçons.
marks-lately = Récemment
marks-none-to-play = (aucun à rejouer)
marks-lessons = Leçons
marks-all-lessons = Les { $count } leçons
marks-all-of = Toutes les notes de { $name }
marks-mark-is = { $percent } % de réussite
marks-other-spellings = Autres fautes d'orthographe
marks-days = Choisir les jours
marks-about-days = Écrivez l'année, le mois et le jour, comme 2026-09-01. Chaque date peut rester vide.
marks-day = { $day } { $month }
marks-months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
grade-right = juste
grade-missed = manqué
grade-helped = trouvé avec un conseil
grade-accents = faux par les accents seuls
grade-none = pas de note
missed-words = Mots manqués
missed-rule-class = Les mots que plus d'un tiers ont manqués la dernière fois, les plus durs d'abord.
missed-rule-pupil = Les mots manqués la dernière fois qu'ils sont sortis, les plus durs d'abord.
missed-play = Jouer ces mots
missed-all = Les { $count } mots manqués
missed-none = Il n'y a aucun mot à rejouer.
missed-by = Manqué par
missed-of = { $missed } sur { $pupils }
teams-points = { $points } points chacun
teach-all-rules = Toutes les règles
class-no = Non, ne rien changer
class-pick-or-type = Choisissez votre prénom, ou tapez-le.
class-ask-name = Qui êtes-vous ? Tapez votre numéro, ou votre prénom.
class-ask-or-enter = Qui êtes-vous ? Tapez votre numéro ou votre prénom, ou Entrée pour { $name }.
class-in-none = Aucune classe n'a d'élève nommé { $name } ; voyez les listes avec hangmind pupils list.
