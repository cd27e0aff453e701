//! From a greeted connection into a room.

use std::net::{IpAddr, SocketAddr};

use hangmind_protocol::limits::{CLIENT_FRAME, SERVER_FRAME};
use hangmind_protocol::{
    Hidden, Order, OwnWord, Refusal, Reply, Request, Token, Visitor, Welcome, WordOrder, WordSource,
};
use rand::seq::SliceRandom;

use super::connection::{Broken, Connection};
use super::{Ending, Event};
use crate::Invitation;
use crate::{Door, Entrance, Machine, Place};

/// Enough for everything in a request but its words.
const ENVELOPE: usize = 32 << 10;

/// Enters the room that `entrance` names. The event, if any, is for the player.
pub(super) async fn enter(
    connection: &mut Connection,
    machine: &dyn Machine,
    entrance: &Entrance,
    token: Token,
    picks: bool,
    projector_pass: Option<Hidden>,
) -> Result<Option<Event>, Broken> {
    let names = entrance.names.iter().map(|name| machine.name_at_door(name)).collect();
    let visitor = Box::new(Visitor { token, names, spectator: entrance.spectator });
    let mut request = match &entrance.door {
        Door::Create(room) => Request::Create(visitor, room.clone()),
        Door::Join { room, password } => {
            if let Some(pass) = projector_pass.filter(|_| entrance.spectator) {
                let request = Request::Project { visitor: visitor.clone(), room: *room, pass };
                // Where it is no lesson of ours, we come in as anyone does.
                if connection.call(request).await?.is_ok() {
                    return Ok(None);
                }
            }
            let room = match room {
                Some(room) => *room,
                None if resume(connection, token).await? => return Ok(None),
                None => {
                    let list = connection.rooms().await?;
                    match list.only_room(entrance.spectator) {
                        Some(room) => room,
                        None if list.lesson => return Err(Refusal::CodeNeeded.into()),
                        None => return Err(Broken::Ended(Ending::Choose(list.rooms))),
                    }
                }
            };
            let password = password.clone();
            if picks && entrance.names.len() <= 1 {
                Request::Knock { visitor, room, password }
            } else {
                Request::Join { visitor, room, password }
            }
        }
    };
    let cut = fit(&mut request, connection.own);
    match connection.call(request).await?? {
        Reply::Pupils(names) => Err(Broken::Outside(names)),
        _ => Ok(cut),
    }
}

/// Whether the server kept a place for `token`, which is then ours again.
pub(super) async fn resume(connection: &mut Connection, token: Token) -> Result<bool, Broken> {
    match connection.call(Request::Resume(Box::new(token))).await? {
        Ok(_) => Ok(true),
        // The lesson that keeps our place may be last week's.
        Err(Refusal::NoSeatKept | Refusal::LessonClosed) => Ok(false),
        Err(refusal) => Err(refusal.into()),
    }
}

/// Cuts the word list in `request` down to one frame, and says so if it had to.
pub(super) fn fit(request: &mut Request, own_server: bool) -> Option<Event> {
    let (order, source) = match request {
        Request::Create(_, room) => (room.settings.words.order, &mut room.words),
        Request::Order(Order::SetRules(rules, list)) => (rules.words.order, &mut **list.as_mut()?),
        _ => return None,
    };
    let WordSource::Own { words, .. } = source else { return None };
    let room = if own_server { SERVER_FRAME } else { CLIENT_FRAME } - ENVELOPE;
    let size = |word: &OwnWord| {
        2 + word.spelling.len() + word.clue.as_ref().map_or(0, |clue| 3 + clue.len())
    };
    if words.iter().map(size).sum::<usize>() <= room {
        return None;
    }
    let mut places = Vec::from_iter(words.drain(..).enumerate());
    // The first words of a sorted list would all start with A.
    if order == WordOrder::Shuffled {
        places.shuffle(&mut rand::rng());
    }
    let of = places.len();
    let mut filled = 0;
    places.retain(|(_, word)| {
        filled += size(word);
        filled <= room
    });
    places.sort_by_key(|&(place, _)| place);
    words.extend(places.into_iter().map(|(_, word)| word));
    Some(Event::ListCut { kept: words.len(), of })
}

/// An address that worked from here comes first, unless it works only from here.
pub(super) fn invitation(place: &Place, welcome: &Welcome) -> Invitation {
    let mut addresses = welcome.addresses.clone();
    if let Place::Remote { address, .. } = place {
        addresses.retain(|known| known != address);
        if addresses.is_empty() || !works_only_here(address) {
            addresses.insert(0, address.clone());
        }
    }
    Invitation { addresses, ssh: welcome.ssh.clone(), web: welcome.web }
}

fn works_only_here(address: &str) -> bool {
    let ip = address.parse::<SocketAddr>().map(|socket| socket.ip());
    let ip = ip.or_else(|_| address.trim_matches(['[', ']']).parse::<IpAddr>());
    // After a percent sign stands the name of one of our own adapters.
    address.contains('%') || ip.map_or(address.starts_with("localhost"), |ip| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use hangmind_protocol::Settings;

    use super::*;

    #[test]
    fn a_list_that_is_played_in_order_is_cut_at_its_end() {
        let word = |n: u32| OwnWord { spelling: n.to_string(), clue: Some("a".repeat(100)) };
        let list = |count| WordSource::Own {
            name: "Term".into(),
            language: "en".into(),
            words: (0..count).map(word).collect(),
            answers: Vec::new(),
        };
        let mut rules = Settings::default();
        rules.words.order = WordOrder::Listed;
        let asking = |count| Request::Order(Order::SetRules(rules, Some(list(count).into())));
        let mut request = asking(3_000);
        let Some(Event::ListCut { kept, .. }) = fit(&mut request, false) else { panic!("uncut") };
        assert_eq!(request, asking(kept as u32));
    }
}
