//! Who is at the other end, and how many of them there are.

use std::collections::HashMap;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use parking_lot::Mutex;

/// The other end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peer {
    /// The program that runs the server. No limit applies to it, and it may save a running match.
    Host,
    Remote(SocketAddr),
}

impl Peer {
    /// An IPv4 peer is the same whether or not it came through an IPv6 socket.
    pub(crate) fn ip(self) -> Option<IpAddr> {
        match self {
            Self::Host => None,
            Self::Remote(address) => Some(address.ip().to_canonical()),
        }
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Host => f.write_str("host"),
            Self::Remote(address) => {
                SocketAddr::new(address.ip().to_canonical(), address.port()).fmt(f)
            }
        }
    }
}

/// Counts things, in all and by address.
#[derive(Clone, Default)]
pub(crate) struct Gate(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    all: u32,
    by_address: HashMap<Option<IpAddr>, u32>,
}

/// Which limit was reached.
pub(crate) enum Full {
    All,
    Address,
}

/// One counted thing, for as long as this lives.
pub(crate) struct Pass {
    gate: Gate,
    address: Option<IpAddr>,
}

impl Gate {
    /// What has no address is counted, and never refused.
    pub(crate) fn pass(&self, address: Option<IpAddr>, all: u32, each: u32) -> Result<Pass, Full> {
        let mut counts = self.0.lock();
        if address.is_some() && counts.all >= all {
            return Err(Full::All);
        }
        if address.is_some() && counts.by_address.get(&address).is_some_and(|&n| n >= each) {
            return Err(Full::Address);
        }
        counts.all += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Pass { gate: self.clone(), address })
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.lock().all
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.0.lock();
        counts.all -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.by_address.remove(&self.address)),
        }
    }
}
