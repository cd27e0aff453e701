board-tried = Tried: { $tried }
board-word = Word: { $letters }
board-misses-left = Misses left: { $left }
board-exact = { " " }exact{ "  " }
board-misplaced = { " " }misplaced
# The rows of a keyboard. A board shows those of these keys that it has.
board-keyboard = QWERTYUIOP ASDFGHJKLÑ ZXCVBNM
board-first-letter = { $letters }, beginning with { $first }

browse-rooms = Rooms
browse-looking-games-nearby = Looking for games nearby…
browse-address = Address
browse-host-screen-without = As on the host's screen, with or without the room's code.
browse-recent = Recent
browse-several-people-keyboard = For several people on this keyboard, use commas: Fox, Owl
browse-no-room-yet = No room yet
browse-lesson = A lesson: type its code
browse-lesson-on = A lesson is on. Type the code that is on the teacher's screen.

common-password = Password
common-name = Your name
common-how-to-play = How to play
common-continue = Continue
common-options = Options
common-only-watch = Only watch
common-file = File
common-drop-file = drop it here
common-wins = Wins
common-solved = Solved
common-start = Start
common-players = Players
common-rules = Rules
common-review = Review
common-save = Save

continue-no-match-unfinished = No match is unfinished
continue-unfinished-matches = Unfinished matches
continue-round = { $games }, round { $round } of { $rounds }
continue-and-more = { $latest }, and { $count } more
continue-room = , room { $code }
continue-saved-match = A saved match
continue-type-path-save = Type the path of the save, or drop the file here.
continue-network = On the network
continue-players-can-then = Its players can then take their seats back from their own computers.

dialog-name-file = The name of the file:
dialog-new-name = New name
dialog-guess = Guess
dialog-left = Left
dialog-expert = Expert
dialog-same = ✓ same
review-ruled-out = ! Ruled out by earlier answers.
review-flawless = Flawless: every guess was the expert's.
review-lucky = A lucky find, among { $possible }.
review-wasted = Found, but { $count } { $count ->
    [one] guess
   *[other] guesses
} taught nothing new.
review-narrow = A narrow escape: found with nothing to spare.
review-slips = Found, though { $count } { $count ->
    [one] guess
   *[other] guesses
} went against earlier answers.
review-spotless = Spotless: found without a miss.
review-good = Well played: found with { $spare } to spare.
review-no-guess = No guess was made.
review-unknown = Not found. The word did not come from the expert's lists.
review-close = So close: the answers left only one possibility.
review-far = Not found: the guesses left { $possible }.
review-start = At first: { $possible }

difficulty-easy = Easy
difficulty-classic = Classic
difficulty-hard = Hard
difficulty-own = Your own
difficulty-title = Difficulty
difficulty-easy-words = Short words that a child knows, each with a clue.
difficulty-classic-words = Words of any length.
difficulty-hard-words = Words of 7 letters or more.
difficulty-easy-codes = 4 pegs, 6 colors, and a mark for each peg.
difficulty-classic-codes = 4 pegs, 6 colors.
difficulty-hard-codes = 5 pegs, 8 colors.
difficulty-easy-wordmind = 5 letters, the first given, a clue, and 8 attempts.
difficulty-classic-wordmind = 5 letters, 6 attempts.
difficulty-hard-wordmind = 6 letters, and each guess must use all that is known.

entering-connecting = Connecting to { $address }…
entering-one-moment = One moment…

help-together = Together
help-keys = Keys
help-topic = Topic
key-topic = topic

history-all-time = All time
history-no-match-finished = No match has been finished yet.
history-matches = Matches
history-replay = Replay it: { $table }

home-about-hangman = Find the word, letter by letter.
home-about-mastermind = Crack the code of colors.
home-about-wordmind = Guess words, and learn which letters are right.
home-welcome = Welcome
home-play = Play
home-host = Host
home-join = Join
home-words = My words
home-classes = Classes
home-more = More
home-about-words = Type this week's words, or import a list.
home-about-play = Alone, against a bot, or together on this device.
home-about-more = Scores, how to play, and options (français, español).
home-about-load = Go on with a match from its file.
page-back = Back
home-about-host = Open a room that others join from a phone or a computer.
home-about-join = Play or watch in a room nearby.
home-about-scores = Past matches, and the all-time table.
home-about-options = Name, colors, language (français, español).
home-about-help = The rules and the keys.
home-about-browser = Open a room, and run it from a web page.
home-hello = Hello, { $name }

key-select = move
key-open = open
key-quit = quit
key-cancel = cancel
key-back = back
key-choose = choose
key-send = send
key-save = save
key-resume = resume
key-go-on = go on
key-guess-word = guess
key-type = type
key-space = Space
key-come-back = come back
key-hint = hint
key-review = review
key-rules = rules
key-scores = scores
key-chat = chat
key-code = QR code
key-address = other address
key-live = boards
key-cover = cover
key-more = more
key-help = help
key-erase = erase
key-menu = menu
key-show = show
key-whole-word = whole word
key-guess-letter = guess
key-next = next
key-new-line = new line
key-done = done
key-peg = peg
key-guess-code = guess
key-change = change
key-enter = Enter
key-esc = Esc
key-scroll = scroll
key-step = step

