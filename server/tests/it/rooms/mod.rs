//! Rooms and the lobby as state machines: no runtime, no sockets, and a clock that is a value.

mod absence;
mod bots;
mod client;
mod conduct;
mod daily;
mod dictation;
mod door;
mod family;
mod keyboards;
mod lessons;
mod lists;
mod orders;
mod places;
mod play;
mod practice;
mod privacy;
pub(crate) mod random;
mod scene;
mod secrecy;
mod server;
