//! Who played what, as a plain table.

use std::collections::{BTreeMap, BTreeSet};

use hangmind_protocol::LessonId;

/// An index into [`Model::children`].
pub(super) type Who = usize;
/// Whether a pupil, by their name, found the word of a lesson's round.
pub(super) type Table = BTreeMap<(LessonId, String, u8), bool>;

#[derive(Default)]
pub(super) struct Model {
    pub(super) children: Vec<Child>,
    pub(super) lessons: BTreeMap<LessonId, Vec<Seat>>,
    /// The words of names that must be in no file.
    pub(super) forgotten: Vec<String>,
}

pub(super) struct Child {
    /// The last is the one that they have now.
    pub(super) names: Vec<String>,
    /// The names by which the school's list has them.
    pub(super) listed_as: Vec<String>,
    pub(super) is_gone: bool,
}

#[derive(Default)]
pub(super) struct Seat {
    /// `None` once they are forgotten.
    pub(super) who: Option<Who>,
    /// By round.
    pub(super) found: BTreeMap<u8, bool>,
}

impl Model {
    pub(super) fn add(&mut self, name: String, is_listed: bool) -> Who {
        let listed_as = if is_listed { vec![name.clone()] } else { Vec::new() };
        self.children.push(Child { names: vec![name], listed_as, is_gone: false });
        self.children.len() - 1
    }

    pub(super) fn name(&self, who: Who) -> &str {
        self.children[who].names.last().unwrap()
    }

    pub(super) fn pupils(&self) -> Vec<Who> {
        (0..self.children.len()).filter(|&who| !self.children[who].is_gone).collect()
    }

    /// The school knows nothing of renames and merges.
    pub(super) fn school_list(&self) -> Vec<String> {
        self.pupils().into_iter().flat_map(|who| self.children[who].listed_as.clone()).collect()
    }

    pub(super) fn seats_of(
        &mut self,
        lesson: LessonId,
        who: Who,
    ) -> impl Iterator<Item = &mut Seat> {
        self.lessons.get_mut(&lesson).unwrap().iter_mut().filter(move |seat| seat.who == Some(who))
    }

    pub(super) fn merge(&mut self, from: Who, into: Who) {
        let names = self.children[from].names.clone();
        let listed_as = self.children[from].listed_as.clone();
        self.children[into].names.splice(..0, names);
        self.children[into].listed_as.extend(listed_as);
        self.children[from].is_gone = true;
        for seat in self.lessons.values_mut().flatten().filter(|seat| seat.who == Some(from)) {
            seat.who = Some(into);
        }
    }

    pub(super) fn swap(&mut self, lesson: LessonId, one: Who, other: Who) {
        for seat in self.lessons.get_mut(&lesson).unwrap() {
            if seat.who == Some(one) {
                seat.who = Some(other);
            } else if seat.who == Some(other) {
                seat.who = Some(one);
            }
        }
    }

    pub(super) fn forget(&mut self, who: Who) {
        self.children[who].is_gone = true;
        self.forgotten
            .extend(self.children[who].names.iter().map(|name| own_word(name).to_owned()));
        for seat in self.lessons.values_mut().flatten().filter(|seat| seat.who == Some(who)) {
            *seat = Seat::default();
        }
    }

    /// A name that was only typed at the door goes with its last seat.
    pub(super) fn drop_unused_names(&mut self) {
        for (who, child) in self.children.iter_mut().enumerate() {
            let has_seat = self.lessons.values().flatten().any(|seat| seat.who == Some(who));
            child.is_gone |= child.listed_as.is_empty() && !has_seat;
        }
    }

    pub(super) fn list(&self) -> BTreeSet<String> {
        self.pupils().into_iter().map(|who| self.name(who).to_owned()).collect()
    }

    /// Of two seats that are one pupil's, the better mark counts.
    pub(super) fn table(&self) -> Table {
        let mut table = Table::new();
        for (&lesson, seats) in &self.lessons {
            for seat in seats {
                for (&round, &found) in &seat.found {
                    let name = self.name(seat.who.unwrap()).to_owned();
                    *table.entry((lesson, name, round)).or_default() |= found;
                }
            }
        }
        table
    }
}

/// The word of `name` that is in no other.
pub(super) fn own_word(name: &str) -> &str {
    name.rsplit(' ').next().unwrap()
}
