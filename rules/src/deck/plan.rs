//! What a match needs of its deck: how long it lasts, and which words are set aside for it.

use std::collections::BTreeMap;
use std::iter;

use hangmind_protocol::{Dealt, Game, Level, Refusal, Secrets, Settings, WordOrder, WordsView};
use rand::Rng;

use super::Deck;
use super::pile::Pile;
use crate::Match;
use crate::card::Card;

impl Deck {
    /// Whether a match can be played by `settings` from this deck.
    pub fn check(&self, settings: &Settings) -> Result<(), Refusal> {
        settings.check()?;
        let mut all = self.dealt_in_each(settings).into_iter().map(|(_, dealt)| dealt);
        let Some(lacking) = all.find(|&dealt| self.cards.count(dealt) == 0) else { return Ok(()) };
        Err(match lacking {
            Dealt::Any(level) | Dealt::Clued(level) => match level {
                Level::Easy => Refusal::NoEasyWords,
                Level::Hard => Refusal::NoHardWords,
                Level::Any => Refusal::NoWords,
            },
            Dealt::Single { shortest, longest } if shortest == longest => {
                Refusal::NoWordsOfLength { letters: shortest.into() }
            }
            Dealt::Single { shortest, longest } => {
                Refusal::NoSingleWords { min: shortest.into(), max: longest.into() }
            }
        })
    }

    /// The games of words that `settings` play, each with what it is dealt.
    pub(super) fn dealt_in_each(&self, settings: &Settings) -> Vec<(Game, Dealt)> {
        let dealt = |&game| Some((game, settings.dealt_in(game, &self.view)?));
        settings.games.cycle().iter().filter_map(dealt).collect()
    }

    /// How many rounds a match of so many `seats` has.
    pub fn length(&self, settings: &Settings, seats: usize) -> u8 {
        if settings.all_words {
            self.rounds_for_all(settings, seats)
        } else {
            settings.rounds_for(seats)
        }
    }

    /// Gets ready for a match with these rules. Doing so again keeps the words that were set aside.
    pub fn prepare(&mut self, settings: &Settings, seats: usize) {
        let order = settings.words.order;
        let deals = deals(settings, seats, self.length(settings, seats).into());
        for (game, dealt) in self.dealt_in_each(settings) {
            let pile = self.piles.entry(game).or_default();
            // A list that is too long for one match goes on from where the last one stopped.
            let fits = || self.cards.count(dealt) <= deals.iter().filter(|&&it| it == game).count();
            let is_relisted = order == WordOrder::Listed && dealt != pile.dealt;
            let starts_again = settings.all_words && pile.has_dealt && fits();
            if order != pile.order || starts_again || is_relisted {
                *pile = Pile::new(pile.dealt, order);
            }
        }
    }

    /// The words that a match of `seats` would be dealt next, in the order of its deals. They stay
    /// in the deck.
    pub fn reserve(&mut self, settings: &Settings, seats: usize, rng: &mut impl Rng) -> Vec<Card> {
        let deals = deals(settings, seats, self.length(settings, seats).into());
        for (game, dealt) in self.dealt_in_each(settings) {
            let words = deals.iter().filter(|&&it| it == game).count();
            self.piles.entry(game).or_default().draw(&self.cards, dealt, words, rng);
            if settings.is_dictation() && settings.is_spelling(game) {
                self.put_opener_first(game, rng);
            }
        }
        let upcoming = self.piles.iter().map(|(game, pile)| (game, pile.upcoming.iter()));
        let mut upcoming = BTreeMap::from_iter(upcoming);
        deals.iter().filter_map(|game| upcoming.get_mut(game)?.next().cloned()).collect()
    }

    /// A deal passes over the words that the last match ended on, and an adult who reads from the
    /// reserve needs it in the order of the deals.
    fn put_opener_first(&mut self, game: Game, rng: &mut impl Rng) {
        let pile = self.piles.entry(game).or_default();
        pile.draw(&self.cards, pile.dealt, self.previous.len() + 1, rng);
        let upcoming = &mut pile.upcoming;
        if let Some(index) = upcoming.iter().position(|card| !self.previous.contains(&card.word)) {
            upcoming.make_contiguous()[..=index].rotate_right(1);
        }
    }

    /// The words that `game` missed, and the rules of a match that plays each, the hardest first.
    pub fn of_missed(game: &Match, seats: usize) -> Result<(Self, Settings), Refusal> {
        let mut settings = *game.settings();
        let word_game = settings.games.cycle().iter().find(|game| game.hides_words());
        settings.games = (*word_game.ok_or(Refusal::NoMissedWords)?).into();
        settings.secrets = Secrets::Random;
        settings.all_words = false;
        settings.words.level = Level::Any;
        settings.words.order = WordOrder::Listed;

        let words = &game.header().words;
        let (WordsView::BuiltIn(name) | WordsView::Own { name, .. }) = words;
        let missed = game.missed_words().into_iter().cloned();
        let deck = Self::own(name.clone(), words.language().into(), missed, Vec::new());
        let mut deck = deck.ok_or(Refusal::NoMissedWords)?;
        deck.spell_by(&settings)?;
        deck.come_after(game);
        settings.rounds = Some(deck.rounds_for_all(&settings, seats));
        Ok((deck, settings))
    }

    /// The length of a match that plays each word in each game, as far as the longest can.
    fn rounds_for_all(&self, settings: &Settings, seats: usize) -> u8 {
        let laps = self.dealt_in_each(settings).into_iter().map(|(game, dealt)| {
            self.cards.count(dealt).div_ceil(words_in_round(settings, game, seats).max(1))
        });
        settings.games.in_whole_cycles(laps.max().unwrap_or(0) * settings.games.cycle().len())
    }
}

/// For each word that is dealt in so many `rounds`, the game that it is for.
pub(super) fn deals(settings: &Settings, seats: usize, rounds: usize) -> Vec<Game> {
    let games = settings.games.cycle().iter().cycle().take(rounds);
    games.flat_map(|&game| iter::repeat_n(game, words_in_round(settings, game, seats))).collect()
}

pub(crate) fn words_in_round(settings: &Settings, game: Game, seats: usize) -> usize {
    if !game.hides_words() {
        0
    } else if settings.mode_of(game).has_secret_each() {
        seats.max(1)
    } else {
        1
    }
}
