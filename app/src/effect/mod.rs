//! What pages and rooms ask of the world, and what comes of it.
//!
//! | Module | Job |
//! |---|---|
//! | `runner` | carries every effect out |
//! | `lists` | those that concern My words |
//! | `memory` | what the forms remember of what was played |

mod lists;
pub(crate) mod memory;
mod runner;

use std::path::PathBuf;
use std::sync::Arc;

use hangmind_gradebook::overview::Overview;
use hangmind_gradebook::practice::Repair;
use hangmind_protocol::{Name, Request, Settings};

pub use self::lists::{ListEffect, Shelf};
pub use self::memory::{RoomKind, RuleChange, keep_list};
pub use self::runner::Runner;
use crate::model::class::Proposal;
use crate::model::list::Selection;
use crate::model::preview::Preview;
use crate::model::report::Scope;
use crate::model::{Bests, Daily, DailyResult, Day};
use crate::session::{Event, Parting};
use crate::{
    Change, Entrance, History, Lang, Nearby, Phrase, Plan, PracticeRecords, Preferences, RawWords,
    Recording, Records, Unfinished,
};

/// Something to do. A guest has no computer, so those that need one do nothing for a guest.
pub enum Effect {
    /// Starts on the way into a room.
    Open(Box<Entrance>),
    /// The same for someone who can pick their name, if the room is a lesson.
    Probe(Box<Entrance>),
    /// Sends a request to the room.
    Ask(Request),
    /// Asks the room for other rules, and remembers them once it agrees.
    ChangeRules(Box<RuleChange>),
    /// Goes back into the room as soon as its server runs again.
    WaitForHost,
    /// Goes out of the room, which goes on.
    Leave(Parting),
    /// The same, but a room on this computer stops, so that its match can be continued.
    Close(Parting),
    /// Starts or stops looking for games nearby.
    Look(bool),
    /// Asks whether the marks of this lesson could be stored.
    CheckLesson(Box<WayIn>),
    /// Changes the stored preferences.
    Prefer(Box<dyn Fn(&mut Preferences) + Send + Sync>),
    /// Reads what the form of a game remembers.
    ReadForm,
    /// Reads what the form of a lesson remembers.
    ReadPlan,
    /// Keeps it.
    KeepPlan(Box<Plan>),
    /// Lists the word files in the current folder.
    ListWordFiles,
    /// Reads a word file, telling words apart as these rules do.
    ReadWords(PathBuf, Settings),
    /// Reads all of one, to keep it as a list.
    ImportWords(PathBuf),
    /// Reads or changes My words.
    Lists(ListEffect),
    /// Writes the text of a match's record to a file.
    Save(PathBuf, String),
    /// Reopens a save.
    Load {
        /// Its file.
        path: PathBuf,
        /// Whether its room is open to the network.
        host: bool,
        /// Who loads it.
        name: Name,
    },
    /// Lists the matches that can be continued.
    ListUnfinished,
    /// Reopens one of them.
    Reopen(Box<Unfinished>),
    /// Reads the past matches and the all-time table.
    ReadHistory,
    /// Reads the past match with this id.
    ReadRecording(u64),
    /// Reads the personal bests.
    ReadBests,
    /// Reads how today's game stands for this player.
    ReadDaily(Name),
    /// Reads how their game of this day went, and has the expert play it.
    ReadDailyResult(Name, Day),
    /// Opens today's, or reads how it stands if it has been played.
    PlayDaily(Name, Lang),
    /// Reads the classes, and the lessons of this one.
    ReadRecords(Option<Name>),
    /// Reads a class's list from a file.
    ReadClassList(PathBuf),
    /// Changes this class or, if that would destroy or merge anything, finds what to ask first.
    Propose(Name, Change),
    /// Makes a change to a class, with no more questions.
    EditClass(Box<Proposal>),
    /// Reads these marks, and works them out.
    ReadMarks(Box<Scope>),
    /// Writes their report to a file.
    Export(Box<Scope>, PathBuf, Lang),
    /// Reads the practice of this class, or of the learners who have none.
    ReadPractice(Option<Name>),
    /// Corrects it, with no more questions.
    Repair(Box<Repair>),
    /// Writes the text of sheets to take home to a file.
    SaveSheets(PathBuf, String),
    /// Starts a server that is run from a browser.
    OpenHostPage,
    /// Stops this computer's servers.
    StopServers,
}

/// What came of an effect.
pub enum Outcome {
    /// It could not be done.
    Failed(Phrase),
    /// The room has something to say.
    Session(Event),
    /// The servers nearby, or `None` if looking is turned off.
    Nearby(Option<Vec<Nearby>>),
    /// Every server nearby has had time to answer.
    LookedLong,
    /// They have been asked several times, so a script stops waiting.
    LookedEnough,
    /// A lesson, and why its marks could not be stored.
    LessonChecked(Box<WayIn>, Option<Phrase>),
    /// What the form of a game remembers.
    Form(Box<Preferences>),
    /// What the form of a lesson remembers.
    Plan(Option<Box<Plan>>),
    /// The word files in the current folder.
    WordFiles(Vec<PathBuf>),
    /// A word file that was read or uploaded.
    Words(Box<Preview>),
    /// Which lists there are, and why they could not be read.
    Shelf(Shelf, Option<Phrase>),
    /// One of them, unless it has been removed.
    List(Option<Selection>),
    /// The same after a change, and what to say of that.
    ListChanged(Option<Selection>, Phrase),
    /// Why a change was not made.
    ListUnchanged(Phrase),
    /// The file that was written.
    Saved(PathBuf),
    /// The matches that can be continued, the latest first.
    Unfinished(Vec<Unfinished>),
    /// The way into a room that is ready.
    Opened(Box<Entrance>),
    /// The past matches.
    History(History),
    /// One of them.
    Recording(Arc<dyn Recording>),
    /// The personal bests.
    Bests(Vec<Bests>),
    /// Today's game, or why it cannot be played.
    Daily(Result<Box<Daily>, Phrase>),
    /// How a daily game went, if it is over.
    DailyResult(Option<Box<DailyResult>>),
    /// The classes.
    Records(Box<Records>),
    /// A class's list that was read or uploaded.
    ClassList(Box<RawWords>),
    /// A change to a class that waits for an answer to its question.
    Proposal(Box<Proposal>),
    /// What was changed in a class, or in a learner's practice.
    ClassEdited(Phrase),
    /// The marks that were asked for.
    Marks(Box<Scope>, Box<Overview>),
    /// The practice of this class, or of the learners who have none.
    Practice(Option<Name>, Box<PracticeRecords>),
    /// The file that a report was written to.
    Exported(PathBuf),
    /// The link to the host's page.
    HostPage(String),
}

/// The way into a room.
pub struct WayIn {
    /// Which room, and who enters.
    pub entrance: Entrance,
    /// What to ask once they are in.
    pub requests: Vec<Request>,
}

impl From<Entrance> for WayIn {
    fn from(entrance: Entrance) -> Self {
        Self { entrance, requests: Vec::new() }
    }
}
