//! Addresses, and reaching what is at them.

mod address;
mod interfaces;

pub(crate) use self::address::{Address, dial, listen};
pub(crate) use self::interfaces::ways_to;
