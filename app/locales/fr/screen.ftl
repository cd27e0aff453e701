board-tried = Lettres essayées : { $tried }
board-word = Mot à deviner : { $letters }
board-misses-left = Tentatives restantes : { $left }
board-exact = { " " }bien placé{ "  " }
board-misplaced = { " " }mal placé
# The rows of a keyboard. A board shows those of these keys that it has.
board-keyboard = AZERTYUIOP QSDFGHJKLM WXCVBNÑ
board-first-letter = { $letters }, commence par { $first }

browse-rooms = Salles
browse-looking-games-nearby = Recherche de parties à proximité…
browse-address = Adresse
browse-host-screen-without = Celle qu'affiche l'écran de l'hôte, avec ou sans le code de la salle.
browse-recent = Récent
browse-several-people-keyboard = Pour plusieurs personnes sur ce clavier, mettez des virgules : Léa, Tom
browse-no-room-yet = Pas encore de salle
browse-lesson = Un cours : tapez son code
browse-lesson-on = Un cours a lieu. Tapez le code affiché par l'enseignant.

common-password = Mot de passe
common-name = Votre nom
common-how-to-play = Comment jouer
common-continue = Continuer
common-options = Options
common-only-watch = Sans jouer
common-file = Fichier
common-drop-file = à déposer ici
common-wins = Victoires
common-solved = Trouvés
common-start = Commencer
common-players = Joueurs
common-rules = Règles
common-review = Bilan
common-save = Enregistrer

continue-no-match-unfinished = Aucune partie inachevée
continue-unfinished-matches = Parties inachevées
continue-round = { $games }, manche { $round } sur { $rounds }
continue-and-more = { $latest }, et { $count } de plus
continue-room = , salle { $code }
continue-saved-match = Une partie enregistrée
continue-type-path-save = Tapez le chemin de la sauvegarde, ou déposez le fichier ici.
continue-network = En réseau
continue-players-can-then = Ses joueurs reprennent alors leur place depuis leur ordinateur.

dialog-name-file = Nom du fichier :
dialog-new-name = Nouveau nom
dialog-guess = Essai
dialog-left = Reste
dialog-expert = Expert
dialog-same = ✓ idem
review-ruled-out = ! Déjà exclu par les réponses.
review-flawless = Parfait : chaque essai était celui de l'expert.
review-lucky = Un coup de chance, parmi { $possible }.
review-wasted = Trouvé, mais { $count } { $count ->
    [one] essai n'a
   *[other] essais n'ont
} rien appris de neuf.
review-narrow = De justesse : trouvé sans aucune marge.
review-slips = Trouvé, même si { $count } { $count ->
    [one] essai était déjà exclu
   *[other] essais étaient déjà exclus
}.
review-spotless = Impeccable : trouvé sans une erreur.
review-good = Bien joué : trouvé avec une marge de { $spare }.
review-no-guess = Aucun essai n'a été joué.
review-unknown = Pas trouvé. Ce mot ne venait pas des listes de l'expert.
review-close = Tout près : il ne restait qu'une possibilité.
review-far = Pas trouvé : il restait { $possible }.
review-start = Au départ : { $possible }

difficulty-easy = Facile
difficulty-classic = Classique
difficulty-hard = Difficile
difficulty-own = Sur mesure
difficulty-title = Difficulté
difficulty-easy-words = Des mots courts qu'un enfant connaît, chacun avec un indice.
difficulty-classic-words = Mots de toute longueur.
difficulty-hard-words = Mots de 7 lettres au moins.
difficulty-easy-codes = 4 pions, 6 couleurs et une marque par pion.
difficulty-classic-codes = 4 pions, 6 couleurs.
difficulty-hard-codes = 5 pions, 8 couleurs.
difficulty-easy-wordmind = 5 lettres, la première donnée, un indice et 8 tentatives.
difficulty-classic-wordmind = 5 lettres, 6 tentatives.
difficulty-hard-wordmind = 6 lettres, et chaque essai tient compte de tout ce qui est connu.

entering-connecting = Connexion à { $address }…
entering-one-moment = Un instant…

help-together = À plusieurs
help-keys = Touches
help-topic = Sujet
key-topic = sujet

history-all-time = Classement
history-no-match-finished = Aucune partie n'est encore terminée.
history-matches = Parties
history-replay = La revoir : { $table }

