//! The files in `assets/`. Their address changes with their contents, so browsers keep them for ever.

use std::io::Read;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::GzEncoder;
use hyper::StatusCode;
use hyper::header::{CACHE_CONTROL, CONTENT_ENCODING, VARY};
use sha2::{Digest, Sha256};

use super::reply::{self, Reply};

macro_rules! file {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../../assets/", $name))),+) };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each with its name, its type and its text.
const FILES: [(&str, &str, &str); 8] = [
    ("page.js", SCRIPT, file!("page.js")),
    ("stream.js", SCRIPT, file!("stream.js")),
    ("morph.js", SCRIPT, file!("morph.js")),
    ("input.js", SCRIPT, file!("input.js")),
    ("pegs.js", SCRIPT, file!("pegs.js")),
    ("effects.js", SCRIPT, file!("effects.js")),
    ("style.css", "text/css; charset=utf-8", file!("base.css", "room.css", "boards.css")),
    ("icon.svg", "image/svg+xml", file!("icon.svg")),
];

static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let all = FILES.iter().fold(Sha256::new(), |hash, (.., text)| hash.chain_update(text));
    format!("/assets/{:.8x}/", all.finalize())
});

static ZIPPED: LazyLock<[Option<Vec<u8>>; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(.., text)| {
        let mut zipped = Vec::new();
        GzEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut zipped).ok()?;
        Some(zipped)
    })
});

/// Where they are, with both its slashes.
pub(super) fn folder() -> &'static str {
    &FOLDER
}

pub(super) fn find(path: &str, takes_gzip: bool) -> Option<Reply> {
    let wanted = path.strip_prefix(folder())?;
    let index = FILES.iter().position(|(name, ..)| *name == wanted)?;
    let ((_, kind, text), zipped) = (FILES[index], ZIPPED[index].as_deref().filter(|_| takes_gzip));
    let mut found = reply::whole(StatusCode::OK, kind, zipped.unwrap_or(text.as_bytes()));
    reply::set(&mut found, CACHE_CONTROL, "max-age=31536000, immutable");
    reply::set(&mut found, VARY, "accept-encoding");
    if zipped.is_some() {
        reply::set(&mut found, CONTENT_ENCODING, "gzip");
    }
    Some(found)
}
