//! The things of the computer that the player sits at: its servers, files and history.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_protocol::{Games, Name, RoomCode, Score, Text, View};
use hangmind_words::file::Choices;
use tokio::sync::watch;

use crate::model::{Bests, Daily, DailyResult, Day};
use crate::{Entrance, Gradebook, Lang, Lists, LocalTime, Phrase, Preferences, Recording};

/// What a guest cannot reach. Its methods may block briefly, and need a tokio runtime.
pub trait Computer: Send + Sync {
    /// What the player is called until they give a name.
    fn stand_in_name(&self) -> Option<Name>;

    /// Whether [`Place::Host`](crate::Place::Host) can let players in with ssh.
    fn has_ssh(&self) -> bool;

    /// Whether it has a [`Computer::open_host_page`].
    fn has_host_page(&self) -> bool;

    /// Starts a server that is run from a browser, opens its page there, and gives the link.
    fn open_host_page(&self) -> Result<String, Phrase>;

    /// Stops the servers that [`Machine::connect`](crate::Machine::connect) started, telling their clients.
    fn stop_servers(&self) -> BoxFuture<'_, ()>;

    /// Lets go of the matches at [`Place::Here`](crate::Place::Here), which are then among the [`Computer::unfinished`]
    /// ones. While the disk is behind, they wait for a later call. No session may be in one.
    fn put_away(&self) -> BoxFuture<'_, ()>;

    /// Holds a warning for as long as what is played is not being stored.
    fn storage_trouble(&self) -> watch::Receiver<Option<Phrase>>;

    /// Fails if `entrance` opens a lesson whose marks could not be stored now.
    fn check_lesson(&self, entrance: &Entrance) -> Result<(), Phrase>;

    /// A number that changes when the unfinished matches, the history or the daily game may have.
    fn revision(&self) -> u64;

    /// Warnings that arise on the way, such as a full disk. Only the first caller gets them.
    fn warnings(&self) -> BoxStream<'static, Phrase>;

    /// The stored preferences, as they are now.
    fn preferences(&self) -> Preferences;

    /// Applies `change` to the stored preferences, so that this run's flags are not stored.
    fn change_preferences(&self, change: &dyn Fn(&mut Preferences));

    /// The word files in the current folder, `mots.txt` and `words.txt` first.
    fn word_files(&self) -> Vec<PathBuf>;

    /// The bytes of a word file, for its preview.
    fn open_words(&self, path: &Path) -> Result<RawWords, Phrase>;

    /// My words, unless it stores nothing.
    fn lists(&self) -> Option<&dyn Lists>;

    /// Writes the text of a save, and says where.
    fn save(&self, path: &Path, record: &str) -> Result<PathBuf, Phrase>;

    /// Reopens a save, on the network if `host`, and returns the way into its room.
    fn load(&self, path: &Path, host: bool, name: &Name) -> Result<Entrance, Phrase>;

    /// The matches that can be continued, the latest first.
    fn unfinished(&self) -> Vec<Unfinished>;

    /// Reopens an unfinished match, and returns the way into its room.
    fn reopen(&self, unfinished: &Unfinished) -> Result<Entrance, Phrase>;

    /// Notes that `entrance` leads back to the running match in `view`, so that it is among the
    /// [`Computer::unfinished`] ones. With `None`, it no longer does.
    fn note_seat(&self, entrance: &Entrance, view: Option<&View>);

    /// Adds a match that was finished on another server to the history.
    fn remember(&self, record: &str);

    /// Adds only what the people called `names` did in a race that was finished on another server.
    fn remember_part(&self, record: &str, names: &[Name]);

    /// Past matches, and the all-time table.
    fn history(&self) -> Result<History, Phrase>;

    /// The match with this [`PastMatch::id`].
    fn recording(&self, id: u64) -> Result<Arc<dyn Recording>, Phrase>;

    /// How today stands for `name`.
    fn daily(&self, name: &Name) -> Result<Daily, Phrase>;

    /// How the game of `day` went for `name`. `None` until it is over, since it holds the par.
    fn daily_result(&self, name: &Name, day: Day) -> Result<Option<DailyResult>, Phrase>;

    /// The way into today's game, where `name` stopped or else in `lang`. `None` once it has been
    /// played. It is refused to other windows until [`Computer::put_away`].
    fn start_daily(&self, name: &Name, lang: Lang) -> Result<Option<Entrance>, Phrase>;

    /// What each player has done best, those who found the most words first.
    fn bests(&self) -> Result<Vec<Bests>, Phrase>;

    /// Its classes and their marks, if it keeps any.
    fn gradebook(&self) -> Option<&dyn Gradebook>;
}

/// A word file as it was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct RawWords {
    /// Without the folder.
    pub name: Text,
    /// As it was typed.
    pub path: Text,
    /// Its contents.
    pub bytes: Arc<Vec<u8>>,
    /// How it is read.
    pub choices: Choices,
}

impl RawWords {
    /// One that has no path, such as an upload.
    pub fn unnamed(name: Text, bytes: Vec<u8>) -> Self {
        Self { path: name.clone(), name, bytes: bytes.into(), choices: Choices::default() }
    }
}

/// A match that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// How the machine finds it again.
    pub key: UnfinishedKey,
    /// The class that it is a lesson for.
    pub class: Option<Name>,
    /// Its room, if it was played over the network.
    pub hosted: Option<RoomCode>,
    /// When it began.
    pub date: LocalTime,
    /// What it plays.
    pub games: Games,
    /// The round that it stopped in.
    pub round: u8,
    /// Its length.
    pub rounds: u8,
    /// Who plays.
    pub names: Vec<Name>,
}

/// Where a machine keeps the way back into a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnfinishedKey {
    /// It has the match itself, under this key.
    Match(i64),
    /// It has a note of its seat on another server, under this key.
    Seat(i64),
}

/// The matches that this machine remembers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The latest first.
    pub matches: Vec<PastMatch>,
    /// The all-time table, best first.
    pub players: Vec<Player>,
}

/// A finished match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMatch {
    /// How the machine finds it again.
    pub id: u64,
    /// When it began.
    pub date: LocalTime,
    /// What it played.
    pub games: Games,
    /// How many rounds.
    pub rounds: u8,
    /// Whether it was a daily game.
    pub is_daily: bool,
    /// Its final table, best first.
    pub table: Vec<(Name, Score)>,
}

/// A line of the all-time table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who.
    pub name: Name,
    /// Matches played.
    pub matches: u32,
    /// Matches won.
    pub wins: u32,
    /// Boards solved.
    pub solved: u32,
}
