# Practice.

command-practice = S'entraîner sur une liste jusqu'à savoir chaque mot
flag-practice = Laisser chacun s'entraîner à son rythme, sur son appareil
flag-test = Demander chaque mot une fois, sans aide, et donner le résultat à la fin
cli-report-practice = Montrer l'entraînement de la semaine et les mots fragiles de chacun, au lieu des notes
practice-needs-list = Il n'y a pas de liste à travailler ; donnez-en une avec --list ou --words, ou tapez-en une dans Mes mots.

# The lines that scripts rely on.
practice-clue = Indice : { $clue }
practice-look = Regardez : { $word }
practice-prompt = { $name }, votre réponse :
practice-right = Juste : { $word }
practice-wrong = Faux : le mot était { $word }
practice-first-try = Du premier coup : { $right } sur { $of }
practice-nothing-due = Rien à revoir avant le { $day }.

# The ways in.
practice-title = Entraînement
practice-do = S'entraîner
practice-about = Quelques minutes par jour, jusqu'à savoir chaque mot.
practice-about-class = Chaque élève a la liste, et ses propres mots à revoir ou manqués, à son rythme.
practice-test = Test
    .about = Chaque mot une fois, sans aide. Le résultat vient à la fin.
practice-take-test = Faire un test
practice-own-words = Seulement leurs mots
    .about = Chaque élève a ses mots à revoir, et ceux qu'il a manqués en cours.
practice-on-device = S'entraîner sur un autre appareil
practice-kind = Que faire
practice-open = Ouvrir l'entraînement
    .about = Un code et un lien s'affichent pour les tablettes, téléphones et ordinateurs de ce réseau.
practice-open-test = Ouvrir le test
practice-choose-words = Choisissez d'abord les mots.
practice-who = Qui s'entraîne ?
practice-name = Prénom de l'enfant
practice-someone-else = Quelqu'un d'autre
practice-no-store = Rien n'est enregistré cette fois-ci, et les progrès ne sont donc pas gardés.

# A sitting.
practice-look-well = Regardez bien, puis cachez-le et tapez-le.
practice-cover = Le cacher
practice-enter-to-cover = Appuyez sur Entrée pour le cacher.
practice-now-type = Tapez-le maintenant.
practice-listen = Écoutez le mot { $number }, et tapez-le.
practice-copy = Tapez-le une fois sans faute.
practice-copied = C'est ça. Il reviendra.
practice-check = Vérifier
practice-next = Mot suivant
practice-dont-know = Je ne sais pas
practice-skip = Le passer
practice-only-accent = Il ne s'en faut que d'un accent.
practice-letter-wrong = La lettre { $number } est « { $wanted } », pas « { $typed } ».
practice-letter-missing = Il manque la lettre { $number }, « { $wanted } ».
practice-letter-extra = Il y a un « { $typed } » de trop.
practice-growth = { $growth } sur { $of } pour le savoir
practice-is-known = su
practice-unclued = { $count ->
    [one] Un mot n'a pas d'indice, et aucune voix ne peut le dire ici. Un adulte doit le dicter.
   *[other] { $count } mots n'ont pas d'indice, et aucune voix ne peut les dire ici. Un adulte doit les dicter.
}
practice-for-adult = Pour l'adulte : pendant que l'enfant regarde ailleurs, affichez les mots, et recopiez-les, photographiez-les ou imprimez-les.
practice-show-words = Afficher les mots à dicter
practice-hide-words = Cacher les mots
practice-to-read-out = À dicter par l'adulte
practice-start-test = Commencer le test

# Entendre les mots, aussi dans un test ou une partie d'orthographe.
voice-again = Répéter
voice-slower = Plus lent
voice-unheard = Je n'entends rien
voice-retry = Réessayer la voix
voice-tap = Appuyez sur « Répéter » pour entendre le mot.
voice-listen = Écoutez, et tapez le mot.
voice-adult-reads = Pas d'indice : un adulte dicte ce mot.
voice-say-word = Dire le mot { $number } sur { $of }
voice-unclued = { $count ->
    [one] Un mot n'a pas d'indice. Une voix le dit : mettez le son.
   *[other] { $count } mots n'ont pas d'indice. Une voix les dit : mettez le son.
}
voice-read-out = Mots à dicter
voice-look-away = Pour l'adulte seulement. Les joueurs regardent ailleurs.
voice-type-words = Pour l'adulte : tapez /words pour les voir.
voice-no-words = Vous n'avez aucun mot à dicter.
voice-enter-to-show = Appuyez sur Entrée pour afficher les mots.
slash-words = montre à un adulte les mots à dicter

