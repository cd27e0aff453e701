//! Copying through the terminal, which works over ssh too.

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;

/// The bytes that ask the terminal to copy `text`. It may ignore them, and never says so.
/// They are OSC 52, which tmux passes on only with `set -g set-clipboard on`.
pub(crate) fn request(text: &str) -> String {
    let mut bytes = String::new();
    // Writing to a `String` cannot fail.
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut bytes);
    bytes
}
