//! What is going on. A screen shows it in one line, and line mode says it when it changes.

use hangmind_protocol::{BoardStatus, Name, Phase, Presence, Role, Round, Task, View};

use super::{Action, Handover, Link, Question, Room};
use crate::text::{name_list, name_of};
use crate::{Lang, games, t};

/// What is going on in a room.
#[derive(Debug, PartialEq)]
pub enum Status<'a> {
    /// The link is not up, or a replay is between rounds.
    Unlinked,
    /// The match starts by itself with this many more players.
    Short(usize),
    /// We can start the match.
    MayStart,
    /// Someone else has yet to start it.
    NotStarted,
    /// Moves and clocks are stopped.
    Paused,
    /// This keyboard is asked something.
    Asked(Question),
    /// We wait for a seat.
    Latecomer,
    /// Others are to move.
    Watching(Awaited<'a>),
    /// This round is over.
    Revealed(&'a Round),
    /// The match is over.
    Over,
}

/// Whom a round waits for.
#[derive(Debug, PartialEq)]
pub enum Awaited<'a> {
    /// Those who have yet to choose a secret.
    Setters(Vec<&'a Name>),
    /// Whoever is on turn.
    Guesser(&'a Name),
    /// Everyone at once.
    Racers {
        /// How many have finished.
        done: usize,
        /// How many race.
        of: usize,
    },
    /// Everyone who could move is away.
    Absentees,
}

/// How a status should feel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Nothing needs attention.
    Calm,
    /// Worth a look.
    Notable,
    /// We are asked to move.
    YourTurn,
    /// It went well for us.
    Good,
    /// It went badly, or something is wrong.
    Bad,
}

impl<'a> Awaited<'a> {
    /// Whom `round` waits for.
    pub fn of(view: &'a View, round: &'a Round) -> Self {
        let seats = round.prompts.iter().filter_map(|prompt| view.seat(prompt.seat));
        let names: Vec<_> = seats.map(|seat| &seat.name).collect();
        let done = round.boards.iter().filter(|board| board.status != BoardStatus::Open).count();
        match (round.prompts.first(), names.first()) {
            (Some(prompt), _) if prompt.task == Task::ChooseSecret => Self::Setters(names),
            _ if !round.mode.takes_turns() && !round.boards.is_empty() => {
                Self::Racers { done, of: round.boards.len() }
            }
            (_, Some(name)) => Self::Guesser(name),
            (_, None) => Self::Absentees,
        }
    }
}

impl Room {
    /// What is going on now.
    pub fn status(&self) -> Status<'_> {
        let view = &self.view;
        let you = &self.view.you;
        let missing = view.room.size.map(|size| usize::from(size).saturating_sub(view.seats.len()));
        match (&view.phase, missing, self.question()) {
            _ if self.link != Link::Up && (self.link != Link::Replay || view.round().is_none()) => {
                Status::Unlinked
            }
            (Phase::Waiting, Some(missing @ 1..), _) => Status::Short(missing),
            (Phase::Waiting, ..) if self.can(Action::Start) => Status::MayStart,
            (Phase::Waiting, ..) => Status::NotStarted,
            (Phase::Final(_), ..) => Status::Over,
            _ if view.room.paused => Status::Paused,
            (_, _, Some(question)) => Status::Asked(question),
            (Phase::Reveal { round, .. }, ..) => Status::Revealed(round),
            _ if you.role == Role::Latecomer => Status::Latecomer,
            (Phase::Playing(round), ..) => match (Awaited::of(view, round), round.finished) {
                (Awaited::Racers { of, .. }, Some(done)) => {
                    Status::Watching(Awaited::Racers { done: done.into(), of })
                }
                (awaited, _) => Status::Watching(awaited),
            },
        }
    }

    /// Whether these are a lesson's final scores, as a pupil has them.
    pub fn waits_for_teacher(&self) -> bool {
        let view = &self.view;
        view.room.class.is_some()
            && matches!(view.phase, Phase::Final(_))
            && !view.you.owner
            && view.you.role != Role::Spectator
    }

    /// Whether everyone at this keyboard is a teammate of the setter.
    fn sits_out(&self) -> bool {
        let seats = &self.view.you.seats;
        let is_out = |seat| self.view.round().is_some_and(|it| it.sitting_out.contains(seat));
        !seats.is_empty() && seats.iter().all(is_out)
    }

    /// The people whom a paused match is waiting for.
    pub fn not_back(&self) -> Vec<&Name> {
        let seats = self.view.seats.iter().filter(|_| self.view.room.paused);
        seats.filter(|seat| seat.presence == Presence::Offline).map(|seat| &seat.name).collect()
    }

    /// The status in one line. A `short` one spares the player their own name.
    pub fn headline(&self, lang: Lang, short: bool) -> (Mood, String) {
        let view = &self.view;
        let owner = self.can(Action::Resume);
        let calm = match (self.status(), self.link) {
            (_, Link::Down { attempt }) => {
                return (Mood::Bad, t!(lang, "status-connection-lost", attempt));
            }
            _ if self.can(Action::WaitForHost) => t!(lang, "status-host-stopped-wait").into(),
            (_, Link::Stopped { waiting: false }) => t!(lang, "status-host-stopped-game").into(),
            (_, Link::Stopped { waiting: true }) => t!(lang, "status-waiting-host").into(),
            (_, Link::Closed) => t!(lang, "status-host-closed-room").into(),
            (Status::Unlinked, _) => String::new(),
            (Status::Paused, _) if owner && !self.visit.touch => {
                return (Mood::Notable, t!(lang, "status-paused-for-owner").into());
            }
            (Status::Paused, _) => return (Mood::Notable, t!(lang, "status-paused").into()),
            (Status::Asked(question), _) => return self.ask(question, lang, short),
            (Status::Revealed(round), _) => return self.outcome(round, lang),
            (Status::Short(count), _) => t!(lang, "status-short-of-players", count),
            (Status::MayStart, _) => t!(lang, "status-start-when-everyone").into(),
            (Status::NotStarted, _) => match &view.room.owner {
                Some(owner) => t!(lang, "status-owner-starts", owner),
                None => t!(lang, "status-waiting-start").into(),
            },
            (Status::Over, _) if self.waits_for_teacher() => t!(lang, "status-lesson-over").into(),
            (Status::Over, _) => self.rematch(lang),
            (Status::Latecomer, _) => t!(lang, "status-latecomer").into(),
            (Status::Watching(_), _) if self.sits_out() => t!(lang, "status-team-sets").into(),
            (Status::Watching(awaited), _) => match awaited {
                Awaited::Setters(names) => {
                    t!(lang, "status-waiting-for-names", names = name_list(lang, names, 2))
                }
                Awaited::Guesser(names) => {
                    let next = self.next_up_told(lang).map(|next| format!(" · {next}"));
                    t!(lang, "status-their-turn", names) + &next.unwrap_or_default()
                }
                Awaited::Racers { done, of } => t!(lang, "status-finished", done, boards = of),
                Awaited::Absentees => t!(lang, "status-all-away").into(),
            },
        };
        (Mood::Calm, calm)
    }

    fn ask(&self, question: Question, lang: Lang, short: bool) -> (Mood, String) {
        let view = &self.view;
        let touch = self.visit.touch;
        let (seat, task) = match question {
            Question::Move { seat, task, .. } => (seat, Some(task)),
            Question::HandOver(Handover::Offered(seat) | Handover::Curtain(seat)) => (seat, None),
            Question::Back(_) | Question::Again if touch => {
                return (Mood::Bad, t!(lang, "status-away-touch").into());
            }
            Question::Back(_) | Question::Again => {
                return (Mood::Bad, t!(lang, "status-away").into());
            }
        };
        let name = name_of(view, seat);
        let alone = view.seats.len() == 1 || (short && view.you.seats.len() == 1);
        let words = match (task, view.round()) {
            (Some(Task::Guess), Some(round)) => {
                let name = if alone { None } else { Some(name) };
                games::of(round.game).ask_guess(lang, &view.room.settings, name, touch)
            }
            (Some(_), _) if alone => t!(lang, "status-choose-secret").into(),
            (Some(_), _) => t!(lang, "status-choose-secret-named", name),
            (None, _) if touch => t!(lang, "status-next-touch", name),
            (None, _) => t!(lang, "status-next-press-enter", name),
        };
        (Mood::YourTurn, words)
    }

    fn rematch(&self, lang: Lang) -> String {
        let Phase::Final(results) = &self.view.phase else { return String::new() };
        let [again, names] = [&results.again, &results.undecided].map(|it| name_list(lang, it, 2));
        match results.again.len() {
            0 => String::new(),
            count if self.view.you.asked_again => t!(lang, "status-play-again", again, count),
            _ if names.is_empty() => t!(lang, "status-waiting-more-players").into(),
            _ => t!(lang, "status-waiting-for-names", names),
        }
    }

    /// Good news is a board of ours that was solved or, with no seat, anyone's.
    fn outcome(&self, round: &Round, lang: Lang) -> (Mood, String) {
        let view = &self.view;
        let mine = &self.view.you.seats;
        let solvers = round.boards.iter().filter_map(|board| match board.status {
            BoardStatus::Solved(by) => view.seat(by),
            _ => None,
        });
        let mut found: Vec<_> = solvers.collect();
        found.sort_by_key(|seat| {
            (!mine.contains(&seat.id), std::cmp::Reverse(round.gain_of(seat.id)))
        });
        let names = name_list(lang, found.iter().map(|seat| &seat.name), 3);
        let count = found.len();
        let is_untold = round.boards.iter().any(|board| board.status == BoardStatus::Done);
        let guessed = mine.iter().any(|&seat| round.board_of(seat).is_some());
        match found[..] {
            [] if is_untold && !guessed => (Mood::Calm, t!(lang, "status-round-over").into()),
            [] if is_untold || view.seats.len() == 1 => {
                (Mood::Bad, t!(lang, "status-not-this-time").into())
            }
            [] => (Mood::Bad, t!(lang, "status-nobody-found").into()),
            [only] if *mine == [only.id] => (Mood::Good, t!(lang, "status-you-found").into()),
            [first, ..] => {
                let good = mine.is_empty() || mine.contains(&first.id);
                let mood = if good { Mood::Good } else { Mood::Notable };
                (mood, t!(lang, "status-found", names, count))
            }
        }
    }
}
