cause-accents = beaucoup de mots ne diffèrent que par leurs accents
cause-repeats = les mêmes mots reviennent sans cesse, comme des catégories
cause-script = les mots sont en écriture { $script }, et seules les lettres latines, grecques et cyrilliques se jouent
cause-two-scripts = la liste mêle deux alphabets, et seul le plus fréquent est joué
cause-encoding = les lettres semblent abîmées, l'encodage est peut-être faux
cause-separator = « { $character } » figure dans beaucoup de mots, et sépare peut-être les colonnes
cause-column = les mots sont peut-être dans une autre colonne
cause-try = { $cause } ; essayez { $flag }

document-word = un document Word
document-pdf = un document PDF
document-rich-text = un document en texte enrichi
document-office = un document de bureautique
document-old-excel = un classeur Excel au format binaire
document-locked = un classeur protégé par un mot de passe
document-web-page = une page web ou un document XML
document-picture = une image
document-archive = une archive compressée
document-binary = autre chose que du texte

file-summary = { $name } : { $facts }.
file-guessed-encoding = L'encodage a été deviné : { $encoding }, ce qui donne « { $samples } ».
file-guess-choose = Si c'est faux, choisissez-en un autre sous Encodage.
file-guess-flag = Si c'est faux, indiquez-en un autre avec --encoding, par exemple windows-1250, macintosh ou cp850, ou enregistrez le fichier en UTF-8.
file-words-column-clues = mots en colonne { $word } et indices en colonne { $clue }
file-words-column = mots en colonne { $word }
file-separated = séparés par des { $separators }
file-one-word-line = un mot par ligne
file-split-at-spaces = pris pour une liste de mots séparés par des espaces
file-word-above-clue = chaque mot au-dessus de son indice
file-list-words = une liste de mots { $separated }
file-every-cell = un mot par cellule
file-sheet = feuille « { $name } », { $place }
file-hunspell-dictionary = un dictionnaire hunspell
file-khangman-vocabulary = un vocabulaire KHangMan
file-tabs = tabulations
file-semicolons = points-virgules
file-commas = virgules
file-bars = barres verticales
file-colons = deux-points
file-equals-signs = signes égal
file-dashes = tirets
file-slashes = barres obliques
file-spaces = espaces
file-taken-title = pris pour un titre
file-taken-header-row = pris pour un en-tête
file-taken-note = pris pour une remarque
file-took-header = La ligne { $line }, « { $text } », a été prise pour un en-tête ; --header no la garde.
file-line-of-sheet = { $line } de { $sheet }
file-repeats = Mots qui reviennent dans un autre groupe : { $n }
file-nothing-column-words = rien dans la colonne des mots
file-word-needs-least = un mot a au moins 2 lettres
file-word-most-30 = un mot a au plus 30 lettres
file-not-letter = « { $character } » n'est ni une lettre, ni un trait d'union, ni une apostrophe
file-stray-letter = « { $character } » vient d'un autre alphabet que le reste
file-other-script = « { $character } » est en écriture { $script } ; seules les lettres latines, grecques et cyrilliques se jouent
file-script = { $script ->
    [Han] chinoise ou japonaise (han)
    [Hiragana] japonaise (hiragana)
    [Katakana] japonaise (katakana)
    [Hangul] coréenne (hangeul)
    [Arabic] arabe
    [Hebrew] hébraïque
    [Armenian] arménienne
    [Georgian] géorgienne
    [Thai] thaïe
   *[other] { $script }
}
file-duplicate = se joue comme « { $twin } »
file-same-again = il est déjà dans la liste
file-room-takes = Une salle en prend { $most }.
file-hyphens-apostrophes-belong = traits d'union et apostrophes se placent entre des lettres
file-comments-dividers = Commentaires et séparations : { $n }
file-clues-cut-short = Indices raccourcis : { $n }
file-rows-unused-columns = Lignes aux colonnes inutilisées : { $n }
file-sheets-not-used = Feuilles inutilisées : { $names }
unsure = Doute : { $count ->
    [one] ligne
   *[other] lignes
} { $lines } (« { $text } ») : { $why }.
unsure-and-more = { $lines } et { $more } de plus
unsure-flag = { $cause } ; dans ce cas, utilisez { $flag }
unsure-left-out = écarté comme titre, en-tête ou remarque, mais ce sont peut-être des mots à jouer
unsure-kept = joué, mais c'est peut-être un titre ou une remarque ; dans ce cas, ajoutez deux-points à la fin ou # au début
unsure-spaces = coupé aux espaces, mais chaque ligne est peut-être une expression
unsure-grid = chaque case est jouée, mais certaines sont peut-être des indices
unsure-columns = une colonne est jouée, mais les autres contiennent peut-être aussi des mots
unsure-blocks = lu comme des listes côte à côte, mais c'est peut-être un seul tableau
unsure-separator = le mot et son indice sont peut-être séparés autrement que sur les autres lignes

