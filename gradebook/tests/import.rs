//! Class lists, as schools' systems export them and teachers type them.

use std::fs;
use std::path::Path;

use hangmind_gradebook::import::{Choices, ClassList, Doubt, LeftOut, ListError, MOST_ROWS};
use hangmind_protocol::FullName;

fn read(text: &str, choose: impl FnOnce(&mut Choices)) -> Result<ClassList, ListError> {
    let mut choices = Choices::default();
    choose(&mut choices);
    ClassList::read(text.as_bytes(), "5b.csv", "5B", &choices)
}

/// As `[Zoé] Roy|Petit [Léo] ¦ Columns`.
fn outcome(list: Result<ClassList, ListError>) -> String {
    let list = list.expect("a list");
    let marked = |name: &FullName| match name.strip_prefix(name.first()) {
        Some(rest) => format!("[{}]{rest}", name.first()),
        None => format!("{} [{}]", name.last(), name.first()),
    };
    let mut text = Vec::from_iter(list.pupils().iter().map(marked)).join("|");
    text.extend(list.doubts.iter().map(|doubt| format!(" ¦ {doubt:?}")));
    text
}

/// Each title, text and result.
fn cases() -> impl Iterator<Item = (&'static str, String, &'static str)> {
    include_str!("lists.txt").split("\n=== ").skip(1).map(|case| {
        let (title, rest) = case.split_once('\n').expect("a title");
        let (text, expected) = rest.split_once("--> ").expect("a result");
        (title, text.replace('⇥', "\t"), expected.trim_end())
    })
}

#[test]
fn every_case_is_read_as_expected_however_it_was_saved() {
    assert!(cases().count() > 40);
    let mut failures = Vec::new();
    for (title, text, expected) in cases() {
        let forms = [format!("\u{feff}{}", text.replace('\n', "\r\n")), text];
        let mut found = forms.iter().map(|text| outcome(read(text, |_| {})));
        if let Some(found) = found.find(|found| found != expected) {
            failures.push(format!("{title}\n  expected {expected}\n  found    {found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_kind_of_export_gives_its_pupils_with_no_doubt() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 13);
    for row in table.lines().skip(1) {
        let [file, pupils, ..] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let bytes = fs::read(folder.join(file)).unwrap();
        let list = ClassList::read(&bytes, file, "5B", &Choices::default()).unwrap();
        let names = list.pupils().into_iter().map(|it| format!("{} {}", it.first(), it.last()));
        assert_eq!(Vec::from_iter(names).join("|"), pupils, "{file}");
        assert_eq!(list.doubts, [], "{file}");
    }
}

#[test]
fn every_row_that_is_left_out_says_why() {
    let text = "Year 5\nName,Role,Class\nWren Ashby,Student,5B\nHedda Moss,Teacher,5B\n\
        Cosmo Pike,Student,5A\n,Student,5B\nTest Student,Student,5B\n";
    let rows = read(text, |_| {}).unwrap().rows;
    let reasons = Vec::from_iter(rows.iter().filter_map(|row| Some((row.line, row.left_out?))));
    let expected = [
        (1, LeftOut::Title),
        (2, LeftOut::Header),
        (4, LeftOut::Adult),
        (5, LeftOut::OtherClass),
        (6, LeftOut::NoName),
        (7, LeftOut::NoPupil),
    ];
    assert_eq!(reasons, expected);
}

#[test]
fn a_choice_settles_its_doubt() {
    let towns = "Paris,Roy,Zoé\nLyon,Petit,Léo\n";
    let columns = |it: &mut Choices| {
        it.name_column = Some("3".into());
        it.last_name_column = Some("2".into());
    };
    assert_eq!(outcome(read(towns, columns)), "[Zoé] Roy|[Léo] Petit");
    assert_eq!(outcome(read(towns, |it| it.name_column = Some("3".into()))), "[Zoé]|[Léo]");

    let classes = "Name,Class\nWren,4M\nCosmo,4P\n";
    assert_eq!(outcome(read(classes, |it| it.class_value = Some("4p".into()))), "[Cosmo]");
    assert_eq!(outcome(read(classes, |it| it.class_value = Some("all".into()))), "[Wren]|[Cosmo]");
    let unknown = ListError::NoClass("6A".into(), vec!["4M".into(), "4P".into()]);
    assert_eq!(read(classes, |it| it.class_value = Some("6A".into())), Err(unknown));

    let twice = "Emma\nMrs Moss\nEmma\n";
    assert_eq!(outcome(read(twice, |it| it.skip = vec![3])), "[Emma]");
    assert_eq!(outcome(read(twice, |it| it.keep = vec![2, 3])), "[Emma]|[Mrs] Moss|[Emma]");
    assert_eq!(read(twice, |it| it.skip = vec![9]), Err(ListError::NoRow(9)));
}

#[test]
fn what_is_too_long_is_refused_or_asked_about() {
    assert_eq!(read(&"Zoé\n".repeat(MOST_ROWS + 1), |_| {}), Err(ListError::TooLong));
    let list = read(&format!("Zoé\n{}\n", "a".repeat(81)), |_| {}).unwrap();
    assert_eq!(list.doubts, [Doubt::TooLong(vec![2])]);
}

#[test]
fn no_part_of_a_list_causes_a_panic() {
    for (_, text, _) in cases() {
        for (end, _) in text.match_indices(['\n', ';']).take(12) {
            for part in [&text[..end], &text[end..]] {
                let list = read(part, |it| it.file.header = (end % 3 == 0).then_some(true));
                assert!(list.is_ok_and(|it| it.rows.iter().all(|row| row.line > 0)), "{part}");
            }
        }
    }
}