# After it.
practice-known = Su
practice-known-of = Mots sus : { $known } sur { $of }
practice-first-try-head = Premier essai
practice-next-day = Prochain entraînement : { $day }
practice-tomorrow = demain
practice-coming-weekdays = lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
practice-in-days = dans { $count } jours
practice-nothing-today = Plus rien à revoir aujourd'hui.
practice-all-right = Aucune faute !
practice-well-done = Bravo !
practice-good-effort = Bel effort. Chaque essai compte !
practice-more-due = Encore à faire aujourd'hui : { $count }
practice-more = Continuer avec les mots suivants
practice-anyway = Continuer quand même
practice-anyway-question = Continuer quand même ?
practice-about-anyway = Vous pouvez continuer quand même, mais aucun mot n'avancera.
practice-no-words = Vous n'avez aucun mot à revoir ni manqué.
practice-game = Jouer ces mots au pendu
practice-done = Terminé
practice-ended = La séance est terminée. Vos réponses sont gardées.

# Whoever runs it.
practice-progress = Avancement
practice-learner = Nom
practice-now = État
practice-stuck = a besoin d'aide
practice-away = absent
practice-working = au travail
practice-finished = a fini
practice-resting = rien à revoir
practice-not-come = Pas encore là : { $names }
practice-lock = Ne plus laisser entrer
practice-unlock = Laisser entrer de nouveau
practice-end = Terminer l'entraînement
practice-end-test = Terminer le test
practice-show-answers = Montrer les réponses
    .about = Chaque élève qui a fini voit les mots et ses erreurs. Plus personne ne peut entrer.
practice-show-question = Certains n'ont pas fini. Montrer les réponses à ceux qui ont fini ?
practice-handed-in = Votre test est rendu. Votre professeur choisit quand montrer les réponses.
practice-end-question = Terminer pour tout le monde ? Toutes les réponses sont gardées.
practice-remove-question = Retirer { $name } de la salle ?

# The week, and the sheets.
practice-week = Cette semaine
practice-of-week = Entraînement de la semaine
practice-weekdays = lun, mar, mer, jeu, ven, sam, dim
practice-about-week = Le premier essai de chaque jour : ✓ juste, ~ à un accent près, × faux. Trois justes de suite, chacun le jour prévu ou après, et le mot est su.
practice-about-summary = Les jours d'entraînement sur les sept derniers, et leur dernier test. L'entraînement ne change aucune note.
practice-due = À revoir
practice-due-today = À revoir aujourd'hui : { $count }
practice-days = Jours
practice-weak = Mots fragiles
practice-test-on = Test du { $day } : { $right } sur { $of }
practice-unfinished = inachevé
practice-unfinished-at = inachevé : { $right } sur { $of }
practice-new = nouveau
practice-today = aujourd'hui
practice-none-yet = Personne ne s'est encore entraîné.
practice-sheets = Fiches à emporter
practice-sheets-file = mots-a-travailler.txt
practice-sheet = Mots à travailler
    .about = Regardez chaque mot, dites-le, cachez-le, écrivez-le, puis vérifiez.
practice-write = Écrivez-le
practice-write-again = Encore
practice-goes-too = Leur entraînement est effacé aussi.
practice-which-sitting = Choisissez une séance faite sous un mauvais nom, ou un test dont le score est faux.
practice-move-to = Qui s'est entraîné sous le nom de { $name } ?
practice-move = Déplacer
practice-erase = Effacer cette séance
practice-yes-move = Oui, la déplacer
practice-move-question = Donner cette séance de { $from } à { $to }, avec ses progrès ?
practice-erase-question = Effacer pour de bon cette séance de { $from }, et ses progrès ?
practice-merge-question = { $to } a déjà des séances. Lui donner toutes celles de { $from } ? C'est définitif.
practice-moved = La séance est désormais celle de { $to }.
practice-erased = La séance est effacée.
practice-words-right = Mots justes, sur { $of }
practice-bad-score = Ce n'est pas un score pour ce test ; tapez un nombre de 0 à { $words }.
practice-rescore-question = { $from } n'a pas fini ce test. Le compter comme fini, avec { $right } sur { $of } ?
practice-rescored = Le score de { $name } est corrigé.
practice-renamed = Les séances de { $from } sont désormais au nom de { $to }.
