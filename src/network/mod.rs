//! Addresses, and reaching what is at them.

mod address;
mod interfaces;

pub(crate) use self::address::{Address, dial, like_before, listen, reach};
pub(crate) use self::interfaces::{ips_of, typed, ways_to};
