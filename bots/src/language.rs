//! A room's language and its letters, for the games of words.

use hangmind_protocol::{Accents, RoomView, Secrets, WordRules, WordsView};
use hangmind_words::{Alphabet, Folding, builtin};

/// The language of a room's words, or English if that has no built-in list.
pub(crate) fn known(room: &RoomView) -> &'static str {
    builtin::languages().find(|&known| known == room.words.language()).unwrap_or("en")
}

pub(crate) fn folding(rules: WordRules) -> Folding {
    Folding::new(chosen_alphabet(rules), rules.accents == Accents::Count)
}

/// A board's `keys`, from those that people expect in most words of `language` to the rarest.
pub(crate) fn by_frequency(keys: &str, rules: WordRules, language: &str) -> Vec<char> {
    let likely = chosen_alphabet(rules).into_iter().chain(Alphabet::named(language));
    let mut orders = likely.chain(Alphabet::all()).map(|it| folding(rules).cells(it.commonest()));
    let order = orders.find(|order| order.chars().take(10).all(|it| keys.contains(it)));
    let mut sorted = Vec::new();
    for key in order.unwrap_or_default().chars().chain(keys.chars()) {
        if keys.contains(key) && !sorted.contains(&key) {
            sorted.push(key);
        }
    }
    sorted
}

fn chosen_alphabet(rules: WordRules) -> Option<&'static Alphabet> {
    rules.alphabet.and_then(|code| Alphabet::named(code.as_str()))
}

/// Whether the room's secret words are drawn from a list that bots know.
pub(crate) fn deals_built_in(room: &RoomView) -> bool {
    matches!(room.words, WordsView::BuiltIn(_)) && room.settings.secrets == Secrets::Random
}
