-- The day whose daily game it was, counted from 1970-01-01.
ALTER TABLE matches ADD COLUMN day INTEGER;

-- Whether a removed pupil's marks stay out of reports, unless they are on the class's list.
ALTER TABLE attendance ADD COLUMN struck_off INTEGER NOT NULL DEFAULT 0;
UPDATE attendance SET struck_off = removed;

-- `marks.grade` is now: 0 missed, 1 found with help that counts, 2 found unaided, 3 found with help
-- that does not count, 4 missed only by its accents.

-- The lists under My words. Forms remember one by its id, so no id is ever used again.
CREATE TABLE lists (
    list INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    language TEXT,
    alphabet TEXT,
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
