//! The server. The tests in `rooms` need no runtime. The others run its tasks, on a paused clock
//! except where sockets or locks matter.

#![cfg(test)]

mod client;
mod connections;
mod device;
mod journal;
mod lessons_stored;
mod limits;
mod older;
mod patches;
mod rooms;
mod samples;
mod scene;
mod store;
mod terms;
