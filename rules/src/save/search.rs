//! Looking into the text of a save, which is far quicker than playing it.

use hangmind_gradebook::Traces;
use hangmind_protocol::{LessonId, plain};

/// The lesson that this save's header names.
pub fn lesson_in(save: &str) -> Option<LessonId> {
    let line = save.lines().find(|line| line.starts_with("class "))?;
    line.rsplit_once(' ')?.1.parse().ok()
}

/// Whether [`Match::without`](crate::Match::without) has anything to take out of this save. It may
/// be of any version, cut short or damaged.
pub fn mentions(save: &str, child: &Traces) -> bool {
    let mut lines = save.lines().filter_map(|line| line.split_once(' '));
    lines.any(|(kind, rest)| match kind {
        "guess" | "hint" => {
            let typed = after_seat(rest);
            typed.len() > 1 && child.is_in(typed) && !is_dealt(typed, save)
        }
        "choose" => child.is_in(after_seat(rest)),
        "seat" => child.is_name(rest),
        "rename" | "reseat" => child.is_name(after_seat(rest)),
        _ => false,
    })
}

fn after_seat(fields: &str) -> &str {
    fields.split_once(' ').map_or("", |(_, rest)| rest)
}

fn is_dealt(typed: &str, save: &str) -> bool {
    let typed = plain(typed);
    let deals = save.lines().filter_map(|line| shlex::split(line.strip_prefix("deal word ")?));
    deals.filter_map(|fields| fields.into_iter().next()).any(|word| plain(&word) == typed)
}
