check-list-flag = Écrit chaque mot : capitales, orthographe et indice, entre tabulations
check-name-counts = { $name } : { $counts }.
check-encoding = Encodage : { $encoding }
check-layout = Disposition : { $layout }
check-groups = Groupes : { $names }
check-clues = Indices : { $clues }
check-clues-masked = Indices où le mot a été masqué : { $clues }
check-alphabet = Alphabet : sans doute { $name } ; --alphabet { $code } distingue { $letters }
check-line = Ligne { $line }, « { $text } » : { $why }
check-skipped-line = Ligne { $line } ignorée, « { $text } » : { $why }
check-more-from-line = { $number } de plus dès la ligne { $line } : { $why }
check-more = Et { $rest } de plus.
check-perhaps-unfit-children = À vérifier pour des enfants : { $words }

cli-usage = Utilisation :
cli-command = COMMANDE
cli-too-many-players = { $needed } joueurs et robots ne tiennent pas dans la salle (places : { $seats }) ; indiquez-en moins.

command-hangmind = Pendu, Mastermind et wordmind à plusieurs. Sans commande, ouvre le menu.
command-join = Rejoint une partie
command-watch = Regarde une partie ; convient à un projecteur
command-completions = Écrit les complétions d'un shell
command-man = Écrit la page de manuel
command-credits = Dit d'où viennent les listes de mots
command-play = Joue sur ce clavier
command-host = Ouvre une salle que d'autres peuvent rejoindre
command-serve = Lance un serveur sans écran ; avec GAME, il garde une salle ouverte
command-web = Héberger depuis une page web, ouverte dans votre navigateur
command-load = Reprend une partie enregistrée
command-replay = Revoit une partie enregistrée
command-scores = Montre les parties passées et le classement général
command-check = Dit ce que donne un fichier de mots
command-words = Garde vos listes de mots, ou vérifie un fichier de mots
command-add = Garde les mots d'un fichier dans une liste, pour --list et les menus
command-remove = Supprime une de vos listes
command-export = Écrit une de vos listes dans un fichier
cli-words-list = Montre vos listes et leurs groupes
cli-word-file = Un fichier de mots, ou le nom d'une liste
cli-list-file = Un fichier de mots
cli-export-file = Le fichier à écrire : .csv, .tsv, .txt ou .xlsx
flag-list = Une de vos listes, ou fr, en, es, ou un thème comme fr/animals (par défaut : la langue)
flag-list-name = Le nom de la liste
flag-replace = Si une liste porte ce nom, remplace ses mots
command-mastermind = Suggère des coups pour une grille jouée ailleurs
command-hangman = Fait jouer à l'expert tous les mots d'une liste
command-wordmind = Suggère des mots pour une grille jouée ailleurs
command-solve = Lance les solveurs

csv-columns = date partie manche jeu joueur rôle secret trouvé essais conseils points
csv-separator = ;

