//! A match that a test plays by names, and the view that a server would build of it.

use hangmind_protocol::{
    Board, BotLevel, Face, Game, Games, Keyword, Mode, OwnWord, Phase, Refusal, RoomView, Round,
    Scoring, SeatId, SeatKind, Secrets, Settings, View, WordSource, WordsView, You, hangman,
};
use hangmind_rules::{Entry, Happening, Header, Match, Secret, Viewpoint};

/// The usual rules, with the points that most cases here count.
pub(crate) fn classic(games: Games) -> Settings {
    Settings { scoring: Scoring::Classic, ..Settings::new(games) }
}

pub(crate) fn rules(games: Games, mode: Mode) -> Settings {
    Settings { mode: Some(mode), ..classic(games) }
}

/// Rules by which the players choose the secrets.
pub(crate) fn chosen(games: Games, mode: Mode) -> Settings {
    Settings { secrets: Secrets::Players, ..rules(games, mode) }
}

/// A code if `typed` is digits, or else a word.
pub(crate) fn secret(settings: &Settings, typed: &str) -> Secret {
    let is_code = typed.starts_with(|c: char| c.is_ascii_digit());
    let game = if is_code { Game::Mastermind } else { Game::Hangman };
    Secret::chosen(settings, game, typed, None).unwrap()
}

/// A player's own list, of words and their clues.
pub(crate) fn own_list<'a>(
    name: &str,
    words: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> WordSource {
    let words = words
        .into_iter()
        .map(|(word, clue)| OwnWord { spelling: word.into(), clue: clue.map(Into::into) });
    WordSource::Own {
        name: name.into(),
        language: "fr".into(),
        words: words.collect(),
        answers: Vec::new(),
    }
}

pub(crate) struct Table {
    pub(crate) game: Match,
}

impl Table {
    /// `names` are parted by spaces. Those that begin with `Bot` are bots.
    pub(crate) fn new(settings: Settings, names: &str) -> Self {
        Self::with_header(Header::new(settings, WordsView::BuiltIn("en".into())), names)
    }

    pub(crate) fn with_header(header: Header, names: &str) -> Self {
        let mut table = Self { game: Match::new(header).unwrap() };
        names.split_whitespace().for_each(|name| table.seat(name));
        table
    }

    /// A table in its first round.
    pub(crate) fn playing(settings: Settings, names: &str, secrets: &[&str]) -> Self {
        let mut table = Self::new(settings, names);
        table.round(secrets);
        table
    }

    pub(crate) fn seat(&mut self, name: &str) {
        let bot = SeatKind::Bot(BotLevel::Easy);
        let kind = if name.starts_with("Bot") { bot } else { SeatKind::Person };
        self.enter(Entry::Seat(name.parse().unwrap(), kind));
    }

    pub(crate) fn id(&self, name: &str) -> SeatId {
        self.game.seats().find(|seat| seat.name.is(name)).unwrap().id
    }

    #[track_caller]
    pub(crate) fn enter(&mut self, entry: Entry) -> Vec<Happening> {
        self.game.apply(entry).unwrap()
    }

    /// Enters something about a seat, as in `table.does("Fox", Entry::Pass)`.
    #[track_caller]
    pub(crate) fn does(&mut self, name: &str, entry: impl Fn(SeatId) -> Entry) -> Vec<Happening> {
        self.enter(entry(self.id(name)))
    }

    #[track_caller]
    pub(crate) fn round(&mut self, secrets: &[&str]) {
        self.enter(Entry::Round);
        secrets.iter().for_each(|typed| self.deal(typed));
    }

    #[track_caller]
    pub(crate) fn deal(&mut self, typed: &str) {
        self.enter(Entry::Deal(secret(self.game.settings(), typed)));
    }

    #[track_caller]
    pub(crate) fn choose(&mut self, name: &str, typed: &str) {
        self.enter(Entry::Choose(self.id(name), secret(self.game.settings(), typed)));
    }

