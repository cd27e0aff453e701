//! What is said about the lists under My words.

use hangmind_protocol::Text;
use hangmind_words::Alphabet;
use hangmind_words::own::{Letters, ListError, MOST_WORDS, NAME_CHARS, WordList};

use crate::{Lang, Phrase, message, t};

/// How many words a sentence names.
const NAMED: usize = 10;

/// Why a change was not made, and the way out.
pub fn refusal(error: &ListError) -> Phrase {
    match error {
        ListError::Gone => message!("mine-gone"),
        ListError::BadName => message!("mine-bad-name", most = NAME_CHARS),
        ListError::Reserved(name) => message!("mine-reserved", name = Text::new(name)),
        ListError::NameTaken(name) => message!("mine-name-taken", name),
        ListError::Twice(word) => message!("mine-twice", word),
        ListError::GroupTaken(name) => message!("mine-group-taken", name),
        ListError::TooLong => message!("mine-too-long", most = MOST_WORDS),
    }
}

/// `36 words in 3 groups`.
pub fn size(lang: Lang, words: usize, groups: usize) -> String {
    let words = t!(lang, "count-words", count = words);
    if groups > 1 { t!(lang, "mine-in-groups", words, groups) } else { words }
}

/// That `list` has been stored, and which of the words that were added it `had` already.
pub fn kept(list: &WordList, had: &[String]) -> Phrase {
    let count = list.count();
    let groups = list.groups().len();
    let mut words = had[..had.len().min(NAMED)].join(", ");
    if had.len() > NAMED {
        words.push_str(", …");
    }
    Phrase::new(|lang| {
        let kept = t!(lang, "mine-kept", name = list.name, size = size(lang, count, groups));
        if had.is_empty() { kept } else { format!("{kept} {}", t!(lang, "mine-had", words)) }
    })
}

/// What is asked before the list called `name`, which has `count` words, is removed.
pub fn removal(name: &str, count: usize) -> Phrase {
    message!("mine-remove-question", name, count)
}

/// The name of a CSV file of `list`, which any system allows.
pub fn file_name(list: &WordList) -> String {
    format!("{}.csv", list.name.replace(|c: char| !c.is_alphanumeric(), "-"))
}

/// The `letters` that a list is played by, where they are not the usual ones.
pub fn letters(lang: Lang, letters: &Letters) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(alphabet) = letters.alphabet.as_deref().and_then(Alphabet::named) {
        sentences.push(t!(lang, "mine-alphabet", name = alphabet.name()));
    }
    if letters.accents_count {
        sentences.push(t!(lang, "mine-accents-count").into());
    }
    sentences
}