host-address-gone = { $former } n'est plus utilisable ; les invités doivent prendre l'adresse affichée.
host-to-join = Pour jouer : hangmind join { $address }
host-in-browser = Dans un navigateur : { $link }
host-still-nobody = Toujours personne ? Demandez au service informatique de supprimer les règles du pare-feu qui bloquent hangmind, et d'ouvrir le port TCP { $port }.
host-page-open = Le jeu tourne tant que cette fenêtre reste ouverte. Si la page de l'hôte ne s'est pas ouverte dans votre navigateur, suivez ce lien, et gardez-le pour vous.
host-page-stop = Arrêter le serveur
host-page-stop-question = Arrêter le serveur, et toutes ses parties ?
host-no-web = Ce hangmind a été compilé sans ses pages ; compilez-le avec --features web.
host-nothing-installed-ssh = Sans rien installer : ssh -p { $port } Nom@{ $ip }
host-hangmind-built-without = Ce hangmind a été compilé sans ssh ; retirez --ssh, ou compilez-le avec --features ssh.
host-game-cannot-announced = La partie ne peut pas être annoncée sur le réseau ({ $error }) ; les joueurs devront taper son adresse.

link-guest-has-no-files = Un invité n'a pas accès aux fichiers de l'hôte ; installez hangmind pour cela.
link-no-answer = Le serveur ne répond pas ; vérifiez son adresse et son port, et que c'est bien hangmind.
link-not-hangmind = Ce qui répond là n'est pas hangmind ; vérifiez l'adresse et le port.
link-client-too-old = Le serveur parle la version { $theirs } du protocole et ce programme la version { $ours } ; mettez hangmind à jour sur cette machine.
link-server-too-old = Le serveur parle la version { $theirs } du protocole et ce programme la version { $ours } ; mettez hangmind à jour sur le serveur.
link-lost = La connexion au serveur est perdue ; vérifiez le réseau et le serveur, puis rejoignez la partie.
link-nonsense = Le serveur a envoyé un message incompréhensible ; mettez hangmind à jour sur les deux machines.

local-discovery-off = La salle { $room } ne peut pas être cherchée, car la recherche est désactivée ; ajoutez l'adresse affichée sur l'écran de l'hôte.
local-match-gone = Cette partie n'attend plus ; elle est peut-être ouverte dans une autre fenêtre.

net-not-address = « { $typed } » n'est pas une adresse ; écrivez par exemple 192.168.1.20 ou 192.168.1.20:{ $default_port }.
net-no-machine-called = Aucune machine ne s'appelle { $host } ; vérifiez l'orthographe, ou tapez son adresse numérique.
net-no-server-running = Aucun serveur ne tourne sur { $host } au port { $port } ; vérifiez l'adresse et le port sur l'écran de l'hôte, ainsi que son pare-feu.
net-unreachable = { $host } est injoignable ; vérifiez l'adresse, que vous êtes sur le même réseau, et que le pare-feu de l'hôte laisse passer le port { $port }.
net-mac-permission = Sur ce Mac, autorisez aussi votre terminal dans Réglages Système > Confidentialité et sécurité > Réseau local.
net-port-already-use = Le port { $port } est déjà utilisé, peut-être par un autre hangmind ; arrêtez-le, ou essayez { $flag } { $other }.
net-not-our-address = { $host } n'est pas une adresse de cette machine ; essayez { $flag } 0.0.0.0 pour les prendre toutes.
net-port-failed = Le port { $port } ne peut pas être ouvert ({ $error }) ; essayez { $flag } { $other }.
net-no-game-nearby = Aucune partie à proximité n'a de salle { $room } ; vérifiez le code sur l'écran de l'hôte, ou lancez `hangmind join` pour voir les salles.

