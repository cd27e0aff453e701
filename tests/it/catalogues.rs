//! The catalogues against the code that uses them, and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use hangmind_app::Lang;
use hangmind_protocol::Keyword;
use regex_lite::Regex;

type Names = BTreeSet<String>;

/// A message or one of its attributes.
#[derive(Default)]
struct Message {
    arguments: Names,
    /// With `_` for each argument.
    text: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let paths = entries.expect("a folder").map(|entry| entry.expect("a file").path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn source(folders: &[&str]) -> String {
    let all = folders.iter().flat_map(|folder| files(folder.as_ref()));
    let code = all.filter(|path| path.extension().is_some_and(|kind| kind == "rs"));
    let text: String = code.map(|path| fs::read_to_string(path).expect("UTF-8")).collect();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inner) } => {
                    self.note(inner)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.read(&variant.value));
                }
            }
        }
    }

    fn note(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
                self.text.push('_');
            }
            other => panic!("this test cannot follow {other:?}"),
        }
    }
}

fn catalogue(lang: Lang) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for path in files(&Path::new("app/locales").join(lang.keyword())) {
        let text = fs::read_to_string(&path).expect("UTF-8");
        let parsed = fluent_syntax::parser::parse(text.as_str());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.iter();
            let attributes = attributes.map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|it| (id.into(), it)).chain(attributes) {
                let mut read = Message::default();
                read.read(pattern);
                assert!(messages.insert(id.clone(), read).is_none(), "{id} stands twice");
            }
        }
    }
    messages
}

/// Each `t!` and `message!`, with the names of its arguments.
fn uses(source: &str) -> Vec<(String, Names)> {
    let call = Regex::new(r#"\b(?:t!\(\s*[\w.()]+,|message!\()\s*"([^"]+)""#).expect("a pattern");
    let read = |found: regex_lite::Captures<'_>| {
        let mut depth = 0;
        let mut quoted = false;
        let mut outer = String::new();
        for c in source[found.get(0).expect("a match").end()..].chars() {
            quoted ^= c == '"';
            match c {
                _ if quoted => {}
                ')' if depth == 0 => break,
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth -= 1,
                _ if depth == 0 => outer.push(c),
                _ => {}
            }
        }
        let names = outer.split(',').filter_map(|argument| argument.split_whitespace().next());
        (found[1].to_owned(), names.map(String::from).collect())
    };
    call.captures_iter(source).map(read).collect()
}

#[test]
fn every_language_has_every_message() {
    let english: Names = catalogue(Lang::English).into_keys().collect();
    for &lang in Lang::ALL {
        let other: Names = catalogue(lang).into_keys().collect();
        assert_eq!(Vec::from_iter(english.symmetric_difference(&other)), [""; 0], "{lang:?}");
    }
}

#[test]
fn every_use_names_a_message_and_gives_exactly_its_arguments() {
    let catalogues = Vec::from_iter(Lang::ALL.iter().map(|&lang| catalogue(lang)));
    let uses = uses(&source(&["app/src", "client/src", "web/src", "src"]));
    assert!(uses.len() > 500);
    for (id, given) in uses {
        let messages =
            catalogues.iter().map(|all| all.get(&id).unwrap_or_else(|| panic!("no {id}")));
        let wanted: Names = messages.flat_map(|message| message.arguments.clone()).collect();
        assert_eq!(given, wanted, "{id}");
    }
}

/// An id such as `flag-ssh` is put together at run time, from `flag-{name}` and a name in the code.
/// One of those that is missing fails the transcripts or the screens.
#[test]
fn every_message_is_used() {
    let code = source(&["app/src", "client/src", "web/src", "src", "protocol/src", "words/src"]);
    let named: Names = uses(&code).into_iter().map(|(id, _)| id).collect();
    let is_used = |id: &&String| {
        let stem = id.split('.').next().unwrap_or(id);
        let (family, name) = stem.split_once('-').unwrap_or((stem, ""));
        let is_quoted =
            || [format!("\"{name}\""), format!("\"/{name}")].iter().any(|it| code.contains(it));
        named.contains(*id) || (code.contains(&format!("\"{family}-{{")) && is_quoted())
    };
    let english = catalogue(Lang::English);
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !is_used(id))), [""; 0]);
}

#[test]
fn no_sentence_is_written_in_the_code() {
    let pair = Regex::new(r#"\b(tr|phrase)!\(\s*[\w.,\s]*"|\.pick\(\s*""#).expect("a pattern");
    assert_eq!(
        pair.find(&source(&["app/src", "client/src", "web/src", "src"]))
            .map(|found| found.as_str()),
        None
    );
}

#[test]
fn french_has_a_space_before_a_colon_but_where_scripts_rely_on_none() {
    const FOR_SCRIPTS: [&str; 6] = [
        "line-attempts-left",
        "line-choose-secret",
        "line-misses-left",
        "line-tried",
        "line-word",
        "prompt-guess",
    ];
    let tight = Regex::new(r"\S[:;?!](\s|$)").expect("a pattern");
    let mut french = catalogue(Lang::French);
    french.retain(|_, message| tight.is_match(&message.text));
    assert_eq!(Vec::from_iter(french.keys()), FOR_SCRIPTS);
}
