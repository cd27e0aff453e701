//! The protocol, through its public interface.
//!
//! | Module | Job |
//! |---|---|
//! | `text` | what people type is safe to print |
//! | `codec`, `refusals` | frames, and refusals in them |
//! | `check` | views that do not hang together |
//! | `rules` | each rule by its name |
//! | `golden` | the bytes of the wire |
//! | `requests`, `answers`, `views` | the messages that those bytes stand for |

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod answers;
mod check;
mod codec;
mod golden;
mod practice;
mod pupils;
mod refusals;
mod requests;
mod rules;
mod text;
mod views;
