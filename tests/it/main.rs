//! The real program, run as people and scripts run it.

mod cli;
mod program;
mod solve;
mod words;
