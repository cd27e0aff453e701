# Teams, lessons, classes and their marks.

## Teams

team-red = Red Foxes
team-blue = Blue Whales
team-green = Green Frogs
team-yellow = Yellow Bees
team-purple = Purple Owls
team-orange = Orange Tigers
team-teal = Teal Dolphins
team-pink = Pink Flamingos
teams-decimal = { $whole }.{ $tenth }
teams-together = Players { $won } · Game { $lost }
teams-beat-game = You beat the game, { $won } to { $lost }!
teams-game-wins = The game wins, { $lost } to { $won }
teams-win = { $names } win!
teams-arrange = Teams
teams-deal = Deal teams at random
teams-move = Move to the { $team }
teams-yours = You are in the { $team }.
teams-members = Team { $team }: { $names }
teams-standing = Teams: { $entries }
slash-team = puts someone in a team, such as red or blue
slash-shuffle = deals the teams at random

## Teaching a lesson

teach-lesson = Teach a lesson
teach-about = For a class: teams, a live view, and marks that you can keep.
teach-start = Open the lesson
teach-teacher = Teacher
teach-class = Class
teach-new-class = a new class
teach-class-name = Its name
teach-about-class = Marks are kept for each class, on this computer only.
teach-name-class = Give the class a name, such as 5B.
teach-few-words = { $count ->
    [one] { $rounds } rounds on { $count } word will repeat it. Lower the rounds, or add words.
   *[other] { $rounds } rounds on { $count } words will repeat some. Lower the rounds, or add words.
}
teach-nothing-missed = No missed word is on record for that; play a match first, or leave out --missed.
teach-needs-store = A class's marks need a data folder; leave out --no-store, or give --data-dir.
class-told = Class { $class }.
class-who-are-you = Who are you?
class-not-listed = My name is not here

## A class's list

