//! Who stands on the podium: the best players, or the best teams.

use hangmind_protocol::{Phase, Team, TeamScore};

use super::{Action, Room, teams};
use crate::{Lang, t, text};

/// One place on the podium.
pub struct Step {
    /// From 1 to 3.
    pub rank: u8,
    /// Who stands there.
    pub name: String,
    /// Empty where they are hidden.
    pub points: String,
    /// Their team, if there are teams.
    pub team: Option<Team>,
}

impl Room {
    /// The words that [`Action::PlayMissed`] would play, for whoever can ask for it.
    pub fn missed_words(&self, lang: Lang) -> Option<String> {
        let Phase::Final(results) = &self.view.phase else { return None };
        if !self.can(Action::PlayMissed) {
            return None;
        }
        Some(text::missed_words(lang, results.missed_words.iter()))
    }

    /// The best three, best first; none where there is nobody to compare.
    pub fn podium(&self, lang: Lang) -> Vec<Step> {
        let of_team = |it: &TeamScore| Step {
            rank: it.rank.clamp(1, 3),
            name: teams::label(lang, it.team),
            points: it
                .tenths
                .map(|_| t!(lang, "teams-points", points = teams::points(lang, it)))
                .unwrap_or_default(),
            team: Some(it.team),
        };
        let players =
            self.view.table().into_iter().filter(|_| self.is_ranked()).map(|(seat, score)| Step {
                rank: score.rank.unwrap_or(1).clamp(1, 3),
                name: seat.name.to_string(),
                points: text::points(lang, score.points),
                team: None,
            });
        self.team_table().iter().map(of_team).chain(players).take(3).collect()
    }
}
