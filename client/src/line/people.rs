//! Names, scores and tables.

use hangmind_protocol::{Name, Presence, Score, SeatId, SeatKind, SeatView, View};

use crate::text::leading;
use crate::{History, Lang, text, tr};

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
    let seats = if seats.is_empty() { tr!(lang, "nobody", "personne") } else { seats.join(", ") };
    let mut lines = vec![tr!(lang, "Players: {seats}.", "Joueurs : {seats}.")];
    if !room.latecomers.is_empty() {
        let names = list(&room.latecomers);
        lines.push(tr!(lang, "Waiting for a seat: {names}.", "En attente de place : {names}."));
    }
    if room.spectators > 0 {
        lines.push(tr!(lang, "Spectators: {}.", "Spectateurs : {}.", room.spectators));
    }
    let owner = room.owner.iter().map(leading);
    lines.extend(owner.map(|name| tr!(lang, "Owner: {name}.", "Responsable : {name}.")));
    lines
}

fn described(lang: Lang, seat: &SeatView) -> String {
    let note = match (seat.kind, seat.presence) {
        (_, Presence::Gone) => tr!(lang, "removed", "hors jeu"),
        (_, Presence::Away) => tr!(lang, "away", "plus là"),
        (_, Presence::Offline) => tr!(lang, "offline", "hors ligne"),
        (SeatKind::Bot(level), _) => tr!(lang, "{} bot", "robot {}", text::bot_level(lang, level)),
        (SeatKind::Person, Presence::Here) => return leading(&seat.name),
    };
    format!("{} ({note})", leading(&seat.name))
}

pub(super) fn final_scores(lang: Lang, view: &View) -> Vec<String> {
    let mut lines = vec![tr!(lang, "Final scores", "Scores finaux")];
    lines.extend(view.table().into_iter().map(|(seat, score)| table_row(lang, &seat.name, score)));
    let winners = view.seats.iter().filter(|seat| seat.wins > 0);
    let tally: Vec<_> = winners.map(|s| format!("{} {}", leading(&s.name), s.wins)).collect();
    if view.room.matches > 1 && !tally.is_empty() {
        lines.push(tr!(lang, "Matches won: {}.", "Parties gagnées : {}.", tally.join(", ")));
    }
    lines
}

fn table_row(lang: Lang, name: &Name, Score { rank, points, solved, played }: Score) -> String {
    let rank = rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    let found = lang.pick(
        format!("{solved} of {played} solved"),
        format!("{solved} sur {played} {}", if solved > 1 { "résolues" } else { "résolue" }),
    );
    format!("{rank}{} {}, {found}", leading(name), text::points(lang, points))
}

/// Past matches and the all-time table, in lines that read well aloud.
pub fn history_lines(lang: Lang, history: &History) -> Vec<String> {
    if history.matches.is_empty() {
        return vec![tr!(lang, "No match has been finished yet.", "Aucune partie n'est terminée.")];
    }
    let mut lines = vec![tr!(lang, "Past matches", "Parties passées")];
    for past in &history.matches {
        let rounds = lang.count(past.rounds.into(), ["round", "rounds"], ["manche", "manches"]);
        lines.push(format!("{}, {}, {rounds}", past.date, text::games(lang, past.games)));
        let rows = past.table.iter().map(|(name, score)| table_row(lang, name, *score));
        lines.extend(rows.map(|row| format!("  {row}")));
    }
    lines.push(tr!(lang, "All-time table", "Classement général"));
    lines.extend(history.players.iter().map(|player| {
        let count = |n: u32, english, french| lang.count(n as usize, english, french);
        let facts = [
            count(player.matches, ["match", "matches"], ["partie", "parties"]),
            count(player.wins, ["win", "wins"], ["victoire", "victoires"]),
            count(
                player.solved,
                ["board solved", "boards solved"],
                ["grille résolue", "grilles résolues"],
            ),
        ];
        tr!(lang, "  {}: {}", "  {} : {}", leading(&player.name), facts.join(", "))
    }));
    lines
}
