//! Where a room's random secrets come from.
//!
//! | Module | Job |
//! |---|---|
//! | `cards` | the word list |
//! | `pile` | the order in which its words come up in one game |
//! | `plan` | a match's length, and the words that are set aside for it |
//! | `deal` | the secret that a round is waiting for |
//! | `look_up` | whether a move is a real word |

mod cards;
mod deal;
mod look_up;
mod pile;
mod plan;

use std::collections::BTreeMap;
use std::sync::Arc;

use hangmind_protocol::{Game, OwnWord, Refusal, Settings, Text, WordSource, WordsView};
use hangmind_words::{Alphabet, List, Word, builtin};
use rand::Rng;

use self::cards::Cards;
use self::pile::Pile;
pub(crate) use self::plan::words_in_round;
use crate::card::{self, Card};
use crate::header::{self, Header};
use crate::{Entry, Match, games};

/// A room's words, and which of them it has seen.
#[derive(Clone, Debug)]
pub struct Deck {
    view: WordsView,
    cards: Cards,
    /// Each game goes through the list by itself, since they are not dealt the same words.
    piles: BTreeMap<Game, Pile>,
    /// The words that the room's last match ended on.
    previous: Vec<Word>,
}

impl Deck {
    /// A fresh deck. Entries that are not words are left out.
    pub fn new(source: &WordSource) -> Result<Self, Refusal> {
        match source {
            WordSource::BuiltIn(name) => {
                let unknown = || Refusal::UnknownList { name: Text::cut(name, 40) };
                let list = builtin::list(name).ok_or_else(unknown)?;
                Ok(Self::built_in(name, list))
            }
            WordSource::Own { name, language, words, answers } => {
                let card = |word: &OwnWord| card::new(&word.spelling, word.clue.as_deref());
                let answers = answers.iter().filter_map(card);
                let answers = answers.filter_map(|card| Some((card.word, card.clue?))).collect();
                let cards = words.iter().filter_map(card);
                Self::own(Text::cut(name, 60), Text::cut(language, 8), cards, answers)
                    .ok_or(Refusal::NoWords)
            }
        }
    }

    fn of(view: WordsView, cards: Cards) -> Self {
        Self { view, cards, piles: BTreeMap::new(), previous: Vec::new() }
    }

    fn built_in(name: &str, list: Arc<[Card]>) -> Self {
        let view = WordsView::BuiltIn(name.into());
        let cards = Cards::built_in(list, view.language());
        Self::of(view, cards)
    }

    /// `None` if there are no `cards`. The language that their letters show overrules `language`.
    fn own(
        name: Text,
        language: Text,
        cards: impl Iterator<Item = Card>,
        mut answers: Vec<(Word, String)>,
    ) -> Option<Self> {
        let mut list = List::default();
        for card in cards {
            list.add(&card.word, card.clue.as_deref());
            let clue = card.clue.unwrap_or_default();
            answers.extend(card.others.into_iter().map(|other| (other, clue.clone())));
        }
        let count = list.count() as u32;
        if count == 0 {
            return None;
        }
        let seen = Alphabet::of_words(list.spellings().map(|(spelling, _)| spelling), &language);
        let language = seen.map_or(language, |alphabet| alphabet.code().into());
        let cards = Cards::own(&list, &language, answers);
        Some(Self::of(WordsView::Own { name, language, count }, cards))
    }

    /// The built-in list of `language`, or else the English one.
    fn of_language(language: &str) -> Self {
        let code = builtin::languages().find(|code| language.starts_with(code)).unwrap_or("en");
        let list = builtin::list(code).unwrap_or_default();
        Self::built_in(code, list)
    }

    /// The deck that a match goes on with: its reserve, then its built-in list or the words that
    /// its record holds.
    pub fn resume(game: &Match) -> Self {
        let header = game.header();
        let deck = match &header.words {
            WordsView::BuiltIn(name) => Self::new(&WordSource::BuiltIn(name.to_string())).ok(),
            WordsView::Own { name, language, .. } => {
                let cards = header.reserve.iter().chain(dealt(game).map(|(_, card)| card)).cloned();
                Self::own(name.clone(), language.clone(), cards, Vec::new())
            }
        };
        let mut deck = deck.unwrap_or_else(|| Self::of_language(header.words.language()));
        // A match's own settings have been checked.
        let _ = deck.spell_by(game.settings());
        deck.follow(game);
        deck
    }

