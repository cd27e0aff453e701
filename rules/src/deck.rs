//! Random secrets. Words come from a deck, so none is seen twice until all have been.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use hangmind_protocol::hangman::Level;
use hangmind_protocol::limits::ROUNDS;
use hangmind_protocol::{
    Game, Games, Length, MoreRules, OwnWord, Refusal, Secrets, Settings, Text, WordOrder,
    WordSource, WordsView,
};
use hangmind_words::{Entry as Card, Language, Word, builtin};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::mode::Way;
use crate::{Entry, Match, Secret, hangman, mastermind};

/// Draws that may go to giving each board of a round a different code. The smallest rules have
/// fewer codes than a room has seats.
const REDRAWS: usize = 50;

/// A room's words, and which of them it has seen.
#[derive(Clone, Debug)]
pub struct Deck {
    view: WordsView,
    list: Arc<[Card]>,
    /// The level that `upcoming` was drawn for.
    level: Level,
    order: WordOrder,
    upcoming: VecDeque<Card>,
    /// The word that a listed order goes on after.
    last: Option<Word>,
    /// Dealt or upcoming since the last shuffle.
    taken: HashSet<Word>,
}

impl Deck {
    /// A fresh deck. Entries that are not words are left out.
    pub fn new(source: &WordSource) -> Result<Self, Refusal> {
        match source {
            WordSource::BuiltIn(name) => {
                let unknown = || Refusal::UnknownList { name: Text::cut(name, 40) };
                let list = builtin::list(name).ok_or_else(unknown)?;
                Ok(Self::of(WordsView::BuiltIn(name.as_str().into()), list))
            }
            WordSource::Own { name, language, words } => {
                let cards =
                    words.iter().filter_map(|w| hangman::entry(&w.spelling, w.clue.as_deref()));
                Self::own(Text::cut(name, 60), Text::cut(language, 8), cards)
                    .ok_or(Refusal::NoWords)
            }
        }
    }

    fn of(view: WordsView, list: Arc<[Card]>) -> Self {
        let (upcoming, last, taken) = Default::default();
        Self { view, list, level: Level::Any, order: WordOrder::Shuffled, upcoming, last, taken }
    }

    fn own(name: Text, language: Text, cards: impl Iterator<Item = Card>) -> Option<Self> {
        let mut seen = HashSet::new();
        let list: Arc<[Card]> =
            cards.filter(|card| seen.insert(card.word.folded().to_owned())).collect();
        let count = list.len() as u32;
        (count > 0).then(|| Self::of(WordsView::Own { name, language, count }, list))
    }

    /// The deck that a match goes on with: its reserve, then its built-in list or the words that
    /// its record holds.
    pub fn resume(game: &Match) -> Self {
        let header = game.header();
        let mut deck = match &header.words {
            WordsView::BuiltIn(name) => Self::new(&WordSource::BuiltIn(name.to_string())).ok(),
            WordsView::Own { name, language, .. } => {
                let cards = header.reserve.iter().chain(dealt(game)).cloned();
                Self::own(name.clone(), language.clone(), cards)
            }
        }
        .unwrap_or_else(|| {
            let language = language_of(&header.words);
            Self::of(WordsView::BuiltIn(language.code().into()), builtin::words(language))
        });
        deck.follow(game);
        deck
    }

    /// Puts the deck where `game` left its own.
    pub fn follow(&mut self, game: &Match) {
        let header = game.header();
        (self.level, self.order) = (header.settings.hangman.level, game.more_rules().order);
        self.upcoming = header.reserve.iter().cloned().collect();
        self.taken =
            header.reserve.iter().chain(dealt(game)).map(|card| card.word.clone()).collect();
        for card in dealt(game) {
            if let Some(index) = self.upcoming.iter().position(|next| next.word == card.word) {
                self.upcoming.remove(index);
            }
        }
        self.last = self.upcoming.back().or(dealt(game).last()).map(|card| card.word.clone());
    }

    /// The words that `game` missed, and the rules of a match that plays each of them.
    pub fn of_missed(game: &Match, seats: usize) -> Result<(Self, Settings), Refusal> {
        let (WordsView::BuiltIn(name) | WordsView::Own { name, .. }) = &game.header().words;
        let language = language_of(&game.header().words).code().into();
        let deck = Self::own(name.clone(), language, game.missed_words().into_iter().cloned());
        let deck = deck.ok_or(Refusal::NoMissedWords)?;
        let mut settings =
            Settings { games: Games::Hangman, secrets: Secrets::Random, ..*game.settings() };
        settings.hangman.level = Level::Any;
        settings.rounds = Some(deck.rounds_for_all(&settings, seats));
        Ok((deck, settings))
    }

    /// `settings`, with the number of rounds that `more` makes it for so many `seats`.
    pub fn measure(&self, settings: Settings, more: MoreRules, seats: usize) -> Settings {
        match more.length {
            Length::Rounds => settings,
            Length::AllWords => {
                Settings { rounds: Some(self.rounds_for_all(&settings, seats)), ..settings }
            }
        }
    }

    /// Gets ready for a match with these rules.
    pub fn prepare(&mut self, settings: &Settings, more: MoreRules, seats: usize) {
        // A list that is too long for one match goes on from where the last one stopped.
        let (level, wanted) = (settings.hangman.level, words_in_match(settings, seats));
        let whole = more.length == Length::AllWords && self.at(level).nth(wanted).is_none();
        let relisted = more.order == WordOrder::Listed && level != self.level;
        if std::mem::replace(&mut self.order, more.order) != more.order || whole || relisted {
            (self.upcoming, self.last, self.taken) = Default::default();
        }
    }

