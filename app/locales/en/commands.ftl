check-list-flag = Print each entry: folded, spelling and clue, with tabs between
check-name-counts = { $name }: { $counts }.
check-encoding = Encoding: { $encoding }
check-layout = Layout: { $layout }
check-groups = Groups: { $names }
check-clues = Clues: { $clues }
check-clues-masked = Clues in which the word was masked: { $clues }
check-alphabet = Alphabet: it looks like { $name }; --alphabet { $code } keeps { $letters } apart
check-line = Line { $line }, "{ $text }": { $why }
check-skipped-line = Skipped line { $line }, "{ $text }": { $why }
check-more-from-line = { $number } more from line { $line }: { $why }
check-more = And { $rest } more.
check-perhaps-unfit-children = Perhaps unfit for children: { $words }

cli-usage = Usage:
cli-command = COMMAND
cli-too-many-players = { $needed } players and bots do not fit in the room (seats: { $seats }); name fewer.

command-hangmind = Hangman, Mastermind and wordmind for several players. With no command, opens the menu.
command-join = Join a game
command-watch = Watch a game; fit for a projector
command-completions = Print shell completions
command-man = Print the manual page
command-credits = Say who made the word lists
command-play = Play on this keyboard
command-host = Open a room that others can join
command-serve = Run a server with no screen; with GAME, it keeps a room open
command-web = Host from a web page, which opens in your browser
command-load = Go on with a saved match
command-replay = Step through a saved match
command-scores = Show past matches and the all-time table
command-check = Say what a word file yields
command-words = Keep your own word lists, or check a word file
command-add = Keep the words of a file as a list, for --list and the menus
command-remove = Remove one of your lists
command-export = Write one of your lists to a file
cli-words-list = Show your lists and their groups
cli-word-file = A word file, or a list's name
cli-list-file = A word file
cli-export-file = The file to write: .csv, .tsv, .txt or .xlsx
flag-list = One of your lists, or en, fr, es, or a theme such as en/animals (default: the language)
flag-list-name = The list's name
flag-replace = If a list has that name, replace its words
command-mastermind = Suggest guesses for a board played elsewhere
command-hangman = Let the expert play every word of a list
command-wordmind = Suggest words for a board played elsewhere
command-solve = Run the solvers

csv-columns = date match round game player role secret solved guesses hints points
# What a spreadsheet in this language splits on. Where the comma is for decimals, it is the semicolon.
csv-separator = ,

