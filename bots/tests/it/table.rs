//! Bots around a real match, each shown only its own seat's view. The benchmark shares it.

use std::collections::BTreeMap;
use std::sync::Mutex;

use hangmind_bots::play;
use hangmind_protocol::{
    BotLevel, Games, Move, OwnWord, Phase, RoomView, Scoring, SeatId, SeatKind, Settings, View,
    WordRules, WordSource, You,
};
use hangmind_rules::{Deck, Entry, Header, Match, Viewpoint};
use hangmind_words::{Folding, headwords};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub(crate) struct Table {
    pub(crate) game: Match,
    pub(crate) rng: StdRng,
    deck: Deck,
    levels: Vec<BotLevel>,
}

impl Table {
    /// A match whose first round has begun, with nothing dealt yet.
    pub(crate) fn new(
        settings: Settings,
        words: &WordSource,
        levels: &[BotLevel],
        seed: u64,
    ) -> Self {
        let deck = Deck::new(words).expect("the list exists");
        let length = Some(deck.length(&settings, levels.len()));
        let header = Header { length, ..Header::new(settings, deck.view().clone()) };
        let game = Match::new(header).expect("playable rules");
        let deck = short_deck(&settings, words, seed).unwrap_or(deck);
        let mut table =
            Self { game, rng: StdRng::seed_from_u64(seed), deck, levels: levels.into() };
        for (number, &level) in levels.iter().enumerate() {
            let name = format!("Bot {number}").parse().expect("a short name");
            table.apply(Entry::Seat(name, SeatKind::Bot(level)));
        }
        table.apply(Entry::Round);
        table
    }

    pub(crate) fn apply(&mut self, entry: Entry) {
        if let Err(refusal) = self.game.apply(entry.clone()) {
            panic!("{entry:?} was refused: {refusal:?}, in {:?}", self.game);
        }
    }

    /// Deals what is missing, and tells who is to move in this round.
    pub(crate) fn next_seat(&mut self) -> Option<SeatId> {
        while let Some(deal) = self.deck.deal(&self.game, &mut self.rng) {
            self.apply(deal);
        }
        self.game.turns().next().map(|turn| turn.seat)
    }

    /// Makes a move, which must be legal.
    pub(crate) fn make(&mut self, seat: SeatId, chosen: &Move) {
        let turn = self.game.turn_of(seat).expect("the seat is on turn").number;
        let entry = self.game.entry_for(seat, turn, chosen).expect("the move answers the prompt");
        self.apply(entry);
    }

    /// Lets the bots play the round to its end.
    pub(crate) fn finish_round(&mut self) {
        while let Some(seat) = self.next_seat() {
            let level = self.levels[usize::from(seat.0)];
            let chosen = play(level, &self.view(seat), seat, &mut self.rng);
            self.make(seat, &chosen.expect("a seat with a prompt has a move"));
        }
    }

    /// Plays to the end, and gives each seat's share of the win.
    pub(crate) fn finish_match(&mut self) -> Vec<f64> {
        self.finish_round();
        while !self.game.is_over() {
            self.apply(Entry::Round);
            self.finish_round();
        }
        let seats = self.game.seat_views(Viewpoint::of(&[]));
        let first =
            Vec::from_iter(seats.iter().map(|it| it.score.is_some_and(|it| it.rank == Some(1))));
        let winners = first.iter().filter(|&&it| it).count() as f64;
        first.into_iter().map(|it| f64::from(u8::from(it)) / winners).collect()
    }

    pub(crate) fn view(&self, seat: SeatId) -> View {
        let game = &self.game;
        let seats = [seat];
        let round = game.round_view(Viewpoint::of(&seats), |_| None).expect("a round has begun");
        View {
            you: You { seats: seats.into(), ..You::default() },
            room: RoomView {
                rounds: game.progress().1,
                keys: game.keys(),
                ..RoomView::bare(*game.settings(), game.header().words.clone())
            },
            seats: game.seat_views(Viewpoint::of(&seats)),
            contest: game.contest_view(Viewpoint::of(&seats)),
            phase: if game.in_round() {
                Phase::Playing(round)
            } else {
                Phase::Reveal { round, ms_left: None }
            },
            news: Vec::new(),
        }
    }
}

