//! Reading and writing the files that people name, without ever losing one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hangmind_app::{Phrase, message};
use hangmind_rules::save::MAX_BYTES;
use hangmind_store::write_atomically;

use crate::outcome::shown;

/// No shell stands between a form and us, so `~` is ours to expand.
pub(crate) fn at_home(path: &Path) -> PathBuf {
    let inside = path.strip_prefix("~").ok().zip(std::env::home_dir());
    inside.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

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
    let explain = |error: io::Error| {
        if is_in_use(path, &error) {
            return message!("write-in-use", name);
        }
        message!("write-failed", name, why = error.kind())
    };
    if path.exists() && !(path.is_file() && is_ours(read_bounded(path).map_err(explain)?)) {
        return Err(message!("write-not-ours", name));
    }
    write_atomically(path, bytes).map_err(explain)
}

/// Returns true if `error` came of another program's holding the file open, as Excel does.
fn is_in_use(path: &Path, error: &io::Error) -> bool {
    /// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const HELD: [Option<i32>; 2] = [Some(32), Some(33)];
    if cfg!(windows) {
        // Replacing such a file is only "denied". Opening it gives the reason.
        let opened = File::options().read(true).write(true).open(path);
        return opened.is_err_and(|error| HELD.contains(&error.raw_os_error()));
    }
    // A Windows share says this.
    error.kind() == io::ErrorKind::ResourceBusy
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_another_program_holds_is_said_to_be_open() {
        const SHARE_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        std::fs::write(&path, "old").unwrap();
        for shared in [0, SHARE_READ] {
            let _held = File::options().write(true).share_mode(shared).open(&path).unwrap();
            let why = replace(&path, b"new", |_| true).unwrap_err();
            assert!(why.get(hangmind_app::Lang::English).contains("such as Excel"));
        }
    }
}
