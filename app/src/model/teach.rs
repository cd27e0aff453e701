//! Setting a lesson up: its usual rules, and the missed words as a list to play.

use hangmind_gradebook::MissedWord;
use hangmind_protocol::{Class, Level, OwnWord, Pace, Settings, WordOrder};
use hangmind_words::Word;
use hangmind_words::own::{Letters, Row, WordList};

use super::list::{Selection, follow_letters};
use crate::{Lang, Phrase, Preset, Records, message, t, text};

/// About a quarter of an hour.
const ROUNDS: u8 = 10;

/// What a teacher's first lesson plays by.
pub fn usual_rules() -> Settings {
    let mut rules = Settings { rounds: Some(ROUNDS), ..Settings::default() };
    Preset::Classroom.apply(&mut rules);
    rules.pace = Pace::Owner;
    rules
}

/// What a teacher is called who has not said.
pub fn usual_name(lang: Lang) -> &'static str {
    t!(lang, "teach-teacher")
}

/// A list that is played and never stored. `None` if there are no `words`.
pub fn missed_list(lang: Lang, words: &[MissedWord]) -> Option<Selection> {
    let row = |MissedWord { word, clue, .. }: &MissedWord| {
        let clue = clue.as_deref().map(String::from);
        Some(Row { group: None, word: Word::parse(word).ok()?, clue })
    };
    let list = WordList {
        name: t!(lang, "missed-words").into(),
        letters: Letters::default(),
        rows: words.iter().filter_map(row).collect(),
    };
    let answers = words.iter().flat_map(|MissedWord { clue, others, .. }| {
        let clue = clue.as_deref();
        others
            .iter()
            .map(move |it| OwnWord { spelling: it.to_string(), clue: clue.map(Into::into) })
    });
    let selection = Selection::new(None, list).with_answers(answers.collect());
    Some(selection).filter(|selection| selection.count() > 0)
}

/// Makes `rules` play each word of such a list once, however long it is, the hardest first.
pub fn follow_missed(rules: &mut Settings, words: &Selection) {
    follow_letters(rules, words.letters());
    rules.words.level = Level::Any;
    rules.words.order = WordOrder::Listed;
    if rules.deals_words() {
        rules.all_words = true;
        rules.rounds = None;
    }
}

/// The class that a form means by the name that was `typed`.
pub fn class_called(typed: &str, records: &Records) -> Result<Class, Phrase> {
    let name = typed.parse().map_err(|refusal| match typed.trim() {
        "" => message!("teach-name-class"),
        _ => text::refused(&refusal),
    })?;
    Ok(records.class_or_new(&name))
}