home-about-hangman = Trouvez le mot, lettre par lettre.
home-about-mastermind = Percez le code de couleurs.
home-about-wordmind = Proposez des mots, et voyez quelles lettres sont bonnes.
home-welcome = Bienvenue
home-play = Jouer
home-host = Héberger
home-join = Rejoindre
home-words = Mes mots
home-classes = Classes
home-more = Plus
home-about-words = Tapez les mots de la semaine, ou importez une liste.
home-about-play = En solo, contre un robot, ou à plusieurs sur cet appareil.
home-about-more = Scores, règles du jeu et options (English, español).
home-about-load = Reprenez une partie depuis son fichier.
page-back = Retour
home-about-host = Ouvrez une salle que d'autres rejoignent par téléphone ou ordinateur.
home-about-join = Jouez ou regardez dans une salle.
home-about-scores = Les parties passées et le classement général.
home-about-options = Nom, couleurs, langue (English, español).
home-about-help = Les règles et les touches.
home-about-browser = Ouvrir une salle, et la mener depuis une page web.
home-hello = Bonjour, { $name }

key-select = choisir
key-open = ouvrir
key-quit = quitter
key-cancel = annuler
key-back = retour
key-choose = valider
key-send = envoyer
key-save = enregistrer
key-resume = reprendre
key-go-on = continuer
key-guess-word = proposer
key-type = taper
key-space = Espace
key-come-back = revenir
key-hint = conseil
key-review = bilan
key-rules = règles
key-scores = scores
key-chat = discuter
key-code = code QR
key-address = autre adresse
key-live = grilles
key-cover = cacher
key-more = suite
key-help = aide
key-erase = effacer
key-menu = menu
key-show = montrer
key-whole-word = mot entier
key-guess-letter = lettre
key-next = suivant
key-new-line = à la ligne
key-done = valider
key-peg = pion
key-guess-code = jouer
key-change = changer
key-enter = Entrée
key-esc = Échap
key-scroll = défiler
key-step = étape

log-chat = { $from } : { $said }
log-arrivals = { $names } ont rejoint la salle.

menu-menu = Menu
menu-run-room = Gérer la salle
menu-add-bot = Ajouter un robot
menu-confirm-end = Terminer la partie ?
menu-others-playing-here = D'autres jouent ici
menu-connection-down = La connexion est coupée : ce coup n'est pas joué ; retapez-le à son retour.
menu-leave = Quitter
menu-wait-host = Attendre l'hôte
menu-play-again = Rejouer
menu-start-now = Commencer
menu-watch-rematch = Regarder
menu-no-go-on = Non, continuer
menu-yes-end = Oui, la terminer
menu-leave-and-stop = Quitter, et arrêter leur partie
menu-stay = Rester
menu-back-game = Retour au jeu
menu-pass-keyboard = Passer le clavier
menu-take-seat = Prendre une place
menu-only-watch = Regarder sans jouer
menu-review-last-round = Bilan de la manche
menu-all-scores = Tous les scores
menu-invite = Montrer le code QR
menu-change-rules = Changer les règles
menu-resume = Reprendre
menu-pause = Pause
menu-skip-turn = Passer le tour
menu-end-round = Terminer la manche
menu-end-match = Terminer la partie
menu-locked = Salle verrouillée
menu-chat = Discussion
menu-ranks-hidden = Classement masqué
menu-one-more-attempt = Une tentative de plus
menu-no-extra-attempts = Aucune tentative en plus
menu-skip-their-turn = Passer son tour
menu-give-seat = Donner sa place à { $to }
menu-remove-from-room = Exclure de la salle
menu-no-keep = Non, ne pas exclure
menu-yes-remove = Oui, exclure pour de bon
menu-readmit = Laisser revenir
menu-kept-out = { $name } (hors de la salle)
menu-rename = Renommer
menu-use-name = Utiliser ce nom
menu-mute = Retirer la parole
menu-unmute = Rendre la parole
menu-show-live = Voir le secret et les grilles
menu-cover-live = Cacher le secret et les grilles

colors-auto = automatiques
colors-dark = sur fond sombre
colors-light = sur fond clair
colors-color-blind = daltonisme
colors-mono = aucune
options-room = de la salle
options-language = Langue
options-this-language = français
options-name = Nom
options-colors = Couleurs
options-picture = Dessin
options-what-counts-misses = Ce qui compte les erreurs au pendu.
options-animations = Animations
options-bell = Sonnerie
options-rings-when-turn = Sonne quand vient votre tour.
options-ascii-only = ASCII seul
options-terminal-garbles-lines = Pour un terminal qui affiche mal les traits et les symboles.

