//! A server that is open to the network, with its store, its announcement, its pages and its ssh port.

#[cfg(feature = "ssh")]
mod ssh;
#[cfg(feature = "web")]
pub(crate) mod web;

use std::net::SocketAddr;

use hangmind_app::model::web_link;
use hangmind_app::{Door, Entrance, Lang, Phrase, message, t};
use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{Name, NewRoom, RoomCode, SshDoor, Text};
use hangmind_server::Kept;
use hangmind_server::{Config, Limits, Server};
use hangmind_store::{DataFolder, Doors, RunningMark, Store};
use tokio::net::TcpListener;

#[cfg(feature = "ssh")]
use self::ssh::Ssh;
#[cfg(feature = "web")]
use self::web::Web;
use crate::data::health::Health;
use crate::data::store::open_store;
use crate::net;
use crate::net::discovery::Announcer;

/// The ssh port of a server that was given none.
const SSH_PORT: u16 = DEFAULT_PORT + 1;
/// The names under which a match remembers its [`Doors`].
const GAME_DOOR: &str = "game";
const SSH_DOOR: &str = "ssh";

/// Where to listen, as typed: `host`, `host:port` or an IPv6 address.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listen {
    pub(crate) bind: Option<Text>,
    pub(crate) ssh: Option<Text>,
    pub(crate) no_web: bool,
    /// Other names that browsers may use for this server.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) web_hosts: Vec<Text>,
}

impl Listen {
    /// Whether only this machine can come in.
    fn is_private(&self) -> bool {
        let is_loopback = |typed| net::Address::parse(typed, 0).is_ok_and(|it| it.is_loopback());
        self.bind.as_ref().is_some_and(is_loopback) && self.ssh.as_ref().is_none_or(is_loopback)
    }
}

/// How this run hosts.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) listen: Listen,
    pub(crate) limits: Limits,
    /// `None` keeps nothing on disk.
    pub(crate) data_dir: Option<DataFolder>,
    pub(crate) discovery: bool,
    /// For ssh guests who name no language, and for word files that show none.
    pub(crate) lang: Lang,
}

impl Options {
    pub(crate) fn new(lang: Lang) -> Self {
        let (listen, limits) = Default::default();
        Self { listen, limits, data_dir: None, discovery: false, lang }
    }

    /// These options, but listening where a match was hosted before, so that its guests find it.
    pub(crate) fn reopening(&self, doors: &Doors, warn: impl Fn(Phrase)) -> Self {
        let reopen = |name| {
            let former = *doors.get(name)?;
            let address = net::like_before(former);
            if address != former {
                warn(message!("host-address-gone", former));
            }
            Some(address.to_string().into())
        };
        let ssh = reopen(SSH_DOOR).filter(|_| cfg!(feature = "ssh"));
        Self {
            listen: Listen { bind: reopen(GAME_DOOR), ssh, ..self.listen.clone() },
            ..self.clone()
        }
    }
}

pub(crate) struct Hosting {
    pub(crate) server: Server,
    pub(crate) address: SocketAddr,
    /// The match that the host was in when the last server here was killed.
    pub(crate) interrupted: Option<Interrupted>,
    running: Option<RunningMark>,
    announcer: Option<Announcer>,
    ssh_address: Option<SocketAddr>,
    #[cfg(feature = "ssh")]
    ssh: Option<Ssh>,
    #[cfg(feature = "web")]
    pub(crate) web: Option<Web>,
}

pub(crate) struct Interrupted {
    pub(crate) room: RoomCode,
    pub(crate) names: Vec<Name>,
    pub(crate) kept: Kept,
}

impl Hosting {
    /// Starts the server, inside a tokio runtime. With `ssh`, it has an ssh port even if `options`
    /// name none. `standing` is the room that will be kept open. Trouble with the store or with
    /// mDNS goes to `health`, and the game goes on without.
    pub(crate) fn start(
        options: &Options,
        ssh: bool,
        standing: Option<&NewRoom>,
        health: &Health,
    ) -> Result<Self, Phrase> {
        let warned = health.clone();
        let warn = move |warning| warned.warn(warning);
        // The usual limit of 1,024 files is far below the server's own.
        let _ = rlimit::increase_nofile_limit(u64::from(options.limits.connections) * 2);
        if cfg!(windows) && !options.listen.is_private() {
            warn(message!("host-firewall"));
        }
        let (listener, address) =
            net::listen("--bind", options.listen.bind.as_ref(), DEFAULT_PORT)?;
        let ssh_door =
            (ssh || options.listen.ssh.is_some()).then(|| listen_for_ssh(options)).transpose()?;
        let ssh_address = ssh_door.as_ref().map(|(_, address)| *address);
        let mut doors = Doors::from([(GAME_DOOR.into(), address)]);
        doors.extend(ssh_address.map(|address| (SSH_DOOR.into(), address)));
        let folder = options.data_dir.as_ref();
        let mut store = open_store(folder, Some(doors), health)?;
        let mut kept: Vec<Kept> = store.as_mut().map(Store::take_rooms).unwrap_or_default();
        if let Some(standing) = standing {
            for room in &mut kept {
                room.make_way_for(standing);
            }
        }
        let is_storing = store.as_ref().is_some_and(Store::is_usable);
        let running = folder.filter(|_| is_storing).map(DataFolder::mark_running);
        let killed = running.as_ref().is_some_and(|mark| mark.follows_crash);
        let interrupted = kept.iter().rev().find_map(Interrupted::of).filter(|_| killed);
        let has_web = cfg!(feature = "web") && !options.listen.no_web;
        let config = Config {
            name: whoami::fallible::hostname().unwrap_or_default().into(),
            addresses: net::ways_to(address),
            ssh: ssh_address.map(|ssh| ssh_door_beside(address, ssh)),
            web: has_web,
            secret: folder.and_then(|folder| folder.secret().ok()),
            limits: options.limits,
            seed: None,
        };
        let server = Server::start_with(config, store, kept);
        let mut listener = Some(listener);
        #[cfg(feature = "web")]
        let web = (listener.take_if(|_| has_web))
            .map(|door| Web::start(&server, door, address, options.listen.web_hosts.clone()));
        if let Some(door) = listener.take() {
            server.listen(door);
        }
        let announcer = options.discovery.then(|| announce(&server, address, &warn)).flatten();
        Ok(Self {
            #[cfg(feature = "ssh")]
            ssh: ssh_door
                .map(|(door, _)| Ssh::start(door, server.clone(), folder, options.lang, warn)),
            #[cfg(feature = "web")]
            web,
            server,
            address,
            interrupted,
            running,
            announcer,
            ssh_address,
        })
    }

