//! What each connection is sent, and what the lobby is told.

use std::sync::Arc;
use std::time::Instant;

use hangmind_protocol::codec::SharedView;
use hangmind_protocol::{
    self as protocol, ListedRoom, Name, Phase, Presence, Refusal, Results, Role, RoomCode,
    RoomView, SeatId, SeatView, Team, View, You,
};
use hangmind_rules::{Due, Happening, Match, Viewpoint};

use super::chat::Chat;
use super::conduct::Conduct;
use super::digest::Key;
use super::door::Door;
use super::effects::{LessonState, Listing, Output};
use super::live::LiveMatch;
use super::member::{Member, Player};
use super::practice::Practice;
use super::rematch::{Rematch, Wish};
use super::roster::Roster;
use super::stage::Stage;
use super::table::Table;
use super::{dictation, lesson, moves, owner};

/// The most that [`View::check`] takes. Only a crowd that goes all at once makes more, and a view
/// is whole without its news.
const MOST_NEWS: usize = 255;

/// A room's parts at one moment, to be read.
pub(super) struct Views<'a> {
    pub(super) code: RoomCode,
    pub(super) now: Instant,
    pub(super) roster: &'a Roster,
    pub(super) table: &'a Table,
    pub(super) door: &'a Door,
    pub(super) conduct: &'a Conduct,
    pub(super) chat: &'a Chat,
    pub(super) practice: Option<&'a Practice>,
}

/// What decides the part of a view that is not [`You`]. Viewers with the same share one.
#[derive(PartialEq)]
struct Audience {
    seats: Vec<SeatId>,
    sees_all_scores: bool,
    has_live_view: bool,
    is_projector: bool,
    gets_news: bool,
}

