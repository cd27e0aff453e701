//! The crate's tests, through its public API.

mod any_bytes;
mod builtin;
mod encodings;
mod files;
mod imports;
mod layouts;
mod refusals;
mod word;
mod workbooks;

use std::path::{Path, PathBuf};

use hangmind_words::file::Reading;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)
}

/// The entries as `FOLDED=clue|FOLDED`.
fn entries(reading: &Reading) -> String {
    let entries = reading.entries.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word.folded()),
        None => entry.word.folded().to_owned(),
    });
    entries.collect::<Vec<_>>().join("|")
}

/// The skipped lines as `1 Title|4 NotAWord(TooShort)`.
fn skips(reading: &Reading) -> String {
    let skips = reading.skipped.iter().map(|skip| format!("{} {:?}", skip.line, skip.reason));
    skips.collect::<Vec<_>>().join("|")
}
