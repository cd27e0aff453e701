# Why much of a word file is lost.
cause-accents = many words differ only by their accents
cause-repeats = the same words come again and again, as categories would
cause-script = the words are in the { $script } script, and only Latin, Greek and Cyrillic letters can be played
cause-two-scripts = the list mixes two alphabets, and only the commoner is played
cause-encoding = the letters look garbled, so the encoding may be wrong
cause-separator = '{ $character }' stands in many words, and may be what separates the columns
cause-column = the words may be in another column
cause-try = { $cause }; try { $flag }

document-word = a Word document
document-pdf = a PDF document
document-rich-text = a rich text document
document-office = an office document
document-old-excel = an Excel workbook in a binary format
document-locked = a workbook locked with a password
document-web-page = a web page or an XML document
document-picture = a picture
document-archive = a compressed archive
document-binary = not a text file

file-summary = { $name }: { $facts }.
file-guessed-encoding = The encoding was guessed: { $encoding }, which gives "{ $samples }".
file-guess-choose = If that is wrong, choose another under Encoding.
file-guess-flag = If that is wrong, name another with --encoding, such as windows-1250, macintosh or cp850, or save the file as UTF-8.
file-words-column-clues = words in column { $word } and clues in column { $clue }
file-words-column = words in column { $word }
file-separated = separated by { $separators }
file-one-word-line = one word a line
file-split-at-spaces = taken as a list of words separated by spaces
file-word-above-clue = each word above its clue
file-list-words = a list of words { $separated }
file-every-cell = a word in every cell
file-sheet = sheet "{ $name }", { $place }
file-hunspell-dictionary = a hunspell dictionary
file-khangman-vocabulary = a KHangMan vocabulary
file-tabs = tabs
file-semicolons = semicolons
file-commas = commas
file-bars = bars
file-colons = colons
file-equals-signs = equals signs
file-dashes = dashes
file-slashes = slashes
file-spaces = spaces
file-taken-title = taken for a title
file-taken-header-row = taken for a header row
file-taken-note = taken for a note
file-took-header = Line { $line }, "{ $text }", was taken for a header; --header no keeps it.
file-line-of-sheet = { $line } of { $sheet }
file-repeats = Words that come again in another group: { $n }
file-nothing-column-words = nothing in the column of words
file-word-needs-least = a word needs at least 2 letters
file-word-most-30 = a word has at most 30 letters
file-not-letter = '{ $character }' is not a letter, a hyphen, an apostrophe or a space
file-stray-letter = '{ $character }' is from another alphabet than the rest
file-other-script = '{ $character }' is { $script }; only Latin, Greek and Cyrillic letters can be played
file-script = { $script ->
    [Han] Chinese or Japanese (Han)
    [Hiragana] Japanese (hiragana)
    [Katakana] Japanese (katakana)
    [Hangul] Korean (Hangul)
   *[other] { $script }
}
file-duplicate = plays like "{ $twin }"
file-same-again = it is in the list already
file-room-takes = A room takes { $most } of them.
file-hyphens-apostrophes-belong = hyphens and apostrophes belong between letters
file-comments-dividers = Comments and dividers: { $n }
file-clues-cut-short = Clues cut short: { $n }
file-rows-unused-columns = Rows with unused columns: { $n }
file-sheets-not-used = Sheets not used: { $names }
unsure = Unsure: { $count ->
    [one] line
   *[other] lines
} { $lines } ("{ $text }"): { $why }.
unsure-and-more = { $lines } and { $more } more
unsure-flag = { $cause }; if so, use { $flag }
unsure-left-out = left out as a title, a header or a note, but there may be words to play
unsure-kept = played, but it may be a title or a note; if so, end it with a colon or start it with #
unsure-spaces = split at the spaces, but each line may be one phrase
unsure-grid = every cell is played, but some may be clues
unsure-columns = one column is played, but the others may hold words too
unsure-blocks = read as lists side by side, but it may be one table
unsure-separator = the word and its clue may be separated in another way than on the other lines

