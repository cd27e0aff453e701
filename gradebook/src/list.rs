//! Finding oneself among the names at a lesson's door.

use hangmind_protocol::{FullName, Name};

/// How `list` spells `name`, if it has it.
pub fn find<'a>(list: &'a [Name], name: &Name) -> Option<&'a Name> {
    list.iter().find(|listed| listed.plain() == name.plain())
}

/// The names on `list` that have a word which starts like `typed`.
pub fn starting_like<'a>(list: &'a [Name], typed: &str) -> impl Iterator<Item = &'a Name> {
    let start = typed.parse::<Name>().map(|name| name.plain()).unwrap_or_default();
    let starts =
        move |part: &str| part.parse::<Name>().is_ok_and(|it| it.plain().starts_with(&start));
    list.iter().filter(move |name| starts(name) || name.split([' ', '-']).any(&starts))
}

/// The only name on `list` that is short for `typed`, if that is a full name too wide for a seat.
/// The room itself knows whom a narrower one means.
pub fn short_for<'a>(list: &'a [Name], typed: &str) -> Option<&'a Name> {
    let full: FullName = typed.parse().ok().filter(|_| typed.parse::<Name>().is_err())?;
    match Vec::from_iter(list.iter().filter(|name| full.is_shortened_to(name)))[..] {
        [only] => Some(only),
        _ => None,
    }
}
