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

command-hangmind = Pendu et Mastermind à plusieurs. Sans commande, ouvre le menu.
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
command-solve = Lance les solveurs

csv-columns = date partie manche jeu joueur rôle secret trouvé essais conseils points
csv-separator = ;

flag-shell = bash, elvish, fish, powershell ou zsh
flag-version = Affiche la version
flag-game = pendu (ou hangman), mastermind, ou mixed pour alterner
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
flag-words = Vos propres mots, à la place de --list
flag-sheet = La feuille d'un classeur, par son numéro ou son nom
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
flag-name = Votre nom (par défaut : le dernier utilisé)
flag-lang = La langue (par défaut : celle du système)
flag-plain = Mode ligne, pour les lecteurs d'écran et les scripts
flag-ascii = Dessine en ASCII seulement
flag-theme = Les couleurs
flag-data-dir = Où garder options et parties ; ou HANGMIND_DATA_DIR
flag-no-discovery = Ni annonce ni recherche sur le réseau local ; ou HANGMIND_NO_DISCOVERY=1
flag-help = Affiche cette aide

heading-rules = Règles{ " " }
heading-hangman = Pendu{ " " }
heading-mastermind = Mastermind{ " " }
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

usage-not-expected-here = « { $argument } » n'est pas attendu ici
usage-no-command = La commande « { $command } » n'existe pas
usage-needs-value = Il faut une valeur à { $argument }
usage-not-value = « { $value } » n'est pas une valeur de { $argument }
usage-conflict = { $argument } ne va pas avec { $other }
usage-missing = Il manque { $argument }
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
flag-class = La classe, comme 5B
flag-pupil = Seulement cet élève
flag-who = Le nom de l'élève
flag-new-name = Son nouveau nom
flag-from = À partir de ce jour, comme 2026-09-01
flag-to = Jusqu'à ce jour compris
flag-yes = Ne pas demander de confirmation
flag-missed = Jouer les mots les plus difficiles pour la classe, l'élève ou vous
cli-lesson-class = En faire une leçon, et garder ses notes dans cette classe
cli-report-file = Écrire les notes dans ce fichier .xlsx ou .csv
cli-pupils-file = Un fichier texte, .csv, .xlsx ou .ods, avec un élève par ligne
