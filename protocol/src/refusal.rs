//! Why a request was turned down, or a connection closed.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Text;

/// A refusal on the wire. A client that does not know the code still has a sentence to show.
#[derive(Serialize, Deserialize)]
struct Coded {
    code: Text,
    facts: Vec<Text>,
    english: Text,
}

/// Declares each refusal once: its variant, its code on the wire, and its English sentence.
macro_rules! refusals {
    ($($variant:ident $({ $($fact:ident: $type:ty),* })? = $code:literal, $english:literal;)*) => {
        /// Why a request was turned down, or a connection closed. It prints in English.
        ///
        /// It is not sent as an enum, but as its code, a `Vec` of its facts and its sentence. All
        /// are strings, and numbers are in decimal.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(from = "Coded", into = "Coded")]
        pub enum Refusal {
            $(#[doc = $english] $variant $({ $(#[doc = "See the sentence."] $fact: $type),* })?,)*
            /// One that a later version added.
            Unknown {
                /// Its code.
                code: Text,
                /// Its sentence.
                english: Text,
            },
        }

        impl Refusal {
            /// The name of this kind of refusal on the wire and in the log.
            pub fn code(&self) -> &str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                    Self::Unknown { code, .. } => code,
                }
            }

            /// One refusal of each kind, with made-up facts.
            pub fn examples() -> Vec<Self> {
                [$($code),*]
                    .into_iter()
                    .filter_map(|code| Self::from_facts(code, &["4", "5", "6"].map(Text::new)))
                    .collect()
            }

            /// What fills in its sentence, by name.
            pub fn facts(&self) -> Vec<(&'static str, Text)> {
                match self {
                    $(Self::$variant $({ $($fact),* })? => {
                        vec![$($((stringify!($fact), Text::from($fact.to_string()))),*)?]
                    })*
                    Self::Unknown { .. } => Vec::new(),
                }
            }

            fn from_facts(code: &str, facts: &[Text]) -> Option<Self> {
                let mut facts = facts.iter();
                match code {
                    $($code => Some(Self::$variant $({ $($fact: facts.next()?.parse().ok()?),* })?),)*
                    _ => None,
                }
            }
        }

        impl fmt::Display for Refusal {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant $({ $($fact),* })? => write!(f, $english),)*
                    Self::Unknown { english, .. } => f.write_str(english),
                }
            }
        }
    };
}

