//! Word lists and word files for hangmind.

pub mod builtin;
mod fold;
mod language;
mod word;

pub use fold::fold;
pub use language::Language;
pub use word::{Entry, Word, WordError};
