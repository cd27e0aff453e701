//! From bytes to text, in whichever encoding an editor left a save.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Stands for bytes that mean nothing. Nothing in a match holds it, since `Text` drops it.
pub(super) const DAMAGE: char = '\0';

/// The text, with `\n` at the end of its lines.
pub(super) fn text(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let text = match encoding.decode_without_bom_handling(&bytes[mark..]) {
        (text, false) => text.into_owned(),
        (text, true) => text.replace(char::REPLACEMENT_CHARACTER, &DAMAGE.to_string()),
    };
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

/// Most of the accents decide, so that one bad byte does not garble every name.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if broken > sound { WINDOWS_1252 } else { UTF_8 }
}
