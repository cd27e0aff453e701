//! What stands around the boards: the title, the clock, a word on each seat, and who won.

use std::cmp::Reverse;

use hangmind_protocol::{
    Claim, Contest, Name, Phase, Presence, Results, Round, SeatKind, SeatView,
};

use super::{Link, Mood, Room, teams};
use crate::text::{game_title, name_list, name_of};
use crate::{Lang, t, text};

/// The time that was left when the view came.
pub struct Clock {
    /// Milliseconds left when the view was sent.
    pub ms_left: u32,
    /// The length of a turn. A wait for what comes next has none.
    pub of_seconds: Option<u16>,
}

impl Room {
    /// What stands above the boards.
    pub fn title(&self, lang: Lang, short: bool) -> String {
        match (&self.view.phase, self.view.round()) {
            _ if self.is_stopped() => t!(lang, "room-scores-so-far").into(),
            (_, Some(&Round { number, of, game, .. })) => match (game_title(lang, game), short) {
                (game, true) => format!("{game} {number}/{of}"),
                (game, false) => t!(lang, "room-round", game, number, of),
            },
            (Phase::Waiting, _) => t!(lang, "room-waiting-room").into(),
            _ => t!(lang, "common-final-scores").into(),
        }
    }

    /// The clock to show, if one is running.
    pub fn clock(&self) -> Option<Clock> {
        let (ms_left, of_seconds) = match &self.view.phase {
            _ if self.link != Link::Up || self.view.room.paused => return None,
            Phase::Playing(round) => {
                let prompt = self.prompt().or(round.prompts.first())?;
                (prompt.ms_left?, Some(self.view.room.settings.turn_seconds))
            }
            Phase::Reveal { ms_left, .. } | Phase::Final(Results { ms_left, .. }) => {
                ((*ms_left)?, None)
            }
            Phase::Waiting => return None,
        };
        Some(Clock { ms_left, of_seconds: of_seconds.filter(|&seconds| seconds > 0) })
    }

    /// What someone at the door asks of the owner, and how to grant it.
    pub fn claim_told(&self, lang: Lang, in_lines: bool) -> Option<String> {
        let (question, key, command) = match self.view.you.conduct.claim.as_ref()? {
            Claim::Seat(name) => {
                (t!(lang, "claim-asks", name), t!(lang, "claim-key"), t!(lang, "claim-line"))
            }
            Claim::Projector => (
                t!(lang, "claim-projector").into(),
                t!(lang, "claim-projector-key"),
                t!(lang, "claim-projector-line"),
            ),
        };
        Some(match (in_lines, self.visit.touch) {
            (true, _) => format!("{question} {command}"),
            (false, false) => format!("{question} {key}"),
            (false, true) => question,
        })
    }

    /// What matters more than the latest news, if anything does.
    pub fn remark(&self, lang: Lang) -> Option<(Mood, String)> {
        let view = &self.view;
        if let Some(question) = self.claim_told(lang, false) {
            return Some((Mood::Notable, question));
        }
        if let Some(hint) = self.prompt().and_then(|prompt| prompt.hint.as_ref()) {
            return Some((Mood::Notable, t!(lang, "status-hint-try", hint)));
        }
        if let names @ [_, ..] = &self.not_back()[..] {
            let names = name_list(lang, names.iter().copied(), 4);
            return Some((Mood::Calm, t!(lang, "status-not-back-yet", names)));
        }
        let is_on_cards = self.cards().iter().any(|card| card.secret.is_some());
        if let Some(words) = self.lesson_remark(lang).filter(|_| !is_on_cards) {
            return Some((Mood::Notable, words));
        }
        if let Some(words) = self.listening_told(lang).filter(|_| self.has_yet_to_guess()) {
            return Some((Mood::Notable, words.into()));
        }
        let Phase::Reveal { round, .. } = &view.phase else { return None };
        let mut gains = round.gains.clone();
        gains.sort_by_key(|gain| (!view.you.seats.contains(&gain.seat), Reverse(gain.points)));
        let scored = gains.iter().take(6);
        // A line must not break between a name and its points.
        let scored =
            scored.map(|gain| format!("{}\u{a0}+{}", name_of(view, gain.seat), gain.points));
        Some((Mood::Good, Vec::from_iter(scored).join("   ")))
    }

