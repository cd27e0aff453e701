//! Marks, added up.

use crate::{Grade, Mark};

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) played: u32,
    /// What the mark is the share of.
    pub(crate) counted: u32,
    pub(crate) found: u32,
    pub(crate) unaided: u32,
    pub(crate) accents: u32,
    pub(crate) points: u32,
}

impl Tally {
    pub(crate) fn of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        Self::sum(marks.into_iter().map(|mark| Self {
            played: 1,
            counted: mark.grade.counts().into(),
            found: mark.grade.is_found().into(),
            unaided: (mark.grade == Grade::Right).into(),
            accents: (mark.grade == Grade::Accents).into(),
            points: mark.points.into(),
        }))
    }

    pub(crate) fn sum(tallies: impl IntoIterator<Item = Self>) -> Self {
        tallies.into_iter().fold(Self::default(), |sum, it| Self {
            played: sum.played + it.played,
            counted: sum.counted + it.counted,
            found: sum.found + it.found,
            unaided: sum.unaided + it.unaided,
            accents: sum.accents + it.accents,
            points: sum.points + it.points,
        })
    }

    /// The mark, unless nothing was played.
    pub(crate) fn percent(self) -> Option<u8> {
        (self.played > 0).then(|| percent(self.counted, self.played))
    }

    /// Whether some words were found with help, and do not count.
    pub(crate) fn leaves_out_help(self) -> bool {
        self.counted < self.found
    }

    /// Whether some were, and do.
    pub(crate) fn counts_help(self) -> bool {
        self.counted > self.unaided
    }
}

/// Rounded to the nearest.
pub(crate) fn percent(part: u32, whole: u32) -> u8 {
    ((200 * u64::from(part) + u64::from(whole)) / (2 * u64::from(whole))) as u8
}