log-chat = { $from }: { $said }
log-arrivals = { $names } joined.

menu-menu = Menu
menu-run-room = Run the room
menu-add-bot = Add a bot
menu-confirm-end = End the match?
menu-others-playing-here = Others are playing here
menu-connection-down = The connection is down, so that was not played; type it again once it is back.
menu-leave = Leave
menu-wait-host = Wait for the host
menu-play-again = Play again
menu-start-now = Start now
menu-watch-rematch = Only watch
menu-no-go-on = No, go on
menu-yes-end = Yes, end it
menu-leave-and-stop = Leave, and stop their game
menu-stay = Stay
menu-back-game = Back to the game
menu-pass-keyboard = Pass the keyboard
menu-take-seat = Take a seat
menu-only-watch = Only watch
menu-review-last-round = Review the last round
menu-all-scores = All the scores
menu-invite = Show the QR code
menu-change-rules = Change the rules
menu-resume = Resume
menu-pause = Pause
menu-skip-turn = Skip the turn
menu-end-round = End the round
menu-end-match = End the match
menu-locked = Locked
menu-chat = Chat
menu-ranks-hidden = Ranks hidden
menu-one-more-attempt = One more attempt
menu-no-extra-attempts = No extra attempts
menu-skip-their-turn = Skip their turn
menu-give-seat = Give the seat to { $to }
menu-remove-from-room = Remove from the room
menu-no-keep = No, they stay
menu-yes-remove = Yes, remove and keep out
menu-readmit = Let them back in
menu-kept-out = { $name } (removed)
menu-rename = Rename
menu-use-name = Use this name
menu-mute = Mute
menu-unmute = Unmute
menu-show-live = Show the secret and the boards
menu-cover-live = Cover the secret and the boards

colors-auto = automatic
colors-dark = on dark
colors-light = on light
colors-color-blind = color-blind
colors-mono = none
options-room = the room's
options-language = Language
options-this-language = English
options-name = Name
options-colors = Colors
options-picture = Picture
options-what-counts-misses = What counts the misses in hangman.
options-animations = Animations
options-bell = Bell
options-rings-when-turn = Rings when your turn comes.
options-ascii-only = ASCII only
options-terminal-garbles-lines = For a terminal that garbles lines and symbols.

page-title-your-turn = { "*" }* Your turn ** hangmind
page-please-enlarge-window = Please enlarge the window to { $columns }x{ $rows }.
page-your-turn = { " " }Your turn{ " " }
page-server-no-room = This server has no room yet; ask its host to open one.
page-saved = Saved as { $path }
page-sorry = Sorry

podium-scored = You scored { $points }
podium-they-scored = { $name } scored { $points }
podium-well-played-everyone = Well played, everyone!
podium-wins = ★ { $names } wins! ★
podium-tie = It is a tie!
podium-nobody-scored = Nobody scored this time.
podium-several-win = ★ { $names } win! ★
podium-points = Points
podium-round = R{ $number }

replay-step = step { $step }/{ $steps }
replay-end-round = end of round
replay-home-end = Home End
replay-jump = jump

room-locked = room { $code } locked
room-code = room { $code }
room-scores-so-far = Scores so far
room-waiting-room = Waiting room
room-round = { $game } · round { $number } of { $of }
room-secret-each = Each board has a different secret.
room-others = { $others } others
room-and = { $first } and { $last }

rules-unknown = There is no rule called "{ $name }"; `hangmind play --help` lists them.
rules-on-or-off = Follow { $name } with on or off.
rules-bad-value = "{ $value }" is not a value of { $name }; choose among { $values }.

seats-more = and { $more } more
seats-tab-chat = Tab to chat
seats-offline = { " " }offline
seats-away = { " " }away
seats-gone = { " " }gone
seats-idle = { " " }idle
seats-stuck = { " " }stuck
seats-muted = { " " }muted
seats-someone = Someone
seats-bot = { " " }bot
seats-you = { " " }(you)

secret-pass-keyboard = Pass the keyboard to { $name }.
secret-everyone-else-look = Everyone else, look away!
secret-only-for = Only { $name } may look.
secret-show = Show
secret-ask-word = Think of a word
secret-ask-code = Make up a code
secret-word-being-chosen = A word is being chosen…
secret-code-being-chosen = A code is being chosen…
secret-next-player-find = The next player will have to find it.
secret-others-find = The others will have to find it.
secret-word = Secret word ({ $letters })
secret-letters-of = { $count } of { $length } letters
secret-one-word = A secret is one word of { $letters } letters.
secret-clue-everyone-if = Clue for everyone, if you like

