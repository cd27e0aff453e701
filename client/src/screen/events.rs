//! A terminal's events, with a paste that arrives as keys put together again. On Windows every
//! paste does.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::Event;
use futures_util::{Stream, StreamExt};
use tokio::time::timeout;

use super::key::Key;

/// No fingers are quicker than this from one key to the next.
const GAP: Duration = Duration::from_millis(4);
/// Two keys can be pressed together by accident, or come in one packet.
const FEWEST: usize = 3;
/// The most events that are looked ahead.
const MOST: usize = 512;

pub(super) struct Events<'a, S> {
    stream: &'a mut S,
    /// `None` is the end of the stream.
    ahead: VecDeque<Option<Event>>,
}

impl<'a, S: Stream<Item = Event> + Unpin> Events<'a, S> {
    pub(super) fn new(stream: &'a mut S) -> Self {
        Self { stream, ahead: VecDeque::new() }
    }

    /// With `joins`, letters that come all at once are one paste. Safe to cancel.
    pub(super) async fn next(&mut self, joins: bool) -> Option<Event> {
        if self.ahead.is_empty() {
            self.ahead.push_back(self.stream.next().await);
        }
        if joins && matches!(self.ahead.front().and_then(key_of), Some(Key::Char(_))) {
            while self.ahead.len() < MOST && self.ahead.back().is_some_and(is_text) {
                let Ok(event) = timeout(GAP, self.stream.next()).await else { break };
                self.ahead.push_back(event);
            }
            let count = self.pasted();
            let keys = self.ahead.iter().take(count).filter_map(key_of);
            let text = String::from_iter(keys.filter_map(character));
            if text.trim().chars().count() >= FEWEST {
                self.ahead.drain(..count);
                return Some(Event::Paste(text));
            }
        }
        self.ahead.pop_front().flatten()
    }

    /// How many of the events ahead make one text.
    fn pasted(&self) -> usize {
        let count = self.ahead.iter().take_while(|event| is_text(event)).count();
        let keys = Vec::from_iter(self.ahead.iter().take(count).map(key_of));
        let last_letter =
            keys.iter().rposition(|key| matches!(key, Some(Key::Char(_)))).unwrap_or(0);
        if count >= MOST {
            // The rest of a long paste must begin with a letter, to be known for one.
            return last_letter;
        }
        // A tab after the last letter is no part of a table, and leads to the next row.
        (last_letter..count).find(|&at| keys[at] == Some(Key::Tab)).unwrap_or(count)
    }
}

fn key_of(event: &Option<Event>) -> Option<Key> {
    Key::of(event.as_ref()?.as_key_event()?)
}

fn character(key: Key) -> Option<char> {
    match key {
        Key::Char(c) => Some(c),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

/// Windows also reports releases, which are no key.
fn is_text(event: &Option<Event>) -> bool {
    matches!(event, Some(Event::Key(_))) && key_of(event).is_none_or(|key| character(key).is_some())
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;
    use futures_util::stream;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_three_or_more_letters_at_once_are_a_paste() {
        let key = |c| match c {
            '\n' => Event::Key(KeyCode::Enter.into()),
            '\t' => Event::Key(KeyCode::Tab.into()),
            c => Event::Key(KeyCode::Char(c).into()),
        };
        for (typed, joins, first) in [
            ("zebra\n", true, Event::Paste("zebra\n".into())),
            ("fox\tred\nowl\t\n", true, Event::Paste("fox\tred\nowl".into())),
            ("ze", true, key('z')),
            ("zebra", false, key('z')),
        ] {
            let mut keys = stream::iter(typed.chars().map(key)).chain(stream::pending());
            assert_eq!(Events::new(&mut keys).next(joins).await, Some(first));
        }
    }
}