save-no-file = Le fichier { $name } n'existe pas ; vérifiez son nom et son dossier.
save-cannot-read = { $name } ne peut pas être lu ({ $error }) ; choisissez un fichier enregistré par hangmind.
save-line = { $name }, ligne { $line } : { $why }
save-not-hangmind-save = ce n'est pas une sauvegarde de hangmind ; choisissez un fichier enregistré par hangmind.
save-version-newer = cette sauvegarde (version { $version }) est trop récente pour ce programme ; mettez hangmind à jour.
save-line-damaged = cette ligne est abîmée ; corrigez-la dans un éditeur de texte, ou prenez une autre copie.
save-impossible = les règles ne permettent pas cela à ce moment de la partie ; annulez la modification, ou prenez une autre copie.
save-cut-short = la sauvegarde s'arrête avant sa dernière ligne, « end » ; copiez-la de nouveau.
save-bad-record = Le relevé de la partie envoyé par le serveur est illisible ; mettez hangmind à jour.

settings-not-kept = Vos options n'ont pas pu être gardées dans { $path } ({ $error }) ; essayez un autre --data-dir.
settings-damaged = { $path } ne peut pas être lu en entier : les nouvelles options ne sont pas gardées ; corrigez-le ou supprimez-le.
settings-newer = { $path } vient d'un hangmind plus récent : les nouvelles options ne sont pas gardées ; mettez hangmind à jour.

ssh-bad-name = L'invité ssh à { $ip } n'a pas pu entrer, car son terminal n'envoie pas d'UTF-8 ; il doit taper son nom sans accents.
ssh-only-here = Un invité ne peut jouer que sur ce serveur ; installez hangmind pour en joindre un autre.
ssh-how-to-name-room = Pour choisir une salle ou donner son mot de passe, ajoutez à ssh : -o "SetEnv HANGMIND_ROOM=CODE HANGMIND_PASSWORD=MOT"
ssh-guest = Invité
ssh-bad-key = La clé ssh { $path } est inutilisable ({ $error }), une clé provisoire la remplace ; supprimez ce fichier, ou essayez un autre --data-dir.

store-refused = { $cause } ; { $way_out }.
store-delayed = Attention : { $cause } ; le jeu n'est pas enregistré pour l'instant ; { $way_out } avant de quitter, et il le sera.
store-caught-up = Le jeu est de nouveau enregistré, et rien n'a été perdu.
store-stopped = Attention : { $cause } ; le jeu continue sans être enregistré ; { $way_out }.
store-lost = Une partie de ce qui a été joué n'a pas pu être enregistrée, et est perdue : { $why }
store-no-lesson = Les notes de cette leçon ne peuvent pas être enregistrées : { $why }
store-lesson-question = Ouvrir quand même la leçon ?
store-lesson-no = Non, revenir
store-lesson-yes = Oui, l'ouvrir quand même
store-incomplete = Le résultat est incomplet, car une partie abîmée a été laissée de côté ; une sauvegarde du dossier de données l'a peut-être encore.
store-damaged-match-of = Attention : la partie du { $date } est abîmée dans { $name }, et a été laissée de côté.
store-damaged-match = Attention : une partie est abîmée dans { $name }, et a été laissée de côté.
store-log-lost = Attention : hangmind a été interrompu, puis hangmind.db-wal a disparu de { $name } ; les derniers coups peuvent manquer. Gardez toujours ce fichier avec hangmind.db.
store-upgraded = Vos scores et vos classes ont été mis à niveau pour cette version de hangmind. Une copie d'avant se trouve dans { $copy }.
store-no-secret = Attention : le fichier « secret » ne peut pas être gardé dans { $name } ({ $why }) ; vous ne retrouverez pas votre place si hangmind est fermé. Libérez de la place, ou essayez un autre --data-dir.
store-scores-cannot-read = Les scores ne peuvent pas être lus : { $cause } ; { $way_out }.
store-try-another-data = essayez un autre --data-dir
store-another-hangmind-server = Un autre serveur hangmind utilise déjà le dossier de données { $folder }
store-stop-use-another = arrêtez-le, ou utilisez un autre --data-dir ou --no-store
store-newer = la base de données de { $folder } vient d'un hangmind plus récent
store-update-hangmind = mettez hangmind à jour
store-database-damaged = la base de données de { $folder } est abîmée
store-move-hangmind-db = déplacez hangmind.db pour en commencer une autre
store-disk-full = le disque qui contient { $folder } est plein
store-free-some-space = libérez de la place
store-no-locks = { $folder } est sur un lecteur réseau sans verrous, où une base de données est en danger
store-use-local-folder = indiquez un dossier de cet ordinateur avec --data-dir
store-read-only = le dossier { $folder } est protégé en écriture
store-database-failed = la base de données de { $folder } a échoué ({ $why })
store-close-other-program = fermez tout autre programme qui l'utilise

