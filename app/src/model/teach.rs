//! Setting a lesson up: its usual rules, and the missed words as a list to play.

use hangmind_gradebook::MissedWord;
use hangmind_protocol::{Class, Level, Pace, Settings, WordOrder};

use super::preview::{Choices, Preview};
use crate::{Lang, Phrase, Preset, RawWords, Records, message, t, text};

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

/// `None` if there are no `words`.
pub fn missed_list(lang: Lang, words: &[MissedWord], rules: &Settings) -> Option<Preview> {
    let line = |MissedWord { word, clue, .. }: &MissedWord| {
        format!("{word}\t\"{}\"\n", clue.as_deref().unwrap_or_default().replace('"', "\"\""))
    };
    let lines = String::from_iter(words.iter().map(line));
    let mut choices = Choices::default();
    (choices.header, choices.separator) = (Some(false), Some("tab".into()));
    (choices.word_column, choices.encoding) = (Some("1".into()), Some("utf-8".into()));
    let file = RawWords::unnamed(t!(lang, "missed-words").into(), lines.into_bytes());
    Preview::new(file, choices, *rules).ok().filter(|it| it.import().words.count() > 0)
}

/// Takes such a list: each of its words is played once, however long it is, the hardest first.
pub fn take_missed(mut words: Preview, rules: &mut Settings) -> Preview {
    words.propose(rules);
    rules.hangman.level = Level::Any;
    rules.hangman.order = WordOrder::Listed;
    if rules.deals_words() {
        rules.all_words = true;
        rules.rounds = None;
    }
    words
}

/// The class that a form means by the name that was `typed`.
pub fn class_called(typed: &str, records: &Records) -> Result<Class, Phrase> {
    let name = typed.parse().map_err(|refusal| match typed.trim() {
        "" => message!("teach-name-class"),
        _ => text::refused(&refusal),
    })?;
    Ok(records.class_or_new(&name))
}