flag-shell = bash, elvish, fish, powershell ou zsh
flag-version = Affiche la version
flag-game = pendu (ou hangman), mastermind, wordmind, mixed (les deux premiers) ou all (les trois)
flag-bots = Robots à ajouter : easy, normal ou expert, comme easy,expert
flag-no-store = Ne garde rien sur le disque
flag-players = Les joueurs de ce clavier, comme Léa,Tom
flag-password = Le mot de passe de la salle
flag-seats = Le nombre de places ; la partie commence quand elles sont prises
flag-on = Ouvre la salle sur un serveur déjà lancé
flag-spectate = Mène la salle sans jouer
flag-max-rate = Messages par seconde et par connexion
flag-max-per-address = Connexions par adresse
flag-address = hôte, hôte:port ou adresse IPv6 (par défaut : cherche sur le réseau local)
flag-room = Le code de la salle (par défaut : la seule ouverte)
flag-file = Une partie enregistrée
flag-host = La rouvre sur le réseau
flag-csv = Une ligne par joueur et par manche, pour un tableur
flag-output = Écrit ces lignes dans un fichier, sans que le shell les abîme
flag-all = Joue tous les secrets, et écrit les totaux
flag-threads = Fils d'exécution (par défaut : un par cœur)
flag-strategy = Comment choisir les coups (expert par défaut)
flag-known = Les seuls mots qu'il connaît (par défaut : la même liste)
flag-guesses = D'autres mots que l'on peut proposer (par défaut : les secrets seuls)
flag-words = Vos propres mots, à la place de --list
flag-sheet = La feuille d'un classeur, par son numéro ou son nom
flag-name-column = La colonne des prénoms, ou des noms entiers, par son numéro ou son titre
flag-last-name-column = La colonne des noms de famille, deux séparées par une virgule, ou none
flag-class-column = La colonne qui donne la classe de chacun, ou none
flag-class-value = Ce que contient cette colonne pour cette classe, ou all
flag-skip-rows = Les lignes qui ne sont pas des élèves, par exemple 3,7
flag-keep-rows = Les lignes qui sont des élèves, quelle que soit leur allure
flag-group = Seulement les mots d'un groupe, par exemple une semaine
flag-header = Si la première ligne nomme les colonnes
flag-word-column = La colonne des mots, par son numéro ou son titre, ou all
flag-clue-column = La colonne des indices, par son numéro ou son titre, ou none
flag-separator = Ce qui sépare les colonnes, comme ";" ou tab, ou none
flag-encoding = Par exemple utf-8, windows-1250, macintosh ou cp850
flag-bind = Où écouter (par défaut : toutes les adresses, port 4264 ; le port 0 en choisit un libre)
flag-ssh = Accueille aussi les joueurs par ssh, à cette adresse
flag-no-web = Ne servir aucune page aux navigateurs
flag-web-host = D'autres noms de ce serveur pour les navigateurs, derrière un proxy par exemple : a.example,b.example
flag-no-open = Seulement afficher le lien
flag-name = Votre nom (par défaut : celui de vos options, sinon, dans un script, celui de votre compte)
flag-lang = La langue (par défaut : celle du système)
flag-plain = Mode ligne, pour les lecteurs d'écran et les scripts
flag-ascii = Dessine en ASCII seulement
flag-theme = Les couleurs
flag-data-dir = Où garder options et parties ; ou HANGMIND_DATA_DIR
flag-no-discovery = Ni annonce ni recherche sur le réseau local ; ou HANGMIND_NO_DISCOVERY=1
flag-help = Affiche cette aide

heading-rules = Règles{ " " }
heading-words = Mots{ " " }
heading-hangman = Pendu{ " " }
heading-mastermind = Mastermind{ " " }
heading-wordmind = Wordmind{ " " }
heading-word-file = Fichier de mots, s'il est mal lu
heading-everywhere = Partout{ " " }
heading-commands = Commandes{ " " }
heading-arguments = Arguments{ " " }
heading-options = Options{ " " }

host-interrupted-match = La partie interrompue reprend dans la salle { $room }.
host-interrupted-waits = Ceci est une nouvelle partie. Celle qui a été interrompue était réglée autrement, et attend sous Continuer dans le menu.
host-name = Hôte

manual-credits = hangmind est un logiciel libre ({ $licence }). Voici les crédits et les conditions de ses listes de mots.{ "\u000A" }

scores-setter = choisit
scores-guesser = devine

serve-room-open = La salle { $code } est ouverte.

