//! What a try does to a word.

use hangmind_protocol::Day;
use hangmind_protocol::limits::KNOWN;

/// The days until a word is due again, after each right try in a row. The last one repeats.
const WAITS: [u32; 6] = [1, 2, 4, 7, 14, 30];

/// How far a learner is with a word. The default is a new word.
///
/// ```
/// # use hangmind_gradebook::practice::Progress;
/// # use hangmind_protocol::Day;
/// let monday = Day(20_000);
/// let twice = Progress::default().after(monday, true).after(monday.plus(1), true);
/// assert_eq!(twice.due, Some(monday.plus(3)));
/// assert!(twice.after(monday.plus(3), true).is_known());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The tries in a row that were right, each on a day when the word was due.
    streak: u8,
    /// `None` until it has been tried.
    pub due: Option<Day>,
}

impl Progress {
    /// After the first try of `day`. Getting a word right before it is due moves nothing.
    pub fn after(self, day: Day, is_right: bool) -> Self {
        if !is_right {
            return Self { streak: 0, due: Some(day.plus(1)) };
        }
        if self.due.is_some_and(|due| day < due) {
            return self;
        }
        let wait = WAITS[usize::from(self.streak).min(WAITS.len() - 1)];
        Self { streak: self.streak.saturating_add(1), due: Some(day.plus(wait)) }
    }

    /// From 0 to [`KNOWN`].
    pub fn growth(self) -> u8 {
        self.streak.min(KNOWN)
    }

    /// Whether it has been right often enough in a row.
    pub fn is_known(self) -> bool {
        self.streak >= KNOWN
    }
}
