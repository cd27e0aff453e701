//! Who is in which team, from one match to the next. Within a match, the rules decide.

use hangmind_protocol::{Facts, Refusal, SeatId, SeatKind, Team};
use hangmind_rules::{Entry, Sight};
use rand::seq::SliceRandom;

use super::roster::Player;
use super::{Room, Stage};

impl Room {
    /// Before a match, puts newcomers in the smallest team. Teams are also kept even, until the
    /// owner has arranged them or they have played.
    pub(super) fn follow_teams(&mut self) {
        if self.pending.setup && matches!(self.stage, Stage::Waiting) {
            self.fill_teams();
            if !self.setup.teams_settled {
                self.even_teams();
            }
        }
    }

    /// Makes the teams final for the match that is about to begin.
    pub(super) fn settle_teams(&mut self) {
        self.fill_teams();
        let lacks_rivals = self.members().all(|team| Some(team) == self.members().next());
        if lacks_rivals || !self.setup.teams_settled {
            self.even_teams();
        }
        self.setup.teams_settled = self.setup.more.teams > 0;
    }

    /// The team of each player who would have a seat.
    fn members(&self) -> impl Iterator<Item = Team> + Clone {
        let present = self.roster.players.iter().filter(|player| !self.roster.is_absent(player));
        present.filter_map(|player| player.team)
    }

    fn fill_teams(&mut self) {
        for index in 0..self.roster.players.len() {
            if self.roster.players[index].team.is_none() {
                self.roster.players[index].team =
                    Team::smallest(self.setup.more.teams, self.members());
            }
        }
    }

    /// Moves whoever came last out of any team that is two larger than another.
    fn even_teams(&mut self) {
        while let Some(smallest) = Team::smallest(self.setup.more.teams, self.members()) {
            let size = |team| self.members().filter(|&other| other == team).count();
            let is_spare = |player: &Player| {
                !self.roster.is_absent(player)
                    && player.team.is_some_and(|team| size(team) > size(smallest) + 1)
            };
            let Some(index) = self.roster.players.iter().rposition(is_spare) else { return };
            self.roster.players[index].team = Some(smallest);
        }
    }

    /// Breaks the teams up.
    pub(super) fn clear_teams(&mut self) {
        self.roster.players.iter_mut().for_each(|player| player.team = None);
        self.setup.teams_settled = false;
    }

    pub(super) fn deal_teams(&mut self) -> Result<(), Refusal> {
        if matches!(self.stage, Stage::Playing(_)) {
            return Err(Refusal::MatchRunning);
        }
        Team::Red.check(self.setup.more.teams)?;
        let mut players = Vec::from_iter(self.roster.players.iter_mut());
        players.shuffle(&mut self.rng);
        // Bots are spread over the teams too.
        players.sort_by_key(|player| player.kind() == SeatKind::Person);
        for (player, &team) in
            players.into_iter().zip(Team::first(self.setup.more.teams).iter().cycle())
        {
            player.team = Some(team);
        }
        self.changed();
        Ok(())
    }

    pub(super) fn set_team(&mut self, typed: &str, team: Team) -> Result<(), Refusal> {
        team.check(self.setup.more.teams)?;
        let index = self.roster.find(typed)?;
        if let Some(seat) = self.live_seat(index) {
            self.enter(Entry::Team(seat, team))?;
        }
        self.roster.players[index].team = Some(team);
        self.setup.teams_settled = true;
        self.changed();
        Ok(())
    }

    /// The rules put a new seat in the smallest team, which stands unless its player had one.
    pub(super) fn seat_in_team(&mut self, index: usize, seat: SeatId) {
        let given = self.running().ok().and_then(|table| table.game.seat(seat).ok()?.team);
        match self.roster.players[index].team {
            Some(team) if given != Some(team) => drop(self.enter(Entry::Team(seat, team))),
            _ => self.roster.players[index].team = given,
        }
    }

    /// Adds what the match in play does not know of the teams.
    pub(super) fn tell_teams(&self, sight: Sight<'_>, facts: &mut Facts) {
        match &self.stage {
            Stage::Waiting => {
                let teams = self.waiting().filter_map(|(seat, player)| Some((seat, player.team?)));
                return facts.teams = teams.collect();
            }
            Stage::Playing(_) => {}
            Stage::Final { table, .. } => table.game.tell_teams(sight, facts),
        }
        let moves = self.roster.players.iter().filter_map(|player| {
            let now = player.seat.and_then(|seat| facts.teams.get(&seat));
            player.team.filter(|team| now != Some(team)).map(|team| (player.name.clone(), team))
        });
        facts.next_teams = moves.collect();
    }
}
