//! Who is on a class's list, and finding oneself on it.

use std::collections::BTreeMap;

use hangmind_protocol::Name;

/// The list of a class, in alphabetical order: whoever was `imported`, or has `attended` a lesson
/// without being put out of it. The imported spelling of a name wins.
pub fn class_list(attended: Vec<Name>, imported: Vec<Name>) -> Vec<Name> {
    let names = attended.into_iter().chain(imported);
    let by_plain: BTreeMap<_, _> = names.map(|name| (name.plain(), name)).collect();
    by_plain.into_values().collect()
}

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