    /// Puts the deck where `game` left its own.
    pub fn follow(&mut self, game: &Match) {
        let settings = game.settings();
        let seats = game.rounds.first().map_or(1, |round| round.seats().count());
        let lap = plan::deals(settings, seats, settings.games.cycle().len());
        let reserve = Vec::from_iter(lap.into_iter().cycle().zip(&game.header().reserve));
        let so_far = Vec::from_iter(dealt(game));
        self.piles.clear();
        for (played, dealt) in self.dealt_in_each(settings) {
            let mut pile = Pile::new(dealt, settings.words.order);
            pile.catch_up(&cards_of(played, &reserve), &cards_of(played, &so_far));
            self.piles.insert(played, pile);
        }
    }

    /// Becomes `other`, in the same room.
    pub fn replace(&mut self, other: Self) {
        *self = Self { previous: std::mem::take(&mut self.previous), ..other };
    }

    /// Tells words apart as these settings do.
    pub fn spell_by(&mut self, settings: &Settings) -> Result<(), Refusal> {
        self.cards.fold(header::folding(settings)?);
        if let WordsView::Own { count, .. } = &mut self.view {
            *count = self.cards.len() as u32;
        }
        Ok(())
    }

    /// The letters that its words are guessed from under these settings, unless they are A to Z.
    pub fn keys(&self, settings: &Settings) -> Option<Text> {
        games::keys(&Header::new(*settings, self.view.clone()))
    }

    /// Whether `other` was made from the same list.
    pub fn has_words_of(&self, other: &Self) -> bool {
        self.view == other.view && self.cards.is_same_list(&other.cards)
    }

    /// All its words, in their list's order.
    pub fn words(&self) -> Vec<Card> {
        let list = self.cards.unpack();
        let mut words = Vec::from_iter(list.cards());
        self.cards.add_other_answers(&list, words.iter_mut());
        words
    }

    /// What players are told of it.
    pub fn view(&self) -> &WordsView {
        &self.view
    }

    /// What [`Deck::new`] makes it from.
    pub fn source(&self) -> WordSource {
        self.source_of(self.cards.own_list().iter().flat_map(List::spellings))
    }

    /// The same, but of a longer list only the `most` words that it would go on to deal.
    pub fn short_source(&self, most: usize, rng: &mut impl Rng) -> WordSource {
        if self.cards.len() <= most || matches!(self.view, WordsView::BuiltIn(_)) {
            return self.source();
        }
        let mut piles = Vec::from_iter(self.piles.values().cloned());
        piles.resize_with(piles.len().max(1), Pile::default);
        let share = most / piles.len();
        for ahead in &mut piles {
            ahead.upcoming.clear();
            ahead.draw(&self.cards, ahead.dealt, share.min(self.cards.count(ahead.dealt)), rng);
        }
        let cards = piles.iter().flat_map(|ahead| &ahead.upcoming);
        self.source_of(cards.map(|card| (card.word.spelling(), card.clue.as_deref())))
    }

    fn source_of<'a>(&self, words: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> WordSource {
        let own = |(spelling, clue): (&str, Option<&str>)| OwnWord {
            spelling: spelling.into(),
            clue: clue.map(Into::into),
        };
        match &self.view {
            WordsView::BuiltIn(name) => WordSource::BuiltIn(name.to_string()),
            WordsView::Own { name, language, .. } => WordSource::Own {
                name: name.to_string(),
                language: language.to_string(),
                words: words.map(own).collect(),
                answers: self.cards.answers().map(own).collect(),
            },
        }
    }
}

/// The words that `game` was dealt, each with the game of its round.
fn dealt(game: &Match) -> impl Iterator<Item = (Game, &Card)> {
    let by_round = game.entries().split(|entry| *entry == Entry::Round).skip(1);
    game.rounds.iter().zip(by_round).flat_map(|(round, entries)| {
        entries.iter().filter_map(|entry| match entry {
            Entry::Deal(secret) => Some((round.game, secret.word()?)),
            _ => None,
        })
    })
}

fn cards_of<'a>(game: Game, cards: &[(Game, &'a Card)]) -> Vec<&'a Card> {
    cards.iter().filter(|(of, _)| *of == game).map(|&(_, card)| card).collect()
}
