//! The word and the code of the day, and a result to share.

use hangmind_protocol::{BoardStatus, Games, Hints, Keyword, Name, Phase, Round, Settings, Text};
use jiff::civil::Date;

use super::{Action, Room, form};
use crate::{Entrance, Lang, Unfinished, games, rule, t};

/// One player's game of one day, and the streak that leads to it.
#[derive(Clone, Debug)]
pub struct Daily {
    /// Whose it is.
    pub name: Name,
    /// Counted from 1970-01-01, in local time.
    pub day: u32,
    /// The same as `2026-03-14`.
    pub date: Date,
    /// The days in a row that were played, up to today or yesterday.
    pub streak: u32,
    /// How far it has been played.
    pub today: Today,
}

/// How far today's game has been played.
#[derive(Clone, Debug)]
pub enum Today {
    /// Not at all.
    New,
    /// It goes on where it stopped, or leaving would give a second try.
    Begun(Unfinished),
    /// To its end.
    Done {
        /// Of its word.
        language: Text,
        /// As they ended.
        rounds: Vec<Round>,
    },
}

impl Daily {
    /// The way into a game that is [`Today::New`].
    pub fn new_game(&self, lang: Lang) -> Entrance {
        let mut rules = Settings {
            rounds: Some(2),
            turn_seconds: 0,
            hints: Hints::Off,
            day: Some(self.day),
            ..Settings::new(Games::Mixed)
        };
        rule::follow_list(&mut rules, lang.keyword());
        form::at_this_keyboard(rules, lang.keyword().into(), vec![self.name.clone()])
    }

    /// Whether it has been played to its end.
    pub fn is_done(&self) -> bool {
        matches!(self.today, Today::Done { .. })
    }

    /// The result, which shows no letter and no color, and the streak.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let heading = |language: &str| format!("hangmind {} ({language})", self.date);
        let mut lines = match &self.today {
            Today::Done { language, rounds } => {
                let results = rounds.iter().filter_map(|round| result(lang, round));
                [heading(language)].into_iter().chain(results).collect()
            }
            _ => vec![heading(lang.keyword()), t!(lang, "daily-about").into()],
        };
        if self.streak > 0 {
            lines.push(t!(lang, "daily-streak", count = self.streak));
        }
        lines
    }
}

fn result(lang: Lang, round: &Round) -> Option<String> {
    let board = round.boards.first()?;
    let model = games::of(round.game);
    let game = model.title(lang);
    let signs = model.signs(board);
    let used = model.count_attempts(lang, board.used);
    Some(match board.status {
        BoardStatus::Solved(_) => t!(lang, "daily-found", game, used, signs),
        _ => t!(lang, "daily-not-found", game, signs),
    })
}

impl Room {
    /// Who has just finished the daily game. Its result then takes the place of a podium.
    pub fn daily_finisher(&self) -> Option<&Name> {
        let is_over =
            self.view.room.settings.day.is_some() && matches!(self.view.phase, Phase::Final(_));
        self.my_seats().next().filter(|_| is_over).map(|seat| &seat.name)
    }

    /// Whether this is the daily game, and `action` is more than playing, pausing or giving up.
    pub(super) fn spoils_the_day(&self, action: Action) -> bool {
        use Action::*;
        self.view.room.settings.day.is_some()
            && !matches!(
                action,
                Back | GoOn | Review | Scores | Pause | Resume | EndRound | EndMatch
            )
    }
}
