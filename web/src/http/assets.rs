//! The files in `assets/`. Their address changes with their contents, so browsers keep them for ever.

use std::sync::LazyLock;

use hyper::StatusCode;
use hyper::header::{CACHE_CONTROL, VARY};
use sha2::{Digest, Sha256};

use super::reply::{self, Reply};

macro_rules! file {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../../assets/", $name))),+) };
}

/// The script's modules go as one, each after those that it uses, so their names must not clash.
macro_rules! script {
    ($($more:literal)?) => {
        file!(
            "morph.js", "stream.js", "fit.js", "effects.js", "dialogs.js", "taps.js", "pegs.js",
            "wordmind.js", "input.js", "page.js" $(, $more)?
        )
    };
}

/// What every page has. A guest needs nothing else.
const STYLE: &str = file!(
    "theme.css",
    "base.css",
    "sheet.css",
    "dialog.css",
    "room.css",
    "seats.css",
    "waiting.css",
    "podium.css",
    "review.css",
    "games/board.css",
    "games/letters.css",
    "games/hangman.css",
    "games/picture.css",
    "games/mastermind.css",
    "games/wordmind.css",
    "motion.css"
);
const HOST_STYLE: &str =
    file!("owner.css", "pages.css", "report.css", "practice.css", "scorecard.css");

/// Each with its name, its type and its source.
const FILES: [(&str, &str, &str); 9] = [
    ("page.js", "text/javascript; charset=utf-8", script!()),
    ("projector.js", "text/javascript; charset=utf-8", script!("show.js")),
    ("voice.js", "text/javascript; charset=utf-8", file!("voice.js")),
    ("copy.js", "text/javascript; charset=utf-8", file!("copy.js")),
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("dark.css", "text/css; charset=utf-8", file!("dark.css")),
    ("projector.css", "text/css; charset=utf-8", file!("projector.css")),
    ("pages.css", "text/css; charset=utf-8", HOST_STYLE),
    ("icon.svg", "image/svg+xml", file!("icon.svg")),
];

static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let all = FILES.iter().fold(Sha256::new(), |hash, (.., text)| hash.chain_update(text));
    let hash = all.finalize();
    format!("/assets/{:08x}/", u32::from_be_bytes(std::array::from_fn(|index| hash[index])))
});

/// Each as it is sent: plain, and with gzip.
static PACKED: LazyLock<[(String, Option<Vec<u8>>); FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(name, _, source)| {
        let text = if name.ends_with(".css") {
            pack_style(source)
        } else if name.ends_with(".js") {
            pack_script(source)
        } else {
            pack(source)
        };
        let zipped = reply::gzip(&text);
        (text, zipped)
    })
});

/// Drops imports, comments and indentation, which the formatter keeps at the start of their lines.
fn pack(source: &str) -> String {
    let is_dropped = |line: &str| ["import ", "//", "/*"].iter().any(|it| line.starts_with(it));
    let mut in_comment = false;
    let lines = source.lines().map(str::trim).filter(|line| {
        let was_in_comment = in_comment;
        in_comment = (in_comment || line.starts_with("/*")) && !line.ends_with("*/");
        !was_in_comment && !line.is_empty() && !is_dropped(line)
    });
    lines.flat_map(|line| [line.trim_start_matches("export "), "\n"]).collect()
}

/// Also drops the spaces and line ends that part nothing. The formatter ends each statement with
/// a semicolon, and no comment follows code on its line.
fn pack_script(source: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let would_join = |a: char, b: char| (is_word(a) && is_word(b)) || (a == b && "+-/".contains(a));
    let mut script = String::new();
    let mut quote = None;
    let mut after_space = false;
    for next in pack(source).chars() {
        if quote.is_none() && next.is_whitespace() {
            after_space = true;
            continue;
        }
        if after_space && script.ends_with(|last| would_join(last, next)) {
            script.push(' ');
        }
        after_space = false;
        if quote == Some(next) && !script.ends_with('\\') {
            quote = None;
        } else if quote.is_none() && "\"'`".contains(next) {
            quote = Some(next);
        }
        script.push(next);
    }
    script
}

/// Also drops the spaces and line ends that the formatter puts around a rule's punctuation.
fn pack_style(source: &str) -> String {
    let mut style = pack(source).replace('\n', " ");
    let spaced = [(" { ", "{"), ("; } ", "}"), ("} ", "}"), ("; ", ";"), (": ", ":"), (", ", ",")];
    for (loose, tight) in spaced {
        style = style.replace(loose, tight);
    }
    style
}

/// Where they are, with both its slashes.
pub(super) fn folder() -> &'static str {
    &FOLDER
}

pub(super) fn find(path: &str, takes_gzip: bool) -> Option<Reply> {
    let wanted = path.strip_prefix(folder())?;
    let index = FILES.iter().position(|(name, ..)| *name == wanted)?;
    let (_, kind, _) = FILES[index];
    let (text, zipped) = &PACKED[index];
    let zipped = zipped.as_deref().filter(|_| takes_gzip);
    let mut found = reply::whole(StatusCode::OK, kind, zipped.unwrap_or(text.as_bytes()));
    reply::set(&mut found, CACHE_CONTROL, "max-age=31536000, immutable");
    reply::set(&mut found, VARY, "accept-encoding");
    Some(if zipped.is_some() { reply::zipped(found) } else { found })
}
