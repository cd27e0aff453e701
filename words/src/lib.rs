//! Words for hangman: how one is played, the built-in lists, and the files that people bring.
//!
//! | Module | Job |
//! |---|---|
//! | `fold` | from a true spelling to the letters that are played: [`fold()`] |
//! | `word` | what may be played, [`Word`], and a list's [`Entry`] |
//! | `language` | the [`Language`]s that have lists |
//! | `unfit` | words that look unfit for children: [`is_unfit`] |
//! | [`builtin`] | the English and French lists, their themes and their credits |
//! | [`mod@file`] | word files in any encoding and layout, with an account of what was left out |

pub mod builtin;
pub mod file;
mod fold;
mod language;
mod unfit;
mod word;

pub use fold::fold;
pub use language::Language;
pub use unfit::is_unfit;
pub use word::{Entry, Word, WordError};
