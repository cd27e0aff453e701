//! Reading and writing the files that people name, without ever losing one.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use hangmind_client::{Phrase, phrase};
use hangmind_rules::save::MAX_BYTES;
use tempfile::NamedTempFile;

use crate::outcome::shown;

/// The start of a file: one byte more than the largest save, however long it goes on.
pub(crate) fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file that a person named. One that exists is replaced only if `is_ours`.
pub(crate) fn replace(
    path: &Path,
    bytes: &[u8],
    is_ours: impl FnOnce(Vec<u8>) -> bool,
) -> Result<(), Phrase> {
    let name = shown(path);
    if path.exists() && !(path.is_file() && read_bounded(path).is_ok_and(is_ours)) {
        return Err(phrase!(
            "{name} already holds something else, so it was left alone; choose another name.",
            "{name} contient déjà autre chose et n'a pas été modifié ; choisissez un autre nom."
        ));
    }
    write_atomically(path, bytes).map_err(|error| {
        let why = error.kind();
        phrase!(
            "{name} could not be written ({why}); check that its folder exists, or choose another.",
            "{name} n'a pas pu être écrit ({why}) ; vérifiez que son dossier existe, ou choisissez-en un autre."
        )
    })
}

/// Replaces the file at `path` whole, or leaves it as it was.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut file = NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