host-address-gone = { $former } can no longer be used, so guests must use the address shown now.
host-to-join = To join: hangmind join { $address }
host-in-browser = In a browser: { $link }
host-still-nobody = Still nobody? Ask IT, or this computer's administrator, to delete any firewall rule that blocks hangmind, and to let TCP port { $port } in.
host-page-open = The game runs for as long as this window stays open. If the host's page has not opened in your browser, follow this link, and keep it to yourself.
host-page-stop = Stop the server
host-page-stop-question = Stop the server, and end every game on it?
host-no-web = This hangmind was built without its pages; build it with --features web.
host-nothing-installed-ssh = With nothing installed: ssh -p { $port } Name@{ $ip }
host-hangmind-built-without = This hangmind was built without ssh; leave out --ssh, or build it with --features ssh.
host-game-cannot-announced = The game cannot be announced on the network ({ $error }); players will have to type its address.

link-guest-has-no-files = A guest cannot use the host's files; install hangmind to do that.
link-no-answer = The server does not answer; check its address and port, and that it is hangmind.
link-not-hangmind = What answers there is not hangmind; check the address and the port.
link-client-too-old = The server speaks protocol version { $theirs } and this program version { $ours }; update hangmind on this machine.
link-server-too-old = The server speaks protocol version { $theirs } and this program version { $ours }; update hangmind on the server.
link-lost = The connection to the server was lost; check the network and the server, then join again.
link-nonsense = The server sent something that makes no sense; update hangmind on both machines.

local-discovery-off = Room { $room } cannot be looked for, since discovery is turned off; add the address shown on the host's screen.
local-match-gone = That match is no longer waiting; it may be open in another window.

net-not-address = "{ $typed }" is not an address; write one like 192.168.1.20 or 192.168.1.20:{ $default_port }.
net-no-machine-called = No machine called { $host } was found; check the spelling, or type its numeric address.
net-no-server-running = No server is running at { $host } on port { $port }; check the address and the port on the host's screen, and the host's firewall.
net-unreachable = { $host } cannot be reached; check the address, that you are on the same network, and that the host's firewall lets port { $port } through.
net-mac-permission = On this Mac, also allow your terminal in System Settings > Privacy & Security > Local Network.
net-port-already-use = Port { $port } is already in use, perhaps by another hangmind; stop that one, or try { $flag } { $other }.
net-not-our-address = { $host } is not an address of this machine; try { $flag } 0.0.0.0 for all of them.
net-port-failed = Port { $port } cannot be opened ({ $error }); try { $flag } { $other }.
net-no-game-nearby = No game nearby has a room { $room }; check the code on the host's screen, or run `hangmind join` to see the rooms.

save-no-file = There is no file { $name }; check its name and its folder.
save-cannot-read = { $name } cannot be read ({ $error }); choose a file that hangmind saved.
save-line = { $name }, line { $line }: { $why }
save-not-hangmind-save = this is not a hangmind save; choose a file that hangmind saved.
save-version-newer = this save (version { $version }) is newer than this program reads; update hangmind.
save-line-damaged = this line is damaged; mend it in a text editor, or use another copy.
save-impossible = the rules do not allow this at that point of the match; undo the change, or use another copy.
save-cut-short = the save stops before its last line, "end"; copy it again.
save-bad-record = The server's record of the match cannot be read; update hangmind.

settings-not-kept = Your options could not be kept in { $path } ({ $error }); try another --data-dir.
settings-damaged = { $path } cannot be read in full, so new options are not kept; mend it or delete it.
settings-newer = { $path } comes from a newer hangmind, so new options are not kept; update hangmind.

ssh-bad-name = The ssh guest at { $ip } could not come in, because their terminal does not send UTF-8; they should type their name without accents.
ssh-only-here = A guest can only play on this server; install hangmind to reach another.
ssh-how-to-name-room = To name a room or give its password, add to ssh: -o "SetEnv HANGMIND_ROOM=CODE HANGMIND_PASSWORD=WORD"
ssh-guest = Guest
ssh-bad-key = The ssh key { $path } cannot be used ({ $error }), so this run has a temporary one; delete that file, or try another --data-dir.

