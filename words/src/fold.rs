//! Folding: from a word's true spelling to the letters that are played.

use unicode_normalization::char::decompose_canonical;

/// Returns `text` as it is played: in upper case, without accents or cedillas.
///
/// Typographic apostrophes, hyphens and spaces become the plain ones. Any other character stays as
/// it is, so that the caller can refuse it.
///
/// ```
/// use hangmind_words::fold;
///
/// assert_eq!(fold("Cœur d’élève"), "COEUR D'ELEVE");
/// assert_eq!(fold("r2-ж"), "R2-ж");
/// ```
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars().map(plain) {
        if !is_accent(c) && !push_letters(&mut folded, c) {
            folded.push(c);
        }
    }
    folded
}

/// Appends the capitals that `c` is played as, and says whether it was a Latin letter.
pub(crate) fn push_letters(folded: &mut String, c: char) -> bool {
    let mut base = c;
    if !c.is_ascii() {
        decompose_canonical(c, |part| {
            if !is_accent(part) {
                base = part;
            }
        });
    }
    if base.is_ascii_alphabetic() {
        folded.push(base.to_ascii_uppercase());
        return true;
    }
    // Unicode gives these no decomposition.
    folded.push_str(match base {
        'œ' | 'Œ' => "OE",
        'æ' | 'Æ' => "AE",
        'ß' | 'ẞ' => "SS",
        'ø' | 'Ø' => "O",
        'ł' | 'Ł' | 'ŀ' | 'Ŀ' => "L",
        'đ' | 'Đ' | 'ð' | 'Ð' => "D",
        'þ' | 'Þ' => "TH",
        'ħ' | 'Ħ' => "H",
        'ŧ' | 'Ŧ' => "T",
        'ı' => "I",
        'ĳ' | 'Ĳ' => "IJ",
        'ﬀ' => "FF",
        'ﬁ' => "FI",
        'ﬂ' => "FL",
        'ﬃ' => "FFI",
        'ﬄ' => "FFL",
        'ﬅ' | 'ﬆ' => "ST",
        _ => return false,
    });
    true
}

/// The keyboard's form of a typographic apostrophe, hyphen or space.
pub(crate) fn plain(c: char) -> char {
    match c {
        '’' | '‘' | '‛' | 'ʼ' | 'ʻ' | '′' | '´' | '`' | '＇' => '\'',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        _ => c,
    }
}

/// Whether `c` is a combining accent or cedilla.
pub(crate) fn is_accent(c: char) -> bool {
    // U+034F sits among the accents, but draws nothing.
    matches!(c, '\u{300}'..='\u{34e}' | '\u{350}'..='\u{362}')
}

/// Whether `c` is one of the unseen marks that word processors and web pages leave in text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