    fn at(&self, level: Level) -> impl Iterator<Item = &Card> {
        self.list.iter().filter(move |card| level.admits(card.word.letters()))
    }

    /// The length of a match that plays each word, as far as the longest can.
    fn rounds_for_all(&self, settings: &Settings, seats: usize) -> u8 {
        let (each, most) = (words_a_round(settings, seats), usize::from(*ROUNDS.end()));
        let words = self.at(settings.hangman.level).take(most * each).count();
        (words.div_ceil(each) * settings.games.cycle().len()).clamp(1, most) as u8
    }

    /// What players are told of it.
    pub fn view(&self) -> &WordsView {
        &self.view
    }

    /// What [`Deck::new`] makes it from.
    pub fn source(&self) -> WordSource {
        let own = |card: &Card| OwnWord {
            spelling: card.word.spelling().into(),
            clue: card.clue.clone(),
        };
        match &self.view {
            WordsView::BuiltIn(name) => WordSource::BuiltIn(name.to_string()),
            WordsView::Own { name, language, .. } => WordSource::Own {
                name: name.to_string(),
                language: language.to_string(),
                words: self.list.iter().map(own).collect(),
            },
        }
    }

    /// Whether a match can be played by `settings` from this deck.
    pub fn check(&self, settings: &Settings) -> Result<(), Refusal> {
        settings.check()?;
        let level = settings.hangman.level;
        let has_words = self.at(level).next().is_some();
        match level {
            _ if has_words || !settings.games.cycle().contains(&Game::Hangman) => Ok(()),
            Level::Easy => Err(Refusal::NoEasyWords),
            Level::Hard => Err(Refusal::NoHardWords),
            Level::Any => Err(Refusal::NoWords),
        }
    }

    /// The words that a match of `seats` would be dealt next. They stay in the deck.
    pub fn reserve(&mut self, settings: &Settings, seats: usize, rng: &mut impl Rng) -> Vec<Card> {
        let words = words_in_match(settings, seats);
        self.draw(settings.hangman.level, words, rng);
        self.upcoming.iter().take(words).cloned().collect()
    }

    /// The secret that `game` is waiting for, if any. It differs from the round's others.
    pub fn deal(&mut self, game: &Match, rng: &mut impl Rng) -> Option<Entry> {
        let others: Vec<_> = game.rounds.last()?.early_secrets().collect();
        let secret = match game.needs_deal()? {
            Game::Hangman => {
                self.draw(game.settings().hangman.level, 2 * others.len() + 1, rng);
                let differs = |card: &Card| {
                    let same = |other: &Card| other.word.folded() == card.word.folded();
                    !others.iter().any(|other| matches!(other, Secret::Word(other) if same(other)))
                };
                let index = self.upcoming.iter().position(differs).unwrap_or(0);
                Secret::Word(Box::new(self.upcoming.remove(index)?))
            }
            Game::Mastermind => {
                let mut draw =
                    || mastermind::random(&game.settings().mastermind, rng).map(Secret::Code);
                let fresh =
                    (0..REDRAWS).filter_map(|_| draw()).find(|code| !others.contains(&code));
                fresh.or_else(draw)?
            }
        };
        Some(Entry::Deal(secret))
    }

    /// Makes sure that `count` words are upcoming, starting again each time the list runs out.
    fn draw(&mut self, level: Level, count: usize, rng: &mut impl Rng) {
        if std::mem::replace(&mut self.level, level) != level {
            for card in self.upcoming.drain(..) {
                self.taken.remove(&card.word);
            }
        }
        if self.upcoming.len() >= count {
            return;
        }
        let mut cards: Vec<_> =
            self.list.iter().filter(|card| level.admits(card.word.letters())).collect();
        if cards.is_empty() {
            // Only a save that was edited gets here, and a round must have its word.
            cards.extend(self.list.iter());
        }
        if self.order == WordOrder::Listed {
            let last = cards.iter().position(|card| Some(&card.word) == self.last.as_ref());
            let next = cards.iter().cycle().skip(last.map_or(0, |last| last + 1));
            self.upcoming.extend(next.take(count - self.upcoming.len()).map(|&card| card.clone()));
            self.last = self.upcoming.back().map(|card| card.word.clone());
        }
        while self.upcoming.len() < count && !cards.is_empty() {
            let mut fresh: Vec<_> =
                cards.iter().filter(|card| !self.taken.contains(&card.word)).collect();
            if fresh.is_empty() {
                for card in &cards {
                    self.taken.remove(&card.word);
                }
            }
            let (drawn, _) = fresh.partial_shuffle(rng, count - self.upcoming.len());
            for &card in drawn.iter() {
                self.taken.insert(card.word.clone());
                self.upcoming.push_back((*card).clone());
            }
        }
    }
}

fn words_in_match(settings: &Settings, seats: usize) -> usize {
    let rounds = settings.games.cycle().iter().cycle().take(settings.rounds_for(seats).into());
    rounds.filter(|&&game| game == Game::Hangman).count() * words_a_round(settings, seats)
}

fn words_a_round(settings: &Settings, seats: usize) -> usize {
    if Way::of(settings.mode_of(Game::Hangman)).secret_each { seats.max(1) } else { 1 }
}

fn dealt(game: &Match) -> impl Iterator<Item = &Card> {
    game.entries().iter().filter_map(|entry| match entry {
        Entry::Deal(Secret::Word(card)) => Some(&**card),
        _ => None,
    })
}

fn language_of(words: &WordsView) -> Language {
    let (WordsView::BuiltIn(code) | WordsView::Own { language: code, .. }) = words;
    let found = Language::ALL.into_iter().find(|language| code.starts_with(language.code()));
    found.unwrap_or(Language::English)
}
