//! Passing each event to the part of the room that it is for.

use hangmind_protocol::{News, Order, Refusal, Reply, Request, SeatId, Text};
use hangmind_rules::Entry;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::digest::Key;
use super::effects::{Effects, Output};
use super::event::{Event, Selection};
use super::input::{Arrival, Asker, Moment, Newcomer};
use super::job::Job;
use super::state::Room;
use super::step::Step;
use super::thoughts::{MatchTurn, Purpose};
use super::{attendance, conduct, dictation, lesson, membership, moves, owner, renaming, seating};

impl Room {
    /// Acts on `events`, which happened at `now`. Those that are handled together share one view.
    pub fn handle(&mut self, events: impl IntoIterator<Item = Event>, now: Moment) -> Effects {
        let mut step = self.begin_step(now);
        for event in events {
            self.take(event, &mut step);
            // No later event may start a match in a room that has closed.
            if step.effects.is_last {
                break;
            }
            self.advance(&mut step);
        }
        self.end_step(step)
    }

    fn take(&mut self, event: Event, step: &mut Step) {
        match event {
            Event::Arrived(arrival) => self.admit(*arrival, step),
            Event::Asked(asker, request) => {
                let Some(key) = self.roster.key_of(asker.connection) else { return };
                if let Some(result) = self.ask(key, asker, request, step).transpose() {
                    step.answer(asker, result);
                }
            }
            Event::Disconnected(connection) => {
                membership::disconnect(connection, &mut self.roster, step)
            }
            Event::Thought(idea) => self.thoughts.conclude(idea, &mut self.table, step),
            Event::Recalled(recalled) => {
                if let Some(practice) = &mut self.practice {
                    practice.recall(*recalled, &self.roster, &mut self.table, step);
                }
            }
            Event::Timeout => {}
            Event::Refresh(kept) => self.refresh(*kept, step),
            Event::SetAside(rooms) if !self.is_among(&rooms) => {}
            Event::Stop | Event::SetAside(_) if self.table.stage.running().is_ok() => {
                step.effects.is_last = true;
            }
            Event::Stop | Event::SetAside(_) => self.close(step),
        }
    }

    fn is_among(&self, rooms: &Selection) -> bool {
        let classes = self.table.setup.class().zip(rooms.class.as_ref());
        classes.is_some_and(|(ours, wanted)| ours.name.plain() == wanted.plain())
            || self.table.stage.latest().is_some_and(|live| rooms.keys.contains(&live.key()))
    }

    fn admit(&mut self, arrival: Arrival, step: &mut Step) {
        // What has happened so far is not the newcomer's news.
        self.show(step);
        let Self { roster, table, door, conduct, thoughts, practice, .. } = self;
        let connection = arrival.asker.connection;
        let learner = arrival.newcomer.as_ref().filter(|_| practice.is_some());
        let verdict = learner.map_or(Ok(()), Newcomer::check_one_learner);
        let verdict = verdict.and_then(|()| door.admit(arrival, conduct, roster, table, step));
        step.effects.output.push(Output::Verdict(connection, verdict));
        // Any question of theirs was asked on an earlier connection.
        if let Some(key) = roster.key_of(connection) {
            thoughts.withdraw(key, step);
        }
    }

    /// Returns `None` for a question that is answered once it has been thought out.
    fn ask(
        &mut self,
        key: Key,
        asker: Asker,
        request: Request,
        step: &mut Step,
    ) -> Result<Option<Reply>, Refusal> {
        if spoils_daily_game(&request, self.table.setup.settings.day.is_some()) {
            return Err(Refusal::DailyGame);
        }
        let Self { roster, table, practice, .. } = self;
        let request = match practice {
            Some(practice) => practice.take(key, request, roster, table, step)?,
            None => Some(request),
        };
        let Some(request) = request else { return Ok(Some(Reply::Done)) };
        match request {
            Request::Practise { .. } => return Err(Refusal::NoMatch),
            // It has no match to come back to.
            Request::Leave if practice.is_some() && roster.is_opener(key) => self.close(step),
            Request::Play { seat, turn, play } => {
                let entry = moves::entry_for(key, seat, turn, &play, roster, table)?;
                dictation::check_guess(key, &entry, roster, table)?;
                table.stage.enter(entry, step)?;
            }
            Request::Draft { seat, turn, text } => {
                moves::draft(key, seat, turn, text, roster, table)?
            }
            Request::Hold(seat) => {
                moves::game_of(key, seat, roster, &table.stage)?;
                let member = roster.member_mut(key)?;
                member.at_keyboard = Some(seat);
                if member.has_voice {
                    step.stale.push(key);
                }
            }
            Request::Ready => roster.member_mut(key)?.has_seen_reveal = table.stage.is_revealing(),
            Request::Linger => roster.member_mut(key)?.lingers = true,
            Request::Back => attendance::bring_back(&mut table.stage, roster, key, step),
            // A browser's connection outlasts its page, so it says when it has none.
            Request::Showing(is_showing) => {
                let member = roster.member_mut(key)?;
                member.is_unwatched = !is_showing;
                step.needs_view |= member.has_voice;
                attendance::record_contacts(&mut table.stage, roster, &table.setup, step);
            }
            Request::Voice(has_voice) => dictation::set_voice(key, has_voice, roster, step)?,
            Request::Start if table.may_start(key, roster) => table.start(key, roster, step)?,
            Request::Start if table.setup.is_lesson() => return Err(Refusal::TeacherDecides),
            Request::Order(order) if roster.is_owner(key) => self.obey(key, order, step)?,
            Request::Start | Request::Order(_) => return Err(Refusal::NotOwner),
            Request::Sit(wants_seat) => seating::sit(key, wants_seat, roster, table, step)?,
            Request::Say(text) => self.chat.say(key, &text, roster, table.stage.game(), step)?,
            Request::Record => return Ok(Some(Reply::Record(moves::record(key, roster, table)?))),
            Request::Hint(seat) => {
                self.think_of_hint(key, asker, seat, step)?;
                return Ok(None);
            }
            Request::Review(seat) => {
                let view = self.views().for_review(key, seat)?;
                self.thoughts.check_free(key)?;
                self.thoughts.add(Purpose::Review(key, asker), Job::review(view, seat), step);
                return Ok(None);
            }
            Request::Leave => {
                self.thoughts.withdraw(key, step);
                membership::leave(key, roster, table, step);
                if lesson::is_closed(&table.setup, roster) {
                    self.door.claims.clear();
                }
            }
            Request::Rooms
            | Request::Create(..)
            | Request::Join { .. }
            | Request::Knock { .. }
            | Request::Project { .. }
            | Request::Resume(_) => return Err(Refusal::AlreadyInRoom),
        }
        Ok(Some(Reply::Done))
    }

