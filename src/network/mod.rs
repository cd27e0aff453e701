//! Addresses, and reaching what is at them.

mod address;
mod interfaces;

pub(crate) use self::address::{Address, CONNECT_TIME, dial, listen, reach};
pub(crate) use self::interfaces::{ips_of, typed, ways_to};
