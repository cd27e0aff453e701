//! Finding oneself among the names at a lesson's door.

use hangmind_protocol::Name;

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
