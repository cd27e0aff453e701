//! Letters typed on Windows by their number, as Alt+0201 is É.
//!
//! crossterm reports one as the release of a key, and nothing else sets it apart from other
//! releases. So it is known by there being no key down.

use crossterm::event::{Event, KeyCode, KeyEventKind};

#[derive(Default)]
pub(super) struct AltCodes {
    /// The characters of the keys that are down, the oldest first.
    down: Vec<char>,
}

impl AltCodes {
    /// `event`, with an Alt code turned into a press.
    pub(super) fn mend(&mut self, event: Event) -> Event {
        let Event::Key(mut key) = event else { return event };
        let KeyCode::Char(c) = key.code else { return event };
        let place = self.down.iter().position(|&down| down == c);
        match (key.kind, place) {
            (KeyEventKind::Release, _) if self.down.is_empty() => {
                // A key that was down before the game began is no letter of that kind.
                if c.is_alphabetic() && !c.is_ascii() {
                    key.kind = KeyEventKind::Press;
                }
            }
            // Shift and dead keys make a key come up as another character than it went down as.
            (KeyEventKind::Release, _) => drop(self.down.remove(place.unwrap_or(0))),
            (_, None) => self.down.push(c),
            (_, Some(_)) => {}
        }
        Event::Key(key)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn only_a_release_with_no_key_down_types_a_letter() {
        let cases = [
            ("-É", "É"),
            ("+a -a -É -É", "aÉÉ"),
            ("+é -é", "é"),
            ("+é +é +é -é -ñ", "éééñ"),
            ("+É -é", "É"),
            ("-^ +ê -e -É", "êÉ"),
            ("+a +é -a -é", "aé"),
        ];
        for (events, typed) in cases {
            let mut codes = AltCodes::default();
            let press = |event: &str| {
                let kind = if event.starts_with('+') {
                    KeyEventKind::Press
                } else {
                    KeyEventKind::Release
                };
                let code = KeyCode::Char(event.chars().last()?);
                let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                codes.mend(Event::Key(key)).as_key_press_event()?.code.as_char()
            };
            assert_eq!(String::from_iter(events.split(' ').filter_map(press)), typed, "{events}");
        }
    }
}