    /// Plays moves such as `Fox A, Owl E`.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) {
        for (name, guess) in moves.split(", ").map(|one| one.split_once(' ').unwrap()) {
            self.enter(Entry::Guess(self.id(name), guess.into()));
        }
    }

    /// Why a guess is refused, once it is seen to have changed nothing.
    #[track_caller]
    pub(crate) fn refusal(&mut self, name: &str, guess: &str) -> Refusal {
        let before = self.game.clone();
        let refusal = self.game.apply(Entry::Guess(self.id(name), guess.into())).unwrap_err();
        assert_eq!(self.game, before);
        refusal
    }

    /// The names of those who may move.
    pub(crate) fn on_turn(&self) -> String {
        let names = self.game.turns().map(|turn| &*self.game.seat(turn.seat).unwrap().name);
        names.collect::<Vec<_>>().join(" ")
    }

    /// Everyone's points, in playing order.
    pub(crate) fn points(&self) -> Vec<u32> {
        let seats = self.game.seat_views(Viewpoint::of(&[]));
        seats.iter().map(|seat| seat.score.unwrap().points).collect()
    }

    /// The round as the players called `names` see it; with none, as a spectator does.
    pub(crate) fn seen_by(&self, names: &str) -> Round {
        let seats: Vec<_> = names.split_whitespace().map(|name| self.id(name)).collect();
        self.game.round_view(Viewpoint::of(&seats), |_| None).unwrap()
    }

    pub(crate) fn board(&self, name: &str) -> Board {
        self.seen_by(name).board_of(self.id(name)).unwrap().clone()
    }

    pub(crate) fn word(&self, name: &str) -> hangman::Face {
        let Some(Face::Hangman(face)) = self.board(name).face else { panic!("no word shows") };
        face
    }
}

/// The table as lines of rank, name, points, and boards solved out of rounds played.
pub(crate) fn standings(game: &Match) -> Vec<String> {
    let lines = game.standings().into_iter().map(|line| {
        let name = line.name;
        let score = line.score;
        format!("{} {name} {} {}/{}", score.rank.unwrap(), score.points, score.solved, score.played)
    });
    lines.collect()
}

/// Each game in each mode, with each source of secrets.
pub(crate) fn combinations() -> impl Iterator<Item = Settings> {
    let modes = || Mode::ALL.iter().copied().map(Some).chain([None]);
    Games::ALL.iter().flat_map(move |&games| {
        modes().flat_map(move |mode| {
            let settings = Settings { mode, ..classic(games) };
            Secrets::ALL.iter().map(move |&secrets| Settings { secrets, ..settings })
        })
    })
}

/// Everything that the rules tell `viewpoint`, in the view that carries it.
pub(crate) fn view(game: &Match, viewpoint: Viewpoint<'_>, happenings: &[Happening]) -> View {
    let phase = match game.round_view(viewpoint, |_| None) {
        None => Phase::Waiting,
        Some(round) if game.in_round() => Phase::Playing(round),
        Some(round) => Phase::Reveal { round, ms_left: None },
    };
    View {
        you: You { seats: viewpoint.seats.to_vec(), ..You::default() },
        room: RoomView {
            rounds: game.progress().1.max(1),
            keys: game.keys(),
            ranks_hidden: !viewpoint.all_scores,
            ..RoomView::bare(*game.settings(), game.header().words.clone())
        },
        seats: game.seat_views(viewpoint),
        contest: game.contest_view(viewpoint),
        phase,
        news: happenings.iter().filter_map(|happening| happening.seen_by(viewpoint)).collect(),
    }
}

/// Visits a spectator and each seat, with the ranks shown and hidden.
pub(crate) fn each_sight(game: &Match, mut visit: impl FnMut(Viewpoint<'_>)) {
    for seat in game.seats().map(|seat| Some(seat.id)).chain([None]) {
        for all_scores in [true, false] {
            visit(Viewpoint { all_scores, ..Viewpoint::of(seat.as_slice()) });
        }
    }
}
