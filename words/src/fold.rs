//! Folding: from a word's true spelling to the letters that are played.

use std::borrow::Cow;

use unicode_normalization::char::{compose, decompose_canonical};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Alphabet;

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Returns `text` with its Latin letters as they are played by default: in upper case, without
/// accents or cedillas. A [`Folding`] does that for any script and any rules.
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
    for c in text.chars().map(plain).filter(|&c| !is_accent(c)) {
        match Script::of(c) {
            Some(Script::Latin) => Folding::default().letter(c, |cell, _| folded.push(cell)),
            _ => folded.push(c),
        }
    }
    folded
}

/// Which letters are one and the same in play. By default, case and accents make no difference.
///
/// ```
/// use hangmind_words::{Alphabet, Folding};
///
/// assert_eq!(Folding::default().cells("Añadió"), "ANADIO");
/// assert_eq!(Folding::default().tiles("Añadió"), "AÑADIÓ");
/// assert_eq!(Folding::new(Alphabet::named("es"), false).cells("Añadió"), "AÑADIO");
/// assert_eq!(Folding::new(None, true).cells("Añadió"), "AÑADIÓ");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    alphabet: Option<&'static Alphabet>,
    accents_count: bool,
}

impl Folding {
    /// Keeps the letters of `alphabet` apart and, if `accents_count`, every letter with a mark.
    pub fn new(alphabet: Option<&'static Alphabet>, accents_count: bool) -> Self {
        Self { alphabet, accents_count }
    }

    /// The same, with accents making no difference.
    pub fn without_accents(self) -> Self {
        Self { accents_count: false, ..self }
    }

    /// `text` as it is played, a character a cell. What is not a letter stays, as with [`fold`].
    pub fn cells(self, text: &str) -> String {
        self.spell(text, |cell, _| cell)
    }

    /// The cells of a whole word, but a sigma of the wrong form for its place stays as it was typed.
    /// A capital is right anywhere.
    ///
    /// ```
    /// let spelled = |word| hangmind_words::Folding::default().cells_with_sigmas(word);
    /// assert_eq!(["ήλιος", "ΗΛΙΟΣ", "μέσ' στο"].map(spelled), ["ΗΛΙΟΣ", "ΗΛΙΟΣ", "ΜΕΣ' ΣΤΟ"]);
    /// assert_eq!(["ήλιοσ", "θάλαςςα", "σ"].map(spelled), ["ΗΛΙΟσ", "ΘΑΛΑςςΑ", "Σ"]);
    /// ```
    pub fn cells_with_sigmas(self, text: &str) -> String {
        let cells = self.cells(text);
        if !cells.contains('Σ') || cells.trim() == "Σ" {
            return cells;
        }
        let mut sigmas = text.chars().filter(|c| matches!(c, 'Σ' | 'σ' | 'ς'));
        let mut cells = cells.chars().peekable();
        let mut spelled = String::new();
        while let Some(cell) = cells.next() {
            let ends_word = matches!(cells.peek(), None | Some(' ' | '-'));
            let typed = if cell == 'Σ' { sigmas.next() } else { None };
            spelled.push(match typed {
                Some('σ') if ends_word => 'σ',
                Some('ς') if !ends_word => 'ς',
                _ => cell,
            });
        }
        spelled
    }

    /// The same cells as they are shown, each with its accent.
    pub fn tiles(self, text: &str) -> String {
        self.spell(text, |_, tile| tile)
    }

    /// The letters to choose from for a word with these `cells`, in a list of this `language`.
    ///
    /// A word that its language cannot spell gets all of another alphabet, which tells less about
    /// it than one more key would.
    pub fn keys(self, language: &str, cells: &str) -> String {
        let letters = || cells.chars().filter(|cell| cell.is_alphabetic());
        let all = self.alphabet.or(Alphabet::named(language)).into_iter().chain(Alphabet::all());
        let mut all = all.map(|alphabet| self.cells(&[alphabet.letters, alphabet.marked].concat()));
        let fitting = all.find(|keys| letters().all(|letter| keys.contains(letter)));
        let mut keys = String::new();
        let script = letters().next().and_then(Script::of);
        let nearest = || self.cells(script.unwrap_or(Script::Latin).usual_alphabet().letters);
        for key in fitting.unwrap_or_else(nearest).chars().chain(letters()) {
            keys.extend((!keys.contains(key)).then_some(key));
        }
        if keys.is_ascii() { A_TO_Z.into() } else { keys }
    }

