//! Which words a bot thinks that the secret may be, and how likely each is.

use std::sync::{Arc, LazyLock, OnceLock};

use hangmind_protocol::hangman::Face;
use hangmind_protocol::{BotLevel, RoomView, WordsView};
use hangmind_words::{Dictionary, Entry, builtin};

use super::letters::{Keys, Letters};
use super::position::Position;
use super::spelling::{Forecast, Spelling};
use crate::language;

/// The chance that a word which was not dealt from a list is in that list all the same.
const LISTED: f64 = 0.5;
/// The same where a dictionary stands behind the list, and the chance that it is in that instead.
const LISTED_OR_KNOWN: (f64, f64) = (0.3, 0.55);
/// The chance that such a word is not in the room's language.
const FOREIGN: f64 = 0.15;

/// More words than this teach little more about spelling, and take long.
const MOST_LEARNED: usize = 40_000;

/// A word list, and the way that its words are spelled.
pub(super) struct Lexicon {
    entries: Arc<[Entry]>,
    /// The language whose dictionary is known too.
    widened: Option<&'static str>,
    spelling: Model,
}

enum Model {
    /// Learned when a word may first be outside the list.
    AToZ(OnceLock<Spelling>),
    /// For any other keys: each word's cells, and the letters by frequency.
    Other(Vec<Vec<u8>>, Vec<u8>),
}

impl Lexicon {
    pub(super) fn new(entries: Arc<[Entry]>, keys: &Keys) -> Self {
        let cells = || entries.iter().map(|entry| keys.bytes(entry.word.spelling())).collect();
        let spelling = if keys.is_plain() {
            Model::AToZ(OnceLock::new())
        } else {
            Model::Other(cells(), keys.by_frequency.clone())
        };
        Self { entries, widened: None, spelling }
    }

    /// What a bot of `level` knows in a room, the room's language first, each with its chance.
    pub(super) fn at_table(level: BotLevel, room: &RoomView, keys: &Keys) -> Vec<(Arc<Self>, f64)> {
        let language = room.words.language();
        if !keys.is_plain() {
            return vec![(
                Self::new(builtin::list(language).unwrap_or_default(), keys).into(),
                1.0,
            )];
        }
        let (own, other) = match language::known(room) {
            "en" => ("en", "fr"),
            own => (own, "en"),
        };
        // Where only whole words are played, those that may not be shown are of no use.
        let is_wide = level == BotLevel::Expert && !keys.rules.words_only;
        vec![(Self::built_in(own, is_wide), 1.0 - FOREIGN), (Self::built_in(other, false), FOREIGN)]
    }

    fn built_in(language: &'static str, is_wide: bool) -> Arc<Self> {
        static ALL: LazyLock<Vec<[OnceLock<Arc<Lexicon>>; 2]>> =
            LazyLock::new(|| builtin::languages().map(|_| Default::default()).collect());
        let make = || {
            let plain =
                Self::new(builtin::list(language).unwrap_or_default(), &Keys::plain(language));
            Self { widened: is_wide.then_some(language), ..plain }
        };
        let place = builtin::languages().position(|known| known == language).unwrap_or(0);
        Arc::clone(ALL[place][usize::from(is_wide)].get_or_init(|| make().into()))
    }

    fn is_plain(&self) -> bool {
        matches!(self.spelling, Model::AToZ(_))
    }

    fn dictionary(&self) -> Option<&'static Dictionary> {
        Dictionary::of(self.widened?)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = (&Entry, &[u8])> {
        self.entries.iter().enumerate().map(|(at, entry)| match &self.spelling {
            Model::AToZ(_) => (entry, entry.word.folded().as_bytes()),
            Model::Other(cells, _) => (entry, &cells[at][..]),
        })
    }

    /// For a word that is not listed.
    pub(super) fn forecast(&self, position: &Position) -> Forecast {
        let learn = || match self.dictionary() {
            Some(all) => Spelling::learn(all.words().step_by(all.count().div_ceil(MOST_LEARNED))),
            None => Spelling::learn(self.words().map(|(_, word)| word)),
        };
        match &self.spelling {
            Model::AToZ(spelling) => spelling.get_or_init(learn).forecast(position),
            Model::Other(_, by_frequency) => Forecast::by_frequency(position, by_frequency),
        }
    }
}

