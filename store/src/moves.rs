//! The latest moves, in plain files beside the database.
//!
//! Appending to a file outlasts a killed process as a commit does, at a small part of the cost, and
//! it needs no lock on the database. The database takes the moves in within a second, and their
//! file is deleted.
//!
//! A line is a match's id in hex, how many entries the match had before, and the entry as a save
//! has it: `00c0ffee00c0ffee 12 guess 1 A`. The count tells which lines the database has already.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use hangmind_rules::save;

use crate::Change;
use crate::lease::Lease;

/// A file's name is this, the lease of the process that writes it, a dot and a random part.
const PREFIX: &str = "hangmind.db-moves.";

/// Where one process appends its moves.
#[derive(Default)]
pub(crate) struct MoveFile {
    /// The folder, and how its files' names begin. `None` while every move must go to the database.
    place: Option<(PathBuf, String)>,
    file: Option<File>,
    appended: Appended,
    /// How much of the text is in a file, or has failed to get there.
    written: usize,
    failures: u64,
}

/// For moves that were added, and may not be written yet.
pub(crate) struct Receipt {
    failures: u64,
}

/// Moves that are in files, and not yet in the database.
#[derive(Default)]
pub(crate) struct Appended {
    text: String,
    pub(crate) files: Vec<PathBuf>,
}

impl MoveFile {
    /// Takes moves from now on, for the process that has the lease `writer`, or none.
    pub(crate) fn use_lease(&mut self, folder: &Path, writer: Option<&Lease>) {
        self.place = writer.map(|it| (folder.to_owned(), format!("{PREFIX}{}.", it.holder())));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.appended.text.is_empty()
    }

    /// Takes `changes` if they are all entries. Otherwise the database must.
    pub(crate) fn add(&mut self, changes: &[Change]) -> Option<Receipt> {
        self.place.as_ref()?;
        let before = self.appended.text.len();
        if self.add_lines(changes).is_none() {
            self.appended.text.truncate(before);
            return None;
        }
        Some(Receipt { failures: self.failures })
    }

    /// Writes all that anyone has added. Returns false if the moves of `receipt` may be in no file.
    pub(crate) fn write(&mut self, receipt: Receipt) -> bool {
        self.write_rest();
        receipt.failures == self.failures
    }

    fn write_rest(&mut self) {
        let start = std::mem::replace(&mut self.written, self.appended.text.len());
        if start < self.written && self.write_from(start).is_err() {
            self.failures += 1;
        }
    }

    fn add_lines(&mut self, changes: &[Change]) -> Option<()> {
        changes.iter().try_for_each(|change| {
            let Change::Entry { key, number, line } = change else { return None };
            write!(self.appended.text, "{key:016x} {number} {}", line.trim_start()).ok()
        })
    }

    fn write_from(&mut self, start: usize) -> io::Result<()> {
        let (folder, prefix) = self.place.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        // After a failure the file may end in half a line, so it is not put back.
        let mut file = match self.file.take() {
            Some(file) => file,
            None => {
                let created = tempfile::Builder::new().prefix(prefix).tempfile_in(folder)?;
                let (file, path) = created.keep()?;
                self.appended.files.push(path);
                file
            }
        };
        file.write_all(&self.appended.text.as_bytes()[start..])?;
        self.file = Some(file);
        Ok(())
    }

    pub(crate) fn files(&self) -> &[PathBuf] {
        &self.appended.files
    }

    /// All that was appended. The next move begins a new file.
    pub(crate) fn take(&mut self) -> Appended {
        self.write_rest();
        self.written = 0;
        self.file = None;
        std::mem::take(&mut self.appended)
    }
}

impl Appended {
    /// One change for each match, with all of its lines.
    pub(crate) fn changes(&self) -> impl Iterator<Item = Change> {
        let mut matches = BTreeMap::new();
        for (key, number, line) in lines(&self.text) {
            matches.entry(key).or_insert((number, String::new())).1.push_str(line);
        }
        matches.into_iter().map(|(key, (number, line))| Change::Entry { key, number, line })
    }
}

/// The moves that killed processes have left in a folder.
#[derive(Default)]
pub(crate) struct LeftMoves {
    lines: BTreeMap<(i64, usize), String>,
    pub(crate) files: Vec<PathBuf>,
}

impl LeftMoves {
    pub(crate) fn read(folder: &Path) -> Self {
        let mut left = Self::default();
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = file.file_name();
            let writer = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.split_once('.'));
            if writer.is_some_and(|(writer, _)| !Lease::is_held(folder, writer))
                && let Ok(bytes) = fs::read(file.path())
            {
                let text = String::from_utf8_lossy(&bytes);
                let found = lines(&text).map(|(key, number, line)| ((key, number), line.into()));
                left.lines.extend(found);
                left.files.push(file.path());
            }
        }
        left
    }

    /// The lines that follow `record`, the stored part of the match `key`, up to the first gap.
    /// A power cut can leave anything in a file, so there are none unless the rules accept them.
    pub(crate) fn after(&self, key: i64, record: &str) -> Option<String> {
        self.lines.range((key, 0)..=(key, usize::MAX)).next()?;
        let read = |more: &str| save::read([record, more, save::END].concat().as_bytes()).ok();
        let number = read("")?.entries().len();
        let lines = (number..).map_while(|number| self.lines.get(&(key, number)));
        let more: String = lines.map(String::as_str).collect();
        (!more.is_empty() && read(&more).is_some()).then_some(more)
    }
}

/// The match, the number and the text of each whole line.
fn lines(text: &str) -> impl Iterator<Item = (i64, usize, &str)> {
    text.split_inclusive('\n').filter(|line| line.ends_with('\n')).filter_map(|line| {
        let (key, rest) = line.split_once(' ')?;
        let (number, entry) = rest.split_once(' ')?;
        Some((u64::from_str_radix(key, 16).ok()?.cast_signed(), number.parse().ok()?, entry))
    })
}

/// For files whose moves the database has. One that another program holds open stays in `files`.
pub(crate) fn delete(files: &mut Vec<PathBuf>) {
    files.retain(|file| fs::remove_file(file).is_err() && file.exists());
}
