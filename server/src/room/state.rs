//! A room's parts, and all that follows an event.

use std::time::Instant;

use hangmind_protocol::{RoomCode, SeatKind};
use hangmind_rules::Turn;
use hangmind_store::Change;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::chat::Chat;
use super::conduct::Conduct;
use super::digest::Key;
use super::door::Door;
use super::effects::{Effects, LobbyUpdate};
use super::input::Moment;
use super::job::Job;
use super::practice::Practice;
use super::roster::Roster;
use super::saved::SavedRoom;
use super::setup::Kind;
use super::step::Step;
use super::table::{Progress, Table};
use super::thoughts::{MatchTurn, Purpose, Thoughts};
use super::views::Views;
use super::{attendance, lesson, owner};

/// Past this much news, a view is sent before the match goes on.
const NEWS_PER_VIEW: usize = 100;

/// People, their rules and their match. The [`Lobby`](crate::lobby::Lobby) opens it.
pub struct Room {
    pub(super) code: RoomCode,
    /// Whether the server has a store.
    pub(super) is_stored: bool,
    /// The time of the latest step.
    pub(super) now: Instant,
    pub(super) roster: Roster,
    pub(super) table: Table,
    pub(super) door: Door,
    pub(super) conduct: Conduct,
    pub(super) chat: Chat,
    pub(super) thoughts: Thoughts,
    pub(super) practice: Option<Box<Practice>>,
}

impl Room {
    /// What people type to find it.
    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// When it next needs an [`Event::Timeout`](super::Event::Timeout). Any event may change this.
    pub fn deadline(&self) -> Option<Instant> {
        let deadlines = [
            self.table.stage.deadline(),
            self.roster.deadline(),
            owner::deadline(&self.roster, self.now),
            self.table.expiry(&self.roster),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Those for whom it keeps a place.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        self.roster.members.iter().map(|member| member.key)
    }

    pub(super) fn begin_step(&mut self, now: Moment) -> Step {
        self.now = now.instant;
        Step::new(self.code, now, self.is_stored)
    }

    /// Does all that follows from the last event, or from the time.
    pub(super) fn advance(&mut self, step: &mut Step) {
        let Self { roster, table, .. } = self;
        attendance::resume_once_seated(&mut table.stage, roster, &table.setup, step);
        table.follow_absences(roster, step);
        table.follow_rematch(roster, step);
        if step.has_room_changed && self.practice.is_none() {
            table.find_unclued(roster);
        }
        table.start_if_full(roster, step);
        if let Some(practice) = &mut self.practice {
            practice.follow(roster, table, step);
        }
        self.play(step);
        if step.has_room_changed && self.table.stage.is_waiting() {
            self.table.teams.balance(&mut self.roster, self.table.setup.settings.teams);
        }
    }

    /// Plays the match until it waits for someone.
    fn play(&mut self, step: &mut Step) {
        loop {
            if step.news.len() > NEWS_PER_VIEW {
                self.show(step);
            }
            if self.table.round_in_play().is_none() {
                self.chat.release(&self.roster, step);
            }
            match self.table.play_on(&self.roster, step) {
                Progress::Moved => {}
                Progress::RevealOver => self.end_reveal(step),
                Progress::BotsTurn(turn) => self.think_for_bot(turn, step),
                Progress::AwaitsMove => {
                    if !self.thoughts.play_bot_move(&mut self.table, step) {
                        return;
                    }
                }
                Progress::Stopped => return,
            }
        }
    }

    fn end_reveal(&mut self, step: &mut Step) {
        // Everyone gets the reveal, however short it was.
        self.show(step);
        self.table.end_reveal(&mut self.roster, step);
        if self.table.stage.is_final() {
            // The same for the final scores, which nobody may be left to linger over.
            self.show(step);
            self.advance(step);
        }
    }

    fn think_for_bot(&mut self, turn: Turn, step: &mut Step) {
        let seat = self.table.stage.running().and_then(|game| game.seat(turn.seat));
        let Ok(SeatKind::Bot(level)) = seat.map(|seat| seat.kind) else { return };
        let view = self.views().for_seat(turn.seat);
        let job = Job::bot_move(view, turn.seat, level, StdRng::from_rng(&mut self.table.rng));
        self.thoughts.add(Purpose::BotMove(MatchTurn::new(turn, &self.table)), job, step);
    }

    pub(super) fn views(&self) -> Views<'_> {
        Views {
            code: self.code,
            now: self.now,
            roster: &self.roster,
            table: &self.table,
            door: &self.door,
            conduct: &self.conduct,
            chat: &self.chat,
            practice: self.practice.as_deref(),
        }
    }

    /// Sends everyone a view if the room has changed, and then the messages that follow it.
    pub(super) fn show(&mut self, step: &mut Step) {
        if step.needs_view {
            step.needs_view = false;
            owner::note_secrets_seen(&mut self.roster, self.table.round_in_play(), step);
            step.effects.output.reserve(self.roster.members.len() + step.answers.len());
            self.views().for_members(|_| true, &step.news, &mut step.effects.output);
            step.news.clear();
            for member in &mut self.roster.members {
                member.needs_first_view = false;
            }
        } else if !step.stale.is_empty() {
            let is_stale = |key| step.stale.contains(&key);
            self.views().for_members(is_stale, &[], &mut step.effects.output);
        }
        step.stale.clear();
        step.effects.output.append(&mut step.after_view);
    }

    pub(super) fn end_step(&mut self, mut step: Step) -> Effects {
        self.show(&mut step);
        step.effects.output.append(&mut step.answers);
        self.close_if_unused(&mut step);
        if step.has_room_changed {
            step.tell_lobby(LobbyUpdate::List(self.views().listing()));
            step.store(|| {
                let live = self.table.stage.latest()?;
                let saved =
                    SavedRoom::of(&self.roster, &self.table, &self.door, &self.conduct, &self.chat);
                let json = serde_json::to_string(&saved).ok()?;
                let barred = Vec::from_iter(self.conduct.barred.iter().map(|it| &it.name));
                let people = lesson::people(&self.table.setup, &self.roster, &barred, &live.game);
                Some(Change::Room { key: live.key(), json, people })
            });
        }
        step.effects
    }

    fn close_if_unused(&mut self, step: &mut Step) {
        let has_expired = self.table.expiry(&self.roster).is_some_and(|time| time <= step.now);
        let is_empty = self.roster.members.is_empty() && self.table.stage.is_waiting();
        match self.table.setup.kind {
            Kind::Standing if has_expired => self.table.start_afresh(&mut self.roster, step),
            Kind::Spare if is_empty => step.tell_lobby(LobbyUpdate::Unused),
            Kind::Spare | Kind::Owned if has_expired || is_empty => self.close(step),
            Kind::Standing | Kind::Spare | Kind::Owned => {}
        }
    }

    /// Closes the room for good: its match does not come back after a restart.
    pub(super) fn close(&self, step: &mut Step) {
        if let Some(live) = self.table.stage.latest() {
            live.drop_from_store(step);
        }
        step.effects.is_last = true;
    }
}
