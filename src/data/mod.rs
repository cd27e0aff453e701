//! What is on this machine's disk, as the app takes it: the store's data and errors put into
//! words, and the files that people name.
//!
//! | Module | Job |
//! |---|---|
//! | `settings`, `form` | the player's options, and what the last lesson's form held |
//! | `lists` | My words |
//! | `seats` | the seats that this machine holds on other servers |
//! | `store`, `trouble`, `history` | opening the database; saying what is wrong with it; its matches |
//! | `health` | what fails now, and what this run has lost or left out |
//! | `saves`, `wordfile`, `files` | saves and word files; reading and writing any file safely |
//! | `daily`, `bests` | the daily games, and personal bests |
//! | `classes` | a teacher's classes and marks |
//! | `export` | writing a report for this machine's spreadsheet |
//! | `time` | this machine's clock |

pub(crate) mod bests;
pub(crate) mod classes;
pub(crate) mod daily;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod health;
pub(crate) mod history;
pub(crate) mod lists;
pub(crate) mod saves;
pub(crate) mod seats;
pub(crate) mod settings;
pub(crate) mod store;
pub(crate) mod time;
pub(crate) mod trouble;
pub(crate) mod wordfile;
