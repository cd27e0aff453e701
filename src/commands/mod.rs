//! What each command does.

pub(crate) mod manual;
pub(crate) mod solve;
pub(crate) mod words;
