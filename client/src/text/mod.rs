//! What the client says about a room, in either mode.

mod joining;
mod news;
mod refusal;
mod rules;
mod scores;
#[doc(hidden)]
pub mod wordfile;

pub use joining::nothing_found;
pub(crate) use joining::{displaced, invitation};
#[doc(hidden)]
pub use joining::{list_cut, listed_room};
pub(crate) use news::subject;
pub use news::{feedback, news, points, reveal};
pub use refusal::{refusal, refused};
pub(crate) use rules::listed_game;
#[doc(hidden)]
pub use rules::{bot_level, game_title, yes_or_no};
pub use rules::{game, games, list, mode, rules, theme};
#[doc(hidden)]
pub use scores::name_of;
pub(crate) use scores::{leading, name_list, standings};

/// Whether what was `typed` means yes.
#[doc(hidden)]
pub fn is_yes(lang: crate::Lang, typed: &str) -> bool {
    crate::t!(lang, "answer-yes").split(' ').any(|yes| yes == typed.trim().to_lowercase())
}
