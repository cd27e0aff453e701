//! From announcements to a live list. A server is listed for as long as it answers, whatever mDNS
//! says: one that crashed sends no goodbye, and one behind a firewall is of no use.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream, Fuse};
use hangmind_app::{Link, Nearby, Place, RoomList, list_rooms};
use hangmind_protocol::Text;
use tokio::task::{AbortHandle, Id, JoinSet};
use tokio::time::{sleep, timeout};

use super::mdns::Announcement;
use crate::net::{address, interfaces};

/// How many servers are followed, however many are announced.
const SERVERS: usize = 64;
/// The time between two visits to a server, to ask for its rooms.
const REFRESH: Duration = Duration::from_secs(1);
/// How long a visit may take: three round trips of five seconds.
const VISIT_TIME: Duration = Duration::from_secs(16);

/// The servers that answer, by name: the whole list, each time it changes.
pub(super) fn lists(heard: BoxStream<'static, Announcement>) -> BoxStream<'static, Vec<Nearby>> {
    let watch = Watch { heard: heard.fuse(), known: HashMap::new(), visits: JoinSet::new() };
    let changes = stream::unfold(watch, |mut watch| async {
        let before = watch.list();
        loop {
            watch.step().await?;
            let list = watch.list();
            if list != before {
                return Some((list, watch));
            }
        }
    });
    changes.boxed()
}

struct Watch {
    heard: Fuse<BoxStream<'static, Announcement>>,
    /// By instance.
    known: HashMap<String, Known>,
    visits: JoinSet<Option<Answer>>,
}

struct Known {
    announcement: Announcement,
    /// `None` until it has answered.
    answer: Option<Answer>,
    visit: AbortHandle,
}

/// The address that answered, and what was found there.
type Answer = (Text, Nearby);

impl Watch {
    /// Waits for one thing to happen; `None` if nothing ever will.
    async fn step(&mut self) -> Option<()> {
        tokio::select! {
            Some(announcement) = self.heard.next() => self.hear(announcement),
            Some(visit) = self.visits.join_next_with_id() => {
                if let Ok((id, answer)) = visit {
                    self.note(id, answer);
                }
            }
            else => return None,
        }
        Some(())
    }

    fn hear(&mut self, announcement: Announcement) {
        if let Some(known) = self.known.get_mut(&announcement.instance) {
            if known.announcement.add(announcement.addresses) {
                known.visit.abort();
                known.visit = self.visits.spawn(visit(known.announcement.clone(), Duration::ZERO));
            }
        } else if self.known.len() < SERVERS {
            let visit = self.visits.spawn(visit(announcement.clone(), Duration::ZERO));
            let instance = announcement.instance.clone();
            self.known.insert(instance, Known { announcement, answer: None, visit });
        }
    }

    /// A server that did not answer is forgotten, until it is heard again.
    fn note(&mut self, id: Id, answer: Option<Answer>) {
        if answer.is_none() {
            self.known.retain(|_, known| known.visit.id() != id);
        } else if let Some(known) = self.known.values_mut().find(|known| known.visit.id() == id) {
            known.answer = answer;
            known.visit = self.visits.spawn(visit(known.announcement.clone(), REFRESH));
        }
    }

    /// A server that restarted between two visits is known twice, and listed once.
    fn list(&self) -> Vec<Nearby> {
        let answers = self.known.values().filter_map(|known| known.answer.as_ref());
        let sorted: BTreeMap<_, _> =
            answers.map(|(address, server)| ((&server.name, address), server)).collect();
        sorted.into_values().cloned().collect()
    }
}

async fn visit(announcement: Announcement, after: Duration) -> Option<Answer> {
    sleep(after).await;
    let Announcement { server, name, addresses, .. } = announcement;
    let ask = async {
        let (stream, address) = address::reach(&addresses).await.ok()?;
        let rooms = list_rooms(Link { stream: Box::new(stream), own: false }).await?;
        Some((interfaces::typed(address), rooms))
    };
    let (address, rooms) = timeout(VISIT_TIME, ask).await.ok()??;
    let name = if name.is_empty() { address.clone() } else { name };
    let place = Place::Remote { address: address.clone(), server: Some(server) };
    let outdated = rooms.as_ref().err().copied();
    let RoomList { rooms, lesson } = rooms.unwrap_or_default();
    Some((address, Nearby { name, place, rooms, lesson, outdated }))
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

    use hangmind_app::Outdated;
    use hangmind_protocol::{Hello, ServerId};
    use hangmind_server::{Config, Server};
    use tokio::io::AsyncWriteExt;
    use tokio::net::TcpSocket;

    use super::*;

    fn serve() -> (Server, SocketAddr) {
        let (listener, address) = address::listen("", Some(&"127.0.0.1".into()), 0).unwrap();
        let server = Server::start(Config::default(), None);
        server.listen(listener);
        (server, address)
    }

    fn announce(name: &str, addresses: &[SocketAddr]) -> Announcement {
        let instance = name.to_owned();
        let addresses = addresses.to_vec();
        Announcement { instance, server: ServerId(7), name: name.into(), addresses }
    }

    #[tokio::test]
    async fn a_server_is_listed_at_the_address_that_answers_until_it_stops() {
        let deaf = TcpSocket::new_v4().unwrap();
        deaf.bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let deaf = deaf.local_addr().unwrap();
        let (server, address) = serve();
        let heard = [announce("ghost", &[deaf]), announce("salon", &[deaf, address])];
        let mut lists = lists(stream::iter(heard).boxed());

        let place =
            Place::Remote { address: interfaces::typed(address), server: Some(ServerId(7)) };
        let salon = Nearby {
            name: "salon".into(),
            place,
            rooms: Vec::new(),
            lesson: false,
            outdated: None,
        };
        assert_eq!(lists.next().await, Some(vec![salon]));
        server.stop().await;
        assert_eq!(lists.collect::<Vec<_>>().await, [[]]);
    }

    #[tokio::test]
    async fn a_server_of_1_1_is_listed_as_needing_an_update() {
        let (listener, address) = address::listen("", Some(&"127.0.0.1".into()), 0).unwrap();
        let mut lists = lists(stream::iter([announce("salon", &[address])]).boxed());
        let old_server = async {
            let (mut socket, _) = listener.accept().await.unwrap();
            socket.write_all(&Hello { lowest: 1, highest: 2 }.to_bytes()).await.unwrap();
            socket
        };
        let (list, _socket) = tokio::join!(lists.next(), old_server);
        let [salon] = &list.unwrap()[..] else { panic!("not one server") };
        assert_eq!(salon.outdated, Some(Outdated::Server(2)));
    }

    #[tokio::test]
    async fn a_noisy_lan_is_followed_only_so_far() {
        let (_server, address) = serve();
        let heard = stream::empty().boxed().fuse();
        let mut watch = Watch { heard, known: HashMap::new(), visits: JoinSet::new() };
        (0..1000).for_each(|n| watch.hear(announce(&n.to_string(), &[address])));
        assert_eq!((watch.known.len(), watch.visits.len()), (SERVERS, SERVERS));
    }
}
