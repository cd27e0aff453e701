//! What the app and the program around it give each other.

pub(crate) mod access;
pub(crate) mod computer;
pub(crate) mod gradebook;
pub(crate) mod launch;
pub(crate) mod lists;
pub(crate) mod machine;
pub mod nearby;
pub mod path;
pub(crate) mod place;
pub(crate) mod preferences;
pub(crate) mod recording;
