-- The day whose daily game it was, counted from 1970-01-01.
ALTER TABLE matches ADD COLUMN day INTEGER;
CREATE INDEX dailies ON matches (day) WHERE day IS NOT NULL;
CREATE INDEX matches_of_class ON matches (class, began);

-- These two are read into the tables below, and dropped.
ALTER TABLE pupils RENAME TO old_pupils;
ALTER TABLE attendance RENAME TO old_attendance;

-- The one place where a pupil's name is written. A lesson's record and its room call people by
-- their seats, and `attendance` says who sat where.
CREATE TABLE pupils (
    pupil      INTEGER PRIMARY KEY AUTOINCREMENT,  -- never given twice, since a room may hold an old one
    class      INTEGER REFERENCES classes,         -- NULL for a learner who has none
    name       TEXT NOT NULL,
    first_name TEXT NOT NULL,
    plain      TEXT NOT NULL,
    imported   INTEGER NOT NULL,  -- if not, they are on the list once they sit in a lesson and stay
    UNIQUE (class, plain)
) STRICT;

-- What a pupil was called before a rename or a merge.
CREATE TABLE former_names (
    pupil      INTEGER NOT NULL REFERENCES pupils,
    name       TEXT NOT NULL,
    first_name TEXT NOT NULL,
    plain      TEXT NOT NULL,
    PRIMARY KEY (pupil, name)
) STRICT, WITHOUT ROWID;

-- A person's seat in a lesson. That of someone who was forgotten has no row.
CREATE TABLE attendance (
    lesson     INTEGER NOT NULL REFERENCES lessons,
    seat       INTEGER NOT NULL,
    pupil      INTEGER NOT NULL REFERENCES pupils,
    team       TEXT,
    removed    INTEGER NOT NULL,
    struck_off INTEGER NOT NULL,  -- whether that keeps their marks out of reports, if they are on no list
    PRIMARY KEY (lesson, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX attendance_of_pupil ON attendance (pupil, removed);

-- A mark that the teacher has changed or cleared. Its lesson no longer writes it.
CREATE TABLE corrected (
    lesson INTEGER NOT NULL REFERENCES lessons,
    round  INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    PRIMARY KEY (lesson, round, seat)
) STRICT, WITHOUT ROWID;

-- In a lesson, a person's line has a `seat`, and its `name` is empty.
ALTER TABLE standings ADD COLUMN lesson INTEGER REFERENCES lessons;
ALTER TABLE standings ADD COLUMN seat INTEGER;
CREATE INDEX standings_of_lesson ON standings (lesson);

-- A match alone is no win.
UPDATE standings SET won = 0
WHERE number IN (SELECT number FROM standings GROUP BY number HAVING count(*) = 1);

-- What is left to do of a forgetting: names to take out of the other files, and then old pages.
CREATE TABLE forgetting (name TEXT NOT NULL) STRICT;
ALTER TABLE server ADD COLUMN needs_scrub INTEGER NOT NULL DEFAULT 0;

-- `marks.grade` is now: 0 missed, 1 found with help that counts, 2 found unaided, 3 found with help
-- that does not count, 4 missed only by its accents.

-- The other words that are right for its clue, one a line.
ALTER TABLE marks ADD COLUMN others TEXT NOT NULL DEFAULT '';

-- The lists under My words. Forms remember one by its id, so no id is ever used again.
CREATE TABLE lists (
    list INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- How many different ones, which SQL cannot tell from the rows.
    words INTEGER NOT NULL,
    language TEXT,
    is_language_chosen INTEGER NOT NULL,
    alphabet TEXT,
    is_alphabet_chosen INTEGER NOT NULL,
    accents_count INTEGER NOT NULL
);

CREATE TABLE list_rows (
    list INTEGER NOT NULL,
    place INTEGER NOT NULL,
    group_name TEXT,
    word TEXT NOT NULL,
    clue TEXT,
    PRIMARY KEY (list, place)
) WITHOUT ROWID;

-- A learner's sitting of practice, or test, from its first answer on.
CREATE TABLE sittings (
    sitting  INTEGER PRIMARY KEY,      -- in the order in which they were begun
    match_id INTEGER NOT NULL UNIQUE,  -- the random id in its record
    pupil    INTEGER NOT NULL REFERENCES pupils,
    day      INTEGER NOT NULL,         -- of its latest answer, counted from 1970-01-01
    is_test  INTEGER NOT NULL,
    list     TEXT NOT NULL,            -- the name of its word list
    asked    TEXT NOT NULL,            -- its words as in `tries`, sorted, one on each line
    words    INTEGER NOT NULL,
    tried    INTEGER NOT NULL,
    correct  INTEGER NOT NULL,         -- at the first try
    rescored INTEGER,                  -- what an adult says is right, of all its words
    record   TEXT NOT NULL             -- a save that names nobody, without its "end"
) STRICT;
CREATE INDEX sittings_of_pupil ON sittings (pupil);

-- A learner's first try of a day at a word. Their progress follows from these alone.
CREATE TABLE tries (
    pupil    INTEGER NOT NULL REFERENCES pupils,
    word     TEXT NOT NULL,     -- in capitals, with its accents
    day      INTEGER NOT NULL,
    sitting  INTEGER NOT NULL REFERENCES sittings,
    spelling TEXT NOT NULL,
    clue     TEXT,
    grade    INTEGER NOT NULL,  -- as in `marks`
    typed    TEXT NOT NULL,     -- if it was wrong
    others   TEXT NOT NULL,     -- as in `marks`
    PRIMARY KEY (pupil, word, day)
) STRICT, WITHOUT ROWID;
