//! The cases of `layouts.txt`: every layout, and the look-alikes that must not be taken for it.

use hangmind_words::file::Format;

use crate::{entries, import, skips};

pub(crate) struct Case {
    pub(crate) title: &'static str,
    pub(crate) text: String,
    pub(crate) expected: &'static str,
}

pub(crate) fn cases() -> impl Iterator<Item = Case> {
    cases_of(include_str!("../layouts.txt"))
}

pub(crate) fn cases_of(text: &'static str) -> impl Iterator<Item = Case> {
    text.split("\n=== ").skip(1).map(|case| {
        let (title, rest) = case.split_once('\n').expect("a title");
        let (text, expected) = rest.split_once("--> ").expect("a result");
        Case { title, text: text.replace('⇥', "\t"), expected: expected.trim_end() }
    })
}

fn outcome(text: &str, name: &str) -> String {
    let read = match import(text.as_bytes(), name) {
        Ok(read) => read,
        Err(error) => return format!("{error:?}"),
    };
    let column = |column: Option<usize>| column.map_or("-".into(), |it| it.to_string());
    let columns = format!("{} {}", column(read.word_column), column(read.clue_column));
    let layout = match (&read.format, read.word_column) {
        (Format::Text(None), _) => "Lines".into(),
        (Format::Text(Some(separator)), None) => format!("{separator:?} all"),
        (Format::Text(Some(separator)), Some(_)) => format!("{separator:?} {columns}"),
        (Format::Json, _) => format!("Json {columns}"),
        (other, _) => format!("{other:?}"),
    };
    format!("{layout} ¦ {} ¦ {}", entries(&read), skips(&read)).trim_end().to_owned()
}

#[test]
fn every_case_is_read_as_expected_whatever_its_line_ends() {
    assert!(cases().count() > 50);
    let mut failures = Vec::new();
    for Case { title, text, expected } in cases() {
        let (name, _) = title.split_once(',').unwrap();
        let forms = [text.trim_end().to_owned(), text.replace('\n', " \r\n") + "\r\n", text];
        let wrong = forms.iter().map(|text| outcome(text, name)).find(|found| found != expected);
        failures.extend(
            wrong.map(|found| format!("{title}\n  expected {expected}\n  found    {found}")),
        );
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
