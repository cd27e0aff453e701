//! Which names of a list are new to a class, and whom the others mean.

use std::collections::HashSet;

use hangmind_protocol::limits::{FULL_NAME_CHARS, PUPILS};
use hangmind_protocol::{Class, FullName, Name, Pupil, PupilId, Refusal, Text};

use crate::ClassError;

/// What adding a list of names to a class comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enrolment {
    /// Those whom it does not have.
    pub new: Vec<FullName>,
    /// Those who keep their name, each with the one that the list has for them.
    pub known: Vec<(PupilId, FullName)>,
    /// Those who take the list's spelling of their name, or the whole of one that was cut short.
    pub respelled: Vec<(PupilId, FullName)>,
    /// How many are on the class's list afterwards.
    pub total: usize,
}

/// A name that the teacher has replaced stays replaced. Fails if `class` has no room for the rest.
pub fn enrolment(class: &Class, names: &[FullName]) -> Result<Enrolment, ClassError> {
    let too_many = ClassError::Refused(Refusal::TooManyPupils { max: PUPILS as u32 });
    if names.len() > PUPILS {
        return Err(too_many);
    }
    let names = told_apart(names)?;
    let mut listed = HashSet::<_>::from_iter(class.pupils.iter().map(|pupil| pupil.id));
    let mut enrolment = Enrolment::default();
    for name in &names {
        let Some(pupil) = class.known_as(name).or_else(|| cut_short(class, name, &names)) else {
            enrolment.new.push(name.clone());
            continue;
        };
        listed.insert(pupil.id);
        if is_better_spelling(name, pupil) {
            enrolment.respelled.push((pupil.id, name.clone()));
        } else {
            enrolment.known.push((pupil.id, name.clone()));
        }
    }
    enrolment.total = listed.len() + enrolment.new.len();
    if enrolment.total > PUPILS { Err(too_many) } else { Ok(enrolment) }
}

/// A second child of the same name is "NAME (2)", each time that the list is read.
fn told_apart(names: &[FullName]) -> Result<Vec<FullName>, ClassError> {
    let mut taken = HashSet::new();
    let mut apart = Vec::new();
    for name in names {
        let mut own = name.clone();
        let mut number = 1;
        while !taken.insert(own.plain()) {
            number += 1;
            let start = Text::cut(name, FULL_NAME_CHARS - " (200)".len());
            let numbered: FullName =
                format!("{start} ({number})").parse().map_err(ClassError::Refused)?;
            own = numbered.with_first(name.first());
        }
        apart.push(own);
    }
    Ok(apart)
}

fn is_better_spelling(name: &FullName, pupil: &Pupil) -> bool {
    let is_same = name.plain() == pupil.name.plain() || is_cut_to(name, &pupil.name);
    let was_replaced = pupil.former.iter().any(|former| **former == **name);
    // A list with one column knows less about first names than the one with two did.
    let tells_more = **name != *pupil.name || name.first().len() > pupil.name.first().len();
    is_same && tells_more && !was_replaced
}

/// The pupil who has or had `name` as hangmind 1.1 cut it, unless that is another of `all` too.
fn cut_short<'a>(class: &'a Class, name: &FullName, all: &[FullName]) -> Option<&'a Pupil> {
    class.everyone().find(|pupil| {
        let is_claimed_by = |other: &FullName| other.plain() == pupil.name.plain();
        let is_only_match = |short: &FullName| {
            is_cut_to(name, short) && all.iter().filter(|it| is_cut_to(it, short)).count() == 1
        };
        pupil.names().any(is_only_match) && !all.iter().any(is_claimed_by)
    })
}

/// Whether hangmind 1.1 made `short` of `name`, in whichever order the file had it.
fn is_cut_to(name: &FullName, short: &FullName) -> bool {
    if !short.contains('.') {
        return false;
    }
    let first = name.first();
    let last = name.last();
    let orders = [name.to_string(), format!("{last} {first}"), format!("{last}, {first}")];
    let mut cuts = orders.iter().filter_map(|whole| with_initials(whole));
    cuts.any(|cut| FullName::from(&cut).plain() == short.plain())
}

/// 1.1 cut the last words of a name to their initials, until it fitted a seat.
fn with_initials(whole: &str) -> Option<Name> {
    let words = Vec::from_iter(whole.split(' '));
    (1..=words.len()).rev().find_map(|kept| {
        let initials = words[kept..].iter().filter_map(|word| word.chars().next());
        let initials = String::from_iter(initials.map(|initial| format!(" {initial}.")));
        (words[..kept].join(" ") + &initials).parse().ok()
    })
}
