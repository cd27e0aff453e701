//! The same words in every encoding, with every kind of line end.

use hangmind_words::file::{self, Encoding};

use crate::{entries, skips};

const TEXT: &str = "élève\ncœur\nl’été";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_gives_the_same_spellings() {
    let marked = format!("\u{feff}{TEXT}");
    for (bytes, encoding) in [
        (TEXT.into(), Encoding::Utf8),
        (marked.clone().into(), Encoding::Utf8),
        (utf16(&marked, u16::to_le_bytes), Encoding::Utf16),
        (utf16(&marked, u16::to_be_bytes), Encoding::Utf16),
        (utf16(TEXT, u16::to_le_bytes), Encoding::Utf16),
        (utf16(TEXT, u16::to_be_bytes), Encoding::Utf16),
        (b"\xe9l\xe8ve\r\nc\x9cur\r\nl\x92\xe9t\xe9\r\n\x1a".into(), Encoding::Windows1252),
        (b"\x8el\x8fve\rc\xcfur\rl\xd5\x8et\x8e".into(), Encoding::MacRoman),
        ("ï»¿Ã©lÃ¨ve\ncÅ“ur\nlâ€™Ã©tÃ©".into(), Encoding::DoubleUtf8),
        (b"\xe9l\xe8ve\nc\xc5\x93ur\nl'\xc3\xa9t\xc3\xa9".into(), Encoding::Mixed),
    ] {
        let reading = file::parse(&bytes, "w.txt").unwrap();
        let spellings: Vec<_> = reading.entries.iter().map(|entry| entry.word.spelling()).collect();
        assert_eq!(spellings, ["élève", "cœur", "l'été"], "{encoding:?}");
        assert_eq!(reading.encoding, Some(encoding));
    }
}

#[test]
fn look_alike_encodings_are_told_apart() {
    for (bytes, words, encoding) in [
        (&b"\x82l\x8ave\ngar\x87on"[..], "ELEVE|GARCON", Encoding::Dos850),
        (b"\xc9L\xc8VE\nC\x8cUR", "ELEVE|COEUR", Encoding::Windows1252),
        (b"\x83L\xe9VE\nGAR\x82ON", "ELEVE|GARCON", Encoding::MacRoman),
        (b"aujourd\x92hui\nchat", "AUJOURD'HUI|CHAT", Encoding::Windows1252),
        (b"ni\xf1o\ncami\xf3n", "NINO|CAMION", Encoding::Windows1252),
        (b"comp\x97n\ncasa", "COMPON|CASA", Encoding::MacRoman),
        (b"\x82margea\nchat", "EMARGEA|CHAT", Encoding::Dos850),
        (b"st\x9ahnt\nKatze", "STOHNT|KATZE", Encoding::MacRoman),
        (b"CHAT\nCAF\xc9", "CHAT|CAFE", Encoding::Windows1252),
        (b"chat\ncaf\xe9", "CHAT|CAFE", Encoding::Windows1252),
        ("SÃO\nÂNE\nÅR".as_bytes(), "SAO|ANE|AR", Encoding::Utf8),
        // Cut short in its last letter, which must not become another.
        (b"th\xc3\xa9\ncaf\xc3", "THE", Encoding::Utf8),
    ] {
        let reading = file::parse(bytes, "w.txt").unwrap();
        assert_eq!((&*entries(&reading), reading.encoding), (words, Some(encoding)));
    }
}

#[test]
fn every_line_end_counts_one_line() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\x0b"] {
        let reading =
            file::parse(["chat", "", "x", "chien"].join(end).as_bytes(), "w.txt").unwrap();
        assert_eq!(entries(&reading), "CHAT|CHIEN");
        assert_eq!(skips(&reading), "3 NotAWord(TooShort)");
    }
}
