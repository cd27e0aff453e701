//! Text that people typed, in forms that are safe to print.

use std::convert::Infallible;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{Refusal, limits};

/// One line that any terminal or log shows as it is. It is sent as a string.
///
/// Control characters, direction overrides and other invisible characters are dropped when a
/// `Text` is made, and again when one is decoded, so neither side has to trust the other.
///
/// ```
/// # use hangmind_protocol::Text;
/// assert_eq!(&*Text::new(" nice\u{202e}\x07 one\r\n"), "nice one");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text(Arc<str>);

impl Text {
    /// Cleans `text`, and cuts it to [`limits::TEXT_CHARS`].
    pub fn new(text: &str) -> Self {
        Self::cut(text, limits::TEXT_CHARS)
    }

    /// Cleans `text`, and cuts it to `chars` characters.
    pub fn cut(text: &str, chars: usize) -> Self {
        if text.len() <= chars && text.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Self(text.into());
        }
        let mut marks = 0;
        let mut after_space = true;
        // Composed first, or the vowels of a decomposed Korean name would pass for invisible.
        let visible = text.nfc().filter_map(|c| match c.width() {
            _ if c.is_whitespace() => Some(' '),
            _ if is_unseen(c) => None,
            Some(0) => is_combining_mark(c).then_some(c),
            Some(_) => Some(c),
            None => None,
        });
        let tidy = visible.nfc().filter(|&c| {
            let is_mark = c.width() == Some(0);
            marks = if is_mark { marks + 1 } else { 0 };
            // A pile of marks spills over the lines around it.
            let keep = marks <= 2 && !(after_space && (is_mark || c == ' '));
            if keep {
                after_space = c == ' ';
            }
            keep
        });
        Self(tidy.take(chars).collect::<String>().trim_end().into())
    }
}

/// Whether `c` shows nothing of its own, although Unicode calls it a mark or gives it a width.
fn is_unseen(c: char) -> bool {
    match c {
        // Variation selectors change the width of what is before them; terminals disagree on how.
        '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => true,
        // Blanks, with which a name could look empty, or like someone else's.
        '\u{34f}' | '\u{115f}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}' => true,
        // Annotation controls.
        '\u{fff9}'..='\u{fffb}' => true,
        _ => false,
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        name.0.clone()
    }
}

impl FromStr for Text {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

/// A player's name: a [`Text`] that is not empty and fits in [`limits::NAME_WIDTH`] columns.
/// It is sent as a string.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Text);

impl Name {
    /// Whether `typed` is this name, in any letter case.
    pub fn is(&self, typed: &str) -> bool {
        // What is typed may fill a frame, and is compared with every name in a room.
        typed.len() <= limits::TEXT_CHARS && self.to_lowercase() == Text::new(typed).to_lowercase()
    }

    /// What two spellings of one pupil or class share: the letters and digits, without their case
    /// or accents.
    ///
    /// ```
    /// # use hangmind_protocol::Name;
    /// assert_eq!("Anne-Zoé".parse::<Name>()?.plain(), "annezoe");
    /// # Ok::<(), hangmind_protocol::Refusal>(())
    /// ```
    pub fn plain(&self) -> String {
        plain(self)
    }

    /// `text` as a name, cut short if it is too wide. `None` if nothing of it shows.
    pub fn cut(text: &str) -> Option<Self> {
        Some(Self::ending_in(&Text::new(text), "")).filter(|name| !name.is_empty())
    }

    /// The first of this name, "NAME 2", "NAME 3" and so on that `is_free`.
    pub fn or_numbered(self, is_free: impl Fn(&Self) -> bool) -> Self {
        let mut name = self.clone();
        let mut number = 1;
        while !is_free(&name) {
            number += 1;
            name = Self::ending_in(&self, &format!(" {number}"));
        }
        name
    }

    /// As much of `start` as fits before a short `end`.
    pub(crate) fn ending_in(start: &str, end: &str) -> Self {
        let mut start = start.to_owned();
        while start.width() + end.width() > limits::NAME_WIDTH && start.pop().is_some() {}
        Self(Text::from(start + end))
    }
}

/// The letters and digits of `text`, without their case or accents. See [`Name::plain`].
pub fn plain(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    let small = text.to_lowercase();
    let mut plain = String::new();
    for c in small.nfd() {
        match c {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            // The marks of other scripts are vowels, or make another letter.
            '\u{300}'..='\u{36f}' => {}
            c if c.is_alphanumeric() || is_combining_mark(c) => plain.push(c),
            _ => {}
        }
    }
    if plain.is_empty() { small } else { plain }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = Text::new(text);
        if (1..=limits::NAME_WIDTH).contains(&text.width()) {
            Ok(Self(text))
        } else {
            Err(Refusal::BadName { max: limits::NAME_WIDTH as u32 })
        }
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

/// A password or a chosen secret. It cannot be formatted, so it cannot slip into a log.
/// It is sent as a string.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hidden(String);

impl Hidden {
    /// Wraps what was typed.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// What was typed.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hidden(..)")
    }
}
