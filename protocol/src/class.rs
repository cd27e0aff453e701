//! The class that a lesson is for, and its pupils.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{FullName, Mode, Name, PupilId, Refusal, Settings, Text, limits, plain, seat_name};

/// A class and its pupils, as they were called when it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Such as `5B`.
    pub name: Name,
    /// Its list, in alphabetical order. Pupils pick their name from it, or type their own.
    pub pupils: Vec<Pupil>,
    /// Those who sat in one of its lessons and are not on the list, such as someone who was removed.
    pub others: Vec<Pupil>,
}

/// Someone whose marks are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// What records refer to.
    pub id: PupilId,
    /// What lists and reports print. No classmate has the same.
    pub name: FullName,
    /// What the door and their seat show. No classmate has the same.
    pub seat_name: Name,
    /// What they were called before a rename or a merge.
    pub former: Vec<FullName>,
}

impl Pupil {
    /// Someone who is known only by `name`.
    pub fn called(name: FullName) -> Self {
        let seat_name = seat_name::among(&name, &[]);
        Self { id: PupilId::of_name(&name), name, seat_name, former: Vec::new() }
    }

    /// Their name, then those that they had.
    pub fn names(&self) -> impl Iterator<Item = &FullName> {
        [&self.name].into_iter().chain(&self.former)
    }

    /// Their full name if a table of scores has room for it, and otherwise that of their seat.
    pub fn name_in_scores(&self) -> Name {
        self.name.parse().unwrap_or_else(|_| self.seat_name.clone())
    }
}

impl Class {
    /// One that is not stored, with `names` on its list.
    pub fn new(name: Name, names: &[FullName]) -> Self {
        Self::of(name, names.iter().cloned().map(Pupil::called).collect(), Vec::new())
    }

    /// Puts the pupils in order, and gives them seat names that tell them apart.
    pub fn of(name: Name, mut pupils: Vec<Pupil>, mut others: Vec<Pupil>) -> Self {
        pupils.sort_by_cached_key(|pupil| pupil.name.plain());
        others.sort_by_cached_key(|pupil| pupil.name.plain());
        let listed = pupils.len();
        pupils.append(&mut others);
        give_seat_names(&mut pupils, listed);
        let others = pupils.split_off(listed);
        Self { name, pupils, others }
    }

    /// Those on its list, then the others.
    pub fn everyone(&self) -> impl Iterator<Item = &Pupil> + Clone {
        self.pupils.iter().chain(&self.others)
    }

    /// The one who has `id`.
    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.everyone().find(|pupil| pupil.id == id)
    }

    /// The one whose seat is called `name`.
    pub fn seated_as(&self, name: &Name) -> Option<&Pupil> {
        self.everyone().find(|pupil| pupil.seat_name == *name)
    }

    /// The one who has or had exactly this name, but for its case, accents and punctuation.
    pub fn known_as(&self, name: &FullName) -> Option<&Pupil> {
        let wanted = name.plain();
        self.everyone().find(|pupil| pupil.names().any(|name| name.plain() == wanted))
    }

    /// The one whom a person means by `typed`: the name of their seat, a name that they have or had,
    /// or a short form of it. Fails if that is short for several.
    pub fn find(&self, typed: &str) -> Result<Option<&Pupil>, Refusal> {
        let typed = Text::new(typed);
        let wanted = plain(&typed);
        let seated = self.everyone().find(|pupil| pupil.seat_name.plain() == wanted);
        if let Some(pupil) = seated.or_else(|| self.known_as(&typed.parse().ok()?)) {
            return Ok(Some(pupil));
        }
        let fits = |name: &FullName| {
            name.is_shortened_to(&typed) || plain(&[name.last(), name.first()].concat()) == wanted
        };
        match Vec::from_iter(self.everyone().filter(|pupil| pupil.names().any(fits)))[..] {
            [] => Ok(None),
            [pupil] => Ok(Some(pupil)),
            _ => Err(Refusal::WhichPupil { name: Text::cut(&typed, 40) }),
        }
    }

    /// Whether a room can take it.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.pupils.len() > limits::PUPILS {
            return Err(Refusal::TooManyPupils { max: limits::PUPILS as u32 });
        }
        Ok(())
    }

    /// `settings` for a lesson, which is a race unless they say otherwise. On a shared board, one
    /// pupil's find would be everyone's mark.
    pub fn rules(settings: Settings) -> Result<Settings, Refusal> {
        let mode = settings.mode.unwrap_or(Mode::FOR_A_LESSON);
        if !mode.has_board_each() {
            return Err(Refusal::SharedLesson);
        }
        Ok(Settings { mode: Some(mode), ..settings })
    }
}

/// The first `listed` of `pupils` are on the list. The others lengthen none of their seat names,
/// unless that would be the whole name of one of them.
fn give_seat_names(pupils: &mut [Pupil], listed: usize) {
    let firsts = Vec::from_iter(pupils.iter().map(|pupil| plain(pupil.name.first())));
    let wholes = Vec::from_iter(pupils.iter().map(|pupil| pupil.name.plain()));
    let mut taken = HashSet::new();
    for own in 0..pupils.len() {
        let is_namesake = |&other: &usize| {
            let counts = other < listed || own >= listed;
            other != own
                && (wholes[other] == firsts[own] || (counts && firsts[other] == firsts[own]))
        };
        let namesakes = (0..pupils.len()).filter(is_namesake).map(|other| &pupils[other].name);
        let name = seat_name::among(&pupils[own].name, &Vec::from_iter(namesakes));
        let name = name.or_numbered(|name| !taken.contains(&name.plain()));
        taken.insert(name.plain());
        pupils[own].seat_name = name;
    }
}
