//! An address as people type it: listening on one, and calling one.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use futures_util::future::select_ok;
use hangmind_app::{Phrase, message, text};
use hangmind_protocol::Text;
use tokio::net::{TcpListener, TcpStream, lookup_host};
use tokio::time::{sleep, timeout};

/// Allows a round trip of five seconds.
const CONNECT_TIME: Duration = Duration::from_secs(7);
/// How long one address of a machine is tried alone, before the next is tried as well.
const HEAD_START: Duration = Duration::from_millis(100);

/// `host`, `host:port`, or an IPv6 address with or without brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    host: String,
    port: u16,
}

impl Address {
    pub(crate) fn parse(typed: &Text, default_port: u16) -> Result<Self, Phrase> {
        let (host, port) = match typed.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((host, "")) => (host, None),
            Some((host, rest)) => (host, Some(rest.strip_prefix(':').unwrap_or(""))),
            None => match typed.split_once(':') {
                Some((host, port)) if !port.contains(':') => (host, Some(port)),
                _ => (&**typed, None),
            },
        };
        let port = port.map_or(Some(default_port), |port| port.parse().ok());
        match port.filter(|_| !host.is_empty() && !host.contains([' ', '/', '[', ']'])) {
            Some(port) => Ok(Self { host: host.into(), port }),
            None => Err(message!("net-not-address", typed, default_port)),
        }
    }

    /// Whether it names this machine, as no other can reach it.
    pub(crate) fn is_loopback(&self) -> bool {
        self.host.parse().map_or(self.host == "localhost", |ip: IpAddr| ip.is_loopback())
    }

    fn unknown_host(&self) -> Phrase {
        let host = &self.host;
        message!("net-no-machine-called", host)
    }
}

/// Connects to one of a machine's `addresses`, preferring the earlier ones, and says which.
pub(crate) async fn reach(addresses: &[SocketAddr]) -> io::Result<(TcpStream, SocketAddr)> {
    if addresses.is_empty() {
        return Err(ErrorKind::NotFound.into());
    }
    let attempts = (0..).zip(addresses).map(|(rank, &address)| {
        Box::pin(async move {
            if rank > 0 {
                sleep(HEAD_START * rank).await;
            }
            let stream = TcpStream::connect(address).await?;
            let _ = stream.set_nodelay(true);
            Ok((stream, address))
        })
    });
    select_ok(attempts).await.map(|(reached, _)| reached)
}

/// Connects to a typed address, or says what to check.
pub(crate) async fn dial(address: &Address) -> Result<TcpStream, Phrase> {
    let Address { host, port } = address;
    let connect = async {
        let found: Vec<_> = lookup_host((&**host, *port)).await.into_iter().flatten().collect();
        if found.is_empty() {
            return Err(None);
        }
        reach(&found).await.map_err(|error| Some(error.kind()))
    };
    match timeout(CONNECT_TIME, connect).await {
        Ok(Ok((stream, _))) => Ok(stream),
        Ok(Err(None)) => Err(address.unknown_host()),
        Ok(Err(Some(ErrorKind::ConnectionRefused))) => {
            Err(message!("net-no-server-running", host, port))
        }
        Ok(Err(Some(_))) | Err(_) => Err(Phrase::new(|lang| text::unreachable(lang, host, *port))),
    }
}

/// Listens where `flag` was told to, or else on every address.
pub(crate) fn listen(
    flag: &str,
    typed: Option<&Text>,
    default_port: u16,
) -> Result<(TcpListener, SocketAddr), Phrase> {
    let bind = |socket| {
        let listener = hangmind_server::bind(socket)?;
        listener.local_addr().map(|bound| (listener, bound))
    };
    let Some(typed) = typed else {
        let every = |ip: IpAddr| bind(SocketAddr::new(ip, default_port));
        let bound = every(Ipv6Addr::UNSPECIFIED.into()).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse => Err(error),
            // IPv6 may be turned off.
            _ => every(Ipv4Addr::UNSPECIFIED.into()),
        });
        return bound.map_err(|error| cannot_listen(flag, "0.0.0.0", default_port, &error));
    };
    let address = Address::parse(typed, default_port)?;
    let found = (&*address.host, address.port).to_socket_addrs().into_iter().flatten();
    let socket = found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| address.unknown_host())?;
    bind(socket).map_err(|error| cannot_listen(flag, &address.host, address.port, &error))
}

/// Where to listen in place of `former`: there, if this machine still can. Otherwise on every address
/// unless that was loopback, and on any port if its own is taken.
pub(crate) fn like_before(former: SocketAddr) -> SocketAddr {
    let wider = if former.ip().is_loopback() { former.ip() } else { Ipv4Addr::UNSPECIFIED.into() };
    let same_ip = former.ip();
    let same_port = former.port();
    let choices = [(same_ip, same_port), (same_ip, 0), (wider, same_port), (wider, 0)];
    let mut choices = choices.into_iter().map(SocketAddr::from);
    choices.find(|&choice| hangmind_server::bind(choice).is_ok()).unwrap_or(former)
}

fn cannot_listen(flag: &str, host: &str, port: u16, error: &io::Error) -> Phrase {
    let other = port.checked_add(1).filter(|&next| next > 1024).unwrap_or(4265);
    let other =
        if host.contains(':') { format!("[{host}]:{other}") } else { format!("{host}:{other}") };
    match error.kind() {
        ErrorKind::AddrInUse => message!("net-port-already-use", port, flag, other),
        ErrorKind::AddrNotAvailable => message!("net-not-our-address", host, flag),
        _ => message!("net-port-failed", port, error, flag, other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_an_address_is_read() {
        let cases = [
            ("salon", Some(("salon", 4264))),
            ("10.0.0.2:80", Some(("10.0.0.2", 80))),
            ("fe80::1", Some(("fe80::1", 4264))),
            ("::", Some(("::", 4264))),
            ("[::1]", Some(("::1", 4264))),
            ("[fe80::1%2]:80", Some(("fe80::1%2", 80))),
            ("[::1]:0", Some(("::1", 0))),
            ("salon:port", None),
            ("salon:65536", None),
            ("[::1]80", None),
            ("http://salon", None),
            (":80", None),
        ];
        for (typed, expected) in cases {
            let expected = expected.map(|(host, port)| Address { host: host.into(), port });
            assert_eq!(Address::parse(&typed.into(), 4264).ok(), expected, "{typed}");
        }
    }
}
