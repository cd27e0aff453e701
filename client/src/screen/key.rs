//! Keys as the game understands them, whatever the system and the keyboard.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Paste(String),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    /// A click on the row of a menu at this place, and which way it turns a value.
    Pick(usize, isize),
}

impl Key {
    pub(crate) fn of(event: KeyEvent) -> Option<Self> {
        // Windows also reports releases.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let held = |modifier| event.modifiers.contains(modifier);
        Some(match event.code {
            KeyCode::Char(c) => match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
                // Both at once are how Windows reports AltGr.
                (false, false) | (true, true) => Self::Char(c),
                (false, true) => return None,
                (true, false) => match c.to_ascii_lowercase() {
                    'h' => Self::Backspace,
                    'j' | 'm' => Self::Enter,
                    c => Self::Ctrl(c),
                },
            },
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::F(1) => Self::F1,
            _ => return None,
        })
    }
}

/// The digit on the key that typed `c`. On an AZERTY keyboard, digits would otherwise need Shift.
pub(crate) fn unshifted(c: char) -> char {
    match c {
        '&' => '1',
        'é' | 'É' => '2',
        '"' => '3',
        '\'' => '4',
        '(' => '5',
        // The second of each pair is on Belgian and Apple keyboards.
        '-' | '§' => '6',
        'è' | 'È' => '7',
        '_' | '!' => '8',
        'ç' | 'Ç' => '9',
        'à' | 'À' => '0',
        other => other,
    }
}
