//! The pages over real HTTP, beside a real server, with a paused clock and no browser.

#![allow(clippy::unwrap_used)]

mod guards;
mod net;
mod places;
mod secrecy;
