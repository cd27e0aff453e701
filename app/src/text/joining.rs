//! Finding a room, and telling others how to.

use std::net::Ipv6Addr;

use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{ListedRoom, RoomCode, SshDoor};

use super::games;
use crate::Invitation;
use crate::{Lang, t};

/// A room in a list: `KMTQ: hangman, 2 of 8 seats, run by Fox, waiting`.
pub fn listed_room(lang: Lang, room: &ListedRoom) -> String {
    let ListedRoom { code, taken, size, .. } = room;
    let game = games(lang, room.game);
    let seats = t!(lang, "join-seats", count = size);
    let mut facts = vec![t!(lang, "join-room", code, game, count = taken, seats)];
    facts.extend(room.owner.iter().map(|owner| t!(lang, "join-run-by", owner)));
    facts.push(if room.playing {
        t!(lang, "join-playing").to_owned()
    } else {
        t!(lang, "join-waiting").to_owned()
    });
    if room.password {
        facts.push(t!(lang, "join-password").to_owned());
    }
    if !room.open {
        facts.push(t!(lang, "join-closed").to_owned());
    }
    facts.join(", ")
}

/// A word list was too long for someone else's server.
pub fn list_cut(lang: Lang, kept: usize, of: usize) -> String {
    t!(lang, "join-list-too-long", kept, of)
}

/// Ours has gone from its address.
pub fn displaced(lang: Lang) -> String {
    t!(lang, "join-displaced").to_owned()
}

/// No server answered on the local network.
pub fn nothing_found(lang: Lang) -> String {
    with_permission(lang, t!(lang, "join-no-game-found", port = DEFAULT_PORT))
}

/// A server's address leads nowhere.
pub fn unreachable(lang: Lang, host: &str, port: u16) -> String {
    with_permission(lang, t!(lang, "net-unreachable", host, port))
}

/// macOS keeps a terminal off the local network until that is allowed, and no error says so.
fn with_permission(lang: Lang, advice: String) -> String {
    // The screens' snapshots are the same on every system.
    if cfg!(all(target_os = "macos", not(test))) {
        return format!("{advice} {}", t!(lang, "net-mac-permission"));
    }
    advice
}

/// The commands that a friend types to come in, the likeliest first.
pub fn invitation(lang: Lang, invitation: &Invitation, room: RoomCode) -> Vec<String> {
    let Invitation { addresses, ssh, .. } = invitation;
    let join = addresses.iter().map(|address| format!("hangmind join {address} --room {room}"));
    let ssh = ssh.iter().filter_map(|SshDoor { port, host }| {
        let host = bare_host(host.as_ref().or(addresses.first())?);
        Some(t!(lang, "join-ssh", port, host))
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
            let offer = Invitation { addresses: vec![address.into()], ssh, web: false };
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
        let offer = Invitation { addresses: vec!["127.0.0.1".into()], ssh, web: false };
        let commands = invitation(Lang::French, &offer, "KMTQ".parse().unwrap());
        assert_eq!(commands[1], "ssh -p 2222 Nom@192.0.2.7");
    }
}
