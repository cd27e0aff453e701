//! The games, turns, rounds and points. No I/O, no clock and no async: time and chance are
//! arguments.
//!
//! A [`Match`] is a [`Header`] and the [`Entry`]s that it has accepted. Live play, loading, replay
//! and crash recovery all go through [`Match::apply`].
//!
//! | Module | Job |
//! |---|---|
//! | `header`, `record`, [`save`] | a match's header and entries, and their text |
//! | `play`, `seat` | accepting or refusing an entry |
//! | `round`, `board`, `points` | one round: its secrets, turns, attempts and scoring |
//! | `games`, `card` | each game's secrets, and what guesses show of them; a word and its clue |
//! | `viewpoint`, `views`, `standings` | who is looking, and what they may know |
//! | `teams` | points and winners in teams |
//! | `grades` | who is marked on a round, and how they did |
//! | `lesson`, `marks`, `part` | what a teacher is told of a round, a class's marks, and a pupil's own part in a race |
//! | `sitting` | practice: a match of one seat, which the gradebook deals |
//! | [`dictation`] | the words that a voice or an adult says |
//! | `deck`, `clocks` | chance and time, turned into entries |
//! | `names`, `erase` | a match with other names at its seats, and with no trace of a child |
//!
//! ```
//! use hangmind_protocol::{Games, Scoring, SeatId, SeatKind, Settings, WordsView};
//! use hangmind_rules::{Entry, Header, Match, Secret};
//!
//! let usual = Settings::new(Games::Mastermind);
//! let settings = Settings { rounds: Some(1), scoring: Scoring::Classic, ..usual };
//! let code = settings.mastermind.parse("3632")?;
//! let mut game = Match::new(Header::new(settings, WordsView::BuiltIn("en".into())))?;
//! game.apply(Entry::Seat("Fox".parse()?, SeatKind::Person))?;
//! game.apply(Entry::Round)?;
//! game.apply(Entry::Deal(Secret::Code(code)))?;
//! game.apply(Entry::Guess(SeatId(0), "1122".into()))?;
//! game.apply(Entry::Guess(SeatId(0), "3632".into()))?;
//! assert!(game.is_over());
//! assert_eq!(game.standings()[0].score.points, 8);
//! # Ok::<(), hangmind_protocol::Refusal>(())
//! ```

mod board;
mod card;
mod clocks;
mod deck;
pub mod dictation;
mod erase;
mod games;
mod grades;
mod header;
mod lesson;
mod marks;
mod names;
mod part;
mod play;
mod points;
mod record;
mod round;
pub mod save;
mod seat;
mod sitting;
mod standings;
mod teams;
mod viewpoint;
mod views;

pub use card::Card;
pub use clocks::{Clocks, Due};
pub use deck::Deck;
pub use games::{Secret, mastermind};
pub use header::{Edition, Header, LessonOf};
pub use lesson::check_pupil_name;
pub use marks::MarksStamp;
pub use names::{is_placeholder, placeholder, seat_of_placeholder};
pub use play::{Match, Turn};
pub use record::{Contact, Entry, MAX_ENTRIES};
pub use seat::Seat;
pub use sitting::Sitting;
pub use standings::{Performance, Standing};
pub use viewpoint::{Happening, Viewpoint};
