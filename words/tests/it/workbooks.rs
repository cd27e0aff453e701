//! .xlsx and .ods, and the other zip files that are mistaken for them.

use std::{
    error::Error,
    fs,
    io::{self, Cursor, Write},
};

use hangmind_words::file::{Document, Format, MAX_BYTES, ReadError, Remark};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{entries, fixture, import, import_fixture, skips};

pub(crate) type Members = Vec<(String, String)>;

pub(crate) fn unzip(name: &str) -> Result<Members, Box<dyn Error>> {
    let mut archive = ZipArchive::new(fs::File::open(fixture(name))?)?;
    let indices = 0..archive.len();
    let member = |index| {
        let file = archive.by_index(index)?;
        Ok((String::from_utf8(file.name_raw().to_vec())?, io::read_to_string(file)?))
    };
    indices.map(member).collect()
}

pub(crate) fn zip(members: &[(String, String)]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in members {
        writer.start_file(name, options)?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}

/// A fixture with `from` replaced throughout its XML.
pub(crate) fn edited(name: &str, from: &str, to: &str) -> Vec<u8> {
    let mut members = unzip(name).expect("a fixture");
    assert!(members.iter().any(|(_, text)| text.contains(from)), "{name} has no {from}");
    for (_, text) in &mut members {
        *text = text.replace(from, to);
    }
    zip(&members).expect("a zip in memory")
}

#[test]
fn the_words_are_found_past_a_sheet_of_notes_a_title_and_a_numbering_column() {
    for name in ["week.xlsx", "week.ods"] {
        let read = import_fixture(name);
        assert_eq!(entries(&read), "ELEVE=Va à l'école & apprend|COEUR=Il bat|GARCON");
        assert_eq!(skips(&read), "1 Title|3 Header|7 NotAWord(BadCharacter('2'))");
        assert_eq!(read.format, Format::Sheet(1));
        assert_eq!(read.sheets, ["Notes", "Semaine 3"]);
        assert_eq!((read.word_column, read.clue_column), (Some(3), Some(4)));
        assert_eq!(read.remarks, [Remark::OtherSheets(vec!["Notes".into()])]);
    }
}

#[test]
fn of_two_lists_the_first_is_read_unless_it_is_hidden() {
    let read = |from, to| entries(&import(&edited("week.xlsx", from, to), "w.xlsx").unwrap());
    assert_eq!(read("\"Notes\"", "\"Semaine 2\""), "BONJOUR|MERCI");
    let hidden =
        read(r#""Notes" sheetId="1" state="visible""#, r#""Old" sheetId="1" state="hidden""#);
    assert!(hidden.starts_with("ELEVE"));
}

#[test]
fn a_single_row_is_a_list() {
    assert_eq!(entries(&import_fixture("one-row.xlsx")), "OTTER|BADGER|SEA LION");
}

#[test]
fn a_far_cell_makes_no_grid() {
    let read = import_fixture("far-cell.xlsx");
    assert_eq!(entries(&read), "OTTER=Swims|BADGER=Digs");
    assert_eq!(skips(&read), "1048576 NoWord");
}

#[test]
fn repeated_cells_count_toward_the_size() {
    let filled = format!("\"16384\"><text:p>{}</text:p></table:table-cell>", "a".repeat(1000));
    let bytes = edited("week.ods", "\"16384\"/>", &filled);
    assert_eq!(import(&bytes, "w.ods").unwrap_err(), ReadError::TooLarge.into());
}

#[test]
fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let mut writer =
        ZipWriter::new_append(Cursor::new(fs::read(fixture("week.xlsx")).unwrap())).unwrap();
    writer.start_file("0", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    writer.write_all(&vec![0; MAX_BYTES as usize / 64]).unwrap();
    for copy in 1..=64 {
        writer.deep_copy_file("0", &copy.to_string()).unwrap();
    }
    let bytes = writer.finish().unwrap().into_inner();
    assert!(bytes.len() < 1 << 20);
    assert_eq!(import(&bytes, "w.xlsx").unwrap_err(), ReadError::TooLarge.into());
}

#[test]
fn a_broken_sheet_is_never_read_in_part() {
    for (name, from, to) in [
        ("week.xlsx", "</sheetData>", ""),
        ("week.xlsx", "r=\"C5\"", "r=\"ZZZZZZZZZZZZ99999999999\""),
        ("week.ods", "</office:document-content>", ""),
    ] {
        assert_eq!(
            import(&edited(name, from, to), name).unwrap_err(),
            ReadError::DamagedWorkbook.into(),
            "{from}"
        );
    }
}

#[test]
fn other_zip_files_are_named() {
    for (member, document) in [
        ("word/document.xml", Document::Word),
        ("content.xml", Document::Office),
        ("xl/workbook.bin", Document::OldExcel),
        ("mots.txt", Document::Archive),
    ] {
        let bytes = zip(&[(member.into(), "chat".into())]).unwrap();
        assert_eq!(import(&bytes, "w.xlsx").unwrap_err(), ReadError::Document(document).into());
    }
}
