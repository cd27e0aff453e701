//! From bytes to text with `\n` line ends, whatever the encoding.

use std::{borrow::Cow, str};

use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Encoding, ReadError};

/// The upper half of code page 850, which `encoding_rs` lacks.
const DOS_850: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ\
    áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀\
    ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Encoding), ReadError> {
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(ReadError::UnknownEncoding);
    }
    let (text, encoding) = match encoding_rs::Encoding::for_bom(bytes).or_else(|| utf16(bytes)) {
        Some((marked, bom)) => {
            // Damage becomes U+FFFD, which no word may hold.
            let text = marked.decode_without_bom_handling(&bytes[bom..]).0;
            (text, if marked == UTF_8 { Encoding::Utf8 } else { Encoding::Utf16 })
        }
        None if is_utf8(bytes) => (UTF_8.decode_without_bom_handling(bytes).0, Encoding::Utf8),
        None => legacy(bytes)?,
    };
    let text = unify_line_ends(text);
    Ok(match repair(&text) {
        Some(repaired) => (repaired.into(), Encoding::DoubleUtf8),
        None => (text, encoding),
    })
}

/// Spots UTF-16 without a byte-order mark: in Latin text, every other byte is zero.
fn utf16(bytes: &[u8]) -> Option<(&'static encoding_rs::Encoding, usize)> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16LE, zeros(1), zeros(0)), (UTF_16BE, zeros(0), zeros(1))]
        .into_iter()
        .find(|&(_, high, low)| high * 4 > head.len() && low * 8 < high)
        .map(|(encoding, ..)| (encoding, 0))
}

/// Whether `bytes` are UTF-8, perhaps cut short in their last character.
fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes)
        .err()
        .is_none_or(|error| error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii())
}

/// Decodes the one-byte encoding that reads best, but keeps the lines that were added in UTF-8.
fn legacy(bytes: &[u8]) -> Result<(Cow<'_, str>, Encoding), ReadError> {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let old_lines = || lines().filter(|line| accented_utf8(line).is_none());
    if is_another_alphabet(bytes) {
        return Err(ReadError::UnknownEncoding);
    }
    let upper_half: Vec<u8> = (0x80..=0xff).collect();
    // The last wins a tie.
    let (mut encoding, table) = [
        (Encoding::Dos850, DOS_850.into()),
        (Encoding::MacRoman, MACINTOSH.decode_without_bom_handling(&upper_half).0),
        (Encoding::Windows1252, WINDOWS_1252.decode_without_bom_handling(&upper_half).0),
    ]
    .into_iter()
    .map(|(encoding, upper)| (encoding, ('\0'..='\x7f').chain(upper.chars()).collect::<Vec<_>>()))
    .max_by_key(|(_, table)| old_lines().map(|line| plausibility(line, table)).sum::<i64>())
    .ok_or(ReadError::UnknownEncoding)?;

    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        if let Some(line) = accented_utf8(line) {
            encoding = Encoding::Mixed;
            text.push_str(line);
        } else {
            text.extend(line.iter().map(|&byte| table[usize::from(byte)]));
        }
    }
    Ok((text.into(), encoding))
}

/// `line` as text, if it is UTF-8 with Latin accents or punctuation, which is hardly ever by chance.
fn accented_utf8(line: &[u8]) -> Option<&str> {
    let has_accents = line.iter().any(|byte| matches!(byte, 0xc2 | 0xc3 | 0xc5 | 0xcc | 0xe2));
    str::from_utf8(line).ok().filter(|_| has_accents)
}

/// Greek or Cyrillic in a one-byte encoding would pass for words made of accented letters.
fn is_another_alphabet(bytes: &[u8]) -> bool {
    let runs = || bytes.split(|&byte| byte < 0xc0).map(<[u8]>::len);
    !bytes.contains(&0) && runs().filter(|&run| run >= 4).sum::<usize>() * 2 > runs().sum()
}

/// How much `line` looks like a western European language when read through `table`.
fn plausibility(line: &[u8], table: &[char]) -> i64 {
    let mut previous = ' ';
    let mut score = 0;
    for &byte in line {
        let c = table[usize::from(byte)];
        score += match c {
            _ if c.is_ascii() && previous.is_ascii() => 0,
            _ if c.is_uppercase() && previous.is_lowercase() => -3,
            'é' => 3,
            'À'..='ÿ' | 'œ' | 'Œ' | '‘' | '’' | '“' | '”' | '«' | '»' => 2,
            '–' | '—' | '…' | '•' | '·' | '°' | '€' | '\u{a0}' => 2,
            _ => 0,
        };
        previous = c;
    }
    score
}

fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    const OTHERS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(OTHERS) {
        text.replace("\r\n", "\n").replace(OTHERS, "\n").into()
    } else {
        text
    }
}

/// Undoes a reading of UTF-8 as Windows-1252, if any line shows one.
fn repair(text: &str) -> Option<String> {
    const SIGNS: [&str; 5] = ["Ã", "Å", "Â", "â€", "ï»¿"];
    if !SIGNS.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let mut repaired = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (bytes, _, lossy) = WINDOWS_1252.encode(line);
        let original = str::from_utf8(&bytes).ok();
        let is_garbled = !lossy && SIGNS.iter().any(|sign| line.contains(sign));
        repaired.push_str(original.filter(|_| is_garbled).unwrap_or(line));
    }
    (repaired != text).then_some(repaired)
}
