//! The server, through its real codec. The clock is paused except where sockets or locks matter.

#![cfg(test)]

mod absence;
mod bots;
mod client;
mod conduct;
mod door;
mod family;
mod fixtures;
mod lessons;
mod limits;
mod orders;
mod places;
mod play;
mod random;
mod scene;
mod secrecy;
mod store;
mod versions;
