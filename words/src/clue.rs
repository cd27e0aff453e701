//! Clues: keeping a word out of its own, and the other words that one stands for.

use std::collections::HashMap;

use crate::fold::is_accent;
use crate::line::one_line;
use crate::{Entry, Folding, Word, inflection, terms};

/// The length of the longest clue, in characters. A longer one is cut and ends with `…`.
pub const MAX_CLUE_CHARS: usize = 120;

const MASK: &str = "___";
/// A clue that more words share is a category, and none of them answers for another.
const MOST_ALIKE: usize = 5;

/// `clue` as it may be shown for `word`: one printable line of at most 120 characters, with `___`
/// wherever it held the word, whatever its article or ending. `None` if nothing else is left.
///
/// ```
/// use hangmind_words::{Word, safe_clue};
///
/// let clue = safe_clue("Ein Igel schläft.", &Word::parse("der Igel")?);
/// assert_eq!(clue.as_deref(), Some("Ein ___ schläft."));
/// assert_eq!(safe_clue("Closed", &Word::parse("close")?), None);
/// # Ok::<(), hangmind_words::WordError>(())
/// ```
pub fn safe_clue(clue: &str, word: &Word) -> Option<String> {
    Clue::new(clue, std::slice::from_ref(word)).text
}

/// A clue that is safe to show, and what it took to make it so.
pub(crate) struct Clue {
    pub(crate) text: Option<String>,
    pub(crate) is_cut: bool,
    pub(crate) is_masked: bool,
}

impl Clue {
    /// The one clue of all these `words`.
    pub(crate) fn new(clue: &str, words: &[Word]) -> Self {
        let (mut text, is_cut) = one_line(clue, MAX_CLUE_CHARS);
        let mut is_masked = false;
        for word in words {
            if let Some(masked) = masked(&text, word) {
                text = one_line(&masked, MAX_CLUE_CHARS).0;
                is_masked = true;
            }
        }
        let says_something = text.contains(|c: char| !"_ .,;!/-".contains(c));
        Self { text: says_something.then_some(text), is_cut, is_masked }
    }
}

/// Gives each of `entries` the other words of `list` that have its clue: `couch` for `sofa`.
pub fn add_other_answers<'e, 'l>(
    entries: impl IntoIterator<Item = &'e mut Entry>,
    list: impl IntoIterator<Item = (&'l str, Option<&'l str>)>,
) {
    let entries = Vec::from_iter(entries);
    let key = |clue: &str| clue.trim_end_matches('.').to_lowercase();
    let clues = entries.iter().filter_map(|it| it.clue.as_deref()).filter(|it| is_meaning(it));
    let mut alike = HashMap::<_, Vec<Word>>::from_iter(clues.map(|it| (key(it), Vec::new())));
    if alike.is_empty() {
        return;
    }
    for (spelling, clue) in list {
        if let Some(words) = clue.and_then(|clue| alike.get_mut(&key(clue)))
            && words.len() <= MOST_ALIKE
            && let Ok(word) = Word::parse(spelling)
            && !words.contains(&word)
        {
            words.push(word);
        }
    }
    for entry in entries {
        let words = entry.clue.as_deref().and_then(|clue| alike.get(&key(clue)));
        if let Some(words) = words.filter(|words| words.len() <= MOST_ALIKE) {
            // A twin would make a wrong accent right.
            let others = words.iter().filter(|it| it.folded() != entry.word.folded());
            entry.others = others.cloned().collect();
        }
    }
}

/// Whether `clue` says more than `noun` or `the ___`.
fn is_meaning(clue: &str) -> bool {
    let is_grammar = |word| ["article", "grammar", "class"].iter().any(|it| terms::is(it, word));
    !clue.split(|c: char| !c.is_alphabetic()).all(|word| word.is_empty() || is_grammar(word))
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_accent(c)
}

/// A run of letters in a clue, and the one other character that ends it.
struct Token<'a> {
    letters: &'a str,
    folded: String,
    end: &'a str,
}

/// `clue` with `___` wherever it holds `word`, or `None` if it does not.
pub(crate) fn masked(clue: &str, word: &Word) -> Option<String> {
    if clue.is_empty() {
        return None;
    }
    let forms = forms(word);
    let folded = Folding::default().cells(clue);
    if !forms.iter().any(|parts| folded.contains(inflection::root(parts[0]))) {
        return None;
    }
    let tokens = Vec::from_iter(clue.split_inclusive(|c| !is_letter(c)).map(|piece| {
        let letters = piece.trim_end_matches(|c| !is_letter(c));
        Token { letters, folded: Folding::default().cells(letters), end: &piece[letters.len()..] }
    }));
    let is_sentence = is_sentence(clue);
    let mut masked = String::new();
    let mut rest = &tokens[..];
    while let Some(token) = rest.first() {
        let is_here = |parts: &&Vec<&str>| {
            let fits = |(token, part): (&Token, &&str)| match parts.len() {
                1 if is_sentence => inflection::is_form(&token.folded, part),
                _ => inflection::is_plain_form(&token.folded, part),
            };
            parts.len() <= rest.len() && rest.iter().zip(*parts).all(fits)
        };
        let mut length = 1;
        if let Some(parts) = forms.iter().find(is_here) {
            length = parts.len();
            masked.push_str(MASK);
        } else if is_sentence && let Some(compound) = compound(token, &forms) {
            masked.push_str(&compound);
        } else {
            masked.push_str(token.letters);
        }
        masked.push_str(rest[length - 1].end);
        rest = &rest[length..];
    }
    (masked != clue).then_some(masked)
}

/// A translation such as `to dance` is no sentence, and may look much like its word.
fn is_sentence(clue: &str) -> bool {
    let counted =
        |part: &str| part.split_whitespace().skip_while(|word| terms::is("article", word)).count();
    clue.ends_with(['.', '!', '?']) || clue.split([',', ';', '/']).any(|part| counted(part) > 1)
}

/// The ways in which a clue may hold `word`, the longest first. Each has at least one part.
fn forms(word: &Word) -> Vec<Vec<&str>> {
    let folded = word.folded();
    let core = inflection::without_article(folded);
    let mut forms = vec![folded];
    if core != folded {
        forms.push(core);
    }
    forms.extend(inflection::without_particle(core));
    let parts =
        |form| Vec::from_iter(str::split(form, [' ', '-', '\'']).filter(|it| !it.is_empty()));
    forms.into_iter().map(parts).filter(|parts| !parts.is_empty()).collect()
}

/// `___man` for `snow` in `snowman`, and `foot___` for `ball`.
fn compound(token: &Token, forms: &[Vec<&str>]) -> Option<String> {
    let letters = Vec::from_iter(token.letters.chars());
    forms.iter().find_map(|parts| {
        let [part] = parts[..] else { return None };
        let range = inflection::within(&token.folded, part)?;
        // A letter such as ß is two cells, so the places do not carry over.
        if token.folded.chars().count() != letters.len() {
            return Some(MASK.into());
        }
        let before = String::from_iter(&letters[..range.start]);
        Some(format!("{before}{MASK}{}", String::from_iter(&letters[range.end..])))
    })
}