/// For wordmind, a few of a built-in list's words. Picking one from the whole list takes longer than
/// the bots take to find it.
fn short_deck(settings: &Settings, words: &WordSource, seed: u64) -> Option<Deck> {
    static WORDS: Mutex<BTreeMap<(String, u8), Vec<hangmind_words::Entry>>> =
        Mutex::new(BTreeMap::new());
    let WordSource::BuiltIn(list) = words else { return None };
    if settings.games != Games::Wordmind || settings.words != WordRules::default() {
        return None;
    }
    let length = settings.wordmind.length;
    let mut known = WORDS.lock().expect("no panic while it is held");
    let all = known.entry((list.clone(), length));
    let all = all.or_insert_with(|| headwords(list, Folding::default(), length.into()));
    let some = all.choose_multiple(&mut StdRng::seed_from_u64(seed), 8);
    Deck::new(&own("en", &Vec::from_iter(some.map(|entry| entry.word.spelling())))).ok()
}

/// How one level did alone, over many boards.
#[derive(Debug)]
pub(crate) struct Strength {
    /// The share of the boards.
    pub(crate) solved: f64,
    /// Guesses, or misses in hangman, for a board on average.
    pub(crate) used: f64,
}

impl Strength {
    /// Every level is dealt the same secrets.
    pub(crate) fn of(level: BotLevel, settings: Settings, list: &str, boards: u32) -> Self {
        let mut solved = 0.0;
        let mut used = 0.0;
        for seed in 0..boards {
            let mut table = Table::new(settings, &built_in(list), &[level], seed.into());
            table.finish_round();
            solved += f64::from(table.game.standings()[0].score.solved);
            used += f64::from(table.view(SeatId(0)).round().expect("a round").boards[0].used);
        }
        Self { solved: solved / f64::from(boards), used: used / f64::from(boards) }
    }
}

pub(crate) fn built_in(list: &str) -> WordSource {
    WordSource::BuiltIn(list.into())
}

/// A player's own list, with bots that speak `language`.
pub(crate) fn own(language: &str, words: &[&str]) -> WordSource {
    let word = |&spelling: &&str| OwnWord { spelling: spelling.into(), clue: None };
    let words = words.iter().map(word).collect();
    WordSource::Own {
        name: "own.txt".into(),
        language: language.into(),
        words,
        answers: Vec::new(),
    }
}

/// Each seat's percentage of the wins in so many `matches`, all opened by the first seat.
pub(crate) fn shares(
    settings: Settings,
    scoring: Scoring,
    levels: &[BotLevel],
    matches: u32,
) -> Vec<f64> {
    let settings = Settings { scoring, ..settings };
    let mut shares = vec![0.0; levels.len()];
    for seed in 0..matches {
        let won = Table::new(settings, &built_in("en"), levels, seed.into()).finish_match();
        shares.iter_mut().zip(won).for_each(|(all, won)| *all += 100.0 * won / f64::from(matches));
    }
    shares
}

/// The percentage of so many `matches` that two bots of `level` win against two of `other`.
pub(crate) fn team_share(
    settings: Settings,
    level: BotLevel,
    other: BotLevel,
    matches: u32,
) -> f64 {
    let wins = (0..matches).map(|seed| {
        let settings = Settings { teams: 2, ..settings };
        let mut table =
            Table::new(settings, &built_in("en"), &[other, level, other, level], seed.into());
        table.finish_match();
        let seats = table.view(SeatId(0)).seats;
        assert_eq!(seats[1].team, seats[3].team);
        let winners = table.game.winners();
        if winners.contains(&seats[1].name) { 200.0 / winners.len() as f64 } else { 0.0 }
    });
    wins.sum::<f64>() / f64::from(matches)
}
