//! What the client says about a room, in either mode.

mod joining;
mod news;
mod refusal;
mod rules;

pub(crate) use joining::invitation;
pub use joining::{list_cut, listed_room, nothing_found};
pub use news::{feedback, news, points, reveal};
pub use refusal::refusal;
pub use rules::{bot_level, game, games, list, listed_game, mode, rules, theme};