class-pupils = Pupils
class-count = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
class-line = { $class } ({ $pupils }): { $names }
class-about-pupils = Pupils pick their name from this list. Without one, the first lesson makes it.
class-import = Import a list
class-about-import = The path of a text, .csv, .xlsx or .ods file with a pupil on each line.
class-add = Add names
class-about-add = One name, or several with semicolons between them. "Quill, Nora" is one pupil.
class-add-them = Add them
class-are-you-sure = Are you sure?
class-forget = Forget
class-yes-forget = Yes, forget for good
class-about-rename = It changes in every lesson.
class-rename-or-forget = Rename or forget
class-merge = Merge with another pupil
class-about-merge = For a child who is on the list under two names.
class-merge-with = Who else is { $name }?
class-about-forget = Erases the name and the marks from this computer.
class-no-classmate = This class has no other pupil; add the name under Pupils first.
class-others = Removed from a lesson, and not on the list
class-delete = Delete the class
class-not-come = Not here yet ({ $count }): { $names }
marks-delete = Delete the lesson
marks-correct = Correct
marks-move = Move to another pupil
marks-about-move = For a child who played under the wrong name.
marks-move-to = Who played as { $name }?
marks-swap = Swap with another pupil
marks-about-swap = For two children who took each other's name.
marks-swap-with = Who swapped names with { $name }?
marks-clear = Clear these marks
marks-about-clear = The lesson then counts as an absence.
marks-change = Change a mark
marks-change-to = The mark of { $name } for { $word }
class-assign = { $count ->
    [one] Take in { $count } match that has no class
   *[other] Take in { $count } matches that have no class
}
class-yes-assign = Yes, take them in
class-none = There is no class yet; choose Classes in the menu, or import a list.
class-none-yet = There is no class { $name }, nor any other; teach it a lesson, or import its list.
class-unknown = There is no class { $name }; the classes are { $all }.
class-no-pupil = { $class } has no pupil called { $name }; see its list with hangmind pupils list.
class-which = { $name } is in several classes; choose one with --class.
class-guess-wrong = If that is wrong, forget the misread names. Then save the file as UTF-8 and import it again, or give "pupils import" an --encoding such as windows-1250, macintosh or cp850.
class-imported = { $count ->
    [0] Nobody was new. Pupils in { $class }: { $total }.
   *[other] Added { $names }. Pupils in { $class }: { $total }.
}
class-renamed = { $from } is now { $to }, in every lesson.
class-merged = The marks of { $from } now belong to { $to }.
class-now-called = { $from } is now { $to }.
class-marks-count = { $count ->
    [one] { $count } mark
   *[other] { $count } marks
}
class-marks-in-lessons = { $marks } in { $count ->
    [one] { $count } lesson
   *[other] { $count } lessons
}
class-merge-question = Make { $from } and { $to } one pupil, called { $to }? { $from } has { $marks }. This cannot be undone.
class-shared-marks = { $count ->
    [one] Both have a mark on { $count } word; only the better one will count.
   *[other] Both have a mark on { $count } words; only the better ones will count.
}
class-yes-merge = Yes, make them one
class-forget-question = Forget { $name } in { $class }? Their name and { $marks } are erased for good.
class-also-unfiled = { $count ->
    [one] { $count } match that has no class also holds this name.
   *[other] { $count } matches that have no class also hold this name.
}
class-only-unfiled = { $name } is no pupil, but { $count ->
    [one] { $count } match that has no class holds
   *[other] { $count } matches that have no class hold
} this name.
class-forget-unfiled-too = { $count ->
    [one] The name is also taken out of { $count } match that has no class.
   *[other] The name is also taken out of { $count } matches that have no class.
}
class-yes-everywhere = Yes, and in the matches with no class
class-everywhere-question = Take it out there?
class-try-everywhere = To take it out, run: hangmind pupils forget "{ $name }" --everywhere
class-forgotten-unfiled = { $name } is forgotten in the matches and the practice that have no class.
class-in-use = Nothing was erased, since another hangmind is using this data folder and could write it again; stop it, or use its own page.
class-unscrubbed = It is erased, but old copies of it are still in the data folder: { $cause }; { $way_out }. The next start of hangmind removes them.
class-delete-question = Delete the class { $class }? Its { $pupils } and { $marks } are erased for good.
class-deleted = The class { $class } is deleted. Reports and saves that you exported are not changed.
class-yes-delete = Yes, delete for good
class-same-pupil = Both names are { $name }; choose two different pupils.
class-gone = That pupil or lesson has just been changed or deleted; look at the class again.
class-outdated = it was changed in another window meanwhile
class-look-again = look at it again
class-no-lesson = "{ $typed }" is not one lesson; see their numbers with hangmind marks lessons.
class-yes-move = Yes, move the marks
class-yes-clear = Yes, clear for good
marks-none = { $name } has no marks in that lesson ({ $lesson }); choose another.
marks-move-question = Give the marks of { $from } to { $to }, in this lesson only ({ $lesson })? That moves { $marks }.
marks-moved = The marks of { $from } now belong to { $to } ({ $lesson }).
marks-swap-question = Swap the marks of { $one } and { $other }, in this lesson only ({ $lesson })? That moves { $marks }.
marks-swapped = { $one } and { $other } now have each other's marks ({ $lesson }).
marks-clear-question = Clear the marks of { $name } in this lesson ({ $lesson })? That erases { $marks } for good.
marks-cleared = The marks of { $name } are cleared ({ $lesson }).
marks-blank = { $name } has no mark for that word in this lesson; choose a word that they played.
marks-blank-question = Clear the mark of { $name } for { $word } ({ $old })? It is erased for good.
marks-set = { $name }, { $word }: { $new }, and no longer { $old }.
marks-delete-question = Delete this lesson ({ $lesson })? That erases its replay and { $marks } for good.
marks-delete-pupils = { $count ->
    [one] { $count } name that was typed only in this lesson goes with it.
   *[other] { $count } names that were typed only in this lesson go with it.
}
marks-deleted = The lesson is deleted ({ $lesson }).
marks-word-twice = { $word } came more than once in this lesson; give the number of its round instead: { $rounds }.
class-forgotten = { $name } is forgotten in { $class }. Reports and saves that you exported are not changed.
class-assign-question = { $count ->
    [one] Give { $count } match that has no class to { $class }? Its players join the class's list.
   *[other] Give { $count } matches that have no class to { $class }? Their players join the class's list.
}
class-assigned = { $count ->
    [one] { $count } match is now a lesson of { $class }.
   *[other] { $count } matches are now lessons of { $class }.
}
class-nothing-unfiled = No match of those days is without a class.
class-unfiled = { $count ->
    [one] { $count } match is in no class; hangmind pupils assign gives it one.
   *[other] { $count } matches are in no class; hangmind pupils assign gives them one.
}
class-answer = (yes or no)
class-not-confirmed = Nothing was changed; answer yes, or give --yes.
class-not-changed = The class was not changed: { $cause }; { $way_out }.
class-file-no-names = { $path } has no names in it; write one pupil on each line.
roster-too-many-rows = { $path } has more than { $most } rows; export only your class.
roster-no-class-column = { $path }: no column seems to say who is in which class; name it with --class-column.
roster-no-class = { $path }: no one class is called "{ $typed }"; choose among { $all }.
roster-no-row = { $path }: there is no name on line { $line }; check the numbers after --skip-rows and --keep-rows.
roster-import = Import these pupils
roster-names = Names
roster-first-names = First names
roster-last-names = Last names
roster-class-column = Column of classes
roster-class = Class to take
roster-every-class = all of them
roster-no-name = no name
roster-no-pupil = not a pupil's name
roster-adult = a teacher or another adult
roster-gone = has left
roster-other-class = in another class
roster-twice = already on line { $line }
roster-too-long = too long for a name
roster-chosen = left out
roster-other-classes = Left out, since they are in other classes: { $count }.
roster-unsure-sheet = Unsure: several sheets could be the class: { $all }.
roster-unsure-columns = Unsure: the names could be in several columns: { $all }.
roster-unsure-class = Unsure: the list has several classes, and none is { $class }: { $all }.
roster-unsure-twice = Unsure: { $count ->
    [one] line { $lines } repeats a name
   *[other] lines { $lines } repeat a name
}, which may be a second child's.
roster-unsure-long = Unsure: { $count ->
    [one] line { $lines } has
   *[other] lines { $lines } have
} a name of over { $most } characters.
roster-settle-sheet = Name one with --sheet.
roster-settle-columns = Name the first or whole names with --name-column, and any last names with --last-name-column.
roster-settle-class = Name one with --class-value, or take everyone with --class-value all.
roster-settle-twice = Take both with --keep-rows { $lines }, or one with --skip-rows { $lines }.
roster-settle-long = Shorten it in the file, or leave it out with --skip-rows { $lines }.
roster-not-imported = Nobody was imported.

