# What may be typed.
answer-yes = y yes
answer-no = n no

# Scripts rely on the lines that docs/playing.md lists. Those never change.
line-word = Word: { $cells }
line-misses-left = Misses left: { $left }
line-tried = Tried: { $tried }
line-attempts-left = Attempts left: { $left }
line-letters = It has { $length } letters.
line-theme = Theme: { $theme }.
line-clue = Clue: "{ $clue }"
line-guess = Guess { $number } was { $guess } ({ $answer }).
line-board-of = Board of { $name }:
line-board = Board:
line-after = after { $tried }
line-misses = misses { $used } of { $attempts }
line-attempts = attempts { $used } of { $attempts }
line-solved = solved by { $name }
line-lost = lost
line-unfinished = unfinished
line-done = done
line-order-done = Done.
line-board-separator = ;{ " " }
line-review-start = Review: { $start } at the start.
line-guess-left = Guess { $n }, { $guess }, left { $left }.
line-earlier-answers-ruled = Earlier answers ruled it out.
line-expert-agrees = The expert agrees.
line-expert-would-try = The expert would try { $expert }.
line-looking-is-off = Looking for games nearby is turned off; type the address shown on the host's screen.
line-looking = Looking for games nearby.
line-server = Server "{ $name }" at { $address }.
line-this-server = This server.
line-room = Room { $room }.
line-choose-one-room = Choose one with --room CODE.
line-command-form = Type it as { $form }.
line-no-command = There is no command /{ $typed }; type /help.
line-type-number = Type a number, 1 to { $last }:
line-type-one-of = Type one of these: { $all }
line-row = { $label }: { $value }
line-field = { $label }:
line-hide-rows = hide them
line-field-filled = { $label } (Enter keeps { $text }, and - clears it):
line-nobody = nobody
line-players = Players: { $seats }.
line-waiting-seat = Waiting for a seat: { $names }.
line-spectators = Spectators: { $spectators }.
line-owner = Owner: { $name }.
line-removed = removed
line-away = away
line-offline = offline
line-bot = { $level } bot
line-matches-won = Matches won: { $tally }.
line-no-match-finished = No match has been finished yet.
line-all-time-table = All-time table
line-career = { "  " }{ $name }: { $facts }
line-hide-board = { $name }, press Enter to hide your board:
line-take-keyboard = { $name }, take the keyboard and press Enter:
line-peek = { $name }, take the keyboard, and press Enter when nobody else looks.
line-hide-secret = Press Enter to hide it.
line-code-flag = { $why } Add --room CODE to the command.
line-come-back = { $name }, you are away; press Enter to come back:
line-play-again = Play again? (y/n)
line-type-word = Type a word; a clue may follow it, after a colon.
line-choose-secret = { $name }, choose the secret:
line-others-can-play = The others can play on; /quit stops the server for everyone.
line-yes-or-no = Type y or n.
line-no-board-play = No board is in play.
line-connected-again = Connected again.
line-connection-lost = The connection was lost; reconnecting.
line-chat-from = Chat from { $from }: "{ $text }"
line-type-back-return = Type /back to return.
line-press-enter-go = Press Enter to go on, or type /review.
line-press-enter-only = Press Enter to go on.
line-spectator = a spectator
line-joined-room = Joined room { $code } as { $name }
line-type-help-commands = Type /help for the commands.
line-join = To join: { $command }
line-waiting-others = Waiting for the others.
line-watching = You are watching.
line-saved = Saved to { $path }
line-connection-down = The connection is down; wait, or type /quit.
line-refused = Refused: { $why }
line-rules = Rules: { $rules }
line-round = Round { $number } of { $of }: { $game }
line-tenth-color = { " " }or 0
line-code-digits-from = A code is { $pegs } digits, from 1 to { $last }{ $tenth }.
line-match-waits-player = The match waits for a player who is away.
line-waiting-for = Waiting for { $name }.
line-choosing-secret = { $name } is choosing a secret.
line-type-start-when = Type /start when everyone is here.
line-short-of-players = Waiting for { $count } more { $count ->
    [one] player
   *[other] players
}.
line-waiting-match-start = Waiting for the match to start.
line-take-seat-next = You will take a seat at the next round, if one is free.
line-paused-for = { $paused } Not back yet: { $names }.
line-paused-for-owner = { $paused } Not back yet: { $names }. Type /resume to go on without waiting.

# $count is the number of seats.
prompt-guess = { $name }, your guess:

# How the lines that scripts rely on begin, and the verb of a move. A name like these gets quotes.
script-openings = Joined room|Round |The word|The code|Final scores
script-played = { " " }played

# What each command does, after its form.
slash-board = shows the boards
slash-scores = shows the points
slash-players = says who is here, and how to join
slash-rules = shows the rules
slash-hint = gives the expert's move
slash-review = looks again at your last board
slash-say = talks to the room
slash-start = starts the match
slash-next = goes on after a round
slash-pass = passes the keyboard on
slash-back = comes back from being away
slash-sit = asks for a seat
slash-watch = gives up your seat
slash-save = saves the match
slash-help = lists the commands
slash-quit = leaves
slash-rules-change = changes rules, as in /rules game mixed misses 5 list en/animals, or words FILE
slash-bot = adds a bot
slash-kick = removes a player
slash-rename = gives a player another name
slash-mute = turns a player's chat off
slash-unmute = turns it on again
slash-readmit = lets a removed player back in
slash-live = shows the secret, and every board under /board
slash-pause = stops play
slash-resume = lets play go on
slash-skip = passes a turn
slash-endround = ends the round
slash-endmatch = ends the match
slash-lock = turns newcomers away
slash-unlock = lets newcomers in
slash-chat = allows chat, or not
slash-ranks = shows the ranks, or not
slash-extra = gives a seat N extra attempts
slash-reseat = gives an away seat away
slash-missed = plays the missed words again

table-solved = { $count } of { $played } solved

line-alphabet = Alphabet: { $letters }