impl Views<'_> {
    /// Adds a view to `output` for each connection whose member `is_meant`.
    pub(super) fn for_members(
        &self,
        is_meant: impl Fn(Key) -> bool,
        news: &[Happening],
        output: &mut Vec<Output>,
    ) {
        let is_personal = self.table.setup.ranks_hidden
            || self.table.stage.game().is_some_and(|game| game.hides_boards())
            || news.iter().any(Happening::is_private);
        let mut last: Option<(Audience, Arc<SharedView>)> = None;
        for member in self.roster.members.iter().filter(|member| is_meant(member.key)) {
            let Some(connection) = member.link.connection() else { continue };
            let you = self.you(member);
            let audience = Audience {
                seats: if is_personal { you.seats.clone() } else { Vec::new() },
                sees_all_scores: self.table.sees_all_scores(member.key, self.roster),
                has_live_view: you.live,
                is_projector: member.is_projector,
                gets_news: !member.needs_first_view,
            };
            if last.as_ref().is_none_or(|(previous, _)| *previous != audience) {
                let encoded = SharedView::new(&self.for_audience(&audience, news));
                last = encoded.ok().map(|view| (audience, Arc::new(view)));
            }
            if let Some((_, view)) = &last {
                output.push(Output::View(connection, view.clone(), you));
            }
        }
    }

    fn for_audience(&self, audience: &Audience, news: &[Happening]) -> View {
        let viewpoint = Viewpoint {
            all_scores: audience.sees_all_scores,
            all_boards: audience.has_live_view,
            ..Viewpoint::of(&audience.seats)
        };
        let mut view = self.view(viewpoint);
        if audience.gets_news {
            // A log would keep the pupils' guesses on the screen after the live view is covered.
            let viewpoint = Viewpoint { all_boards: false, ..viewpoint };
            let news = news.iter().filter_map(|happening| happening.seen_by(viewpoint));
            view.news = news.take(MOST_NEWS).collect();
        }
        if self.table.setup.is_lesson()
            && !audience.sees_all_scores
            && let Some(game) = self.table.stage.game()
        {
            view.contest = lesson::contest(game, viewpoint, audience.is_projector);
            if audience.is_projector {
                lesson::show_podium(game, &mut view.seats);
            }
        }
        view
    }

    /// What a person in `seat` would be sent.
    pub(super) fn for_seat(&self, seat: SeatId) -> View {
        self.view(Viewpoint {
            all_scores: !self.table.setup.ranks_hidden,
            ..Viewpoint::of(&[seat])
        })
    }

    /// The last finished round as `seat` saw it, if `key` may have that reviewed.
    pub(super) fn for_review(&self, key: Key, seat: SeatId) -> Result<View, Refusal> {
        let game = match self.table.stage.game() {
            Some(game) if self.roster.is_owner(key) => game,
            _ => moves::game_of(key, seat, self.roster, &self.table.stage)?,
        };
        let seats = [game.seat(seat)?.id];
        let round = game.finished_round_view(Viewpoint::of(&seats));
        let round = round.filter(|round| round.board_of(seat).is_some());
        let round = round.ok_or(Refusal::NothingToReview)?;
        if game.settings().is_spelling(round.game) {
            return Err(Refusal::NotInSpelling);
        }
        let mut view = self.for_seat(seat);
        view.phase = Phase::Reveal { round, ms_left: None };
        // The owner may already have changed the rules for the next match.
        view.room.settings = *game.settings();
        view.room.words = game.header().words.clone();
        Ok(view)
    }

    fn you(&self, member: &Member) -> You {
        let Self { roster, table, .. } = *self;
        let key = member.key;
        let seats: Vec<_> = if table.stage.is_waiting() {
            self.waiting().filter(|(_, player)| player.is_held_by(key)).map(|(id, _)| id).collect()
        } else {
            roster.seats_of(key).collect()
        };
        let role = if seats.is_empty() { roster.role(key) } else { Role::Seated };
        let is_owner = roster.is_owner(key);
        let has_a_say = role == Role::Seated && (is_owner || !table.setup.is_lesson());
        You {
            role,
            seats,
            owner: is_owner,
            starter: table.may_start(key, roster),
            asked_again: table.stage.is_final() && has_a_say && member.plays_again.is_none(),
            live: owner::has_live_view(roster, member),
            conduct: if is_owner { self.conduct() } else { protocol::Conduct::default() },
            practice: self.practice.map(|practice| practice.view_for(member, roster)),
            voice: match self.practice {
                Some(practice) => practice.voice(member, roster),
                None => dictation::voice(member, roster, table),
            },
            unclued: match self.practice {
                Some(practice) => practice.unclued(member, roster),
                None => dictation::unclued(member, roster, table),
            },
        }
    }

    fn conduct(&self) -> protocol::Conduct {
        let muted = self.roster.members.iter().filter(|member| member.is_muted);
        protocol::Conduct {
            removed: self.conduct.barred.iter().map(|barred| barred.name.clone()).collect(),
            muted: muted.flat_map(|member| member.names.clone()).collect(),
            claim: self.door.claims.unanswered(self.now),
            absent: if self.table.stage.is_waiting() {
                lesson::absent(&self.table.setup, self.roster)
            } else {
                Vec::new()
            },
        }
    }

    /// The players before a match, people first.
    fn waiting(&self) -> impl Iterator<Item = (SeatId, &Player)> {
        let all = || (0..).map(SeatId).zip(&self.roster.players);
        let people = all().filter(|(_, player)| player.is_person());
        people.chain(all().filter(|(_, player)| !player.is_person()))
    }

    /// A view with no viewer and no news.
    fn view(&self, viewpoint: Viewpoint<'_>) -> View {
        let phase = match &self.table.stage {
            Stage::Waiting => Phase::Waiting,
            Stage::Playing(live) => self.round_phase(live, viewpoint),
            Stage::Final(live, rematch) => Phase::Final(self.results(live, rematch, viewpoint)),
        };
        View {
            you: You::default(),
            room: self.room(),
            seats: self.seats(viewpoint),
            contest: self.table.stage.game().and_then(|game| game.contest_view(viewpoint)),
            phase,
            news: Vec::new(),
        }
    }

    fn round_phase(&self, live: &LiveMatch, viewpoint: Viewpoint<'_>) -> Phase {
        let round =
            live.game.round_view(viewpoint, |seat| live.time_left(Due::Pass(seat), self.now));
        let Some(mut round) = round else { return Phase::Waiting };
        if live.pause.is_some() {
            round.prompts.clear();
        }
        if viewpoint.all_boards {
            round.secrets = live.game.secrets_in_play();
        }
        if live.game.in_round() {
            return Phase::Playing(round);
        }
        if self.table.is_paced(self.roster) {
            return Phase::Reveal { round, ms_left: None };
        }
        let left = live.time_left(Due::GoOn(round.number), self.now);
        Phase::Reveal { round, ms_left: left.map(|left| left.as_millis() as u32) }
    }

    fn results(&self, live: &LiveMatch, rematch: &Rematch, viewpoint: Viewpoint<'_>) -> Results {
        let mut results = live.game.results(viewpoint);
        results.again = names(Wish::Yes.players(self.roster));
        // Pupils are not asked.
        if !self.table.setup.is_lesson() {
            results.undecided = names(Wish::Undecided.players(self.roster));
        }
        results.ms_left = rematch.deadline.map(|time| (time - self.now).as_millis() as u32);
        results
    }

    fn seats(&self, viewpoint: Viewpoint<'_>) -> Vec<SeatView> {
        let mut seats = match self.table.stage.game() {
            Some(game) => game.seat_views(viewpoint),
            None => self.waiting().map(|(id, player)| self.waiting_seat(id, player)).collect(),
        };
        for seat in &mut seats {
            let player = self.roster.players.iter().find(|player| player.name == seat.name);
            let is_connected =
                player.is_some_and(|it| !it.is_person() || self.roster.is_online(it));
            if seat.presence == Presence::Here && !is_connected {
                seat.presence = Presence::Offline;
            }
            if let Some(player) = player {
                seat.extra = player.extra;
            }
            if viewpoint.all_scores {
                seat.wins = self.table.tally.wins_of(&seat.name);
            }
        }
        seats
    }

    fn waiting_seat(&self, id: SeatId, player: &Player) -> SeatView {
        SeatView {
            id,
            name: player.name.clone(),
            kind: player.kind(),
            presence: if self.roster.is_absent(player) { Presence::Away } else { Presence::Here },
            team: player.team,
            extra: player.extra,
            wins: 0,
            score: None,
        }
    }

    fn room(&self) -> RoomView {
        let Self { roster, table, .. } = *self;
        let mut room = self.rules();
        room.code = self.code;
        room.class = table.setup.class().map(|class| class.name.clone());
        room.size = table.setup.size;
        room.matches = table.matches;
        room.owner = roster.owner_name();
        if !table.stage.is_waiting() {
            room.latecomers = names(roster.players.iter().filter(|player| player.seat.is_none()));
        }
        room.next_teams = self.next_teams();
        room.spectators = roster.spectators().filter(|it| it.link.is_online()).count() as u16;
        room.password = self.door.password.is_some();
        room.locked = self.door.is_locked;
        room.chat = self.chat.is_on;
        room.ranks_hidden = table.setup.ranks_hidden;
        room.paused = table.stage.is_paused();
        room
    }

    /// A room that has only the rules and words of the match being played, or else of the next.
    fn rules(&self) -> RoomView {
        if let Stage::Playing(live) = &self.table.stage {
            return rules_of(&live.game);
        }
        let Table { setup, deck, .. } = self.table;
        RoomView {
            rounds: deck.length(&setup.settings, self.expected_seats()).max(1),
            keys: deck.keys(&setup.settings),
            ..RoomView::bare(setup.settings, deck.view().clone())
        }
    }

    /// How many seats the next match is likely to have.
    fn expected_seats(&self) -> usize {
        let taken = self.roster.players.len();
        if self.table.stage.is_waiting() {
            self.table.setup.size.map_or(taken.max(2), usize::from)
        } else {
            taken
        }
    }

    /// Those whose team is not that of their seat in the latest match.
    fn next_teams(&self) -> Vec<(Name, Team)> {
        let Some(game) = self.table.stage.game() else { return Vec::new() };
        let moved = |player: &Player| {
            let team = player.team?;
            let played_for = player.seat.and_then(|seat| game.seat(seat).ok()?.team);
            if played_for == Some(team) { None } else { Some((player.name.clone(), team)) }
        };
        self.roster.players.iter().filter_map(moved).collect()
    }

    pub(super) fn listing(&self) -> Listing {
        let Self { roster, table, door, .. } = *self;
        let setup = &table.setup;
        let taken = roster.players.len();
        let has_space =
            taken < setup.capacity() + table.seats_given_up(roster) || roster.has_unclaimed();
        let listed = ListedRoom {
            code: self.code,
            game: setup.settings.games,
            owner: roster.owner_name(),
            taken: taken as u8,
            size: setup.capacity() as u8,
            playing: table.stage.running().is_ok(),
            password: door.password.is_some(),
            open: self.would_newcomer_play() && has_space && !door.is_locked,
        };
        let state =
            if lesson::is_closed(setup, roster) { LessonState::Closed } else { LessonState::On };
        Listing {
            listed,
            kind: setup.kind,
            has_connections: roster.has_connections(),
            has_host: roster.online().any(|member| member.is_host),
            lesson: setup.is_lesson().then_some(state),
        }
    }

    fn would_newcomer_play(&self) -> bool {
        let Self { roster, table, .. } = *self;
        if table.setup.is_owned() {
            return roster.has_connections();
        }
        if table.stage.is_playing() {
            return !roster.is_deserted();
        }
        // Newcomers would be one short, for as long as the absent keep their seats.
        let is_short = table.setup.size.is_some() && Wish::Absent.is_anyones(roster);
        roster.has_connections() || !is_short
    }
}

/// A room that has only the rules and words of `game`.
pub(crate) fn rules_of(game: &Match) -> RoomView {
    RoomView {
        rounds: game.progress().1.max(1),
        keys: game.keys(),
        ..RoomView::bare(*game.settings(), game.header().words.clone())
    }
}

fn names<'a>(players: impl Iterator<Item = &'a Player>) -> Vec<Name> {
    players.map(|player| player.name.clone()).collect()
}