## Reports

report-marks = Marks
report-lesson-marks = Words found (1) and missed (0)
report-first-try-only = In spelling, only the first try counts
report-lesson-unaided = Words found without help (1), or not (0)
report-term-marks = Share of words found
report-term-unaided = Share of words found without help
report-term-mixed = Share of words found without help, or with it in lessons of hangmind 1
report-pupil = Pupil
report-team = Team
report-everyone = Everyone
report-lesson = Lesson
report-term = Term
report-found = Found
report-played = Played
report-mark = Mark
report-unaided = Unaided
report-period = { $count } lessons, { $from } to { $to }
report-tests = Tests
report-word = Word
report-missed = Missed
report-accents = Accents
report-helped = Helped
report-clue = Clue
report-spellings = Wrong spellings
report-typed = Typed
report-who = Who
report-only-latest = Only the latest { $count } are shown. The totals and a saved file have them all.
report-empty = No marks were found for that; they come with the first word that a pupil finishes in a lesson.
report-bad-date = "{ $typed }" is not a date; write the year, the month and the day, as in 2026-09-01.
report-backwards = { $from } is after { $to }; swap the two dates.
report-bad-format = { $name } is neither .xlsx nor .csv; end the file's name with one of those.
report-no-workbook = The workbook could not be made ({ $why }); choose fewer days, or .csv.
report-progress = Progress
report-from = From
report-to = To
report-show = Show
report-print = Print
report-workbook = Workbook (.xlsx)
report-back = Back to the host's page
report-about = Who needs help, which words were hard, and each lesson and pupil.
report-name-file = End its name with .xlsx for a workbook, or with .csv.
report-chart-key = The share of words found, lesson by lesson. The dashed line is the class's.
marks-about-no-class = How each player is doing outside any class, and the words that they missed.
marks-needs-help = Needs help
marks-need-help-count = { $count ->
    [one] { $count } pupil needs help
   *[other] { $count } pupils need help
}
marks-why-help = They missed over a third of the words in their last { $lessons } lessons.
marks-nobody-needs-help = Nobody missed over a third of the words in their last { $lessons } lessons.
marks-lately = Lately
marks-none-to-play = (none to play again)
marks-lessons = Lessons
marks-all-lessons = All { $count } lessons
marks-all-of = All the marks of { $name }
marks-mark-is = { $percent }% right
marks-other-spellings = Other wrong spellings
marks-days = Choose days
marks-about-days = Write the year, the month and the day, as in 2026-09-01. Either can stay empty.
marks-day = { $day } { $month }
marks-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
grade-right = right
grade-missed = missed
grade-helped = found with a hint
grade-accents = wrong only in accents
grade-none = no mark
missed-words = Missed words
missed-rule-class = The words that over a third missed the last time they met them, the hardest first.
missed-rule-pupil = The words that were missed the last time they came up, the hardest first.
missed-play = Play these words
missed-all = All { $count } missed words
missed-none = There is no word to play again.
missed-by = Missed by
missed-of = { $missed } of { $pupils }
teams-points = { $points } points each
teach-all-rules = All the rules
class-no = No, change nothing
class-pick-or-type = Pick your name, or type it.
class-ask-name = Who are you? Type your number, or your name.
class-ask-or-enter = Who are you? Type your number or your name, or press Enter for { $name }.
class-in-none = No class has a pupil called { $name }; see the lists with hangmind pupils list.
