//! Names, scores and tables.

use hangmind_app::model::{Bests, Room, teams};
use hangmind_app::text::leading;
use hangmind_app::{History, Lang, t, text};
use hangmind_protocol::{Name, Presence, Score, SeatId, SeatKind, SeatView, View};

pub(super) fn name_of(view: &View, seat: SeatId) -> String {
    view.seat(seat).map(|seat| leading(&seat.name)).unwrap_or_default()
}

pub(super) fn list<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    names.into_iter().map(leading).collect::<Vec<_>>().join(", ")
}

/// Who is in the room.
pub(super) fn players(lang: Lang, view: &View) -> Vec<String> {
    let room = &view.room;
    let seats: Vec<_> = view.seats.iter().map(|seat| described(lang, seat)).collect();
    let seats =
        if seats.is_empty() { t!(lang, "line-nobody").to_owned() } else { seats.join(", ") };
    let mut lines = vec![t!(lang, "line-players", seats)];
    if !room.latecomers.is_empty() {
        let names = list(&room.latecomers);
        lines.push(t!(lang, "line-waiting-seat", names));
    }
    if room.spectators > 0 {
        lines.push(t!(lang, "line-spectators", spectators = room.spectators));
    }
    let owner = room.owner.iter().map(leading);
    lines.extend(owner.map(|name| t!(lang, "line-owner", name)));
    lines
}

fn described(lang: Lang, seat: &SeatView) -> String {
    let note = match (seat.kind, seat.presence) {
        (_, Presence::Gone) => t!(lang, "line-removed").to_owned(),
        (_, Presence::Away) => t!(lang, "line-away").to_owned(),
        (_, Presence::Offline) => t!(lang, "line-offline").to_owned(),
        (SeatKind::Bot(level), _) => t!(lang, "line-bot", level = text::bot_level(lang, level)),
        (SeatKind::Person, Presence::Here) => return leading(&seat.name),
    };
    format!("{} ({note})", leading(&seat.name))
}

pub(super) fn final_scores(lang: Lang, view: &View) -> Vec<String> {
    let mut lines = vec![t!(lang, "common-final-scores").to_owned()];
    lines.extend(view.table().into_iter().map(|(seat, score)| table_row(lang, &seat.name, score)));
    let winners = view.seats.iter().filter(|seat| seat.wins > 0);
    let tally: Vec<_> = winners.map(|s| format!("{} {}", leading(&s.name), s.wins)).collect();
    if view.room.matches > 1 && !tally.is_empty() {
        lines.push(t!(lang, "line-matches-won", tally = tally.join(", ")));
    }
    lines
}

fn table_row(lang: Lang, name: &Name, Score { rank, points, solved, played }: Score) -> String {
    let rank = rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    let found = t!(lang, "table-solved", count = solved, played);
    format!("{rank}{} {}, {found}", leading(name), text::points(lang, points))
}

/// Past matches and the all-time table, in lines that read well aloud.
pub fn history_lines(lang: Lang, history: &History) -> Vec<String> {
    if history.matches.is_empty() {
        return vec![t!(lang, "line-no-match-finished").to_owned()];
    }
    let mut lines = vec![t!(lang, "common-past-matches").to_owned()];
    for past in &history.matches {
        let rounds = t!(lang, "count-rounds", count = past.rounds);
        let mut heading = format!("{}, {}, {rounds}", past.date, text::games(lang, past.games));
        if past.is_daily {
            heading = format!("{heading} ({})", t!(lang, "daily-title"));
        }
        lines.push(heading);
        let rows = past.table.iter().map(|(name, score)| table_row(lang, name, *score));
        lines.extend(rows.map(|row| format!("  {row}")));
    }
    lines.push(t!(lang, "line-all-time-table").to_owned());
    lines.extend(history.players.iter().map(|player| {
        let facts = [
            t!(lang, "count-matches", count = player.matches),
            t!(lang, "count-wins", count = player.wins),
            t!(lang, "count-boards-solved", count = player.solved),
        ];
        t!(lang, "line-career", name = leading(&player.name), facts = facts.join(", "))
    }));
    lines
}

/// Who is in which team.
pub(super) fn teams(lang: Lang, room: &Room) -> Vec<String> {
    let line = |(team, members): (_, Vec<&SeatView>)| {
        let names = list(members.iter().map(|seat| &seat.name));
        t!(lang, "teams-members", team = teams::name(lang, team), names)
    };
    room.teams().into_iter().map(line).collect()
}

/// How the teams stand, if there are any.
pub(super) fn contest(lang: Lang, room: &Room) -> Option<String> {
    room.contest_told(lang).map(|entries| t!(lang, "teams-standing", entries))
}

/// Each player's personal bests.
pub fn bests_lines(lang: Lang, all: &[Bests]) -> Vec<String> {
    let of_player = |it: &Bests| {
        [leading(&it.name)]
            .into_iter()
            .chain(it.lines(lang).into_iter().map(|line| format!("  {line}")))
    };
    let title = all.first().map(|_| t!(lang, "bests-title").to_owned());
    title.into_iter().chain(all.iter().flat_map(of_player)).collect()
}
