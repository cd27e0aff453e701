bot-easy = easy
    .name = Easy
bot-normal = normal
    .name = Normal
bot-expert = expert
    .name = Expert

common-host-game = Host a game
common-host-in-browser = Host in a browser
common-join-game = Join a game
common-scores = Scores
common-quit = Quit
common-final-scores = Final scores
common-past-matches = Past matches
common-hangman = Hangman
common-mastermind = Mastermind
common-wordmind = Wordmind
common-yes = yes
common-no = no

count-known-words = { $count } { $count ->
    [one] known word
   *[other] known words
}
count-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
count-matches = { $count } { $count ->
    [one] match
   *[other] matches
}
count-wins = { $count } { $count ->
    [one] win
   *[other] wins
}
count-boards-solved = { $count } { $count ->
    [one] board solved
   *[other] boards solved
}
count-letters = { $count } { $count ->
    [one] letter
   *[other] letters
}
count-possible-codes = { $count } { $count ->
    [one] possible code
   *[other] possible codes
}
count-spectators = { $count } { $count ->
    [one] spectator
   *[other] spectators
}
count-extra-attempts = { $count } { $count ->
    [one] extra attempt
   *[other] extra attempts
}
count-letters-found = { $count } { $count ->
    [one] letter found
   *[other] letters found
}
count-exact = { $count } exact
count-misplaced = { $count } misplaced
count-points = { $count } { $count ->
    [one] point
   *[other] points
}
count-seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
count-misses = { $count } { $count ->
    [one] miss
   *[other] misses
}
count-attempts = { $count } { $count ->
    [one] attempt
   *[other] attempts
}
count-words = { $count } { $count ->
    [one] word
   *[other] words
}
count-codes-possible = { $count } { $count ->
    [one] code is possible
   *[other] codes are possible
}
count-skipped = { $count } skipped
count-duplicates = { $count } { $count ->
    [one] duplicate
   *[other] duplicates
}
count-perhaps-unfit-children = { $count } perhaps unfit for children
count-easy = { $count } easy
count-hard = { $count } hard

join-run-by = run by { $owner }
join-playing = playing
join-waiting = waiting
join-password = password
join-closed = closed
join-server-needs-update = Needs an update: its hangmind is older than yours
join-client-needs-update = Update hangmind here to join: its own is newer
join-list-too-long = The list is too long for this server, so { $kept } of its { $of } words are played.
join-displaced = Another server now answers at that address, and yours has not been found elsewhere; to play on the new one, leave and join again.
join-no-game-found = No game was found nearby; check that you are on the same network as the host and that its firewall lets port { $port } through, or type the address shown on its screen.
join-ssh = ssh -p { $port } Name@{ $host }
join-room = { $code }: { $game }, { $count } of { $seats }
join-seats = { $count } { $count ->
    [one] seat
   *[other] seats
}

# The built-in word lists, by their language.
list-en = English
    .words = English words
list-fr = French
    .words = French words
list-es = Spanish
    .words = Spanish words

mark-exact = exact
mark-misplaced = misplaced
mark-absent = absent

news-played = { $by } played { $guess }: { $answer }
news-played-briefly = { $by } played { $guess }
news-finished = { $name } has finished.
news-chosen-secret = { $name } has chosen a secret.
news-did-not-choose = { $name } did not choose, so the secret is a random one.
news-took-hint = { $by } took a hint: { $hint }
news-took-hidden-hint = { $by } took a hint.
news-ran-out-time = { $name } ran out of time.
news-turn-skipped = { $name }'s turn was skipped.
news-away = { $name } is away.
news-back = { $name } is back.
news-joined = { $name } joined.
news-left = { $name } left.
news-removed = { $name } was removed.
news-takes-seat = { $to } takes { $from }'s seat.
news-extra = { $name } has { $extra }.
news-now-runs-room = { $name } now runs the room.
news-rules-changed = The rules have changed.
news-play-cut-short = Play was cut short.
news-match-paused = The match is paused.
news-resumed = The match goes on.
news-room-locked = The room is locked.
news-room-unlocked = The room is unlocked.
news-chat-on = Chat is on.
news-chat-off = Chat is off.
news-ranks-hidden = The ranks are hidden.
news-ranks-shown = The ranks are shown.
news-miss = miss
news-word-found = that is the word
news-word-was = The word was { $word }
news-code-was = The code was { $code }

rules-players-choose-secrets = players choose the secrets
rules-time-a-turn = { $seconds } a turn
rules-of-game = { $title }: { $facts }.
rules-6-letters-fewer = 6 letters or fewer
rules-7-letters-more = 7 letters or more
rules-clue-if-one = a clue if there is one
rules-letters-only = letters only
rules-pegs-colors = { $pegs } pegs, { $colors } colors
rules-no-repeats = no repeats
rules-mark-each-peg = a mark for each peg
rules-own-length = each word at its own length
rules-first-letter = the first letter given
rules-strict = each guess uses all that is known
games-hangman = hangman
games-mastermind = mastermind
games-wordmind = wordmind
games-mixed = mixed
games-all = all three
mode-shared = shared board
mode-own = a board each
mode-race = race

scores-none = There are no scores to show.
scores-so-far = Scores: { $entries }.

theme-animals = Animals
theme-food = Food
theme-home = Home
theme-school = School
theme-nature = Nature
theme-body = Body
theme-sports = Sports
theme-jobs = Jobs
theme-transport = Transport
theme-clothes = Clothes
theme-children = For children
