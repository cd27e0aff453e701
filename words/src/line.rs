//! People's text as one line that is safe to print.

use unicode_normalization::UnicodeNormalization;

use crate::fold::is_invisible;

/// Drops padding, including the NULs and the end-of-file mark of old exports.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '\0' | '\x1a'))
}

/// `c`, or U+FFFD if it could upset a terminal or disguise the text around it.
pub(crate) fn printable(c: char) -> char {
    let is_layout = matches!(c, '\u{61c}' | '\u{2028}'..='\u{202e}' | '\u{2061}'..='\u{206f}');
    let is_tag = matches!(c, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}');
    if c.is_control() || is_layout || is_tag { char::REPLACEMENT_CHARACTER } else { c }
}

/// `text` as one printable line of at most `limit` characters, and whether it had to be cut.
pub(crate) fn one_line(text: &str, limit: usize) -> (String, bool) {
    let mut line = Vec::new();
    // The joiner holds emoji together.
    for c in trim(text).chars().filter(|&c| c == '\u{200d}' || !is_invisible(c)).nfc() {
        if !c.is_whitespace() {
            line.push(printable(c));
        } else if line.last() != Some(&' ') {
            line.push(' ');
        }
        if line.len() > limit {
            return (line[..limit - 1].iter().chain(&['…']).collect(), true);
        }
    }
    (line.into_iter().collect(), false)
}
