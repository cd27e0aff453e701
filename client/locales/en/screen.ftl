board-tried = Tried: { $tried }
board-word = Word: { $letters }
board-misses-left = Misses left: { $left }
board-code = The code was{ " " }
board-exact = { " " }exact{ "  " }
board-misplaced = { " " }misplaced

browse-rooms = Rooms
browse-looking-games-nearby = Looking for games nearby…
browse-address = Address
browse-host-screen-without = As on the host's screen, with or without the room's code.
browse-recent = Recent
browse-several-people-keyboard = For several people on this keyboard, use commas: Fox, Owl
browse-no-room-yet = No room yet

common-password = Password
common-name = Your name
common-how-to-play = How to play
common-custom-game = Custom game
common-continue = Continue
common-options = Options
common-only-watch = Only watch
common-file = File
common-wins = Wins
common-solved = Solved
common-start = Start
common-players = Players
common-rules = Rules
common-review = Review
common-save = Save

continue-no-match-unfinished = No match is unfinished
continue-unfinished-matches = Unfinished matches
continue-round = { $date }  { $games }, round { $round } of { $rounds }
continue-room = , room { $code }
continue-saved-match = A saved match
continue-type-path-save = Type the path of the save, or drop the file here.
continue-network = On the network
continue-players-can-then = Its players can then take their seats back from their own computers.

dialog-name-file = The name of the file:
dialog-guess = Guess
dialog-left = Left
dialog-expert = Expert
dialog-same = ✓ same
dialog-earlier-answers-had = ! Earlier answers had ruled this out.
dialog-first = At first: { $possible }

difficulty-easy = Easy
difficulty-classic = Classic
difficulty-hard = Hard
difficulty-easy-words = Words of 6 letters or fewer, and a clue if there is one.
difficulty-classic-words = Words of any length.
difficulty-hard-words = Words of 7 letters or more.
difficulty-easy-codes = 4 pegs, 6 colors, and a mark for each peg.
difficulty-classic-codes = 4 pegs, 6 colors.
difficulty-hard-codes = 5 pegs, 8 colors.

entering-connecting = Connecting to { $address }…
entering-one-moment = One moment…

help-together = Together
help-keys = Keys
help-topic = topic

history-all-time = All time
history-no-match-finished = No match has been finished yet.
history-matches = Matches
history-tab = tab

home-about-hangman = Find the word, letter by letter.
home-about-mastermind = Crack the code of colors.
home-about-custom = Your rules, bots, or several people on this keyboard.
home-about-host = Open a room that others join from their own computers.
home-about-join = Play or watch in a room nearby.
home-about-continue = Go on with an unfinished or saved match.
home-about-scores = Past matches, and the all-time table.
home-about-options = Name, colors, language (français).
home-about-help = The rules and the keys.
home-hello = Hello, { $name }
home-shortcut = shortcut
home-choose-rules = Choose the rules…

key-select = move
key-open = open
key-quit = quit
key-cancel = cancel
key-join = join
key-play = play
key-back = back
key-close = done
key-continue = continue
key-choose = choose
key-send = send
key-save = save
key-resume = resume
key-go-on = go on
key-guess-word = guess
key-space = Space
key-come-back = come back
key-hint = hint
key-review = review
key-chat = chat
key-more = more
key-help = help
key-erase = erase
key-recall = recall
key-move = move
key-color = color
key-menu = menu
key-show = show
key-whole-word = whole word
key-guess-letter = guess
key-next = next
key-done = done
key-peg = peg
key-guess-code = guess
key-change = change
key-enter = Enter
key-esc = Esc
key-scroll = scroll
key-step = step

log-chat = { $from }: { $said }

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
menu-missed-words = Missed words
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
podium-well-played-everyone = Well played, everyone!
podium-wins = ★ { $names } wins! ★
podium-tie = It is a tie!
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
room-others = { $others } others
room-and = { $first } and { $last }

rules-unknown = There is no rule called "{ $name }"; `hangmind play --help` lists them.
rules-on-or-off = Follow { $name } with on or off.
rules-bad-value = "{ $value }" is not a value of { $name }; choose among { $values }.

seats-more = { "  " }and { $more } more
seats-tab-chat = Tab to chat
seats-offline = { " " }offline
seats-away = { " " }away
seats-gone = { " " }gone
seats-bot = { " " }bot
seats-you = { " " }(you)

secret-pass-keyboard = Pass the keyboard to { $name }.
secret-everyone-else-look = Everyone else, look away!
secret-word-being-chosen = A word is being chosen…
secret-code-being-chosen = A code is being chosen…
secret-next-player-find = The next player will have to find it.
secret-others-find = The others will have to find it.
secret-word = Secret word ({ $letters })
secret-clue-everyone-if = Clue for everyone, if you like

setup-open-room = Open the room
setup-use-these-rules = Use these rules
setup-go-down-change = Or go down, and change anything with ← and →.
setup-words = Words…
setup-enter-opens-word = Enter opens the word lists.
setup-match = Match
setup-everyone-keyboard-commas = Everyone on this keyboard, with commas: Fox, Owl
setup-bots = Bots
setup-players-computer-plays = Players that the computer plays.
setup-their-level = Their level
setup-start = start
setup-apply = apply
setup-lists = lists
setup-any-number = any number
setup-room = Room
setup-leave-empty-let = Leave it empty to let anyone in.
setup-seats = Seats
setup-number-match-starts = With a number, the match starts by itself once they are taken.
setup-run-room-without = Run the room without playing, with a view made for a projector.
setup-allow-ssh = Allow ssh
setup-lets-people-join = Lets people join with ssh, with nothing to install.

status-say = Say:{ " " }
status-seat-points-kept = Your seat and your points are kept.
status-hint-try = Hint: try { $hint }
status-not-back-yet = Not back yet: { $names }
status-whole-word = Whole word:{ " " }
status-connection-lost = Connection lost. Reconnecting… ({ $attempt })
status-host-stopped-game = The host has stopped the game.
status-waiting-host = Waiting for the host…
status-host-closed-room = The host has closed the room.
status-paused-for-owner = Paused. Enter resumes.
status-paused = Paused
status-away = You are away. Press Space to play.
status-owner-starts = { $owner } will start the match
status-start-when-everyone = Start when everyone is in
status-waiting-start = Waiting for the start
status-waiting-more-players = Waiting for more players
status-next-press-enter = { $name } is next: press Enter
status-choose-secret = Choose the secret
status-choose-secret-named = { $name }, choose the secret
status-type-letter = Your turn: type a letter
status-type-letter-named = { $name }, your turn: type a letter
status-guess-code = Your turn: guess the code
status-guess-code-named = { $name }, your turn: guess the code
status-latecomer = You get a seat next round, if one is free
status-waiting-for-names = Waiting for { $names }
status-finished = Finished: { $done } of { $boards }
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
waiting-or = or { $command }
waiting-seat = waiting for a seat: { $waiting }

words-own-words = Your own words
words-type-path-list = Type the path of a list or a spreadsheet, or drop the file here.
words-all-words = All the words
words-words = Words
