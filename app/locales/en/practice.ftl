# Practice.

command-practice = Practise a list until each word is known
flag-practice = Let each learner practise at their own pace, on their own device
flag-test = Ask each word once, with no help, and give the result at the end
cli-report-practice = Show the week's practice and each learner's weak words, in place of the marks
practice-needs-list = There is no list to practise; give one with --list or --words, or type one under My words.

# The lines that scripts rely on.
practice-clue = Clue: { $clue }
practice-look = Look: { $word }
practice-prompt = { $name }, your guess:
practice-right = Right: { $word }
practice-wrong = Wrong: the word was { $word }
practice-first-try = First try: { $right } of { $of }
practice-nothing-due = Nothing is due until { $day }.

# The ways in.
practice-title = Practice
practice-do = Practise
practice-about = A few minutes a day, until each word is known.
practice-about-class = Each pupil gets the list, and their own due and missed words, at their own pace.
practice-test = Test
    .about = Each word once, with no help. The result comes at the end.
practice-take-test = Take a test
practice-own-words = Only their own words
    .about = Each pupil gets the words that are due for them, and those that they missed in lessons.
practice-on-device = Practise on another device
practice-kind = What to do
practice-open = Open the practice
    .about = It shows a code and a link for tablets, phones and computers on this network.
practice-open-test = Open the test
practice-choose-words = Choose the words first.
practice-who = Who is practising?
practice-name = Name of the learner
practice-someone-else = Someone else
practice-no-store = Nothing is stored in this run, so progress is not kept.

# A sitting.
practice-look-well = Look well, then cover it and type it.
practice-cover = Cover it
practice-enter-to-cover = Press Enter to cover it.
practice-now-type = Now type it.
practice-listen = Listen to word { $number }, and type it.
practice-copy = Type it right once.
practice-copied = That's it. It will come back.
practice-check = Check
practice-next = Next word
practice-dont-know = I don't know
practice-skip = Skip it
practice-only-accent = Only an accent was off.
practice-letter-wrong = Letter { $number } is "{ $wanted }", not "{ $typed }".
practice-letter-missing = Letter { $number }, "{ $wanted }", is missing.
practice-letter-extra = There is one "{ $typed }" too many.
practice-growth = { $growth } of { $of } towards known
practice-is-known = known
practice-unclued = { $count ->
    [one] One word has no clue, and there is no voice here to say it. An adult must read it out.
   *[other] { $count } words have no clue, and there is no voice here to say them. An adult must read them out.
}
practice-for-adult = Adult: while the learner looks away, show the words, and copy, photograph or print them.
practice-show-words = Show the words to read out
practice-hide-words = Hide the words
practice-to-read-out = For the adult to read out
practice-start-test = Start the test

# Hearing the words, in a test or a spelling match too.
voice-again = Say it again
voice-slower = Slower
voice-unheard = I hear nothing
voice-retry = Try the voice again
voice-tap = Press "Say it again" to hear the word.
voice-listen = Listen, and type the word.
voice-adult-reads = No clue: an adult reads this word out.
voice-say-word = Say word { $number } of { $of }
voice-unclued = { $count ->
    [one] One word has no clue. A voice says it, so turn the sound on.
   *[other] { $count } words have no clue. A voice says them, so turn the sound on.
}
voice-read-out = Words to read out
voice-look-away = For the adult only. Those who spell must look away.
voice-type-words = Adult: type /words to see them.
voice-no-words = There are no words for you to read out.
voice-enter-to-show = Press Enter to show the words.
slash-words = shows an adult the words to read out

# After it.
practice-known = Known
practice-known-of = Known: { $known } of { $of }
practice-first-try-head = First try
practice-next-day = Next practice: { $day }
practice-tomorrow = tomorrow
practice-coming-weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
practice-in-days = in { $count } days
practice-nothing-today = Nothing more is due today.
practice-all-right = Every word right!
practice-well-done = Well done!
practice-good-effort = Good effort. Every try helps!
practice-more-due = Still to do today: { $count }
practice-more = Go on with the next words
practice-anyway = Go on anyway
practice-anyway-question = Go on anyway?
practice-about-anyway = You can go on anyway, but that moves no word forward.
practice-no-words = You have no due or missed words.
practice-game = Play these words as hangman
practice-done = Done
practice-ended = It has ended, and your answers are kept.

# Whoever runs it.
practice-progress = Progress
practice-learner = Name
practice-now = Now
practice-stuck = needs help
practice-away = away
practice-working = at work
practice-finished = finished
practice-resting = nothing due
practice-not-come = Not here yet: { $names }
practice-lock = Let nobody else in
practice-unlock = Let others in again
practice-end = End the practice
practice-end-test = End the test
practice-show-answers = Show the answers
    .about = Each pupil who has finished sees the words and their own mistakes. Nobody else can come in.
practice-show-question = Some are still at work. Show the answers to those who have finished?
practice-handed-in = Your test is handed in. Your teacher decides when the answers show.
practice-end-question = End it for everyone? Every answer so far is kept.
practice-remove-question = Remove { $name } from the room?

# The week, and the sheets.
practice-week = This week
practice-of-week = Practice this week
practice-weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
practice-about-week = Each day's first try: ✓ right, ~ only an accent off, × wrong. Three right in a row, each when it is due, make a word known.
practice-about-summary = Days of practice in the last seven, and the latest test in them. Practice changes no mark.
practice-due = Due
practice-due-today = Due today: { $count }
practice-days = Days
practice-weak = Weak words
practice-test-on = Test on { $day }: { $right } of { $of }
practice-unfinished = unfinished
practice-unfinished-at = unfinished: { $right } of { $of }
practice-new = new
practice-today = today
practice-none-yet = Nobody has practised yet.
practice-sheets = Sheets to take home
practice-sheets-file = words-to-practise.txt
practice-sheet = Words to practise
    .about = Look at each word, say it, cover it, write it, and check.
practice-write = Write it
practice-write-again = And again
practice-goes-too = What they have practised is erased too.
practice-which-sitting = Choose a sitting that was done under the wrong name, or a test whose score is wrong.
practice-move-to = Who practised as { $name }?
practice-move = Move it
practice-erase = Erase this sitting
practice-yes-move = Yes, move it
practice-move-question = Give this sitting of { $from } to { $to }, with its progress?
practice-erase-question = Erase this sitting of { $from }, and its progress, for good?
practice-merge-question = { $to } has practised too. Give them all the practice of { $from }? That cannot be undone.
practice-moved = The sitting now belongs to { $to }.
practice-erased = The sitting is erased.
practice-words-right = Words right, of { $of }
practice-bad-score = That is no score for this test; type a number from 0 to { $words }.
practice-rescore-question = { $from } did not finish this test. Count it as finished, with { $right } of { $of } right?
practice-rescored = The score of { $name } is corrected.
practice-renamed = The practice of { $from } is now under the name { $to }.
