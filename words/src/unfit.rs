//! Spotting words that a parent or a teacher would rather not see under the gallows.

use std::{collections::HashSet, sync::LazyLock};

use crate::{Word, fold};

static UNFIT: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lists = [include_str!("../lists/en/unfit.txt"), include_str!("../lists/fr/unfit.txt")];
    lists.into_iter().flat_map(str::lines).map(fold).collect()
});

/// Whether `word`, or a word within a phrase, looks unfit for children in English or in French.
///
/// This is a warning for an adult to judge, and no filter: it knows some hundreds of words, and an
/// innocent word in one language may be rude in the other.
///
/// ```
/// use hangmind_words::{Word, is_unfit};
///
/// assert!(is_unfit(&Word::parse("de l’alcool")?));
/// assert!(!is_unfit(&Word::parse("classroom")?));
/// # Ok::<(), hangmind_words::WordError>(())
/// ```
pub fn is_unfit(word: &Word) -> bool {
    // Not at hyphens: the halves of `pique-nique` are not words of their own.
    UNFIT.contains(word.folded())
        || word.folded().split([' ', '\'']).any(|part| UNFIT.contains(part))
}

/// Whether a pupil's `name` looks meant to be rude, in English or in French.
///
/// Unlike [`is_unfit`] this is a filter, so it errs on the side of real names: most words count
/// only where they stand alone.
///
/// ```
/// use hangmind_words::is_unfit_name;
///
/// assert!(["Big Ass", "xXfuckXx", "Sh1t", "MrPenis", "c o n n a r d"].map(is_unfit_name) == [true; 5]);
/// assert!(["Cassandra", "Dick", "Hancock", "Constance", "Yoshito"].map(is_unfit_name) == [false; 5]);
/// ```
pub fn is_unfit_name(name: &str) -> bool {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let typed = fold(&spaced);
    [typed.chars().map(undisguised).collect(), typed].iter().any(|text: &String| {
        let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()));
        let whole = words.concat();
        let is_listed = |word: &str| UNFIT.contains(word) || terms("alone").any(|it| it == word);
        let is_rude = |word: &str| {
            (1..=2).map(|most| shortened(word, most)).any(|it| is_listed(&it) && !is_real(&it))
        };
        let holds = |word: &str| {
            terms("within").any(|stem| (1..=2).any(|most| shortened(word, most).contains(&stem)))
        };
        // Letters set apart are one word, but a first and a last name that run together are not.
        let is_spelled_out = words.iter().filter(|word| word.chars().count() == 1).count() > 1;
        let mut words = words.iter().copied().chain(is_spelled_out.then_some(whole.as_str()));
        words.any(|word| is_rude(word) || holds(word))
    })
}

fn is_real(word: &str) -> bool {
    terms("real").any(|name| name == word)
}

fn terms(kind: &str) -> impl Iterator<Item = String> {
    let lines = include_str!("../data/names.tsv").lines();
    let line = lines.filter_map(move |line| line.strip_prefix(kind)?.strip_prefix('\t'));
    line.flat_map(|terms| terms.split(' ')).map(fold)
}

/// The letter that a digit or a sign stands in for.
fn undisguised(c: char) -> char {
    match c {
        '0' => 'O',
        '1' | '!' => 'I',
        '3' => 'E',
        '4' | '@' => 'A',
        '5' | '$' => 'S',
        '7' => 'T',
        c => c,
    }
}

/// `word` with each run of three or more of a letter cut to `most`. Real names have runs of two.
fn shortened(word: &str, most: usize) -> String {
    let letters = Vec::from_iter(word.chars());
    let runs = letters.chunk_by(|a, b| a == b);
    runs.flat_map(|run| if run.len() > 2 { &run[..most] } else { run }).collect()
}

#[test]
fn a_rude_name_is_unfit_in_any_disguise_and_a_real_one_that_holds_a_rude_word_is_not() {
    for name in ["Sh1t Head", "xXfuuuckXx", "c o n n a r d", "Mr Poop", "BigBitch"] {
        assert!(is_unfit_name(name), "{name}");
    }
    for name in
        ["Cassandra", "Dick", "Hancock", "Constance", "Yoshito", "Titouan", "de Beer", "Anaïs P."]
    {
        assert!(!is_unfit_name(name), "{name}");
    }
}