page-title-your-turn = { "*" }* Votre tour ** hangmind
page-please-enlarge-window = Agrandissez la fenêtre à { $columns }x{ $rows }.
page-your-turn = { " " }À vous{ " " }
page-server-no-room = Ce serveur n'a pas encore de salle ; demandez à son hôte d'en ouvrir une.
page-saved = Enregistré dans { $path }
page-sorry = Désolé

podium-scored = Vous marquez { $points }
podium-they-scored = { $name } marque { $points }
podium-well-played-everyone = Bravo à tous !
podium-wins = ★ { $names } gagne ! ★
podium-tie = Égalité !
podium-nobody-scored = Personne n'a marqué cette fois.
podium-several-win = ★ { $names } gagnent ! ★
podium-points = Points
podium-round = M{ $number }

replay-step = étape { $step }/{ $steps }
replay-end-round = fin de manche
replay-home-end = Début Fin
replay-jump = sauter

room-locked = salle { $code } verrouillée
room-code = salle { $code }
room-scores-so-far = Scores provisoires
room-waiting-room = Salle d'attente
room-round = { $game } · manche { $number } sur { $of }
room-secret-each = Chaque grille cache un secret différent.
room-others = { $others } autres
room-and = { $first } et { $last }

rules-unknown = Aucune règle ne s'appelle « { $name } » ; `hangmind play --help` en donne la liste.
rules-on-or-off = Faites suivre { $name } de on ou de off.
rules-bad-value = « { $value } » n'est pas une valeur de { $name } ; choisissez parmi { $values }.

seats-more = et { $more } autres
seats-tab-chat = Tab pour discuter
seats-offline = { " " }hors ligne
seats-away = { " " }absent
seats-gone = { " " }parti
seats-idle = { " " }inactif
seats-stuck = { " " }bloqué
seats-muted = { " " }muet
seats-someone = Quelqu'un
seats-bot = { " " }robot
seats-you = { " " }(vous)

secret-pass-keyboard = Passez le clavier à { $name }.
secret-everyone-else-look = Les autres, ne regardez pas !
secret-only-for = C'est pour { $name } seulement.
secret-show = Montrer
secret-ask-word = Pensez à un mot
secret-ask-code = Inventez un code
secret-word-being-chosen = Choix du mot en cours…
secret-code-being-chosen = Choix du code en cours…
secret-next-player-find = La personne suivante devra le trouver.
secret-others-find = Les autres devront le trouver.
secret-word = Mot secret ({ $letters })
secret-letters-of = { $count } sur { $length } lettres
secret-one-word = Le secret est un mot de { $letters } lettres.
secret-clue-everyone-if = Indice pour tous, si vous voulez

setup-open-room = Ouvrir la salle
setup-use-these-rules = Adopter ces règles
setup-match = Partie
setup-name-everyone-sees = Le nom que voient les joueurs et le projecteur.
setup-bots = Robots
setup-players-computer-plays = Des joueurs contrôlés par l'ordinateur.
setup-their-level = Leur niveau
setup-any-number = sans limite
setup-leave-empty-let = Laissez vide pour accueillir tout le monde.
setup-seats = Places
setup-number-match-starts = Avec un nombre, la partie commence dès qu'elles sont prises.
setup-allow-ssh = Accès ssh
setup-lets-people-join = Permet de rejoindre par ssh, sans rien installer.
setup-run-room-without = Vous menez seulement la salle, avec un affichage fait pour être projeté.
way-to-play = Façon de jouer
way-alone = En solo
    .about = À votre rythme, avec des conseils si vous voulez.
way-bot = Contre un robot
    .about = Le même secret pour vous deux, sans voir la grille de l'autre.
way-together = À plusieurs
    .about = À deux ou plus, chacun son tour sur cet appareil.
way-turns = Chacun son tour
    .about = Un seul joueur propose à la fois.
way-race = Course
    .about = Le même secret sur des grilles privées, tous en même temps. Idéal en groupe.
way-secrets = Choisir les secrets
    .about = Les joueurs choisissent les secrets les uns pour les autres.
guesses-title = Propositions
guesses-either = Lettres ou mot entier
guesses-letters = Lettres seulement
guesses-words = Mots entiers seulement