    /// Says that no board tells anything about another, in a round where that is so.
    pub fn secrets_told(&self, lang: Lang) -> Option<&'static str> {
        let round = self.view.round()?;
        let differ = round.mode.has_secret_each() && round.boards.len() > 1;
        differ.then(|| t!(lang, "room-secret-each"))
    }

    /// A word on a seat, after a space; most often none.
    pub fn tag(&self, seat: &SeatView, lang: Lang) -> String {
        let view = &self.view;
        let word = match (seat.presence, seat.kind) {
            _ if self.is_stopped() => "",
            (Presence::Offline, _) => t!(lang, "seats-offline"),
            (Presence::Away, _) => t!(lang, "seats-away"),
            (Presence::Gone, _) => t!(lang, "seats-gone"),
            _ if let Some(need) = self.card_of(seat).and_then(|card| card.state.need(lang)) => need,
            _ if self.view.you.conduct.muted.contains(&seat.name) => t!(lang, "seats-muted"),
            (_, SeatKind::Bot(_)) => t!(lang, "seats-bot"),
            _ if view.you.seats == [seat.id] && view.seats.len() > 1 => t!(lang, "seats-you"),
            _ => "",
        };
        if seat.extra > 0 { format!("{word} ♥+{}", seat.extra) } else { word.into() }
    }

    /// One of [`Room::people`], in the owner's list.
    pub fn person_label(&self, name: &Name, lang: Lang) -> String {
        let team =
            self.next_team(name).map(|team| format!("{} ", teams::shape(team))).unwrap_or_default();
        match self.view.seats.iter().find(|it| it.name == *name && it.presence != Presence::Gone) {
            Some(seat) => format!("{team}{name}{}", self.tag(seat, lang)),
            None if self.view.room.latecomers.contains(name) => format!("{team}{name}"),
            None => t!(lang, "menu-kept-out", name),
        }
    }

    /// Those in the room who have no seat; empty if there are none.
    pub fn bystanders(&self, lang: Lang) -> String {
        let room = &self.view.room;
        let waiting = name_list(lang, &room.latecomers, 3);
        let facts = [
            (room.spectators > 0).then(|| t!(lang, "count-spectators", count = room.spectators)),
            (!waiting.is_empty()).then(|| t!(lang, "waiting-seat", waiting)),
        ];
        Vec::from_iter(facts.into_iter().flatten()).join(" · ")
    }

    /// Whether the final table has players to put on a podium.
    pub fn is_ranked(&self) -> bool {
        let table = self.view.table();
        self.view.contest.is_none()
            && table.len() > 1
            && table.iter().all(|(_, score)| score.rank.is_some())
    }

    /// Who has won, in a sentence.
    pub fn verdict(&self, lang: Lang) -> String {
        if let Some(verdict) = self.team_verdict(lang) {
            return verdict;
        }
        let table = self.view.table();
        let winners = table.iter().filter(|(_, score)| score.rank == Some(1));
        let names = name_list(lang, winners.clone().map(|(seat, _)| &seat.name), 3);
        match (&table[..], winners.count()) {
            ([(seat, score)], _) if !self.view.you.seats.contains(&seat.id) => {
                let name = &seat.name;
                let points = text::points(lang, score.points);
                t!(lang, "podium-they-scored", name, points)
            }
            ([(_, score)], _) => {
                t!(lang, "podium-scored", points = text::points(lang, score.points))
            }
            _ if !self.is_ranked() => t!(lang, "podium-well-played-everyone").to_owned(),
            (_, 1) => t!(lang, "podium-wins", names),
            _ if table.iter().all(|(_, score)| score.points == 0) => {
                t!(lang, "podium-nobody-scored").to_owned()
            }
            (_, tied) if tied == table.len() => t!(lang, "podium-tie").to_owned(),
            _ => t!(lang, "podium-several-win", names),
        }
    }

    /// Whether the moment is worth confetti.
    pub fn celebrates(&self, lang: Lang) -> bool {
        let table = self.view.table();
        match self.view.phase {
            Phase::Final(_) if let Some(Contest::Together { won, lost }) = self.view.contest => {
                won > lost
            }
            Phase::Final(_) => table.is_empty() || table.iter().any(|(_, score)| score.points > 0),
            _ => self.headline(lang, true).0 == Mood::Good,
        }
    }
}
