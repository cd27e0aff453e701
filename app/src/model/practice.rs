//! The ways into a practice, and out of one into a game.

use hangmind_protocol::{
    Class, FullName, Name, NewRoom, Outlook, OwnWord, Practice, PracticeKind, RoomView, Settings,
    WordSource, WordView, WordsView,
};

use super::form::Words;
use super::teach;
use crate::{Door, Entrance, Lang, Phrase, Place, PracticeRecords, Preset, t, text};

/// The rounds of a game after a sitting.
const GAME_ROUNDS: usize = 12;

/// A room that asks `words`, or with none only each pupil's own.
pub fn room(words: Option<&Words>, is_test: bool, lang: Lang) -> NewRoom {
    let mut rules = Settings::default();
    if let Some(words) = words {
        words.set_letters(&mut rules);
    }
    let rules = rules.for_sitting();
    let source = words.and_then(|words| words.source(lang, &rules));
    let practice = Some(Practice::new(source.is_some(), is_test));
    NewRoom { practice, ..NewRoom::new(rules, source.unwrap_or(WordSource::BuiltIn("en".into()))) }
}

/// The way into `room` at this keyboard. With no `name`, the pages find out who is there.
pub fn at_keyboard(room: NewRoom, name: Option<Name>) -> Entrance {
    let names = Vec::from_iter(name);
    Entrance { place: Place::Here, door: Door::Create(room.into()), names, spectator: false }
}

/// Who may come to a practice on the network.
#[derive(Clone)]
pub enum Learners {
    /// A class's pupils.
    Class(Class),
    /// Those who have practised here with no class, and anyone else who has the code.
    AtHome(Vec<FullName>),
}

impl Learners {
    /// Those of `records`, which are of no class.
    pub fn at_home(records: &PracticeRecords) -> Self {
        Self::AtHome(records.learners.iter().map(|learner| learner.name.clone()).collect())
    }
}

/// What whoever runs a practice is called. The name that they play under may be their child's.
pub fn host_name(has_class: bool, lang: Lang) -> Result<Name, Phrase> {
    let name = if has_class { teach::usual_name(lang) } else { t!(lang, "host-name") };
    name.parse().map_err(|why| text::refused(&why))
}

/// The way to run `room` for `learners` on other devices, under the name `host`.
pub fn hosted(mut room: NewRoom, learners: Learners, place: Place, host: Name) -> Entrance {
    match (learners, &mut room.practice) {
        (Learners::Class(class), _) => room.class = Some(class),
        (Learners::AtHome(names), Some(practice)) => practice.learners = names,
        (Learners::AtHome(_), None) => {}
    }
    Entrance { place, door: Door::Create(room.into()), names: vec![host], spectator: true }
}

/// Whether `entrance` opens a practice for someone who has not said who they are.
pub(crate) fn lacks_learner(entrance: &Entrance) -> bool {
    let is_practice = matches!(&entrance.door, Door::Create(room) if room.practice.is_some());
    is_practice && !entrance.spectator && entrance.names.is_empty()
}

/// A game that `name` plays alone, with the words that they have practised in `room`.
pub(crate) fn game_after(room: &RoomView, outlook: &Outlook, name: Name) -> Entrance {
    let mut rules = Settings { turn_seconds: 0, ..Settings::default() };
    Preset::Family.apply(&mut rules);
    rules.words.level = room.settings.words.level;
    rules.words.alphabet = room.settings.words.alphabet;
    rules.rounds = Some(outlook.words.len().clamp(1, GAME_ROUNDS) as u8);
    let own = |WordView { word, clue, .. }: &WordView| OwnWord {
        spelling: word.to_string(),
        clue: clue.as_deref().map(String::from),
    };
    let (WordsView::BuiltIn(list) | WordsView::Own { name: list, .. }) = &room.words;
    let words = WordSource::Own {
        name: list.to_string(),
        language: room.words.language().into(),
        words: outlook.words.iter().map(own).collect(),
        answers: Vec::new(),
    };
    at_keyboard(NewRoom { size: Some(1), ..NewRoom::new(rules, words) }, Some(name))
}

/// `Practice`, or `Test`.
pub(crate) fn kind_name(lang: Lang, kind: PracticeKind) -> &'static str {
    match kind {
        PracticeKind::List | PracticeKind::OwnWords => t!(lang, "practice-title"),
        PracticeKind::Test => t!(lang, "practice-test"),
    }
}
