//! Word files on disk.

use std::fs;
use std::path::{Path, PathBuf};

use hangmind_app::text::wordfile::failure;
use hangmind_app::{Phrase, RawWords};
use hangmind_words::file::{self, Choices};

use crate::outcome::shown;

pub(crate) fn open(path: &Path) -> Result<RawWords, Phrase> {
    let bytes = file::load(path).map_err(|error| failure(&shown(path), &error.into()))?;
    let name = shown(path.file_name().map_or(path, Path::new));
    Ok(RawWords { name, path: shown(path), bytes: bytes.into(), choices: Choices::default() })
}

/// The files here that may hold words, those with the usual names first.
pub(crate) fn in_current_folder() -> Vec<PathBuf> {
    const USUAL: [&str; 2] = ["mots.txt", "words.txt"];
    const KINDS: [&str; 8] = ["txt", "csv", "tsv", "xlsx", "ods", "kvtml", "dic", "json"];
    const MOST: usize = 30;
    let names = fs::read_dir(".").into_iter().flatten().flatten().map(|entry| entry.file_name());
    let is_list = |path: &PathBuf| {
        let kind = path.extension().unwrap_or_default();
        KINDS.iter().any(|known| kind.eq_ignore_ascii_case(known)) && path.is_file()
    };
    let mut files: Vec<_> = names.map(PathBuf::from).filter(is_list).collect();
    files.sort_by_cached_key(|path| {
        (!USUAL.iter().any(|usual| path.as_os_str().eq_ignore_ascii_case(usual)), path.clone())
    });
    files.truncate(MOST);
    files
}