    fn think_of_hint(
        &mut self,
        key: Key,
        asker: Asker,
        seat: SeatId,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let turn = moves::turn_to_hint(key, seat, &self.roster, &self.table.stage)?;
        self.thoughts.check_free(key)?;
        let view = self.views().for_seat(seat);
        let job = Job::hint(view, seat, StdRng::from_rng(&mut self.table.rng));
        self.thoughts.add(Purpose::Hint(key, asker, MatchTurn::new(turn, &self.table)), job, step);
        Ok(())
    }

    /// Carries out an order of the owner, who is `key`.
    fn obey(&mut self, key: Key, order: Order, step: &mut Step) -> Result<(), Refusal> {
        let Self { roster, table, door, conduct, chat, .. } = self;
        // A name is compared with every other, so a frame's worth of one is cut short first.
        let clean = |name: String| Text::new(&name);
        match order {
            Order::SetRules(settings, words) => {
                table.set_rules(settings, words.as_deref(), roster, step)?
            }
            Order::ShowAnswers => return Err(Refusal::NoMatch),
            Order::PlayMissed => table.play_missed(roster, step)?,
            Order::AddBot(level) => {
                seating::make_space_for_bot(roster, table);
                seating::add_bot(level, roster, table, step)?;
            }
            Order::Team(name, team) => seating::set_team(&clean(name), team, roster, table, step)?,
            Order::DealTeams => seating::deal_teams(roster, table, step)?,
            Order::Extra { name, attempts } => {
                seating::set_extra(&clean(name), attempts, roster, table, step)?
            }
            Order::Reseat { seat, to } => {
                seating::reseat(&clean(seat), &clean(to), roster, table, step)?
            }
            Order::Kick(name) => conduct.kick(&clean(name), roster, &mut table.stage, step)?,
            Order::Readmit(name) => conduct.readmit(&clean(name), roster, table, step)?,
            Order::Rename { name, to } => {
                renaming::rename(&clean(name), &clean(to), roster, table, step)?
            }
            Order::Mute(name, is_muted) => conduct::mute(&clean(name), is_muted, roster, step)?,
            Order::Admit(name, is_granted) => door.claims.answer(Some(&name), is_granted, step)?,
            Order::AdmitProjector(is_granted) => door.claims.answer(None, is_granted, step)?,
            Order::Live(is_wanted) => owner::set_live_view(roster, key, is_wanted, step)?,
            Order::Pause(is_paused) => table.stage.set_paused(is_paused, step)?,
            Order::Skip(name) => {
                moves::skip(name.map(clean).as_deref(), roster, &mut table.stage, step)?
            }
            Order::EndRound => table.stage.enter(Entry::EndRound, step)?,
            Order::EndMatch => {
                table.stage.set_paused(false, step)?;
                table.stage.enter(Entry::EndMatch, step)?;
            }
            Order::Lock(is_locked) => {
                door.is_locked = is_locked;
                step.announce(News::Locked(is_locked));
            }
            Order::Chat(is_on) => {
                chat.is_on = is_on;
                step.announce(News::Chat(is_on));
            }
            Order::HideRanks(are_hidden) => {
                table.setup.ranks_hidden = are_hidden;
                step.announce(News::RanksHidden(are_hidden));
            }
        }
        Ok(())
    }
}

/// Whether `request` would make the daily game easier, show its secrets or play it again. Its
/// player owns the room, and may only pause it or give up. No other room can become a day's.
fn spoils_daily_game(request: &Request, is_daily: bool) -> bool {
    match request {
        Request::Order(Order::Pause(_) | Order::EndRound | Order::EndMatch) => false,
        Request::Order(Order::SetRules(settings, _)) => is_daily || settings.day.is_some(),
        Request::Order(_)
        | Request::Start
        | Request::Sit(_)
        | Request::Record
        | Request::Hint(_) => is_daily,
        _ => false,
    }
}
