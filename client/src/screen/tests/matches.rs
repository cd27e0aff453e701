//! Matches that the real rules play, with the longest names, word and clue that must fit.

use hangmind_protocol::{
    Game, Keyword, Mode, Move, Phase, Role, RoomView, SeatId, SeatKind, Secrets, Settings, Task,
    Team, View, WordsView, You,
};
use hangmind_rules::{Entry, Happening, Header, Match, Secret, Viewpoint};

/// Each name is a start and an end, so that a piece of one can be told from any other word.
pub(super) const STARTS: [&str; 7] =
    ["Maximi", "Christ", "Alexan", "Benedi", "Wilhel", "Kassan", "Ulrike"];
pub(super) const ENDS: [&str; 5] = ["lienne", "ophers", "drinka", "ktinus", "mynada"];

const CLUE: &str = "Making software ready for people everywhere, whatever alphabet, calendar \
                    or currency they happen to prefer when working";

/// Whose screen it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Viewer {
    Player,
    Setter,
    Projector,
    Teacher,
}

/// The match to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) script: Script,
    pub(super) mode: Mode,
    pub(super) players: u8,
    pub(super) teams: u8,
    pub(super) viewer: Viewer,
}

/// A game, a secret, and guesses of which the last ones find it.
pub(super) type Script = (Game, &'static str, &'static str);

/// Wordmind's words are of the usual length, and of the longest that a list can bring.
pub(super) const SCRIPTS: [Script; 4] = [
    (Game::Hangman, "internationalization", "x q w i n t e r a o l z"),
    (Game::Mastermind, "3632", "1122 1344 3526 1462 6332 3623 3632"),
    (Game::Wordmind, "plant", "house train candy giant slant plant"),
    (
        Game::Wordmind,
        "hippopotamus",
        "championship conversation neighborhood relationship refrigerator hippopotamus",
    ),
];

impl Plan {
    /// What the viewer is sent in the waiting room, while secrets are chosen, in the middle of the
    /// round, at its reveal and at the end.
    pub(super) fn views(self) -> Vec<View> {
        let mut table = Table::seated(self);
        let mut views = vec![table.view(|_| Phase::Waiting)];
        table.enter(Entry::Round);
        if self.viewer == Viewer::Setter {
            views.push(table.round(Phase::Playing));
        }
        table.hide_secrets();
        // Some racers have finished by the middle, some are stuck, and some have yet to begin.
        let racer = |seat: SeatId| [5, usize::MAX, 3, 0, 4][usize::from(seat.0) % 5];
        let is_raced = self.mode == Mode::Race && self.players > 2;
        table.play(|seat| if is_raced { racer(seat) } else { 5 });
        views.push(table.round(Phase::Playing));
        table.play(|_| usize::MAX);
        views.push(table.round(|round| Phase::Reveal { round, ms_left: Some(8000) }));
        views.push(table.view(|viewpoint| Phase::Final(table.game.results(viewpoint))));
        views
    }
}

struct Table {
    plan: Plan,
    game: Match,
    /// How many guesses each board has had.
    guessed: Vec<usize>,
    news: Vec<Happening>,
}

impl Table {
    fn seated(plan: Plan) -> Self {
        let (game, ..) = plan.script;
        let games = Keyword::from_keyword(game.keyword()).unwrap();
        let mut settings = Settings::new(games);
        settings.rounds = Some(1);
        settings.mode = Some(plan.mode);
        settings.teams = plan.teams;
        settings.words.clues = true;
        if plan.viewer == Viewer::Setter {
            settings.secrets = Secrets::Players;
        }
        let game = Match::new(Header::new(settings, WordsView::BuiltIn("en".into()))).unwrap();
        let guessed = vec![0; plan.players.into()];
        let mut table = Self { plan, game, guessed, news: Vec::new() };
        let names = ENDS.iter().flat_map(|end| STARTS.map(|start| format!("{start}{end}")));
        let mut teams = Team::first(plan.teams).iter().take(plan.teams.into()).cycle();
        for (seat, name) in (0..plan.players).map(SeatId).zip(names) {
            table.enter(Entry::Seat(name.parse().unwrap(), SeatKind::Person));
            if let Some(&team) = teams.next() {
                table.enter(Entry::Team(seat, team));
            }
        }
        table
    }

    #[track_caller]
    fn enter(&mut self, entry: Entry) {
        self.news.extend(self.game.apply(entry).unwrap());
    }

    fn hide_secrets(&mut self) {
        let (game, typed, _) = self.plan.script;
        let mut settings = *self.game.settings();
        settings.wordmind.length = typed.len() as u8;
        let secret = Secret::chosen(&settings, game, typed, Some(CLUE));
        let secret = secret.unwrap();
        let turns = Vec::from_iter(self.game.turns());
        for turn in turns.iter().filter(|turn| turn.task == Task::ChooseSecret) {
            self.enter(Entry::Choose(turn.seat, secret.clone()));
        }
        while self.game.needs_deal().is_some() {
            self.enter(Entry::Deal(secret.clone()));
        }
    }

    /// Plays until each board has had as many guesses as `most` says for its seat.
    fn play(&mut self, most: impl Fn(SeatId) -> usize) {
        let (.., guesses) = self.plan.script;
        let guesses = Vec::from_iter(guesses.split(' '));
        let has_board_each = self.plan.mode.has_board_each();
        let board = |seat: SeatId| if has_board_each { usize::from(seat.0) } else { 0 };
        loop {
            let turn = self.game.turns().find(|it| self.guessed[board(it.seat)] < most(it.seat));
            let Some(turn) = turn else { return };
            let guess = Move::Guess(guesses[self.guessed[board(turn.seat)]].into());
            self.guessed[board(turn.seat)] += 1;
            self.enter(self.game.entry_for(turn.seat, turn.number, &guess).unwrap());
        }
    }

    fn round(&self, phase: impl Fn(hangmind_protocol::Round) -> Phase) -> View {
        self.view(|viewpoint| {
            let time_left = |_| Some(std::time::Duration::from_secs(42));
            let mut round = self.game.round_view(viewpoint, time_left).unwrap();
            if viewpoint.all_boards {
                round.secrets = self.game.secrets_in_play();
            }
            phase(round)
        })
    }

    /// The rest of a view, as a room adds it.
    fn view(&self, phase: impl Fn(Viewpoint) -> Phase) -> View {
        let is_teacher = self.plan.viewer == Viewer::Teacher;
        let is_seated = matches!(self.plan.viewer, Viewer::Player | Viewer::Setter);
        let seats = Vec::from_iter(is_seated.then_some(SeatId(0)));
        let live = is_teacher && self.game.in_round();
        let viewpoint = Viewpoint { all_boards: live, ..Viewpoint::of(&seats) };
        let phase = phase(viewpoint);
        let has_begun = phase != Phase::Waiting;
        let latest = self.news.iter().rev().take(20).rev();
        let mut view = View {
            you: You {
                role: if is_seated { Role::Seated } else { Role::Spectator },
                seats: seats.clone(),
                owner: is_teacher,
                starter: is_teacher,
                live,
                ..You::default()
            },
            room: RoomView {
                code: "KMTQ".parse().unwrap(),
                chat: true,
                ..RoomView::bare(*self.game.settings(), self.game.header().words.clone())
            },
            seats: self.game.seat_views(viewpoint),
            contest: self.game.contest_view(viewpoint).filter(|_| has_begun),
            phase,
            news: latest.filter_map(|it| it.seen_by(Viewpoint::of(&seats))).collect(),
        };
        for seat in &mut view.seats {
            seat.score.take_if(|_| !has_begun);
        }
        view
    }
}