refusals! {
    // A move.
    EmptyGuess = "empty-guess", "The guess is empty; type a letter.";
    NotALetter { typed: Text } = "not-a-letter", "\"{typed}\" is not a letter; type one from A to Z.";
    WrongWordLength { typed: u32, letters: u32 } = "wrong-word-length",
        "That is {typed} letters; type one letter, or all {letters} of the word.";
    LettersOnly = "letters-only", "This room takes no tries at the whole word; type one letter.";
    WordsOnly = "words-only", "This room takes no single letters; type the whole word.";
    NotInAlphabet { typed: Text, first: Text, last: Text } = "not-in-alphabet",
        "\"{typed}\" is not a letter of this word's alphabet; type one from {first} to {last}.";
    AlreadyTried { guess: Text } = "already-tried", "{guess} was already tried.";
    NotAColor { typed: Text, colors: u32 } = "not-a-color",
        "\"{typed}\" is not one of the {colors} colors; type their digits.";
    WrongPegCount { typed: u32, pegs: u32 } = "wrong-peg-count",
        "A code has {pegs} pegs, not {typed}.";
    RepeatedColor { color: Text } = "repeated-color",
        "Color {color} stands twice, and this room allows no repeats.";
    WrongLength { letters: u32, typed: u32 } = "wrong-length",
        "The word has {letters} letters, not {typed}.";
    NotAWord { guess: Text } = "not-a-word",
        "{guess} is not in the dictionary; try another word.";
    LetterPlaced { place: u32, letter: Text } = "letter-placed",
        "Letter {place} is {letter}; keep it there.";
    LetterElsewhere { place: u32, letter: Text } = "letter-elsewhere",
        "Letter {place} is not {letter}; put it elsewhere.";
    LetterNeeded { count: u32, letter: Text } = "letter-needed",
        "The word has at least {count} {letter}; your guess must too.";
    LetterUsedUp { count: u32, letter: Text } = "letter-used-up",
        "The word has only {count} {letter}; use no more.";
    LetterAbsent { letter: Text } = "letter-absent",
        "The word has no {letter}; leave it out.";
    BadSecretLength { letters: u32 } = "bad-secret-length",
        "The secret is one word of {letters} letters, with no space or hyphen.";
    SecretNotAWord = "secret-not-a-word",
        "That is not in the dictionary, so nobody could guess it; choose another word.";
    BadSecretWord = "bad-secret-word",
        "A secret word has 2 to 30 letters, and may hold hyphens, apostrophes and spaces inside.";
    BadSecretCode { pegs: u32, colors: u32 } = "bad-secret-code",
        "A secret code is {pegs} digits, each one of the {colors} colors.";
    SecretRepeats = "secret-repeats", "This room allows no color twice in a code.";
    ClueTellsWord = "clue-tells-word", "The clue holds the word itself; write another.";
    NotYourTurn = "not-your-turn", "It is not your turn; wait for your prompt.";
    TurnOver = "turn-over", "That turn is already over.";
    TurnMissed = "turn-missed",
        "Your turn ended while the connection was down, so that move was not played.";
    NotYourSeat = "not-your-seat", "That seat is not yours.";
    Paused = "paused", "The match is paused; wait for the owner to resume it.";
    NoHints = "no-hints", "This room gives no hints; its owner can allow them between matches.";
    NothingToReview = "nothing-to-review", "You have no finished board to review yet.";
    NotInSpelling = "not-in-spelling",
        "Spelling has no hints or reviews; each word is shown when its round ends.";

    // The rules.
    OutOfRange { setting: Text, min: u32, max: u32 } = "out-of-range",
        "The value of {setting} must be from {min} to {max}.";
    TooFewColors { pegs: u32, colors: u32 } = "too-few-colors",
        "{pegs} pegs cannot all differ with only {colors} colors; add colors, or allow repeats.";
    NobodySeated = "nobody-seated", "Nobody has a seat yet; wait for a player, or add a bot.";
    NeedsTwoSeats = "needs-two-seats",
        "Choosing secrets takes two seats or more; add a player or a bot.";
    UnknownList { name: Text } = "unknown-list",
        "There is no word list called \"{name}\"; try en, fr or a theme such as en/animals.";
    NoWords = "no-words", "The word list has no playable word; choose another.";
    NoEasyWords = "no-easy-words",
        "The word list has no word of 6 letters or fewer; choose the level hard or any.";
    NoHardWords = "no-hard-words",
        "The word list has no word of 7 letters or more; choose the level easy or any.";
    NoWordsOfLength { letters: u32 } = "no-words-of-length",
        "The word list has no word of {letters} letters; choose another length or another list.";
    NoSingleWords { min: u32, max: u32 } = "no-single-words",
        "The word list has no single word of {min} to {max} letters; choose another list, level or game.";
    NoDealtWords = "no-dealt-words",
        "Playing all the words takes a word game with random secrets; give a number of rounds.";
    KeptOut = "kept-out", "The room's owner removed you; ask them to let you back in.";
    NotRemoved { name: Text } = "not-removed", "Nobody called {name} is being kept out; check the spelling.";
    NotForPlayers = "not-for-players",
        "Only whoever opened the room and does not play can see the secrets.";
    SawSecret { name: Text } = "saw-secret", "{name} has seen this round's secret; wait for the next round.";
    Muted = "muted", "The room's owner has turned your chat off.";
    NothingToGuess = "nothing-to-guess",
        "With only letters and only words, nothing can be guessed; turn one of them off.";
    UnknownAlphabet { code: Text } = "unknown-alphabet",
        "There is no alphabet called \"{code}\"; choose another, or none.";

    // The door of a room.
    BadName { max: u32 } = "bad-name", "A name takes 1 to {max} characters; choose another.";
    NameTaken { name: Text } = "name-taken",
        "The name {name} is taken in this room; choose another.";
    BadRoomCode { typed: Text } = "bad-room-code",
        "\"{typed}\" is not a room code; a code is four letters, such as KMTQ.";
    UnknownRoom { code: Text } = "unknown-room",
        "There is no room {code} on this server; check the code on the host's screen.";
    RoomFull { seats: u32 } = "room-full",
        "The room is full (seats: {seats}); you can still watch it.";
    TooManySpectators { max: u32 } = "too-many-spectators",
        "The room already has {max} spectators; try again when one has left.";
    RoomLocked = "room-locked", "The room is locked; ask its owner to unlock it.";
    PasswordNeeded = "password-needed", "The room has a password; ask its owner for it.";
    WrongPassword = "wrong-password", "That is not the room's password; ask its owner for it.";
    TooManyPasswords = "too-many-passwords",
        "Too many wrong passwords came from your address; wait a minute.";
    NoSeatKept = "no-seat-kept", "The server no longer keeps a seat for you; join a room again.";
    TooManyRooms = "too-many-rooms",
        "The server cannot open more rooms; join one, or try again later.";
    AlreadyInRoom = "already-in-room", "You are already in a room; leave it first.";
    NotInRoom = "not-in-room", "You are not in a room; join one first.";

    // Inside a room.
    NotOwner = "not-owner", "Only the room's owner can do that.";
    MatchRunning = "match-running", "A match is running; try again when it is over.";
    NoMatch = "no-match", "No match is being played.";
    NoSuchPlayer { name: Text } = "no-such-player",
        "Nobody called {name} is in the room; check the spelling.";
    KickYourself = "kick-yourself", "You cannot remove yourself; leave the room instead.";
    KickHost { name: Text } = "kick-host", "{name} opened this room, and cannot be removed.";
    NotOnTurn { name: Text } = "not-on-turn", "{name} has no turn to skip.";
    NotAway { name: Text } = "not-away", "{name} is not away; only an away seat can be given.";
    NotALatecomer { name: Text } = "not-a-latecomer",
        "{name} is not waiting for a seat; only a latecomer can be given one.";
    NoMissedWords = "no-missed-words", "No word was missed in the last match.";
    NameNeeded = "name-needed", "That takes a name; join the room with one.";
    ChatOff = "chat-off", "The owner has turned chat off.";
    BadChat { max: u32 } = "bad-chat", "A line of chat takes 1 to {max} characters.";
    SecretsInPlay = "secrets-in-play",
        "Only the machine that runs a match can save it midway; save it when it is over.";
    DailyGame = "daily-game",
        "The daily game is played once, by the same rules for everyone; start another match for that.";
    RanksHidden = "ranks-hidden", "The ranks are hidden, so only the owner can save this match.";
    NoTeams = "no-teams", "This room has no teams to arrange; ask for two or more in its rules.";
    NoSuchTeam { count: u32 } = "no-such-team", "There are only {count} teams; choose one of them.";
    UnfitName = "unfit-name", "That name will not do in a lesson; use your first name.";
    TooManyPupils { max: u32 } = "too-many-pupils",
        "A class takes at most {max} pupils; split it in two.";
    TeacherKeeps = "teacher-keeps", "In a lesson, only the teacher can save everyone's match.";
    TooEarly = "too-early", "Everyone has a turn before the whole word is tried; pick a letter.";
    OwnerAsked { name: Text } = "owner-asked",
        "{name} has a seat here; wait while the owner is asked to give it back to you.";
    Busy = "busy", "The server is busy; try again in a moment.";

    // A lesson.
    SharedLesson = "shared-lesson",
        "A lesson cannot be on a shared board, where everyone would get the same mark; choose a race.";
    LessonNeedsSeats = "lesson-needs-seats",
        "With no teacher, a lesson starts when its seats are full; give their number with --seats.";
    LessonElsewhere = "lesson-elsewhere",
        "A lesson's marks are kept by the computer that hosts it; host it here, without --on.";
    WhichPupil { name: Text } = "which-pupil",
        "Several pupils are called {name}; give the last name too.";
    CodeNeeded = "code-needed",
        "A lesson is on; give the code that is on the teacher's screen.";
    TooManyCodes = "too-many-codes",
        "Too many wrong codes came from your address; wait ten minutes.";
    LessonClosed = "lesson-closed",
        "The lesson is closed until the teacher comes back.";
    NoSpectators = "no-spectators",
        "Only the teacher's projector may watch a lesson; join with your name.";
    TeacherAsked = "teacher-asked",
        "Wait while the teacher is asked whether this screen may show the lesson.";
    TeacherDecides = "teacher-decides",
        "In a lesson, only the teacher says who plays, and when.";

    // A practice.
    NotInPractice = "not-in-practice", "That cannot be done in a practice.";
    PracticeElsewhere = "practice-elsewhere", "Progress is kept by the computer that runs a practice; open it here, without --on.";
    OneLearner = "one-learner", "A practice takes one learner at a time on each device; give one name.";
    TestTaken = "test-taken", "You have taken this test already.";
    TestTooLong { words: u32, max: u32 } = "test-too-long",
        "A test takes {max} words at most, and this list has {words}; choose one of its groups, or a shorter list.";
    AnotherWord = "another-word", "That fits the clue too, but another word is meant; try again.";

    // The end of a connection.
    ServerStopping = "server-stopping", "The server was stopped by its host.";
    ServerFull = "server-full", "The server has no room for more connections; try again later.";
    AddressFull { max: u32 } = "address-full",
        "The server takes {max} connections from one address; ask its host to raise that.";
    Kicked = "kicked", "The room's owner removed you.";
    Replaced = "replaced", "Your seat was taken back from another window.";
    RoomClosed = "room-closed", "The room was closed; join another.";
    TooFast { rate: u32 } = "too-fast",
        "The server takes {rate} messages a second; send them more slowly.";
    FrameTooLarge { max: u32 } = "frame-too-large",
        "A message was larger than the {max} bytes that the server takes.";
    BadFrame = "bad-frame", "The server could not read a message; update hangmind.";
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Coded {
    fn from(refusal: Refusal) -> Self {
        let english = refusal.to_string().into();
        let facts = refusal.facts().into_iter().map(|(_, fact)| fact).collect();
        Self { code: refusal.code().into(), facts, english }
    }
}

impl From<Coded> for Refusal {
    fn from(Coded { code, facts, english }: Coded) -> Self {
        Self::from_facts(&code, &facts).unwrap_or(Self::Unknown { code, english })
    }
}
