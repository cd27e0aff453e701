//! A match with other names at its seats. A lesson is stored with none, and they are put in when
//! it is read.

use hangmind_protocol::{Class, Name, SeatId, SeatKind};

use crate::{Entry, Match, Seat};

/// What stands for the person in `seat` where they are not named: `?1` for the first.
pub fn placeholder(seat: SeatId) -> Name {
    let name = format!("?{}", u16::from(seat.0) + 1).parse();
    name.expect("a sign and three digits fit in a name")
}

/// The seat whose [`placeholder`] `name` is.
pub fn seat_of_placeholder(name: &str) -> Option<SeatId> {
    let number: u8 = name.strip_prefix('?')?.parse().ok()?;
    number.checked_sub(1).map(SeatId)
}

/// Whether `name` stands for someone who is not named.
pub fn is_placeholder(name: &str) -> bool {
    seat_of_placeholder(name).is_some()
}

impl Match {
    /// Calls each person what `name_of` says, all through the record. One for whom it has no name
    /// gets their [`placeholder`], and a name that comes twice gets a number.
    pub fn name_people(&mut self, name_of: impl Fn(&Seat) -> Option<Name>) {
        let bots = self.seats.by_id().iter().filter(|seat| seat.kind != SeatKind::Person);
        let mut taken = Vec::from_iter(bots.map(|bot| bot.name.to_lowercase()));
        // Numbers are given last, or one could make a name that is a later seat's own.
        let mut repeats = Vec::new();
        for id in self.people() {
            let name = name_of(&self.seats[id]).unwrap_or_else(|| placeholder(id));
            if taken.contains(&name.to_lowercase()) {
                repeats.push((id, name));
            } else {
                taken.push(name.to_lowercase());
                self.seats[id].name = name;
            }
        }
        for (id, name) in repeats {
            let name = name.or_numbered(|name| !taken.contains(&name.to_lowercase()));
            taken.push(name.to_lowercase());
            self.seats[id].name = name;
        }
        let mut seats = 0;
        for entry in &mut self.entries {
            if let Some((id, name)) = naming(entry, seats)
                && self.seats[id].kind == SeatKind::Person
            {
                name.clone_from(&self.seats[id].name);
            }
            seats += u8::from(matches!(entry, Entry::Seat(..)));
        }
    }

    /// Gives each person whom `class` knows the name that its lessons show today. Two seats that
    /// it would take for one pupil keep their names.
    pub fn name_people_as_in(&mut self, class: &Class) {
        let pupil_at = |seat: &Seat| class.find(&seat.name).ok().flatten();
        let found = Vec::from_iter(self.seats.by_id().iter().map(pupil_at));
        self.name_people(|seat| {
            let pupil = found[usize::from(seat.id.0)];
            let is_only = found.iter().filter(|&&other| other == pupil).count() == 1;
            Some(pupil.filter(|_| is_only).map_or(&seat.name, |it| &it.seat_name).clone())
        });
    }

    /// The same match with nobody named.
    pub fn nameless(&self) -> Self {
        let mut game = self.clone();
        game.name_people(|_| None);
        game
    }

    /// Its latest entry as [`Self::nameless`] has it.
    pub fn latest_nameless_entry(&self) -> Option<Entry> {
        let mut entry = self.entries.last()?.clone();
        let latest_seat = self.seats.by_id().len().saturating_sub(1) as u8;
        if let Some((id, name)) = naming(&mut entry, latest_seat)
            && self.seats[id].kind == SeatKind::Person
        {
            *name = placeholder(id);
        }
        Some(entry)
    }

    fn people(&self) -> Vec<SeatId> {
        let people = self.seats.by_id().iter().filter(|seat| seat.kind == SeatKind::Person);
        people.map(|seat| seat.id).collect()
    }
}

/// The seat that `entry` names and that name, if `seats` were taken before it.
pub(crate) fn naming(entry: &mut Entry, seats: u8) -> Option<(SeatId, &mut Name)> {
    match entry {
        Entry::Seat(name, _) => Some((SeatId(seats), name)),
        Entry::Rename(seat, name) | Entry::Reseat(seat, name) => Some((*seat, name)),
        _ => None,
    }
}