flag-shell = bash, elvish, fish, powershell or zsh
flag-version = Show the version
flag-game = hangman (also pendu), mastermind, wordmind, mixed (the first two) or all
flag-bots = Bots to seat: easy, normal or expert, as in easy,expert
flag-no-store = Keep nothing on disk
flag-players = Everyone at this keyboard, as in Fox,Owl
flag-password = The room's password
flag-seats = The room's size; the match starts when it is full
flag-on = Open the room on a running server
flag-spectate = Run the room without a seat
flag-max-rate = Messages a second from one connection
flag-max-per-address = Connections from one address
flag-address = host, host:port or an IPv6 address (default: look on the LAN)
flag-room = The room's code (default: the only open room)
flag-file = A saved match
flag-host = Reopen it on the network
flag-csv = A row per player per round, for a spreadsheet
flag-output = Write those rows to a file, which no shell can garble
flag-all = Play every secret, and print the totals
flag-threads = Threads to use (default: one a core)
flag-strategy = How to choose guesses (default expert)
flag-known = The only words that it knows (default: the same list)
flag-guesses = More words that may be guessed (default: only the secrets)
flag-words = Your own words, in place of --list
flag-sheet = A workbook's sheet, by number or name
flag-name-column = The column of first names, or of whole names, by number or heading
flag-last-name-column = The column of last names, two with a comma between them, or none
flag-class-column = The column that says who is in which class, or none
flag-class-value = What that column holds for this class, or all
flag-skip-rows = Lines that are no pupils, such as 3,7
flag-keep-rows = Lines that are pupils, whatever they look like
flag-group = Only the words of one group, such as a week
flag-header = Whether the first row names the columns
flag-word-column = The column of words, by number or heading, or all
flag-clue-column = The column of clues, by number or heading, or none
flag-separator = What stands between the columns, such as ";" or tab, or none
flag-encoding = Such as utf-8, windows-1250, macintosh or cp850
flag-bind = Where to listen (default: every address, port 4264; port 0 picks a free one)
flag-ssh = Also let players in with ssh, at this address
flag-no-web = Serve no pages to browsers
flag-web-host = Other names that browsers may use for this server, as behind a proxy: a.example,b.example
flag-no-open = Only print the link
flag-name = Your name (default: the one in your options or else, in a script, your login)
flag-lang = The language (default: the system's)
flag-plain = Line mode, for screen readers and scripts
flag-ascii = Draw with ASCII only
flag-theme = The colors
flag-data-dir = Where options and matches are kept; also HANGMIND_DATA_DIR
flag-no-discovery = Neither announce nor look on the LAN; also HANGMIND_NO_DISCOVERY=1
flag-help = Show this help

# A colon follows each of these.
heading-rules = Rules
heading-words = Words
heading-hangman = Hangman
heading-mastermind = Mastermind
heading-wordmind = Wordmind
heading-word-file = Word file, where the guess is wrong
heading-everywhere = Everywhere
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options

host-interrupted-match = The match that was interrupted goes on in room { $room }.
host-interrupted-waits = This is a new match. The one that was interrupted was set up differently, and waits under Continue in the menu.
host-name = Host

manual-credits = hangmind is free software ({ $licence }). Its word lists have these credits and terms.{ "\u000A" }

scores-setter = setter
scores-guesser = guesser

serve-room-open = Room { $code } is open.

solve-feedback-fits-no = That feedback fits no code; type it again, or undo to mend an earlier one.
solve-try = Try { $guess } ({ $left }). Feedback:
solve-type-exact-misplaced = Type the exact and misplaced counts, as in `1 2`. If you played another guess, put it first, before a colon. You can also type undo or quit.
solve-type-letter-each = Type a letter for each peg: e for exact, m for misplaced, a for absent. If you played another guess, put it first, before a colon. You can also type undo or quit.
solve-type-marks = Type a mark for each letter: e for exact, m for misplaced, a for absent. If you played another word, put it first, before a colon. You can also type undo or quit.
solve-fits-no-word = Those marks fit no word of the list; type them again, undo to mend earlier ones, or start again with a longer list in --words.
solve-words-possible = { $count } { $count ->
    [one] word is possible
   *[other] words are possible
}
solve-length-help = Only the words of so many letters, 4-8 (default 5 in a built-in list)
solve-no-secrets = The list has no single word of { $length } letters. Try another --length, or another list.
solve-bad-length = The solver takes words of { $least } to { $most } letters, and the list has { $word }. Choose one length with --length.
solve-mixed-lengths = The secrets must all be of one length, and the list has { $word } and { $other }. Choose one length with --length.
solve-no-guesses = No word of --guesses has { $length } letters, as the secrets do. Give another list, or leave it out.
solve-too-large = These lists are too large to search. Each may have { $most } words of the secrets' length, or fewer in a very large alphabet.

usage-not-expected-here = "{ $argument }" is not expected here
usage-no-command = There is no command "{ $command }"
usage-needs-value = { $argument } needs a value
usage-not-value = "{ $value }" is not a value of { $argument }
usage-conflict = { $argument } cannot go with { $other }
usage-missing = { $argument } is missing
usage-name-and-file = "words { $verb }" takes a name for the list and then a file; try hangmind words { $verb } autumn autumn.csv.
usage-needs-one-more = "{ $command }" needs one more word
usage-not-utf-8 = An argument is not valid UTF-8
usage-unreadable = The arguments cannot be read
usage-try = { $what }; try { $way_out }.

## Classes

command-report = Show a class's marks, or write them to a workbook
command-pupils = Keep the lists of your classes
command-list = Show the classes and their pupils
command-import = Add the names in a file to a class
command-rename = Give a pupil another name, or make two pupils one
command-forget = Erase a pupil and their marks for good
command-assign = Give the matches that are in no class to one
command-merge = Make two pupils one, under the second name
command-delete-class = Erase a class, its pupils and its marks for good
command-marks = Put a lesson's marks right
command-lessons = Show a class's lessons, with their numbers
command-move = Give a pupil's marks in one lesson to another
command-swap = Swap two pupils' marks in one lesson
command-clear = Erase a pupil's marks in one lesson
command-set = Change one mark
command-delete-lesson = Erase a lesson and its marks for good
flag-other = The other pupil's name
flag-lesson = The lesson: its number, its day such as 2026-09-14, or last
flag-which-word = The word, or the number of its round
flag-grade = right, missed or blank
flag-everywhere = Also take the name out of the matches that have no class
flag-class = The class, such as 5B
flag-pupil = Only this pupil
flag-who = The pupil's name
flag-new-name = Their new name
flag-from = From this day on, such as 2026-09-01
flag-to = Up to and including this day
flag-yes = Do not ask first
flag-missed = Play the missed words of the class, the pupil or you, the hardest first
cli-lesson-class = Make it a lesson, and keep its marks under this class
cli-report-file = Write the marks to this .xlsx or .csv file
cli-pupils-file = A text, .csv, .xlsx or .ods file with a pupil on each line