status-say = Dire :{ " " }
status-seat-points-kept = Votre place et vos points sont gardés.
status-hint-try = Conseil : essayez { $hint }
status-not-back-yet = On attend { $names }
status-whole-word = Mot entier :{ " " }
status-connection-lost = Liaison perdue. Reconnexion… ({ $attempt })
status-host-stopped-game = L'hôte a arrêté la partie.
status-host-stopped-wait = Partie arrêtée. Entrée pour attendre.
status-waiting-host = On attend l'hôte…
status-host-closed-room = L'hôte a fermé la salle.
status-paused-for-owner = En pause. Entrée pour reprendre.
status-paused = En pause
status-away = Appuyez sur Espace pour revenir.
status-away-touch = Votre tour est sauté.
status-next-touch = Ensuite : { $name }
status-pick-letter = À vous : choisissez une lettre
status-pick-letter-named = { $name }, choisissez une lettre
status-owner-starts = { $owner } lancera la partie
status-start-when-everyone = Commencez quand tout le monde est là
status-waiting-start = La partie va commencer
status-waiting-more-players = On attend d'autres joueurs
status-next-press-enter = À { $name } de jouer : Entrée
status-choose-secret = Choisissez le secret
status-choose-secret-named = { $name }, choisissez le secret
status-type-letter = Proposez une lettre :
status-type-letter-named = { $name }, proposez une lettre :
status-type-word = À vous : tapez le mot
status-type-word-named = { $name }, à vous : tapez le mot
status-guess-code = Proposez un code
status-guess-code-named = { $name }, proposez un code
status-guess-word = Proposez un mot
status-guess-word-named = { $name }, proposez un mot
status-latecomer = Vous jouerez dès qu'une place sera libre
status-team-sets = Votre équipe choisit, donc vous regardez.
status-lesson-over = C'était la dernière manche.
claim-projector = Un écran demande à montrer le cours.
claim-let-in = Accepter l'écran
claim-keep-out = Le refuser
claim-projector-key = Appuyez sur + pour l'accepter.
claim-projector-line = Tapez /admit pour l'accepter.
status-waiting-for-names = On attend { $names }
status-finished = Terminé : { $done } sur { $boards }
status-secret-is = Secret : { $secrets }
status-mistakes = Erreurs fréquentes : { $mistakes }
status-round-over = La manche est finie
status-their-turn = À { $names } de jouer
status-all-away = On attend le retour de quelqu'un
status-not-this-time = Pas cette fois
status-nobody-found = Personne n'a trouvé
status-found = { $names } { $count ->
    [one] a
   *[other] ont
} trouvé !
status-play-again = { $again } { $count ->
    [one] veut
   *[other] veulent
} rejouer
status-short-of-players = On attend encore { $count } { $count ->
    [one] joueur
   *[other] joueurs
}
status-you-found = Vous avez trouvé !

waiting-join-password = Pour rejoindre, avec le mot de passe :
waiting-join-friend-types = Pour rejoindre, il suffit de taper :
waiting-join-browser = Pour jouer, scannez le code ou ouvrez :
waiting-code-too-large = Le code QR ne tient pas ; agrandissez la fenêtre, ou tapez ce lien.
waiting-nobody-came = Personne ne vient ? Il faut être sur ce Wi-Fi, sans données mobiles s'il n'a pas internet. Un Wi-Fi invité ou un pare-feu peut faire obstacle.
waiting-or = ou { $command }
waiting-seat = en attente : { $waiting }

words-built-in = Listes intégrées
words-type-path-list = Tapez le chemin d'une liste ou d'un tableur, ou déposez le fichier ici.
words-all-words = Tous les mots
words-few-of-length = Cette liste n'a que { $count } { $count ->
    [one] mot
   *[other] mots
} de { $letters } lettres, et des manches se répéteront ; changez de longueur ou de liste.
words-left-out = { $game } joue les mots simples de { $min } à { $max } lettres, et laisse de côté { $words }.
words-words = Mots

key-pick-letter = choisir une lettre

preview-title = Vos mots
preview-use = Prendre ces mots
preview-sheet = Feuille
preview-every-sheet = toutes les feuilles
preview-header = Ligne d'en-tête
preview-words = Mots
preview-clues = Indices
preview-every-column = toutes les colonnes
preview-no-column = aucun
preview-separator = Séparateur
preview-encoding = Encodage
preview-swap = Échanger mots et indices
preview-warning = Attention : { $lost } lignes sur { $all } seraient perdues : { $cause }.
history-no-replay = Cette partie ne peut pas être revue, car son enregistrement est abîmé ; choisissez-en une autre.
