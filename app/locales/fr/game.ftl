bot-easy = facile
    .name = Facile
bot-normal = normal
    .name = Normal
bot-expert = expert
    .name = Expert

common-host-game = Héberger une partie
common-host-in-browser = Héberger dans un navigateur
common-join-game = Rejoindre une partie
common-scores = Scores
common-quit = Quitter
common-final-scores = Scores finaux
common-past-matches = Parties passées
common-hangman = Pendu
common-mastermind = Mastermind
common-wordmind = Wordmind
common-yes = oui
common-no = non

count-known-words = { $count } { $count ->
    [one] mot connu
   *[other] mots connus
}
count-rounds = { $count } { $count ->
    [one] manche
   *[other] manches
}
count-matches = { $count } { $count ->
    [one] partie
   *[other] parties
}
count-wins = { $count } { $count ->
    [one] victoire
   *[other] victoires
}
count-boards-solved = { $count } { $count ->
    [one] grille résolue
   *[other] grilles résolues
}
count-letters = { $count } { $count ->
    [one] lettre
   *[other] lettres
}
count-possible-codes = { $count } { $count ->
    [one] code possible
   *[other] codes possibles
}
count-spectators = { $count } { $count ->
    [one] spectateur
   *[other] spectateurs
}
count-extra-attempts = { $count } { $count ->
    [one] tentative en plus
   *[other] tentatives en plus
}
count-letters-found = { $count } { $count ->
    [one] lettre trouvée
   *[other] lettres trouvées
}
count-exact = { $count } { $count ->
    [one] bien placé
   *[other] bien placés
}
count-misplaced = { $count } { $count ->
    [one] mal placé
   *[other] mal placés
}
count-points = { $count } { $count ->
    [one] point
   *[other] points
}
count-seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}
count-misses = { $count } { $count ->
    [one] erreur
   *[other] erreurs
}
count-attempts = { $count } { $count ->
    [one] tentative
   *[other] tentatives
}
count-words = { $count } { $count ->
    [one] mot
   *[other] mots
}
count-codes-possible = { $count } { $count ->
    [one] code possible
   *[other] codes possibles
}
count-skipped = { $count } { $count ->
    [one] ignoré
   *[other] ignorés
}
count-duplicates = { $count } { $count ->
    [one] doublon
   *[other] doublons
}
count-perhaps-unfit-children = { $count } à vérifier pour des enfants
count-easy = { $count } { $count ->
    [one] facile
   *[other] faciles
}
count-hard = { $count } { $count ->
    [one] difficile
   *[other] difficiles
}

join-run-by = menée par { $owner }
join-playing = en cours
join-waiting = en attente
join-password = mot de passe
join-closed = fermée
join-server-needs-update = À mettre à jour : son hangmind est plus ancien que le vôtre
join-client-needs-update = Mettez hangmind à jour ici : le sien est plus récent
join-list-too-long = La liste est trop longue pour ce serveur : { $kept } de ses { $of } mots sont joués.
join-displaced = Un autre serveur répond maintenant à cette adresse, et le vôtre reste introuvable ; pour jouer sur le nouveau, quittez puis rejoignez.
join-no-game-found = Aucune partie n'a été trouvée ; vérifiez que vous êtes sur le même réseau que l'hôte et que son pare-feu laisse passer le port { $port }, ou tapez l'adresse affichée sur son écran.
join-ssh = ssh -p { $port } Nom@{ $host }
join-room = { $code } : { $game }, { $count } { $count ->
    [one] place prise
   *[other] places prises
} sur { $seats }
join-seats = { $count }

list-en = Anglais
    .words = mots anglais
list-fr = Français
    .words = mots français
list-es = Espagnol
    .words = mots espagnols

mark-exact = bien placé
mark-misplaced = mal placé
mark-absent = absent

news-played = { $by } a joué { $guess } : { $answer }
news-played-briefly = { $by } a joué { $guess }
news-finished = { $name } a terminé.
news-chosen-secret = { $name } a choisi un secret.
news-did-not-choose = { $name } n'a pas choisi : le secret est tiré au sort.
news-took-hint = { $by } a pris un conseil : { $hint }
news-took-hidden-hint = { $by } a pris un conseil.
news-ran-out-time = { $name } n'a pas joué à temps.
news-turn-skipped = { $name } passe son tour.
news-away = { $name } n'est plus là.
news-back = { $name } est de retour.
news-joined = { $name } a rejoint la salle.
news-left = { $name } a quitté la salle.
news-removed = { $name } a dû quitter la salle.
news-takes-seat = { $to } remplace { $from }.
news-extra = { $name } a { $extra }.
news-now-runs-room = { $name } est maintenant responsable de la salle.
news-rules-changed = Les règles ont changé.
news-play-cut-short = Le jeu a été écourté.
news-match-paused = La partie est en pause.
news-resumed = La partie reprend.
news-room-locked = La salle est verrouillée.
news-room-unlocked = La salle est déverrouillée.
news-chat-on = La discussion est activée.
news-chat-off = La discussion est désactivée.
news-ranks-hidden = Le classement est masqué.
news-ranks-shown = Le classement est affiché.
news-miss = raté
news-word-found = c'est le mot
news-word-was = Le mot était { $word }
news-code-was = Le code était { $code }

rules-players-choose-secrets = secrets choisis par les joueurs
rules-time-a-turn = { $seconds } par tour
rules-of-game = { $title } : { $facts }.
rules-6-letters-fewer = 6 lettres au plus
rules-7-letters-more = 7 lettres au moins
rules-clue-if-one = un indice s'il y en a un
rules-letters-only = lettres seulement
rules-pegs-colors = { $pegs } pions, { $colors } couleurs
rules-no-repeats = sans doublons
rules-mark-each-peg = une marque par pion
rules-own-length = chaque mot à sa longueur
rules-first-letter = première lettre donnée
rules-strict = chaque essai tient compte de tout ce qui est connu
games-hangman = pendu
games-mastermind = mastermind
games-wordmind = wordmind
games-mixed = mixte
games-all = les trois
mode-shared = grille commune
mode-own = chacun sa grille
mode-race = course

scores-none = Il n'y a aucun score à afficher.
scores-so-far = Scores : { $entries }.

theme-animals = Animaux
theme-food = Nourriture
theme-home = Maison
theme-school = École
theme-nature = Nature
theme-body = Corps
theme-sports = Sports
theme-jobs = Métiers
theme-transport = Transports
theme-clothes = Vêtements
theme-children = Pour les enfants
