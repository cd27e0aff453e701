//! The full screen, through a real pseudo-terminal.
#![cfg(unix)]

mod doors;
mod endings;
mod keeping;
mod lesson;
mod matches;
mod panics;
#[cfg(feature = "web")]
mod phones;
mod window;
mod words;
