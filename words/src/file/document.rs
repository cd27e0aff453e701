//! Telling other kinds of file from word files, so that a refusal can name them.

use super::Document;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The kind of file that starts with these bytes.
pub(super) fn by_signature(bytes: &[u8], extension: &str) -> Option<Document> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|start| bytes.starts_with(start));
    if starts(&[b"%PDF-"]) {
        Some(Document::Pdf)
    } else if starts(&[b"{\\rtf"]) {
        Some(Document::RichText)
    } else if starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"]) {
        Some(Document::Picture)
    } else if starts(&[b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"]) {
        Some(Document::Archive)
    } else if starts(&[b"\xd0\xcf\x11\xe0"]) {
        // Office uses this one container for all its old formats, and for whatever it encrypts.
        Some(match extension {
            "doc" | "docx" => Document::Word,
            "xls" => Document::OldExcel,
            "xlsx" | "xlsm" | "ods" => Document::Locked,
            _ => Document::Office,
        })
    } else {
        None
    }
}

/// The kind of file that decodes to `text`, if it is not plain text.
pub(super) fn by_text(text: &str) -> Option<Document> {
    let head: String = text.trim_start().chars().take(2048).collect();
    let head = head.to_ascii_lowercase();
    // Padding and color codes bring a few control characters into real lists.
    let is_odd = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    let controls = head.trim_end_matches('\0').chars().filter(is_odd).count();
    if controls >= 8 && controls * 25 > head.len() {
        Some(Document::Binary)
    } else if ["<!doctype", "<html", "<?xml", "<table"].iter().any(|tag| head.starts_with(tag)) {
        Some(Document::WebPage)
    } else {
        None
    }
}

/// The kind of zip file that has these members, given that it is not a workbook that we read.
pub(super) fn by_members(has: impl Fn(&str) -> bool) -> Document {
    if has("word/document.xml") {
        Document::Word
    } else if has("xl/workbook.bin") {
        Document::OldExcel
    } else if has("encrypted-package") {
        Document::Locked
    } else if ["content.xml", "[Content_Types].xml", "Index/Document.iwa"].into_iter().any(has) {
        Document::Office
    } else {
        Document::Archive
    }
}