/// A listed word that fits a position.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) word: &'a [u8],
    pub(super) letters: Letters,
    /// Its chance of being the secret before any guess.
    pub(super) weight: f64,
    /// Whether it may be said aloud. A dictionary's word may be unfit, so it is only spelled out.
    pub(super) is_sayable: bool,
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
    pub(super) fn open(lexicons: &'a [(Arc<Lexicon>, f64)], position: &Position) -> Self {
        let mut belief = Self::default();
        for (lexicon, chance) in lexicons {
            let (listed, known) =
                if lexicon.dictionary().is_some() { LISTED_OR_KNOWN } else { (LISTED, 0.0) };
            let weight = chance * listed / lexicon.entries.len() as f64;
            belief.add(lexicon.words().map(|(_, word)| word), weight, true, position);
            if let Some(all) = lexicon.dictionary() {
                let weight = chance * known / all.count() as f64;
                belief.add(all.of_length(position.cells.len()), weight, false, position);
            }
            belief.likenesses.push((lexicon, chance * (1.0 - listed - known)));
        }
        belief
    }

    /// About the word on `face`, from what the screen says of where it came from.
    pub(super) fn at_table(
        lexicons: &'a [(Arc<Lexicon>, f64)],
        room: &RoomView,
        face: &Face,
        position: &Position,
    ) -> Self {
        if language::deals_built_in(room) {
            let theme = face.theme.as_deref().or(theme_of(room));
            let mut dealt = Self::default();
            match children(room).filter(|_| lexicons[0].0.is_plain()) {
                Some(list) => {
                    let words =
                        list.iter().filter(|entry| entry.theme.as_deref() == face.theme.as_deref());
                    dealt.add(
                        words.map(|entry| entry.word.folded().as_bytes()),
                        1.0,
                        true,
                        position,
                    );
                }
                None if theme == Some(builtin::CHILDREN) => {}
                None => {
                    let words = lexicons[0].0.words().filter(|(entry, _)| is_of(theme, entry));
                    dealt.add(words.map(|(_, word)| word), 1.0, true, position);
                }
            }
            // A saved match may hold a word that the list has since lost.
            if !dealt.candidates.is_empty() {
                return dealt;
            }
        }
        Self::open(lexicons, position)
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

    fn add(
        &mut self,
        words: impl Iterator<Item = &'a [u8]>,
        weight: f64,
        is_sayable: bool,
        position: &Position,
    ) {
        let fitting = words.filter(|word| position.allows(word));
        let candidate = |word| Candidate { word, letters: Letters::of(word), weight, is_sayable };
        self.candidates.extend(fitting.map(candidate));
        self.candidates.sort_by_key(|candidate| candidate.word);
        self.candidates.dedup_by(|twin, kept| {
            let same = twin.word == kept.word;
            kept.weight += if same { twin.weight } else { 0.0 };
            kept.is_sayable |= same && twin.is_sayable;
            same
        });
    }
}

/// A room's list for children, which is no part of its language's list.
pub(super) fn children(room: &RoomView) -> Option<&'static [Entry]> {
    static ALL: LazyLock<Vec<(String, Arc<[Entry]>)>> = LazyLock::new(|| {
        let names = builtin::languages().filter_map(builtin::children);
        names.filter_map(|name| builtin::list(&name).map(|list| (name, list))).collect()
    });
    let WordsView::BuiltIn(name) = &room.words else { return None };
    theme_of(room).filter(|&it| it == builtin::CHILDREN)?;
    ALL.iter().find(|(known, _)| *known == **name).map(|(_, list)| &**list)
}

/// The theme of a room's words, if they all have the same.
pub(super) fn theme_of(room: &RoomView) -> Option<&str> {
    let WordsView::BuiltIn(name) = &room.words else { return None };
    name.split_once('/').map(|(_, theme)| theme)
}

/// Whether `entry` has `theme`, where one is asked for.
pub(super) fn is_of(theme: Option<&str>, entry: &Entry) -> bool {
    theme.is_none() || entry.theme.as_deref() == theme
}
