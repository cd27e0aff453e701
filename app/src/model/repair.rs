//! What is asked before a learner's practice is corrected, and told after it.

use hangmind_gradebook::practice::{Remedy, Repair};
use hangmind_protocol::{FullName, Name};

use crate::{Phrase, PracticeRecords, message, text};

/// The learner whom `typed` means among `records`, or else a new one.
pub fn heir(typed: &str, records: &PracticeRecords) -> Result<FullName, Phrase> {
    let name = new_name(typed)?;
    Ok(records.find(&name).map_or(name, |known| known.name.clone()))
}

/// The name that was `typed` for a learner at home.
pub fn new_name(typed: &str) -> Result<FullName, Phrase> {
    let name: Name = typed.parse().map_err(|why| text::refused(&why))?;
    Ok(FullName::from(&name))
}

/// The number of right words that was `typed` for a test of so many `words`.
pub fn score(typed: &str, words: u8) -> Result<u8, Phrase> {
    let right = typed.trim().parse().ok().filter(|&right| right <= words);
    right.ok_or_else(|| message!("practice-bad-score", words))
}

/// What to ask first, unless `repair` can be undone. `records` are those of its class.
pub fn question(repair: &Repair, records: &PracticeRecords) -> Option<Phrase> {
    let from = &repair.learner;
    match &repair.remedy {
        Remedy::Rename(to) => {
            let other = records.find(to).filter(|other| other.name != *from)?;
            Some(message!("practice-merge-question", from, to = other.name))
        }
        Remedy::Move(_, to) => Some(message!("practice-move-question", from, to)),
        Remedy::Erase(_) => Some(message!("practice-erase-question", from)),
        &Remedy::Rescore(id, right) => {
            let test = records.find(from)?.sittings.iter().find(|it| it.id == id)?;
            let question = message!("practice-rescore-question", from, right, of = test.words);
            Some(question).filter(|_| !test.is_finished())
        }
    }
}

/// What to say once it is made.
pub fn done(repair: &Repair) -> Phrase {
    let from = &repair.learner;
    match &repair.remedy {
        Remedy::Rename(to) => message!("practice-renamed", from, to),
        Remedy::Move(_, to) => message!("practice-moved", to),
        Remedy::Erase(_) => message!("practice-erased"),
        Remedy::Rescore(..) => message!("practice-rescored", name = from),
    }
}
