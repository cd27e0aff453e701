//! The real program, run as people and scripts run it.

mod arrows;
mod cli;
mod crashes;
mod cuts;
mod keeping;
mod matches;
mod mistakes;
mod process;
mod program;
mod referee;
mod released;
mod solve;
mod words;
