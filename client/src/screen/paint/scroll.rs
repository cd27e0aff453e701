//! How far something too long has been scrolled.

use crate::screen::key::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scroll {
    /// The first item that is shown.
    pub(crate) top: usize,
    /// How many fit; only drawing finds this out.
    pub(crate) page: usize,
}

impl Scroll {
    pub(crate) fn key(&mut self, key: &Key) {
        self.top = match key {
            Key::Up | Key::Left => self.top.saturating_sub(1),
            Key::Down | Key::Right => self.top.saturating_add(1),
            Key::PageUp => self.top.saturating_sub(self.page.max(1)),
            Key::PageDown => self.top.saturating_add(self.page.max(1)),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => self.top,
        };
    }
}