store-refused = { $cause }; { $way_out }.
store-delayed = Warning: { $cause }, so the game is not stored for now; { $way_out } before you quit, and it will catch up.
store-caught-up = The game is being stored again, and nothing was lost.
store-stopped = Warning: { $cause }, so the game goes on without being stored; { $way_out }.
store-lost = Some of what was played could not be stored, and is lost: { $why }
store-no-lesson = This lesson's marks cannot be stored: { $why }
store-lesson-question = Open the lesson anyway?
store-lesson-no = No, go back
store-lesson-yes = Yes, open it anyway
store-incomplete = The result is incomplete, since a damaged match was left out; a backup of the data folder may still have it.
store-damaged-match-of = Warning: the match of { $date } is damaged in { $name }, and was left out.
store-damaged-match = Warning: a match is damaged in { $name }, and was left out.
store-log-lost = Warning: hangmind was killed, and hangmind.db-wal has since gone from { $name }, so the last moves may be missing; always keep that file with hangmind.db.
store-upgraded = Your scores and classes were upgraded for this version of hangmind. A copy from before is in { $copy }.
store-no-secret = Warning: the file "secret" cannot be kept in { $name } ({ $why }), so you will not get your seat back if hangmind is closed; free some space, or try another --data-dir.
store-scores-cannot-read = The scores cannot be read: { $cause }; { $way_out }.
store-try-another-data = try another --data-dir
store-another-hangmind-server = Another hangmind server is already using the data folder { $folder }
store-stop-use-another = stop it, or use another --data-dir or --no-store
store-newer = the database in { $folder } comes from a newer hangmind
store-update-hangmind = update hangmind
store-database-damaged = the database in { $folder } is damaged
store-move-hangmind-db = move hangmind.db elsewhere to start a new one
store-disk-full = the disk that holds { $folder } is full
store-free-some-space = free some space
store-no-locks = { $folder } is on a network drive without locks, where a database is not safe
store-use-local-folder = name a folder on this computer with --data-dir
store-read-only = the folder { $folder } cannot be written
store-database-failed = the database in { $folder } failed ({ $why })
store-close-other-program = close any other program that has it open

system-terminal-cannot-show = This terminal cannot show the full screen ({ $error }); try again with --plain.
system-output-failed = The output could not be written ({ $error }); send it somewhere else.
system-start-failed = hangmind could not start ({ $error }); close some programs and try again.
system-player = Player

unread-missing = { $path }: there is no such file; check its name and its folder.
unread-folder = { $path }: this is a folder; name a word file inside it.
unread-device = { $path }: this is a device or a pipe; save the words in an ordinary file.
unread-permission = { $path }: you are not allowed to read this file; change its permissions or use a copy.
unread-failed = { $path }: the file could not be read ({ $kind }); close other programs that use it, or use a copy.
unread-too-large = { $path }: the file holds more than { $size } MiB; save a shorter list.
unread-document = { $path }: this is { $kind }; copy the words into a .txt file or an .xlsx workbook, one a line.
unread-workbook = { $path }: the workbook is damaged; open it in a spreadsheet program and save it again.
unread-kvtml = { $path }: the vocabulary file is damaged at line { $line }; mend it or export it again.
unread-too-many = { $path }: the file holds more than { $most } words; save a shorter list.
unread-no-sheet = { $path }: there is no sheet "{ $typed }"; choose one of { $all }.
unread-no-group = { $path }: no one group is called "{ $typed }"; choose one of { $all }.
unread-no-groups = { $path }: there is no group "{ $typed }", nor any other; leave out --group, or put a title such as "Week 1" above each group.
unread-no-column = { $path }: there is no column "{ $typed }"; choose one of { $all }.
unread-no-encoding = There is no encoding called "{ $typed }"; try utf-8, windows-1250, windows-1251, macintosh or cp850.
unread-empty = { $path }: the file has no words in it; write one word a line and save it.
unread-nothing-playable = { $path }: nothing in the file can be played; write one word a line, of 2 to 30 letters.

write-not-ours = { $name } already holds something else, so it was left alone; choose another name.
write-in-use = { $name } is open in another program, such as Excel; close it there and try again, or choose another name.
write-failed = { $name } could not be written ({ $why }); check that its folder exists, or choose another.
host-firewall = Windows may ask whether hangmind can use the network. Allow it, or have an administrator do so; otherwise nobody can join.
system-only-lines = This console cannot show the full screen, so the game is told in lines.
system-try-browser = For boards and colors, choose "Host in a browser" in the menu, or run `hangmind web`.
system-enter-closes = Press Enter to close this window.
