//! The owner gives someone another name. In a lesson, that is either a correction of the pupil's
//! name, in every lesson, or says that the seat is a classmate's.

use std::sync::Arc;

use hangmind_protocol::{Class, FullName, Name, Pupil, Refusal};
use hangmind_rules::Entry;
use hangmind_store::Change;

use super::conduct::Named;
use super::member::Player;
use super::roster::Roster;
use super::step::Step;
use super::table::Table;

pub(super) fn rename(
    typed: &str,
    to: &str,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    let from = Named::find(typed, roster)?.name;
    let player = roster.player(&from).ok();
    let seat = player.and_then(|player| player.seat);
    let class = table.setup.class().filter(|_| player.is_some_and(Player::is_person));
    let meaning = class.map(|class| Meaning::of(class, &from, to)).transpose()?;
    let to = match &meaning {
        None => to.parse()?,
        Some(Meaning::Classmate(name) | Meaning::Correction { seat_name: name, .. }) => {
            name.clone()
        }
    };
    let is_like = |other: &Player| other.name != from && other.name.plain() == to.plain();
    let is_pupils = meaning.is_some() && roster.players.iter().any(is_like);
    if is_pupils || (!from.is(&to) && table.is_taken(&to, roster)) {
        return Err(Refusal::NameTaken { name: (&to).into() });
    }
    if seat.is_some() {
        // The final table is the record's, which takes no more entries.
        table.stage.running()?;
    }

    match (meaning, seat) {
        (Some(Meaning::Classmate(_)), Some(seat)) => {
            table.stage.playing_mut()?.vacate(seat, true, step)
        }
        (Some(Meaning::Correction { pupil, name, seat_name }), _) => {
            correct(pupil, name, seat_name, table, step);
        }
        _ => {}
    }
    if let Some(seat) = seat {
        table.stage.enter(Entry::Rename(seat, to.clone()), step)?;
    }
    if let Ok(index) = roster.find(&from) {
        roster.players[index].name = to.clone();
    }
    roster.rename_at_keyboard(&from, &to);
    table.tally.rename(&from, &to);
    step.room_changed();
    Ok(())
}

/// What a teacher means by giving a pupil's seat another name.
enum Meaning {
    /// It is the classmate whose seat has this name who sits there.
    Classmate(Name),
    /// The pupil is called `name`.
    Correction { pupil: Box<Pupil>, name: FullName, seat_name: Name },
}

impl Meaning {
    fn of(class: &Class, from: &Name, typed: &str) -> Result<Self, Refusal> {
        let unlisted = || Pupil { seat_name: from.clone(), ..Pupil::called(from.into()) };
        let pupil = Box::new(class.seated_as(from).cloned().unwrap_or_else(unlisted));
        if let Some(classmate) = class.find(typed)?.filter(|found| found.id != pupil.id) {
            return Ok(Self::Classmate(classmate.seat_name.clone()));
        }
        let name = pupil.name.corrected_to(typed.parse()?);
        let seat_name = typed.parse().unwrap_or_else(|_| {
            let is_free = |name: &Name| class.seated_as(name).is_none_or(|it| it.id == pupil.id);
            Pupil::called(name.clone()).seat_name.or_numbered(is_free)
        });
        Ok(Self::Correction { pupil, name, seat_name })
    }
}

fn correct(pupil: Box<Pupil>, name: FullName, seat_name: Name, table: &mut Table, step: &mut Step) {
    let Some(mut class) = table.setup.class().cloned() else { return };
    let former = pupil.names().cloned().collect();
    let corrected = Pupil { id: pupil.id, name: name.clone(), seat_name, former };
    match class.pupils.iter_mut().chain(&mut class.others).find(|it| **it == *pupil) {
        Some(known) => *known = corrected,
        None => class.others.push(corrected),
    }
    if table.setup.marked_class().is_some() {
        step.store(|| Some(Change::Rename { class: class.name.clone(), pupil, to: name }));
    }
    table.set_class(Arc::new(class));
}
