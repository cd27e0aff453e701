//! Reading typed words as their page promises: commas part words, and a clue follows a semicolon.
//! In a file, either may be a column's edge.

use hangmind_protocol::Settings;
use hangmind_words::Word;

use crate::model::preview::{Choices, Preview};
use crate::{Lang, Phrase, RawWords, t};

/// What people put before a clue.
const CLUE_MARKS: [&str; 6] = [";", "\t", ":", "=", "|", " - "];
/// More words than this are a clue.
const LONGEST_PHRASE: usize = 3;

pub(super) fn read(text: &str, lang: Lang) -> Result<Preview, Phrase> {
    let read = |text: &str| {
        let typed = RawWords::unnamed(t!(lang, "mine-typed").into(), text.into());
        Preview::for_list(typed, with_clues_after_semicolons(text), Settings::default())
    };
    let as_typed = read(text)?;
    let count = |file: &Preview| file.import().words.count();
    let parted = parted_at_commas(text).and_then(|text| read(&text).ok());
    Ok(parted.filter(|parted| count(parted) > count(&as_typed)).unwrap_or(as_typed))
}

/// The number of a line such as `cat, dog; It barks`, whose clue may be for its last word or for all.
pub(super) fn line_with_doubtful_clue(text: &str) -> Option<usize> {
    let is_doubtful = |line: &str| {
        let (words, clue) = line.split_once(';').unwrap_or_default();
        words.contains(',')
            && has_only_words(words)
            && !clue.trim().is_empty()
            && !clue.contains(';')
    };
    text.lines().position(is_doubtful).map(|index| index + 1)
}

/// However much a clue looks like one more word.
fn with_clues_after_semicolons(text: &str) -> Choices {
    let most_in_a_line = text.lines().map(|line| line.matches(';').count()).max();
    if most_in_a_line != Some(1) || text.contains('\t') {
        return Choices::default();
    }
    Choices { separator: Some(";".into()), word_column: Some("1".into()), ..Choices::default() }
}

/// `text` with a word on each line, unless its commas are those of a table that was pasted.
fn parted_at_commas(text: &str) -> Option<String> {
    let is_list =
        |line: &&str| line.contains(',') && !CLUE_MARKS.iter().any(|mark| line.contains(mark));
    let lists = Vec::from_iter(text.lines().filter(is_list));
    // People put a space after their commas, and programs put none.
    let is_by_hand = lists.len() == 1 || lists.iter().any(|line| line.contains(", "));
    if !is_by_hand || !lists.iter().all(|line| has_only_words(line)) {
        return None;
    }
    let part = |line: &str| if is_list(&line) { line.replace(',', "\n") } else { line.into() };
    Some(Vec::from_iter(text.lines().map(part)).join("\n"))
}

fn has_only_words(line: &str) -> bool {
    let is_word = |item: &str| {
        let words = Vec::from_iter(item.split_whitespace());
        let has_capital = |word: &&str| word.starts_with(char::is_uppercase);
        // `It floats`, but not `New York`.
        let is_sentence = words.first().is_some_and(has_capital) && !words.iter().all(has_capital);
        words.len() <= LONGEST_PHRASE && !is_sentence && Word::parse(item).is_ok()
    };
    let mut items = line.split(',').map(str::trim).filter(|item| !item.is_empty());
    items.next().is_some_and(|first| Word::parse(first).is_ok()) && items.all(is_word)
}