solve-feedback-fits-no = Aucun code ne correspond à cette réponse ; retapez-la, ou tapez undo pour en corriger une autre.
solve-try = Jouez { $guess } ({ $left }). Réponse :
solve-type-exact-misplaced = Tapez le nombre de pions bien placés puis mal placés, comme `1 2`. Si vous avez joué un autre code, mettez-le devant, suivi de deux-points. Vous pouvez aussi taper undo ou quit.
solve-type-letter-each = Tapez une lettre par pion : b pour bien placé, m pour mal placé, a pour absent. Si vous avez joué un autre code, mettez-le devant, suivi de deux-points. Vous pouvez aussi taper undo ou quit.
solve-type-marks = Tapez une marque par lettre : b pour bien placée, m pour mal placée, a pour absente. Si vous avez joué un autre mot, mettez-le devant, suivi de deux-points. Vous pouvez aussi taper undo ou quit.
solve-fits-no-word = Aucun mot de la liste ne correspond à ces marques ; retapez-les, tapez undo pour en corriger d'autres, ou recommencez avec une liste plus longue dans --words.
solve-words-possible = { $count } { $count ->
    [one] mot possible
   *[other] mots possibles
}
solve-length-help = Seulement les mots de cette longueur, 4-8 (5 par défaut, hors fichier)
solve-no-secrets = La liste n'a aucun mot simple de { $length } lettres. Essayez une autre valeur de --length, ou une autre liste.
solve-bad-length = Le solveur prend des mots de { $least } à { $most } lettres, et la liste contient { $word }. Choisissez une longueur avec --length.
solve-mixed-lengths = Les secrets doivent tous avoir la même longueur, et la liste contient { $word } et { $other }. Choisissez une longueur avec --length.
solve-no-guesses = Aucun mot de --guesses n'a { $length } lettres, comme les secrets. Donnez une autre liste, ou aucune.
solve-too-large = Ces listes sont trop grandes pour la recherche. Chacune peut avoir { $most } mots de la longueur des secrets, ou moins dans un très grand alphabet.

usage-not-expected-here = « { $argument } » n'est pas attendu ici
usage-no-command = La commande « { $command } » n'existe pas
usage-needs-value = Il faut une valeur à { $argument }
usage-not-value = « { $value } » n'est pas une valeur de { $argument }
usage-conflict = { $argument } ne va pas avec { $other }
usage-missing = Il manque { $argument }
usage-name-and-file = « words { $verb } » prend un nom de liste, puis un fichier ; essayez hangmind words { $verb } automne automne.csv.
usage-needs-one-more = Il manque un mot après « { $command } »
usage-not-utf-8 = Un argument n'est pas en UTF-8 valide
usage-unreadable = Les arguments sont illisibles
usage-try = { $what } ; essayez { $way_out }.

## Classes

command-report = Afficher les notes d'une classe, ou les écrire dans un classeur
command-pupils = Tenir les listes de vos classes
command-list = Afficher les classes et leurs élèves
command-import = Ajouter à une classe les noms d'un fichier
command-rename = Renommer un élève, ou en réunir deux
command-forget = Effacer pour de bon un élève et ses notes
command-assign = Rattacher à une classe les parties qui n'en ont pas
command-merge = Réunir deux élèves, sous le second nom
command-delete-class = Effacer pour de bon une classe, ses élèves et ses notes
command-marks = Corriger les notes d'une leçon
command-lessons = Afficher les leçons d'une classe, avec leurs numéros
command-move = Donner à un autre les notes d'un élève dans une leçon
command-swap = Échanger les notes de deux élèves dans une leçon
command-clear = Effacer les notes d'un élève dans une leçon
command-set = Changer une note
command-delete-lesson = Effacer pour de bon une leçon et ses notes
flag-other = Le nom de l'autre élève
flag-lesson = La leçon : son numéro, son jour comme 2026-09-14, ou last pour la dernière
flag-which-word = Le mot, ou le numéro de sa manche
flag-grade = right (juste), missed (manqué) ou blank (sans note)
flag-everywhere = Retirer aussi le nom des parties sans classe
flag-class = La classe, comme 5B
flag-pupil = Seulement cet élève
flag-who = Le nom de l'élève
flag-new-name = Son nouveau nom
flag-from = À partir de ce jour, comme 2026-09-01
flag-to = Jusqu'à ce jour compris
flag-yes = Ne pas demander de confirmation
flag-missed = Jouer les mots manqués de la classe, de l'élève ou les vôtres, les plus durs d'abord
cli-lesson-class = En faire une leçon, et garder ses notes dans cette classe
cli-report-file = Écrire les notes dans ce fichier .xlsx ou .csv
cli-pupils-file = Un fichier texte, .csv, .xlsx ou .ods, avec un élève par ligne
