//! Which words a bot thinks that the secret may be, and how likely each is.

use std::sync::{Arc, OnceLock};

use hangmind_protocol::hangman::Face;
use hangmind_protocol::{RoomView, Secrets, WordsView};
use hangmind_words::{Entry, Language, builtin};

use super::position::{Letters, Position};
use super::spelling::Spelling;

/// The chance that a word which was not dealt from a list is in that list all the same.
const LISTED: f64 = 0.5;
/// The chance that such a word is not in the room's language.
const FOREIGN: f64 = 0.15;

/// A word list, and the way that its words are spelled.
pub(super) struct Lexicon {
    entries: Arc<[Entry]>,
    /// Learned when a word may first be outside the list.
    spelling: OnceLock<Spelling>,
}

impl Lexicon {
    pub(super) fn new(entries: Arc<[Entry]>) -> Self {
        Self { entries, spelling: OnceLock::new() }
    }

    fn built_in(language: Language) -> &'static Self {
        static ENGLISH: OnceLock<Lexicon> = OnceLock::new();
        static FRENCH: OnceLock<Lexicon> = OnceLock::new();
        let lexicon = match language {
            Language::English => &ENGLISH,
            Language::French => &FRENCH,
        };
        lexicon.get_or_init(|| Self::new(builtin::words(language)))
    }

    pub(super) fn spelling(&self) -> &Spelling {
        self.spelling.get_or_init(|| Spelling::learn(self.entries.iter().map(folded)))
    }
}

/// A listed word that fits a position.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) word: &'a [u8],
    pub(super) letters: Letters,
    /// Its chance of being the secret before any guess.
    pub(super) weight: f64,
}

#[derive(Clone, Default)]
pub(super) struct Belief<'a> {
    /// In alphabetical order, and none twice.
    pub(super) candidates: Vec<Candidate<'a>>,
    /// Lists whose words the secret may only resemble, and the chance of that before any guess.
    pub(super) likenesses: Vec<(&'a Lexicon, f64)>,
}

impl<'a> Belief<'a> {
    /// About a word that is of one of `lexicons`, each with its chance, but may not be listed.
    pub(super) fn open(lexicons: &[(&'a Lexicon, f64)], position: &Position) -> Self {
        let mut belief = Self::default();
        for &(lexicon, chance) in lexicons {
            let weight = chance * LISTED / lexicon.entries.len() as f64;
            belief.add(lexicon.entries.iter(), weight, position);
            belief.likenesses.push((lexicon, chance * (1.0 - LISTED)));
        }
        belief
    }

    /// About the word on `face`, from what the screen says of where it came from.
    pub(super) fn at_table(room: &RoomView, face: &Face, position: &Position) -> Self {
        let (language, theme) = list_of(room);
        if matches!(room.words, WordsView::BuiltIn(_)) && room.settings.secrets == Secrets::Random {
            let theme = face.theme.as_deref().or(theme);
            let entries = Lexicon::built_in(language).entries.iter();
            let mut dealt = Self::default();
            dealt.add(entries.filter(|entry| is_of(theme, entry)), 1.0, position);
            // A saved match may hold a word that the list has since lost.
            if !dealt.candidates.is_empty() {
                return dealt;
            }
        }
        let chance = |other| if other == language { 1.0 - FOREIGN } else { FOREIGN };
        Self::open(&Language::ALL.map(|other| (Lexicon::built_in(other), chance(other))), position)
    }

    /// Whether the secret is surely among the candidates.
    pub(super) fn is_closed(&self) -> bool {
        self.likenesses.is_empty()
    }

    /// This belief in a later `position`.
    pub(super) fn narrowed(&self, position: &Position) -> Self {
        let fitting = self.candidates.iter().filter(|candidate| position.allows(candidate.word));
        Self { candidates: fitting.copied().collect(), likenesses: self.likenesses.clone() }
    }

    fn add(&mut self, entries: impl Iterator<Item = &'a Entry>, weight: f64, position: &Position) {
        let fitting = entries.map(folded).filter(|word| position.allows(word));
        let candidate = |word| Candidate { word, letters: Letters::of(word), weight };
        self.candidates.extend(fitting.map(candidate));
        self.candidates.sort_by_key(|candidate| candidate.word);
        self.candidates.dedup_by(|twin, kept| {
            let same = twin.word == kept.word;
            kept.weight += if same { twin.weight } else { 0.0 };
            same
        });
    }
}

/// The language of a room's words, and their theme if they all have the same.
pub(super) fn list_of(room: &RoomView) -> (Language, Option<&str>) {
    let (WordsView::BuiltIn(name) | WordsView::Own { language: name, .. }) = &room.words;
    let (code, theme) = name.split_once('/').map_or((&**name, None), |(c, t)| (c, Some(t)));
    let language = Language::ALL.into_iter().find(|language| language.code() == code);
    (language.unwrap_or(Language::English), theme)
}

/// Whether `entry` has `theme`, where one is asked for.
pub(super) fn is_of(theme: Option<&str>, entry: &Entry) -> bool {
    theme.is_none() || entry.theme.as_deref() == theme
}

pub(super) fn folded(entry: &Entry) -> &[u8] {
    entry.word.folded().as_bytes()
}
