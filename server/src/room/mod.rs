//! A room, as a state machine without I/O: [`Room::handle`] takes [`Event`]s and the time, and
//! returns [`Effects`]. [`Room::deadline`] says when time alone next matters. It reads nothing
//! from the system.
//!
//! No module uses one from a row above its own.
//!
//! | Module | Job |
//! |---|---|
//! | `requests`, `event`, `opening` | passing each event to the part that it is for; making a room, or bringing one back |
//! | `state` | the room's parts, and all that follows an event |
//! | `likeness`, `saved` | whether a stored room is the one that is asked for; what a restart needs |
//! | `views` | what each connection is sent, and what the lobby is told |
//! | `practice` | in a room for practice, each learner's own sitting |
//! | `dictation` | who is given the words to spell, for a voice or to read out |
//! | `door`, `claim`, `password` | who may come in |
//! | `renaming` | another name for a player, and what that means for a pupil |
//! | `conduct`, `chat`, `thoughts` | keeping order; who hears whom; bots, hints and reviews |
//! | `membership`, `seating`, `moves` | coming and going; asking for a seat; playing from one |
//! | `table` | the rules and the words, and one match after another |
//! | `attendance`, `keyboard` | what a match does about absent people, and about a shared keyboard |
//! | `stage`, `live`, `rematch`, `tally` | the match with its clocks, and what comes after it |
//! | `teams`, `owner`, `lesson` | who plays with whom; who runs the room; what differs for a class |
//! | `roster`, `member`, `link` | who is here, and what a lost connection means |
//! | `step`, `effects`, `input`, `job` | what goes in, and what comes out |
//! | `setup`, `digest` | the kind of room and its rules; what is kept of a token |

mod attendance;
mod chat;
mod claim;
mod conduct;
mod dictation;
mod digest;
mod door;
mod effects;
mod event;
mod input;
mod job;
mod keyboard;
mod lesson;
mod likeness;
mod link;
mod live;
mod member;
mod membership;
mod moves;
mod opening;
mod owner;
mod password;
mod practice;
mod rematch;
mod renaming;
mod requests;
mod roster;
mod saved;
mod seating;
mod setup;
mod stage;
mod state;
mod step;
mod table;
mod tally;
mod teams;
mod thoughts;
mod views;

pub(crate) use self::digest::Key;
pub use self::effects::{Effects, Entered, Output};
pub(crate) use self::effects::{LessonState, Listing, LobbyUpdate};
pub use self::event::{Event, Selection};
pub use self::input::{Arrival, Asker, Moment};
pub(crate) use self::input::{Intent, Newcomer};
pub use self::job::{Idea, Job};
pub use self::opening::Opened;
pub(crate) use self::opening::Site;
pub use self::saved::Kept;
pub(crate) use self::setup::Kind;
pub use self::state::Room;
pub(crate) use self::views::rules_of;
