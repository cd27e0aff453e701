## My words
mine-type = Type or paste words
    .about = Make a new list, such as this week's words.
mine-not-saved = not saved yet
mine-lists = My lists
mine-from-file = From a file
mine-import = Import { $name }
mine-no-store = Nothing is stored in this run, so words can be played but not kept.
mine-in-groups = { $words } in { $groups } groups
mine-groups = Groups

## Typing
mine-new-list = New list
mine-words = Your words
    .about = One on each line, or with commas. For a clue, write: otter; It floats on its back
count-lines = { $count } { $count ->
    [one] line
   *[other] lines
}
mine-save = Save the words
mine-name = Name of the list
    .about = Any name will do, and it can be changed later. Players see it.
mine-list-number = List { $number }
mine-typed = What you typed
mine-type-first = There are no words yet; type or paste them first.
mine-whose-clue = Line { $line } has several words and one clue, so they all have it. If it is for one of them, go back and give that word a line of its own.
mine-use-unkept = Play them without keeping them
mine-unkept = { $count ->
    [one] This word is not kept, but it can be played now.
   *[other] These { $count } words are not kept, but they can be played now.
}
mine-kept = { $name } is saved, with { $size }.
mine-had = Already in the list: { $words }.
mine-replace-question = There is a list called { $name } already. { $count ->
    [one] Its one word would be lost, and these would take its place.
   *[other] Its { $count } words would be lost, and these would take their place.
}
mine-replace-yes = Yes, replace its words

## One list
mine-add = Add words
mine-about-more = A test, practice on a tablet, the week's progress, and the list's options.
mine-options = Rename, export or remove
mine-find = Find a word
mine-shown = Rows { $first } to { $last } of { $all }
mine-earlier = Earlier words
mine-later = More words
mine-alphabet = It is played in this alphabet: { $name }.
mine-accents-count = Its accents count.
mine-other-language = Another
mine-about-language = A word with no clue takes the built-in one of this language, if there is one.
mine-export = Export
    .about = Writes the words, clues and groups to a file that a spreadsheet opens.
mine-name-file = Type a name for the file, such as week.csv.
mine-remove = Remove this list
mine-remove-question = { $name } would be removed, with { $count ->
    [one] its one word
   *[other] its { $count } words
}. Scores and marks stay.
mine-remove-yes = Yes, remove it
mine-removed = The list is removed.
mine-group-options = Rename or remove this group
mine-group-name = Name of the group
mine-name-group = A group needs a name; type one, such as Week 2.
mine-group-taken = There is a group called { $name } already; choose another name.
mine-remove-group = Remove this group
mine-remove-group-question = The group { $name } would be removed, with { $count ->
    [one] its one word
   *[other] its { $count } words
}. The other groups keep theirs.
mine-remove-group-yes = Yes, remove the group

## One row. The first three are also the heads of an exported file, which words/src/file/exported.rs must know.
mine-word = Word
mine-clue = Clue
    .about = Words that have the same clue are all right answers to it.
mine-group = Group
    .about = Such as Week 2. A group can be played by itself.
mine-remove-word = Remove this word
mine-built-in-clue = Until you give it a clue, it has the built-in one: { $clue }
mine-also-right = Also right for this clue: { $words }.

## Refusals
mine-no-word = "{ $text }" cannot be played: { $why }.
mine-gone = That list has been removed or emptied meanwhile; choose another.
mine-bad-name = A list's name has 1 to { $most } characters; choose another.
mine-reserved = The name { $name } is kept for a built-in list; choose another.
mine-name-taken = There is a list called { $name } already; choose another name.
mine-twice = { $word } is there already; remove one of the two, or give this one another group.
mine-too-long = A list holds at most { $most } words; split it, or play the file with --words.
mine-unknown = There is no word list called "{ $name }"; try one of yours ({ $all }), or a built-in one such as en/animals.
mine-group-needs-list = Only your own lists have groups; name one of them as well.
mine-bad-format = { $name } cannot be written; end its name with .csv, .tsv, .txt or .xlsx.
mine-unread = Your lists cannot be read: { $cause }; { $way_out }.
mine-unchanged = Your lists were not changed: { $cause }; { $way_out }.

## Commands
mine-none = You have no list yet; choose My words in the menu, or use hangmind words add NAME FILE.
mine-exists = There is a list called { $name } already, so nothing was changed; choose another name, or give --replace.
mine-needs-folder = Lists need a data folder; give --data-dir.
mine-built-in = { $name } is built in, and is not one of your lists; see those with hangmind words list.

## What an earlier version remembered
mine-older-left = The word file { $path } could not be made one of My words. { $why }
mine-older-guessed = { $name } is now under My words. Its encoding was guessed, and gives "{ $samples }". If that is wrong, import { $path } there again.
