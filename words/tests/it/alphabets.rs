//! Which alphabet a list is taken to be in.

use hangmind_words::Alphabet;

fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../alphabets.tsv").lines().filter_map(|line| line.split_once('\t'))
}

#[test]
fn a_list_is_offered_its_own_alphabet_if_it_has_letters_that_would_be_lost() {
    let mut failures = Vec::new();
    for alphabet in Alphabet::all() {
        assert!(samples().any(|(code, _)| code == alphabet.code()), "{}", alphabet.code());
        for (code, words) in samples().filter(|&(code, _)| code == alphabet.code()) {
            let is_needed = alphabet.extra_letters().any(|it| words.to_uppercase().contains(it));
            let proposed = Alphabet::proposed(words.split(' ')).map(Alphabet::code);
            let seen = Alphabet::of_words(words.split(' '), "en").map(Alphabet::code);
            if proposed != is_needed.then_some(code) || (code != "en" && seen != Some(code)) {
                failures.push(format!("{words}: offered {proposed:?}, seen as {seen:?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_stray_letter_or_too_few_words_bring_no_other_alphabet() {
    for words in ["árbol lápiz jardín camión música médico Dvořák", "käpp tör"] {
        let code = Alphabet::proposed(words.split(' ')).map(Alphabet::code);
        assert!(![Some("cs"), Some("de")].contains(&code), "{words}");
    }
}