    /// What others can type, the likeliest first.
    pub(crate) fn invitations(
        &self,
        lang: Lang,
        room: Option<RoomCode>,
        is_lesson: bool,
    ) -> Vec<String> {
        // With no code, a guest finds the next room once this one is full. A lesson has no next.
        let flag =
            room.filter(|_| is_lesson).map(|code| format!(" --room {code}")).unwrap_or_default();
        let addresses = self.server.welcome().addresses.iter().map(|it| format!("{it}{flag}"));
        let mut lines = Vec::from_iter(addresses.map(|address| t!(lang, "host-to-join", address)));
        if let Some(address) = self.ssh_address {
            // Scripts read this line, so it is the same in every language.
            lines.push(format!("ssh on {address}"));
            let port = address.port();
            let ips = net::ips_of(address);
            lines.extend(ips.first().map(|ip| t!(lang, "host-nothing-installed-ssh", port, ip)));
        }
        let first = self.server.welcome().addresses.first().filter(|_| self.server.welcome().web);
        lines.extend(first.map(|it| t!(lang, "host-in-browser", link = web_link(it, room))));
        lines
    }

    pub(crate) async fn stop(self) {
        if let Some(mark) = self.running {
            mark.clear();
        }
        if let Some(announcer) = self.announcer {
            announcer.stop().await;
        }
        self.server.stop().await;
        #[cfg(feature = "web")]
        if let Some(web) = self.web {
            web.stop().await;
        }
        #[cfg(feature = "ssh")]
        if let Some(ssh) = self.ssh {
            ssh.stop().await;
        }
    }
}

impl Interrupted {
    /// Whether `entrance` would open the same room again, for the same people.
    pub(crate) fn is_asked_for_by(&self, entrance: &Entrance) -> bool {
        let is_alike = matches!(&entrance.door, Door::Create(room) if self.kept.is_like(room));
        is_alike && self.names == entrance.names
    }

    fn of(kept: &Kept) -> Option<Self> {
        let names = kept.host_names().filter(|_| !kept.game.is_over())?.to_vec();
        Some(Self { room: kept.hosted()?, names, kept: kept.clone() })
    }
}

fn listen_for_ssh(options: &Options) -> Result<(TcpListener, SocketAddr), Phrase> {
    if cfg!(not(feature = "ssh")) {
        return Err(message!("host-hangmind-built-without"));
    }
    net::listen("--ssh", options.listen.ssh.as_ref(), SSH_PORT)
}

/// Names a host only if ssh listens elsewhere than the game, since a guest's own way to the game
/// may be better than any that the server knows.
fn ssh_door_beside(game: SocketAddr, ssh: SocketAddr) -> SshDoor {
    let host = net::ips_of(ssh).into_iter().next().filter(|_| ssh.ip() != game.ip());
    SshDoor { port: ssh.port(), host: host.map(|ip| ip.to_string().into()) }
}

fn announce(server: &Server, address: SocketAddr, warn: impl Fn(Phrase)) -> Option<Announcer> {
    Announcer::start(server.welcome(), address).unwrap_or_else(|error| {
        warn(message!("host-game-cannot-announced", error));
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ssh_on_another_address_than_the_game_names_its_own_host() {
        let door =
            |game: &str, ssh: &str| ssh_door_beside(game.parse().unwrap(), ssh.parse().unwrap());
        assert_eq!(door("192.0.2.7:1", "192.0.2.7:2"), SshDoor { port: 2, host: None });
        assert_eq!(door("127.0.0.1:1", "192.0.2.7:2").host, Some("192.0.2.7".into()));
    }

    #[cfg(not(feature = "ssh"))]
    #[tokio::test]
    async fn a_build_without_ssh_says_so() {
        let loopback = Some("127.0.0.1:0".into());
        let listen = Listen { bind: loopback.clone(), ssh: loopback, ..Listen::default() };
        let options = Options { listen, ..Options::new(Lang::English) };
        let why = Hosting::start(&options, false, None, &Health::new(drop)).err().unwrap();
        assert!(why.get(Lang::English).contains("built without ssh"));
    }
}
