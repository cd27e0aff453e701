//! Files with groups, several tables and text that is no entry, and the doubts that they leave.

use std::fs;

use hangmind_words::Folding;
use hangmind_words::file::{self, Choices, Import, ImportError, MAX_GROUPS, Remark};

use crate::layouts::{Case, cases_of};
use crate::{fixture, import, import_fixture, workbooks};

pub(crate) fn cases() -> impl Iterator<Item = Case> {
    cases_of(include_str!("../structures.txt"))
}

/// As `<Week 1> cat=a pet|dog <Week 2> hen ¦ Kept 3`.
fn outcome(import: &Import) -> String {
    let mut text = String::new();
    let mut group = None;
    for row in import.rows() {
        if row.group != group {
            group = row.group;
            text += &format!(" <{}> ", group.unwrap_or_default());
        } else if !text.is_empty() {
            text.push('|');
        }
        text += row.spelling;
        text.extend(row.clue.map(|clue| format!("={clue}")));
    }
    for doubt in &import.doubts {
        text += &format!(" ¦ {:?}", doubt.kind);
        text.extend(doubt.places.iter().map(|place| format!(" {}", place.line)));
    }
    text.trim().into()
}

fn with(choices: Choices, bytes: &[u8]) -> Result<Import, ImportError> {
    file::import(bytes, "w.txt", &choices, Folding::default())
}

fn group(name: &str) -> Choices {
    Choices { group: Some(name.into()), ..Choices::default() }
}

#[test]
fn every_case_is_read_as_expected_whatever_its_line_ends() {
    assert!(cases().count() > 50);
    let mut failures = Vec::new();
    for Case { title, text, expected } in cases() {
        let (name, _) = title.split_once(',').unwrap();
        let forms = [text.replace('\n', " \r\n") + "\r\n", text];
        let mut found = forms.iter().map(|it| outcome(&import(it.as_bytes(), name).unwrap()));
        if let Some(found) = found.rfind(|found| found != expected) {
            failures.push(format!("{title}\n  expected {expected}\n  found    {found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_kind_of_file_gives_its_words_and_only_an_ambiguous_one_a_doubt() {
    let table = fs::read_to_string(fixture("kinds/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 18);
    for row in table.lines().skip(1) {
        let [name, words, clue, hidden, ambiguous] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let import = import_fixture(&format!("kinds/{name}"));
        let found = Vec::from_iter(import.words.spellings());
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.0)).join("|"), words, "{name}");
        if let Some((word, clue)) = clue.split_once('=') {
            assert!(found.contains(&(word, Some(clue))), "{name}: {found:?}");
        }
        for word in hidden.split('|').filter(|word| !word.is_empty()) {
            assert!(found.iter().all(|it| it.1.is_some_and(|it| !it.contains(word))), "{found:?}");
        }
        assert!(import.doubts.is_empty() || !ambiguous.is_empty(), "{name}: {:?}", import.doubts);
        assert_eq!(import.lost(), 0, "{name}");
    }
}

#[test]
fn headings_labels_and_blocks_are_groups() {
    for (name, groups) in [
        ("week-descriptions.md", &["Week 1", "Week 2"][..]),
        ("json-group-labels.json", &["w1 / long ee", "w2 / ai"]),
        ("side-by-side.xlsx", &["Lektion 1: Wetter", "Lektion 2: Schule"]),
        ("second-table-header.md", &["Cucina", "Giardino"]),
        ("ending-semicolon.txt", &["Unidade 1", "Unidade 2"]),
        ("short-header.csv", &[]),
    ] {
        assert_eq!(import_fixture(&format!("kinds/{name}")).groups, groups, "{name}");
    }
}

#[test]
fn a_group_is_read_alone_with_the_words_that_it_repeats() {
    let text = "Leçon 1\nchat\nR2D2\n\nLeçon 2\nours\nchat\nours\n".as_bytes();
    let whole = with(Choices::default(), text).unwrap();
    assert_eq!((whole.words.count(), whole.lost()), (2, 2));
    assert_eq!(whole.remarks, [Remark::Repeats(1)]);
    let second = with(group("lecon 2"), text).unwrap();
    assert_eq!(outcome(&second), "<Leçon 2> ours|chat");
    assert_eq!((second.skipped_total, second.duplicates_total), (0, 1));
    let unknown = with(group("3"), text).unwrap_err();
    assert_eq!(unknown, ImportError::NoGroup("3".into(), whole.groups));
}

#[test]
fn sheets_are_groups_but_only_one_is_read_unless_asked() {
    let book = workbooks::edited("week.xlsx", "\"Notes\"", "\"Semaine 2\"");
    let first = with(Choices::default(), &book).unwrap();
    assert_eq!(first.words.count(), 2);
    assert_eq!(first.remarks, [Remark::OtherSheets(vec!["Semaine 3".into()])]);

    let every_sheet = Choices { every_sheet: true, ..Choices::default() };
    let all = with(every_sheet.clone(), &book).unwrap();
    assert_eq!(all.groups, ["Semaine 2", "Semaine 3"]);
    assert_eq!((all.words.count(), all.skipped[0].sheet), (5, Some(1)));
    assert_eq!(with(group("semaine 3"), &book).unwrap().words.count(), 3);

    let with_notes = with(every_sheet, &fs::read(fixture("week.xlsx")).unwrap()).unwrap();
    assert_eq!(with_notes.words.count(), 3);
}

#[test]
fn a_choice_settles_a_doubt() {
    let no_header = Choices { header: Some(false), ..Choices::default() };
    let text = b"Suomi;Ruoka\nLeipa;Brod\n";
    assert_eq!(outcome(&with(no_header, text).unwrap()), "Suomi=Ruoka|Leipa=Brod");
    let phrases = Choices { separator: Some("none".into()), ..Choices::default() };
    assert_eq!(
        outcome(&with(phrases, b"big red bus\nold gray cat").unwrap()),
        "big red bus|old gray cat"
    );
    let first = Choices { word_column: Some("1".into()), ..Choices::default() };
    assert_eq!(
        outcome(&with(first, b"mesa;table;;vaca;cow\nsilla;chair;;oca;goose").unwrap()),
        "mesa=table|silla=chair"
    );
}

#[test]
fn a_rows_number_or_bullet_is_in_no_clue_and_names_no_column() {
    let swapped = |text: &str| {
        let choices = Choices {
            word_column: Some("2".into()),
            clue_column: Some("1".into()),
            ..Choices::default()
        };
        with(choices, text.as_bytes()).unwrap()
    };
    for [one, two] in [["1.", "3."], ["-", "-"], ["•", "•"], ["a.", "b."], ["1", "2"]] {
        let import = swapped(&format!("{one} island - île\n{two} ice cream - glace"));
        assert_eq!(outcome(&import), "île=island|glace=ice cream", "{one}");
        assert_eq!(import.columns, ["island", "île"]);
    }
    assert_eq!(outcome(&swapped("7 days;week\n12 months;year")), "week=7 days|year=12 months");
}

#[test]
fn groups_and_words_have_their_limits() {
    let text = String::from_iter((0..=MAX_GROUPS).map(|week| format!("Week {week}\ncat\n")));
    let read = with(Choices::default(), text.as_bytes()).unwrap();
    assert_eq!(read.groups.len(), MAX_GROUPS);
    assert_eq!(read.rows().last().unwrap().group, None);
    let few = Choices { most_words: Some(10), ..Choices::default() };
    assert_eq!(with(few, text.as_bytes()).unwrap_err(), ImportError::TooMany(10));
}