system-terminal-cannot-show = Ce terminal ne peut pas afficher le plein écran ({ $error }) ; réessayez avec --plain.
system-output-failed = La sortie n'a pas pu être écrite ({ $error }) ; envoyez-la ailleurs.
system-start-failed = hangmind n'a pas pu démarrer ({ $error }) ; fermez des programmes et réessayez.
system-player = Joueur

unread-missing = { $path } : ce fichier n'existe pas ; vérifiez son nom et son dossier.
unread-folder = { $path } : c'est un dossier ; indiquez un fichier de mots qu'il contient.
unread-device = { $path } : c'est un périphérique ou un tube ; enregistrez les mots dans un fichier ordinaire.
unread-permission = { $path } : vous n'avez pas le droit de lire ce fichier ; changez ses permissions ou utilisez une copie.
unread-failed = { $path } : le fichier n'a pas pu être lu ({ $kind }) ; fermez les programmes qui s'en servent, ou utilisez une copie.
unread-too-large = { $path } : le fichier dépasse { $size } Mio ; enregistrez une liste plus courte.
unread-document = { $path } : c'est { $kind } ; copiez les mots dans un fichier .txt ou un classeur .xlsx, un par ligne.
unread-workbook = { $path } : le classeur est abîmé ; ouvrez-le dans un tableur et enregistrez-le de nouveau.
unread-kvtml = { $path } : le fichier de vocabulaire est abîmé à la ligne { $line } ; corrigez-le ou exportez-le de nouveau.
unread-too-many = { $path } : le fichier contient plus de { $most } mots ; enregistrez une liste plus courte.
unread-no-sheet = { $path } : il n'y a pas de feuille « { $typed } » ; choisissez parmi { $all }.
unread-no-group = { $path } : « { $typed } » ne désigne pas un groupe précis ; choisissez parmi { $all }.
unread-no-groups = { $path } : il n'y a pas de groupe « { $typed } », ni aucun autre ; retirez --group, ou mettez un titre comme « Semaine 1 » au-dessus de chaque groupe.
unread-no-column = { $path } : il n'y a pas de colonne « { $typed } » ; choisissez parmi { $all }.
unread-no-encoding = Aucun encodage ne s'appelle « { $typed } » ; essayez utf-8, windows-1250, windows-1251, macintosh ou cp850.
unread-empty = { $path } : le fichier ne contient aucun mot ; écrivez un mot par ligne et enregistrez-le.
unread-nothing-playable = { $path } : rien dans le fichier n'est jouable ; écrivez un mot par ligne, de 2 à 30 lettres.

write-not-ours = { $name } contient déjà autre chose et n'a pas été modifié ; choisissez un autre nom.
write-in-use = { $name } est ouvert dans un autre programme, comme Excel ; fermez-le et réessayez, ou choisissez un autre nom.
write-failed = { $name } n'a pas pu être écrit ({ $why }) ; vérifiez que son dossier existe, ou choisissez-en un autre.
host-firewall = Windows peut demander si hangmind peut utiliser le réseau. Acceptez, ou voyez un administrateur ; sinon personne n'entrera.
system-only-lines = Cette console ne peut pas afficher le plein écran : le jeu se déroule donc ligne par ligne.
system-try-browser = Pour les grilles et les couleurs, choisissez « Héberger dans un navigateur » dans le menu, ou lancez `hangmind web`.
system-enter-closes = Appuyez sur Entrée pour fermer cette fenêtre.
