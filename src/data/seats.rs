//! The seats that this machine holds on other servers, as Continue shows them.

use hangmind_app::{Door, Entrance, Place, Unfinished, UnfinishedKey};
use hangmind_protocol::View;
use hangmind_store::{DataFolder, SeatName, SeatNote};
use jiff::Timestamp;

use super::time::local_time;

/// Notes the way back into the round that `view` shows. With no round, the note is removed.
pub(crate) fn note(folder: &DataFolder, entrance: &Entrance, view: Option<&View>) {
    let Place::Remote { address, server: Some(server) } = &entrance.place else { return };
    let Some(name) = entrance.names.first() else { return };
    let seat = SeatName::new(*server, name);
    let Some((view, round)) = view.zip(view.and_then(View::round)) else {
        return folder.remove_seat_note(seat);
    };
    let seated = view.seats.iter().filter(|_| view.room.class.is_none());
    let note = SeatNote {
        address: address.clone(),
        server: *server,
        room: view.room.code,
        names: entrance.names.clone(),
        spectator: entrance.spectator,
        seen: Timestamp::now(),
        games: view.room.settings.games,
        round: round.number,
        rounds: round.of,
        seated: seated.map(|seat| seat.name.clone()).collect(),
    };
    // Without the note, `join` still gets the seat back, so a failure is not worth a warning.
    let _ = folder.keep_seat_note(seat, &note);
}

pub(crate) fn unfinished(note: &SeatNote) -> Option<Unfinished> {
    let names = if note.seated.is_empty() { &note.names } else { &note.seated };
    Some(Unfinished {
        key: UnfinishedKey::Seat(note.seat()?.key()),
        class: None,
        hosted: Some(note.room),
        date: local_time(note.seen),
        games: note.games,
        round: note.round,
        rounds: note.rounds,
        names: names.clone(),
    })
}

pub(crate) fn entrance(note: SeatNote) -> Entrance {
    Entrance {
        place: Place::Remote { address: note.address, server: Some(note.server) },
        door: Door::Join { room: Some(note.room), password: None },
        names: note.names,
        spectator: note.spectator,
    }
}
