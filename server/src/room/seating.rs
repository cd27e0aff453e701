//! Asking for a seat, giving one up, and what the owner may do to one.

use hangmind_protocol::limits::{self, EXTRA_ATTEMPTS, SEATS};
use hangmind_protocol::{BotLevel, Name, News, Presence, Refusal, Role, Team};
use hangmind_rules::Entry;

use super::digest::Key;
use super::member::{Holder, Player};
use super::roster::Roster;
use super::step::Step;
use super::table::Table;
use super::{owner, teams};

/// Which player is a saved seat that waits for someone called `name`.
pub(super) fn unclaimed(name: &Name, roster: &Roster) -> Option<usize> {
    roster.find(name).ok().filter(|&index| roster.players[index].is_unclaimed())
}

/// Gives each of `names` its saved seat, or a place in line for a new one.
pub(super) fn add_players(
    key: Key,
    names: &[Name],
    roster: &mut Roster,
    table: &Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    if names.is_empty() {
        return Err(Refusal::NameNeeded);
    }
    let new = names.iter().filter(|name| unclaimed(name, roster).is_none()).count();
    if new > 0 {
        check_space(new, seats_to_give_away(table) + table.seats_given_up(roster), roster, table)?;
    }
    for name in names {
        match unclaimed(name, roster) {
            Some(index) => roster.players[index].holder = Holder::Member(key),
            None => roster.players.push(Player::new(name.clone(), Holder::Member(key))),
        }
    }
    step.room_changed();
    Ok(())
}

/// The owner could give an away seat to someone who finds the room full.
fn seats_to_give_away(table: &Table) -> usize {
    match table.stage.running() {
        Ok(game) if table.setup.is_owned() => {
            game.seats().filter(|seat| seat.presence == Presence::Away).count()
        }
        _ => 0,
    }
}

fn check_space(new: usize, spare: usize, roster: &Roster, table: &Table) -> Result<(), Refusal> {
    let capacity = table.setup.capacity();
    if roster.players.len() + new > capacity + spare {
        return Err(Refusal::RoomFull { seats: capacity as u32 });
    }
    Ok(())
}

pub(super) fn add_bot(
    level: BotLevel,
    roster: &mut Roster,
    table: &Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    check_space(1, 0, roster, table)?;
    let name = bot_name(level, roster, table)?;
    roster.players.push(Player::new(name.clone(), Holder::Bot(level)));
    step.announce(News::Joined(name));
    Ok(())
}

/// The owner set the size of the room, and may outgrow it.
pub(super) fn make_space_for_bot(roster: &Roster, table: &mut Table) {
    let taken = roster.players.len() as u8;
    if table.setup.size == Some(taken) && taken < SEATS {
        table.setup.size = Some(taken + 1);
    }
}

pub(super) fn bot_name(level: BotLevel, roster: &Roster, table: &Table) -> Result<Name, Refusal> {
    let names = (1..).map(|n| if n == 1 { format!("{level:?}") } else { format!("{level:?} {n}") });
    let mut names = names.filter_map(|name| name.parse::<Name>().ok());
    names.find(|name| !table.is_taken(name, roster)).ok_or(Refusal::Busy)
}

/// Asks for seats, or gives them up. After a match, this answers "Play again?".
pub(super) fn sit(
    key: Key,
    wants_seat: bool,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    let is_lesson = table.setup.is_lesson();
    if is_lesson && !roster.is_opener(key) {
        return Err(Refusal::TeacherDecides);
    }
    let is_final = table.stage.is_final();
    match roster.role(key) {
        // Pupils are not asked, so the teacher's yes is the only one.
        Role::Seated if is_final && wants_seat && is_lesson => table.start(key, roster, step)?,
        Role::Seated if is_final => roster.member_mut(key)?.plays_again = Some(wants_seat),
        Role::Seated if !wants_seat => return Err(Refusal::MatchRunning),
        Role::Spectator if wants_seat => {
            let names = roster.member_mut(key)?.names.clone();
            add_players(key, &names, roster, table, step)?;
        }
        Role::Latecomer if !wants_seat => roster.players.retain(|player| !player.is_held_by(key)),
        _ => {}
    }
    step.room_changed();
    Ok(())
}

pub(super) fn set_extra(
    typed: &str,
    attempts: u8,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    let index = roster.find(typed)?;
    let player = &mut roster.players[index];
    limits::check("extra", attempts, EXTRA_ATTEMPTS)?;
    match table.stage.running_seat(player) {
        Some(seat) => table.stage.enter(Entry::Extra(seat, attempts), step)?,
        None => step.announce(News::Extra { name: player.name.clone(), attempts }),
    }
    player.extra = attempts;
    step.room_changed();
    Ok(())
}

pub(super) fn set_team(
    typed: &str,
    team: Team,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    team.check(table.setup.settings.teams)?;
    let index = roster.find(typed)?;
    let player = &mut roster.players[index];
    if let Some(seat) = table.stage.running_seat(player) {
        table.stage.enter(Entry::Team(seat, team), step)?;
    }
    table.teams.assign(player, team);
    step.room_changed();
    Ok(())
}

pub(super) fn deal_teams(
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    if table.stage.is_playing() {
        return Err(Refusal::MatchRunning);
    }
    teams::deal(roster, table.setup.settings.teams, &mut table.rng)?;
    step.room_changed();
    Ok(())
}

/// Gives the away seat of the player called `from` to the latecomer called `to`.
pub(super) fn reseat(
    from: &str,
    to: &str,
    roster: &mut Roster,
    table: &mut Table,
    step: &mut Step,
) -> Result<(), Refusal> {
    table.stage.running()?;
    let seat_index = roster.find(from)?;
    let line_index = roster.find(to)?;
    let former = roster.players[seat_index].clone();
    let latecomer = roster.players[line_index].clone();
    let seat = former.seat.filter(|&seat| table.stage.seat_is(seat, Presence::Away));
    let seat = seat.ok_or_else(|| Refusal::NotAway { name: (&former.name).into() })?;
    if latecomer.seat.is_some() || !latecomer.is_person() {
        return Err(Refusal::NotALatecomer { name: (&latecomer.name).into() });
    }
    let seen = roster.holder_of(&latecomer).and_then(|member| member.saw_secrets);
    if seen.is_some() && seen == table.round_in_play() {
        return Err(Refusal::SawSecret { name: (&latecomer.name).into() });
    }
    let former_key = roster.holder_of(&former).map(|member| member.key);
    if let Some(key) = former_key {
        owner::check_removable(roster, key)?;
    }

    // A listed pupil's seat holds their marks, so whoever is given it is that pupil, on another
    // device, and takes the name.
    let keeps_name = table
        .setup
        .class()
        .is_some_and(|class| class.pupils.iter().any(|it| it.seat_name == former.name));
    if keeps_name {
        table.stage.enter(Entry::Back(seat), step)?;
    } else {
        table.stage.running()?.check_name(&latecomer.name)?;
        table.stage.playing_mut()?.vacate(seat, false, step);
        table.stage.enter(Entry::Reseat(seat, latecomer.name.clone()), step)?;
        roster.players[seat_index].name = latecomer.name.clone();
    }
    roster.players[seat_index].holder = latecomer.holder;
    roster.players.remove(line_index);
    if let Some(key) = former_key {
        roster.take_name(key, &former.name, step);
    }
    if keeps_name {
        roster.rename_at_keyboard(&latecomer.name, &former.name);
    }
    step.room_changed();
    Ok(())
}
