//! Whole files, read from the disk.

use std::fs;

use hangmind_words::file::{self, Layout, MAX_SKIPPED, ReadError, Remark};

use crate::{entries, fixture, skips};

#[test]
fn each_file_gives_its_expected_entries() {
    let table = fs::read_to_string(fixture("expected.tsv")).unwrap();
    let cases: Vec<_> = table.lines().skip(1).map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(cases.len(), 13);
    for (name, expected) in cases {
        let found = match file::read(&fixture(name)) {
            Err(ReadError::NothingPlayable { .. }) => Vec::new(),
            other => other.unwrap().entries,
        };
        let found: Vec<_> = found.iter().map(|entry| entry.word.folded()).collect();
        assert_eq!(found.join("|"), expected, "{name}");
    }
}

#[test]
fn every_line_of_a_messy_file_is_accounted_for() {
    let reading = file::read(&fixture("messy.txt")).unwrap();
    let texts: Vec<_> = reading.skipped.iter().map(|skip| (skip.line, &*skip.text)).collect();
    assert_eq!(texts, [(6, "ISO9000"), (7, "U.S.A."), (8, "micro-"), (9, "a"), (11, "чай")]);
    assert_eq!((reading.entries.len(), reading.duplicates, reading.skipped_total), (3, 1, 5));
    assert_eq!(reading.remarks, [Remark::Comments(2)]);
}

#[test]
fn kvtml_gives_hints_or_else_translations() {
    let reading = file::read(&fixture("animals.kvtml")).unwrap();
    assert_eq!(entries(&reading), "ZEBRE=Noir & blanc|CHEVAL=horse");
    assert_eq!(skips(&reading), "17 NotAWord(BadCharacter('2'))");
    assert_eq!(reading.layout, Layout::Kvtml);
}

#[test]
fn what_is_quoted_from_a_file_is_short_and_safe() {
    let text = format!("chat;a\x1b[2J\u{202e}b\n\x1b[31m{0};x\nchien;{0}\n", "é".repeat(200));
    let reading = file::parse(text.as_bytes(), "w.csv").unwrap();
    assert_eq!(entries(&reading), format!("CHAT=a�[2J�b|CHIEN={}…", "é".repeat(119)));
    assert_eq!(reading.skipped[0].text, format!("�[31m{}…", "é".repeat(54)));
    assert_eq!(skips(&reading), "2 NotAWord(BadCharacter('�'))");
    assert_eq!(reading.remarks, [Remark::CluesCut(1)]);
}

#[test]
fn unused_columns_are_reported() {
    let reading = file::parse(b"1;chat;cat;noun\n2;chien;dog;\n", "w.csv").unwrap();
    assert_eq!(reading.remarks, [Remark::UnusedColumns(1)]);
}

#[test]
fn skipped_lines_past_the_limit_are_still_counted() {
    let text = format!("chat\n{}", "x\n".repeat(MAX_SKIPPED + 5));
    let reading = file::parse(text.as_bytes(), "w.txt").unwrap();
    assert_eq!((reading.skipped.len(), reading.skipped_total), (MAX_SKIPPED, MAX_SKIPPED + 5));
}

#[test]
fn long_lists_are_read_to_the_end() {
    let words: Vec<_> =
        ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("z{a}{b}"))).collect();
    for separator in ["\n", ", ", ";", "\t", " "] {
        let reading = file::parse(words.join(separator).as_bytes(), "w.txt").unwrap();
        assert_eq!((reading.entries.len(), reading.skipped_total), (676, 0), "{separator:?}");
    }
    for separator in ["\n", ";\n"] {
        let text = words.join(separator) + ";the only clue";
        let reading = file::parse(text.as_bytes(), "w.txt").unwrap();
        assert!(entries(&reading).ends_with("|ZZY|ZZZ=the only clue"), "{separator:?}");
    }
}
