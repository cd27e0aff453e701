//! From text to a match, by playing its entries.

use hangmind_protocol::mastermind::{Code, color_of};
use hangmind_protocol::{BotLevel, Games, Keyword, SeatId, SeatKind, Settings, Text, WordsView};

use super::{Fault, MAX_BYTES, SaveError, VERSION, settings};
use crate::{Entry, Header, Match, Secret, hangman};

/// Reads a save. A byte order mark, CRLF, stray spaces, blank lines and `#` comments are fine.
pub fn read(bytes: &[u8]) -> Result<Match, SaveError> {
    if bytes.len() > MAX_BYTES {
        return Err(SaveError { line: 1, fault: Fault::TooLarge });
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (mut reader, mut last) = (Reader::Start, 1);
    for (line, number) in bytes.split(|&byte| byte == b'\n').zip(1..) {
        let words = str::from_utf8(line).ok().and_then(|line| shlex::split(line.trim()));
        let words =
            words.as_ref().map(|words| words.iter().map(String::as_str).collect::<Vec<_>>());
        if words.as_ref().is_none_or(|words| !words.is_empty()) {
            last = number;
            reader =
                reader.read(words.as_deref()).map_err(|fault| SaveError { line: last, fault })?;
        }
    }
    match reader {
        Reader::Done(game) => Ok(game),
        Reader::Start => Err(SaveError { line: last, fault: Fault::NotASave }),
        Reader::Header(_) | Reader::Entries(_) => {
            Err(SaveError { line: last, fault: Fault::CutShort })
        }
    }
}

/// The part of the save that the next line belongs to.
enum Reader {
    Start,
    Header(Header),
    Entries(Match),
    Done(Match),
}

impl Reader {
    /// `None` is a line that could not be split into words.
    fn read(self, words: Option<&[&str]>) -> Result<Self, Fault> {
        match (self, words) {
            (Self::Start, Some(["hangmind", "save", version])) => match version.parse() {
                Ok(VERSION) => {
                    let words = WordsView::BuiltIn("en".into());
                    Ok(Self::Header(Header::new(Settings::new(Games::Hangman), words)))
                }
                Ok(version) if version > VERSION => Err(Fault::Newer(version)),
                _ => Err(Fault::NotASave),
            },
            (Self::Start, _) => Err(Fault::NotASave),
            (Self::Done(_), _) | (_, None) => Err(Fault::Unreadable),
            (Self::Header(header), Some(["seat", ..])) => {
                Self::Entries(Match::new(header).map_err(Fault::Settings)?).read(words)
            }
            (Self::Header(mut header), Some(words)) => {
                header_line(&mut header, words).ok_or(Fault::Unreadable)?;
                Ok(Self::Header(header))
            }
            (Self::Entries(game), Some(["end"])) if game.rounds.is_empty() => {
                Err(Fault::Impossible)
            }
            (Self::Entries(game), Some(["end"])) => Ok(Self::Done(game)),
            (Self::Entries(mut game), Some(words)) => {
                game.apply(entry(words).ok_or(Fault::Unreadable)?)
                    .map_err(|_| Fault::Impossible)?;
                Ok(Self::Entries(game))
            }
        }
    }
}

fn header_line(header: &mut Header, words: &[&str]) -> Option<()> {
    match *words {
        ["match", id] => header.id = u64::from_str_radix(id, 16).ok()?,
        ["began", time] => header.began = time.parse().ok()?,
        ["list", name] => header.words = WordsView::BuiltIn(name.into()),
        ["words", name, language, count] => {
            let count = count.parse().ok()?;
            header.words = WordsView::Own { name: name.into(), language: language.into(), count };
        }
        ["reserve", ref word @ ..] => header.reserve.push(card(word)?),
        [name, value] => {
            let fields = settings::fields(&mut header.settings);
            fields.into_iter().find(|(known, _)| *known == name)?.1.set(value)?;
        }
        _ => return None,
    }
    Some(())
}

fn entry(words: &[&str]) -> Option<Entry> {
    let seat = |n: &str| Some(SeatId(n.parse::<u8>().ok()?.checked_sub(1)?));
    Some(match *words {
        ["seat", name] => Entry::Seat(name.parse().ok()?, SeatKind::Person),
        ["seat", name, "bot", level] => {
            Entry::Seat(name.parse().ok()?, SeatKind::Bot(BotLevel::from_keyword(level)?))
        }
        ["round"] => Entry::Round,
        ["deal", ref words @ ..] => Entry::Deal(secret(words)?),
        ["choose", n, ref words @ ..] => Entry::Choose(seat(n)?, secret(words)?),
        ["guess", n, guess] => Entry::Guess(seat(n)?, guess.into()),
        ["hint", n, hint] => Entry::Hint(seat(n)?, hint.into()),
        ["pass", n] => Entry::Pass(seat(n)?),
        ["skip", n] => Entry::Skip(seat(n)?),
        ["away", n] => Entry::Away(seat(n)?),
        ["back", n] => Entry::Back(seat(n)?),
        ["kick", n] => Entry::Kick(seat(n)?),
        ["reseat", n, name] => Entry::Reseat(seat(n)?, name.parse().ok()?),
        ["extra", n, attempts] => Entry::Extra(seat(n)?, attempts.parse().ok()?),
        ["end-round"] => Entry::EndRound,
        ["end-match"] => Entry::EndMatch,
        _ => return None,
    })
}

fn secret(words: &[&str]) -> Option<Secret> {
    match *words {
        ["word", ref word @ ..] => Some(Secret::Word(Box::new(card(word)?))),
        ["code", digits] => {
            let pegs: Vec<_> = digits.chars().map(color_of).collect::<Option<_>>()?;
            Code::new(&pegs).map(Secret::Code)
        }
        _ => None,
    }
}

fn card(words: &[&str]) -> Option<hangmind_words::Entry> {
    let (spelling, theme, clue) = match *words {
        [spelling] => (spelling, None, None),
        [spelling, "clue", clue] => (spelling, None, Some(clue)),
        [spelling, "theme", theme] => (spelling, Some(theme), None),
        [spelling, "theme", theme, "clue", clue] => (spelling, Some(theme), Some(clue)),
        _ => return None,
    };
    let theme = theme.map(|theme| Text::cut(theme, 40).to_string());
    Some(hangmind_words::Entry { theme, ..hangman::entry(spelling, clue)? })
}
