//! Finding a room, and telling others how to.

use std::net::Ipv6Addr;

use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{ListedRoom, Name, Presence, RoomCode, SshDoor, View};

use super::listed_game;
use crate::session::Invitation;
use crate::{Lang, tr};

/// A room in a list: `KMTQ: hangman, 2 of 8 seats, run by Fox, waiting`.
pub(crate) fn listed_room(lang: Lang, room: &ListedRoom) -> String {
    let ListedRoom { code, taken, size, .. } = room;
    let game = listed_game(lang, &room.game);
    let places = lang.count((*taken).into(), ["", ""], ["place prise", "places prises"]);
    let mut facts = vec![lang.pick(
        format!("{code}: {game}, {taken} of {}", seats(*size)),
        format!("{code} : {game}, {places} sur {size}"),
    )];
    facts.extend(room.owner.iter().map(|owner| tr!(lang, "run by {owner}", "menée par {owner}")));
    facts.push(match room.playing {
        true => tr!(lang, "playing", "en cours"),
        false => tr!(lang, "waiting", "en attente"),
    });
    facts.extend(room.password.then(|| tr!(lang, "password", "mot de passe")));
    facts.extend((!room.open).then(|| tr!(lang, "closed", "fermée")));
    facts.join(", ")
}

fn seats(size: u8) -> String {
    format!("{size} {}", if size == 1 { "seat" } else { "seats" })
}

/// The people whom a paused match is waiting for.
pub(crate) fn awaited(view: &View) -> Vec<&Name> {
    let seats = view.seats.iter().filter(|_| view.room.paused);
    seats.filter(|seat| seat.presence == Presence::Offline).map(|seat| &seat.name).collect()
}

/// A word list was too long for someone else's server.
pub(crate) fn list_cut(lang: Lang, kept: usize, of: usize) -> String {
    tr!(
        lang,
        "The list is too long for this server, so {kept} of its {of} words were picked at random.",
        "La liste est trop longue pour ce serveur : {kept} de ses {of} mots ont été tirés au sort."
    )
}

/// Ours has gone from its address.
pub(crate) fn displaced(lang: Lang) -> String {
    tr!(
        lang,
        "Another server now answers at that address, and yours has not been found elsewhere; to \
         play on the new one, leave and join again.",
        "Un autre serveur répond maintenant à cette adresse, et le vôtre reste introuvable ; pour \
         jouer sur le nouveau, quittez puis rejoignez."
    )
}

/// No server answered on the local network.
pub fn nothing_found(lang: Lang) -> String {
    tr!(
        lang,
        "No game was found nearby; check that you are on the same network as the host and that \
         its firewall lets port {DEFAULT_PORT} through, or type the address shown on its screen.",
        "Aucune partie n'a été trouvée ; vérifiez que vous êtes sur le même réseau que l'hôte et \
         que son pare-feu laisse passer le port {DEFAULT_PORT}, ou tapez l'adresse affichée sur \
         son écran."
    )
}

/// The commands that a friend types to come in, the likeliest first.
pub(crate) fn invitation(lang: Lang, invitation: &Invitation, room: RoomCode) -> Vec<String> {
    let Invitation { addresses, ssh } = invitation;
    let join = addresses.iter().map(|address| format!("hangmind join {address} --room {room}"));
    let ssh = ssh.iter().filter_map(|SshDoor { port, host }| {
        let host = bare_host(host.as_ref().or(addresses.first())?);
        Some(tr!(lang, "ssh -p {port} Name@{host}", "ssh -p {port} Nom@{host}"))
    });
    join.chain(ssh).collect()
}

/// An address without its port or brackets, as ssh wants it.
fn bare_host(address: &str) -> &str {
    if let Some((inside, _)) = address.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        inside
    } else if address.parse::<Ipv6Addr>().is_ok() {
        address
    } else {
        address.rsplit_once(':').map_or(address, |(host, _)| host)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ssh_takes_the_bare_host_of_the_likeliest_address() {
        let cases =
            [("pc", "pc"), ("10.0.0.2:9", "10.0.0.2"), ("[fd00::1]:9", "fd00::1"), ("::1", "::1")];
        for (address, host) in cases {
            let ssh = Some(SshDoor { port: 2222, host: None });
            let offer = Invitation { addresses: vec![address.into()], ssh };
            assert_eq!(
                invitation(Lang::English, &offer, "KMTQ".parse().unwrap()),
                [
                    format!("hangmind join {address} --room KMTQ"),
                    format!("ssh -p 2222 Name@{host}")
                ]
            );
        }
    }

    #[test]
    fn ssh_takes_its_own_host_when_it_has_one() {
        let ssh = Some(SshDoor { port: 2222, host: Some("192.0.2.7".into()) });
        let offer = Invitation { addresses: vec!["127.0.0.1".into()], ssh };
        let commands = invitation(Lang::French, &offer, "KMTQ".parse().unwrap());
        assert_eq!(commands[1], "ssh -p 2222 Nom@192.0.2.7");
    }
}
