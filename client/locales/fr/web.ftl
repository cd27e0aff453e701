web-join = Rejoindre
web-guess = Proposer
web-whole-word = Mot entier
web-hint = Conseil
web-done = Valider
web-cancel = Annuler
web-close = Fermer
web-erase = Effacer
web-send = Envoyer
web-go-on = Continuer
web-come-back = Me revoilà
web-ready = C'est parti
web-try-again = Réessayer

web-room = Salle { $code }
web-room-code = Code de la salle
web-find-room = Trouver la salle
web-other-rooms = Autres salles
web-more-ways = Partager cet appareil, ou regarder
web-others-here = Les autres sur cet appareil, avec des virgules
web-open-projector = Ouvrir le projecteur
web-qr-code = Code QR

web-log = Ce qui s'est passé
web-message = Message
web-peg = Pion { $number }
web-your-word = Le mot
web-wrong-word-costs = S'il est faux, c'est une erreur.
web-secret-word = Mot secret
web-pass-device = Passer l'appareil
web-pass-device-to = Passez l'appareil à { $name }.
web-help-pegs = Touchez des couleurs pour remplir la rangée, ou glissez-les à leur place. Touchez un pion pour le retirer, ou une ancienne rangée pour en repartir.

web-language-auto = celle du navigateur
web-color-blind = Daltonisme
web-sound = Son et vibration

web-back-to-room = Retourner dans la salle { $code }
web-host-plays = Je joue aussi
web-more-rules = Autres règles, robots et mot de passe
web-words-file = Une liste ou un tableur
web-words-paste = Ou collez-les, un par ligne, avec un indice après un point-virgule si vous voulez
web-pasted-words = Mots collés

web-link-lost = Liaison perdue. Reconnexion… Vérifiez que vous êtes sur le Wi-Fi de l'hôte.
web-link-stopped = L'hôte a arrêté le serveur. Cette page reprendra d'elle-même à son retour.
web-not-sent = La liaison était coupée : rien n'a été envoyé ; recommencez.
web-needs-script = Ce jeu a besoin de JavaScript ; autorisez-le pour cette adresse, puis rechargez la page.
web-needs-cookies = Ce jeu garde votre place avec un cookie ; autorisez-les pour cette adresse, puis rechargez la page.
web-needs-key = Cette page est celle de l'hôte ; ouvrez-la avec le lien affiché par `hangmind web`.
web-no-such-page = Cette page n'existe pas ; vérifiez le lien sur l'écran de l'hôte.
web-not-understood = Le serveur n'a pas pu lire cette demande ; rechargez la page.
web-too-large = Le serveur accepte { $size } Ko par demande ; envoyez moins.
web-file-too-large = La page accepte des fichiers de mots jusqu'à { $size } Mo ; n'enregistrez que les mots, en texte ou en CSV.
web-wrong-host = Ce serveur ne répond pas au nom « { $name } » ; prenez l'adresse affichée chez l'hôte, ou demandez-lui d'autoriser ce nom avec --web-host.
web-wrong-origin = Cette demande vient d'un autre site, elle est donc refusée ; passez par la page du jeu.
web-left-out = Lignes écartées
