//! The built-in lists: `en`, `fr` and `es`, their themes, such as `fr/animals`, and
//! `en/children` and `fr/children`.
//!
//! The files under `lists/` are embedded in the program. A language is parsed when it is first
//! asked for, and shared from then on.

use std::{
    collections::HashMap,
    iter,
    sync::{Arc, LazyLock},
};

pub use crate::language::language_of;
use crate::{Entry, Word, inflection, safe_clue, terms};

/// Declares the themes once, for their keys and for each language's files.
macro_rules! themes {
    ($($key:literal),+) => {
        /// The keys of the themes that every language has.
        pub const THEMES: [&str; 10] = [$($key),+];

        static LISTS: [(&str, LazyLock<Lists>); 3] =
            [themes!("en": $($key),+), themes!("fr": $($key),+), themes!("es": $($key),+)];
    };
    ($code:literal: $($key:literal),+) => {
        ($code, LazyLock::new(|| {
            let common = include_str!(concat!("../lists/", $code, "/common.txt"));
            Lists::parse(common, [$(include_str!(concat!("../lists/", $code, "/", $key, ".tsv"))),+])
        }))
    };
}

themes!(
    "animals",
    "food",
    "home",
    "school",
    "nature",
    "body",
    "sports",
    "jobs",
    "transport",
    "clothes"
);

/// What follows the language in the name of a list for young children.
pub const CHILDREN: &str = "children";

static FOR_CHILDREN: [(&str, LazyLock<Arc<[Entry]>>); 2] = [
    ("en", LazyLock::new(|| for_children("en", include_str!("../lists/en/children.tsv")))),
    ("fr", LazyLock::new(|| for_children("fr", include_str!("../lists/fr/children.tsv")))),
];

/// A line without a clue stands for that word of a theme.
fn for_children(code: &str, text: &str) -> Arc<[Entry]> {
    let all = list(code).unwrap_or_default();
    let themed = Vec::from_iter(all.iter().filter(|it| it.theme.is_some()));
    let whole = |entry: Entry| match entry.clue {
        Some(_) => Some(entry),
        None => themed.iter().copied().find(|it| it.word == entry.word).cloned(),
    };
    entries(text, None).filter_map(whole).collect()
}

/// The name of the list for young children in `language`, if it has one.
pub fn children(language: &str) -> Option<String> {
    FOR_CHILDREN.iter().any(|(code, _)| *code == language).then(|| format!("{language}/{CHILDREN}"))
}

/// Who made the lists, and the notices that must go wherever they go.
pub const CREDITS: &str = concat!(
    include_str!("../lists/fr/CREDITS.md"),
    "\n",
    include_str!("../lists/es/CREDITS.md"),
    "\n",
    include_str!("../lists/en/CREDITS.md"),
    "\n# SCOWL-copyright\n\n",
    include_str!("../lists/en/SCOWL-copyright"),
    "\n# WordNet-copyright\n\n",
    include_str!("../lists/en/WordNet-copyright"),
);

/// The list called `name`, which is one of [`names`].
pub fn list(name: &str) -> Option<Arc<[Entry]>> {
    let (code, theme) = name.split_once('/').map_or((name, None), |(c, t)| (c, Some(t)));
    if theme == Some(CHILDREN) {
        return FOR_CHILDREN.iter().find(|(known, _)| *known == code).map(|(_, it)| Arc::clone(it));
    }
    let (_, lists) = LISTS.iter().find(|(known, _)| *known == code)?;
    let Some(theme) = theme else { return Some(Arc::clone(&lists.all)) };
    let index = THEMES.iter().position(|&key| key == theme)?;
    Some(Arc::clone(&lists.themes[index]))
}

/// The clue that the lists of `language` have for `word`, spelled just so but for its article.
pub fn clue(language: &str, word: &Word) -> Option<String> {
    static CLUES: [LazyLock<HashMap<String, String>>; 3] =
        [LazyLock::new(|| clues(0)), LazyLock::new(|| clues(1)), LazyLock::new(|| clues(2))];
    let clues = &CLUES[languages().position(|code| code == language)?];
    let spelling = word.spelling().to_lowercase();
    let has_article = inflection::without_article(word.folded()) != word.folded();
    // `to fly` is not `fly`, and neither is `se lever` `lever`.
    let bare = spelling.split_once([' ', '\'']).filter(|&(first, _)| {
        has_article && !["to", "s", "d"].contains(&first) && !terms::is("reflexive", first)
    });
    let clue = clues.get(&spelling).or_else(|| clues.get(bare?.1))?;
    safe_clue(clue, word)
}

/// Those of the language at this place in `LISTS`, by their words in lower case.
fn clues(place: usize) -> HashMap<String, String> {
    let code = LISTS[place].0;
    let lists = [children(code), Some(code.into())].into_iter().filter_map(|name| list(&name?));
    let mut clues = HashMap::new();
    for list in lists {
        let clued = |it: &Entry| Some((it.word.spelling().to_lowercase(), it.clue.clone()?));
        clues.extend(list.iter().filter_map(clued));
    }
    clues
}

/// The code of each language that has lists.
pub fn languages() -> impl Iterator<Item = &'static str> + Clone {
    LISTS.iter().map(|&(code, _)| code)
}

/// The name of every list: `en`, `en/children`, `en/animals` and so on, then the same for the other languages.
pub fn names() -> impl Iterator<Item = String> {
    languages().flat_map(|code| {
        iter::once(code.to_owned())
            .chain(children(code))
            .chain(THEMES.map(|theme| format!("{code}/{theme}")))
    })
}

/// One language's lists.
struct Lists {
    all: Arc<[Entry]>,
    themes: [Arc<[Entry]>; THEMES.len()],
}

impl Lists {
    fn parse(common: &str, themes: [&str; THEMES.len()]) -> Self {
        let themes: [Arc<[Entry]>; THEMES.len()] =
            std::array::from_fn(|index| entries(themes[index], Some(THEMES[index])).collect());
        let themed = themes.iter().flat_map(|theme| theme.iter().cloned());
        Self { all: entries(common, None).chain(themed).collect(), themes }
    }
}

/// Reads lines of a word, or of a word, a tab and a clue.
fn entries(text: &str, theme: Option<&str>) -> impl Iterator<Item = Entry> {
    text.lines().filter_map(move |line| {
        let mut cells = line.split('\t');
        let word = Word::parse(cells.next()?).ok()?;
        let clue = cells.next().map(str::to_owned);
        Some(Entry { clue, theme: theme.map(str::to_owned), ..Entry::new(word) })
    })
}
