//! From bytes to text with `\n` line ends. `chardetng` names the encoding; the rest is for the
//! files that version 1.0 read and that it cannot.

use std::{borrow::Cow, str};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{ImportError, ReadError};
use crate::Alphabet;

pub(super) const DOS: &str = "cp850";
pub(super) const REPAIRED: &str = "repaired";
pub(super) const MIXED: &str = "mixed";

/// The upper half of code page 850, which `encoding_rs` lacks.
const DOS_850: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// The text, and the name of its encoding.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&str>,
) -> Result<(Cow<'a, str>, &'static str), ImportError> {
    let marked = Encoding::for_bom(bytes).map(|(marked, _)| marked).or_else(|| utf16(bytes));
    // A file that was cut short in its last character is still UTF-8.
    let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| {
        error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii()
    });
    let (text, name) = match chosen.or(marked.or(is_utf8.then_some(UTF_8)).map(Encoding::name)) {
        _ if bytes.starts_with(b"\xff\xfe\0\0") => return Err(ReadError::UnknownEncoding.into()),
        Some(label) => read(bytes, label).ok_or_else(|| ImportError::NoEncoding(label.into()))?,
        None => legacy(bytes),
    };
    const ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = if text.contains(ENDS) {
        text.replace("\r\n", "\n").replace(ENDS, "\n").into()
    } else {
        text
    };
    Ok(repair(&text).map_or((text, name), |repaired| (repaired.into(), REPAIRED)))
}

fn read<'a>(bytes: &'a [u8], label: &str) -> Option<(Cow<'a, str>, &'static str)> {
    if [DOS, "ibm850", "850"].iter().any(|name| label.eq_ignore_ascii_case(name)) {
        let table = Vec::from_iter(('\0'..='\x7f').chain(DOS_850.chars()));
        return Some((bytes.iter().map(|&byte| table[usize::from(byte)]).collect(), DOS));
    }
    let (text, encoding, _) = Encoding::for_label_no_replacement(label.as_bytes())?.decode(bytes);
    Some((text, encoding.name()))
}

/// UTF-16 without a byte-order mark: in Latin text, every other byte is zero.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let mut orders = [(UTF_16LE, zeros(1), zeros(0)), (UTF_16BE, zeros(0), zeros(1))].into_iter();
    orders.find(|&(_, high, low)| high * 4 > head.len() && low * 8 < high).map(|(it, ..)| it)
}

/// Lines that were added in UTF-8 are kept as that.
fn legacy(bytes: &[u8]) -> (Cow<'_, str>, &'static str) {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let old = lines().filter(|line| str::from_utf8(line).is_err()).flatten().take(1 << 14);
    let old = Vec::from_iter(old.copied());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&old, false);
    // It knows neither Mac Roman nor MS-DOS, and can take a short western list for an eastern one.
    let names = [
        WINDOWS_1252.name(),
        detector.guess(None, Utf8Detection::Deny).name(),
        MACINTOSH.name(),
        DOS,
    ];
    let name =
        names.into_iter().min_by_key(|name| read(&old, name).map(|(text, _)| oddities(&text)));
    let name = name.unwrap_or(WINDOWS_1252.name());
    let is_added = |line: &[u8]| line.iter().any(|byte| matches!(byte, 0xc2 | 0xc3 | 0xc5 | 0xe2));
    let added = |line| str::from_utf8(line).ok().filter(|_| is_added(line));
    match read(bytes, name) {
        Some(whole) if lines().all(|line| added(line).is_none()) => whole,
        _ => {
            let lines =
                lines().filter_map(|it| added(it).map(Cow::from).or(Some(read(it, name)?.0)));
            (String::from_iter(lines).into(), MIXED)
        }
    }
}

/// How much of `text` no one language would write, and then how far it is from French or German,
/// which version 1.0 leant to. The scripts that cannot be played are let be.
fn oddities(text: &str) -> (usize, isize) {
    let chars = Vec::from_iter(format!(" {text} ").chars());
    let is_odd = |&[before, c, after]: &[char; 3]| match c {
        _ if c.is_ascii() => before > '~' && before.is_lowercase() && c.is_uppercase(),
        _ if !c.is_alphabetic() => c != '’' && before.is_alphabetic() && after.is_alphabetic(),
        'Α'.. => before.is_ascii_alphabetic() || after.is_ascii_alphabetic(),
        _ => before.is_lowercase() && c.is_uppercase(),
    };
    let is_free = |c: char| "‘’“”„«»–—…•·°€¿¡\u{a0}".contains(c) || (c.is_alphabetic() && c > 'ԯ');
    let others = Vec::from_iter(text.chars().filter(|&c| !c.is_ascii() && !is_free(c)));
    let unknown = |alphabet: &Alphabet| others.iter().filter(|&&c| !alphabet.knows(c)).count();
    let odd = chars.array_windows().filter(|three| is_odd(three)).count();
    let eastern =
        others.iter().map(|&c| isize::from(c > 'ÿ' && !"œŒ".contains(c)) - isize::from(c == 'é'));
    (2 * odd + Alphabet::all().iter().map(unknown).min().unwrap_or(0), eastern.sum())
}

/// Undoes a reading of UTF-8 as Windows-1252, if any line shows one.
fn repair(text: &str) -> Option<String> {
    let is_garbled = |text: &str| ["Ã", "Å", "Â", "â€", "ï»¿"].iter().any(|it| text.contains(it));
    let lines = is_garbled(text).then(|| text.split_inclusive('\n'))?.map(|line| {
        let (bytes, _, lossy) = WINDOWS_1252.encode(line);
        let original = str::from_utf8(&bytes).ok().filter(|_| !lossy && is_garbled(line));
        original.unwrap_or(line).to_owned()
    });
    Some(lines.collect()).filter(|repaired: &String| repaired != text)
}
