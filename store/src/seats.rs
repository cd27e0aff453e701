//! The seats that this machine holds in running matches on other servers, for Continue. Each is a
//! small file, so that two clients never write the same one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use hangmind_gradebook::Traces;
use hangmind_protocol::{Games, Name, RoomCode, ServerId, Text};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::files::write_atomically;
use crate::{DataFolder, EXPIRY, SeatName};

const FOLDER: &str = "seats";
/// Version 2 kept the names of a lesson's pupils under this key. A note that has it is rewritten.
const OLD_PLAYERS: &str = "players";

/// The way back to a seat. It is stored, so a change takes a migration.
#[derive(Serialize, Deserialize)]
pub struct SeatNote {
    /// The server's address, as it was typed.
    pub address: Text,
    /// The server, should its address change.
    #[serde(with = "as_text")]
    pub server: ServerId,
    /// The room.
    #[serde(with = "as_text")]
    pub room: RoomCode,
    /// Everyone at this keyboard.
    pub names: Vec<Name>,
    /// Whether they only watch.
    pub spectator: bool,
    /// When the last round that was seen here began.
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub seen: Timestamp,
    /// What the match plays.
    pub games: Games,
    /// That round.
    pub round: u8,
    /// The length of the match.
    pub rounds: u8,
    /// Everyone in the match, unless it is a lesson.
    #[serde(default)]
    pub seated: Vec<Name>,
}

impl SeatNote {
    /// The seat that it is about.
    pub fn seat(&self) -> Option<SeatName> {
        Some(SeatName::new(self.server, self.names.first()?))
    }

    fn read(path: &Path) -> Option<Self> {
        let table: toml::Table = fs::read_to_string(path).ok()?.parse().ok()?;
        let is_old = table.contains_key(OLD_PLAYERS);
        let note: Self = table.try_into().ok()?;
        if note.seen < Timestamp::now() - EXPIRY {
            let _ = fs::remove_file(path);
            return None;
        }
        if is_old {
            let _ = note.write(path);
        }
        Some(note)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let text = toml::to_string(self).map_err(io::Error::other)?;
        write_atomically(path, text.as_bytes())
    }
}

impl DataFolder {
    /// Those whose match the server may still keep. The others are deleted.
    pub fn seat_notes(&self) -> Vec<SeatNote> {
        let Ok(files) = fs::read_dir(self.path().join(FOLDER)) else { return Vec::new() };
        files.flatten().filter_map(|file| SeatNote::read(&file.path())).collect()
    }

    /// Replaces the note about `seat`.
    pub fn keep_seat_note(&self, seat: SeatName, note: &SeatNote) -> io::Result<()> {
        self.create()?;
        fs::create_dir_all(self.path().join(FOLDER))?;
        note.write(&self.seat_path(seat))
    }

    /// Deletes the note about `seat`, if there is one.
    pub fn remove_seat_note(&self, seat: SeatName) {
        let _ = fs::remove_file(self.seat_path(seat));
    }

    /// Deletes the notes that name `child`, and what a kill has left of one.
    pub(crate) fn forget_seat_notes(&self, child: &Traces) -> io::Result<()> {
        let Ok(files) = fs::read_dir(self.path().join(FOLDER)) else { return Ok(()) };
        for path in files.flatten().map(|file| file.path()) {
            let is_theirs = match SeatNote::read(&path) {
                Some(note) => note.names.iter().chain(&note.seated).any(|name| child.is_name(name)),
                None => fs::read_to_string(&path).is_ok_and(|text| child.is_in(&text)),
            };
            if is_theirs {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn seat_path(&self, seat: SeatName) -> PathBuf {
        self.path().join(FOLDER).join(seat.file()).with_extension("toml")
    }
}

/// Stores a value as it is displayed.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(super) fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(|_| de::Error::custom("unreadable text"))
    }
}