    fn spell(self, text: &str, pick: fn(char, char) -> char) -> String {
        let composed: Cow<str> =
            if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() };
        let mut spelled = String::with_capacity(text.len());
        for c in composed.chars().map(plain).filter(|&c| !is_accent(c)) {
            match Script::of(c) {
                Some(_) => self.letter(c, |cell, tile| spelled.push(pick(cell, tile))),
                None => spelled.push(c),
            }
        }
        spelled
    }

    /// Gives the cell and the tile of a letter, or of each part of one such as Œ.
    pub(crate) fn letter(self, c: char, mut push: impl FnMut(char, char)) {
        let tile = self.alphabet.map_or_else(|| capital(c), |alphabet| alphabet.capital(c));
        if tile.is_ascii() || (self.accents_count && !matches!(tile, 'Ĳ' | 'ﬀ'..='ﬆ')) {
            return push(tile, tile);
        }
        let is_own = |letter: char| {
            // In Cyrillic, a mark makes another letter, but for these.
            let is_cyrillic = ('Ѐ'..='ԯ').contains(&letter) && !"ЁЀЍ".contains(letter);
            is_cyrillic || self.alphabet.is_some_and(|alphabet| alphabet.letters.contains(letter))
        };
        let mut cell = tile;
        decompose_canonical(tile, |part| {
            if is_accent(part) {
                cell = compose(cell, part).filter(|&marked| is_own(marked)).unwrap_or(cell)
            } else {
                cell = capital(part)
            }
        });
        match in_a_to_z(cell).filter(|_| !is_own(cell)) {
            None => push(cell, tile),
            Some(parts) => {
                parts.chars().for_each(|it| push(it, if parts.len() > 1 { it } else { tile }))
            }
        }
    }
}

/// The scripts that can be played. A word is in one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Script {
    /// A, B, C.
    Latin,
    /// Α, Β, Γ.
    Greek,
    /// А, Б, В.
    Cyrillic,
}

impl Script {
    /// That of `c`, if it is a letter that can be played.
    pub fn of(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then_some(Self::Latin);
        }
        let mut base = c;
        decompose_canonical(c, |part| base = if is_accent(part) { base } else { capital(part) });
        match base {
            _ if !base.is_alphabetic() || c == 'µ' => None,
            'A'..='Z' | 'À'..='ɏ' | 'ﬀ'..='ﬆ' => Some(Self::Latin),
            'Α'..='Ω' => Some(Self::Greek),
            'Ѐ'..='ԯ' => Some(Self::Cyrillic),
            _ => None,
        }
    }

    fn usual_alphabet(self) -> &'static Alphabet {
        Alphabet::named(["en", "el", "ru"][self as usize]).unwrap_or(&Alphabet::all()[0])
    }
}

/// A letter such as ß, whose capital is two, stays as it is.
pub(crate) fn capital(c: char) -> char {
    let mut upper = c.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some('ẞ'), _) => 'ß',
        (Some(capital), None) => capital,
        _ => c,
    }
}

/// For the letters that Unicode gives no decomposition.
fn in_a_to_z(capital: char) -> Option<&'static str> {
    Some(match capital {
        'Œ' => "OE",
        'Æ' => "AE",
        'ß' => "SS",
        'Ø' => "O",
        'Ł' | 'Ŀ' => "L",
        'Đ' | 'Ð' => "D",
        'Þ' => "TH",
        'Ħ' => "H",
        'Ŧ' => "T",
        'Ĳ' => "IJ",
        'ﬀ' => "FF",
        'ﬁ' => "FI",
        'ﬂ' => "FL",
        'ﬃ' => "FFI",
        'ﬄ' => "FFL",
        'ﬅ' | 'ﬆ' => "ST",
        _ => return None,
    })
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