setup-open-room = Open the room
setup-use-these-rules = Use these rules
setup-match = Match
setup-name-everyone-sees = What the players and the projector call you.
setup-bots = Bots
setup-players-computer-plays = Players that the computer plays.
setup-their-level = Their level
setup-any-number = any number
setup-leave-empty-let = Leave it empty to let anyone in.
setup-seats = Seats
setup-number-match-starts = With a number, the match starts by itself once they are taken.
setup-allow-ssh = Allow ssh
setup-lets-people-join = Lets people join with ssh, with nothing to install.
setup-run-room-without = You only run the room, with a view made for a projector.
way-to-play = Way to play
way-alone = Alone
    .about = At your own pace, with hints if you want them.
way-bot = Against a bot
    .about = You both get the same secret, and cannot see each other's board.
way-together = Together
    .about = Two or more take turns on this device.
way-turns = Take turns
    .about = One player guesses at a time.
way-race = Race
    .about = The same secret on private boards, all at once. Best for a crowd.
way-secrets = Set secrets
    .about = The players choose the secrets for each other.
guesses-title = Guesses
guesses-either = Letters or the word
guesses-letters = Only letters
guesses-words = Only whole words

status-say = Say:{ " " }
status-seat-points-kept = Your seat and your points are kept.
status-hint-try = Hint: try { $hint }
status-not-back-yet = Not back yet: { $names }
status-whole-word = Whole word:{ " " }
status-connection-lost = Connection lost. Reconnecting… ({ $attempt })
status-host-stopped-game = The host has stopped the game.
status-host-stopped-wait = The host has stopped. Enter to wait.
status-waiting-host = Waiting for the host…
status-host-closed-room = The host has closed the room.
status-paused-for-owner = Paused. Enter resumes.
status-paused = Paused
status-away = You are away. Press Space to play.
status-away-touch = You are away.
status-next-touch = { $name } is next
status-pick-letter = Your turn: pick a letter
status-pick-letter-named = { $name }, your turn: pick a letter
status-owner-starts = { $owner } will start the match
status-start-when-everyone = Start when everyone is in
status-waiting-start = Waiting for the start
status-waiting-more-players = Waiting for more players
status-next-press-enter = { $name } is next: press Enter
status-choose-secret = Choose the secret
status-choose-secret-named = { $name }, choose the secret
status-type-letter = Your turn: type a letter
status-type-letter-named = { $name }, your turn: type a letter
status-type-word = Your turn: type the word
status-type-word-named = { $name }, your turn: type the word
status-guess-code = Your turn: guess the code
status-guess-code-named = { $name }, your turn: guess the code
status-guess-word = Your turn: guess a word
status-guess-word-named = { $name }, your turn: guess a word
status-latecomer = You get a seat next round, if one is free
status-team-sets = Your team sets this round, so you watch.
status-lesson-over = That was the last round.
claim-projector = A screen asks to show the lesson.
claim-let-in = Let the screen in
claim-keep-out = Keep it out
claim-projector-key = Press + to let it in.
claim-projector-line = Type /admit to let it in.
status-waiting-for-names = Waiting for { $names }
status-finished = Finished: { $done } of { $boards }
status-secret-is = Secret: { $secrets }
status-mistakes = Common mistakes: { $mistakes }
status-round-over = The round is over
status-their-turn = { $names }'s turn
status-all-away = Waiting for someone to come back
status-not-this-time = Not this time
status-nobody-found = Nobody found it
status-found = { $names } found it!
status-play-again = { $again } { $count ->
    [one] wants
   *[other] want
} to play again
status-short-of-players = Waiting for { $count } more { $count ->
    [one] player
   *[other] players
}
status-you-found = You found it!

waiting-join-password = To join, with the password:
waiting-join-friend-types = To join, a friend types:
waiting-join-browser = To join, scan the code or open:
waiting-code-too-large = The QR code does not fit; enlarge the window, or type this link.
waiting-nobody-came = Nobody comes? Phones must be on this Wi-Fi, with mobile data off if it has no internet. A guest Wi-Fi or a firewall can keep them out.
waiting-or = or { $command }
waiting-seat = waiting for a seat: { $waiting }

words-built-in = Built-in lists
words-type-path-list = Type the path of a list or a spreadsheet, or drop the file here.
words-all-words = All the words
words-few-of-length = This list has only { $count } { $count ->
    [one] word
   *[other] words
} of { $letters } letters, so some rounds will repeat; choose another length or list.
words-left-out = { $game } plays single words of { $min } to { $max } letters, and leaves out { $words }.
words-words = Words

key-pick-letter = pick a letter

preview-title = Your words
preview-use = Use these words
preview-sheet = Sheet
preview-every-sheet = every sheet
preview-header = Header row
preview-words = Words
preview-clues = Clues
preview-every-column = every column
preview-no-column = none
preview-separator = Separator
preview-encoding = Encoding
preview-swap = Swap words and clues
preview-warning = Warning: { $lost } of { $all } rows would be lost: { $cause }.
history-no-replay = That match cannot be replayed, since its record is damaged; choose another.
