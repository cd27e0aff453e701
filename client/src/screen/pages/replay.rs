//! A saved match, step by step.

use std::sync::Arc;

use hangmind_app::model::Playback;
use hangmind_app::{Recording, t};
use hangmind_protocol::Request;

use super::Go;
use crate::screen::context::Context;
use crate::screen::draw;
use crate::screen::key::Key;
use crate::screen::menu::Menu;
use crate::screen::paint::{Canvas, Hint, Scroll};
use crate::screen::room::{Choice, Overlay, Room, Sheet};

pub(crate) struct Replayer {
    playback: Playback,
    room: Box<Room>,
}

impl Replayer {
    pub(crate) fn new(recording: Arc<dyn Recording>) -> Self {
        let playback = Playback::new(recording);
        Self { room: Box::new(Room::new(playback.room(), Default::default())), playback }
    }

    fn has_reviews(&self) -> bool {
        self.room.model.reviewable().next().is_some()
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        if self.room.overlay.is_some() {
            self.review_key(key, cx);
            return Go::Nowhere;
        }
        let step = self.playback.step();
        self.playback.go_to(match key {
            Key::Esc | Key::Char('q') => return Go::Back,
            Key::Right | Key::Enter | Key::Char(' ') => step + 1,
            Key::Left | Key::Backspace => step.saturating_sub(1),
            Key::Tab => self.playback.next_reveal(),
            Key::Home => 0,
            Key::End => self.playback.last(),
            Key::Char('r' | 'R') if self.has_reviews() => {
                self.room.overlay = Some(Overlay::Sheet(Sheet::Reviews, Menu::default()));
                return Go::Nowhere;
            }
            _ => {
                cx.scroll.key(key);
                return Go::Nowhere;
            }
        });
        cx.scroll = Scroll::default();
        *self.room = Room::new(self.playback.room(), Default::default());
        Go::Nowhere
    }

    fn review_key(&mut self, key: &Key, cx: &mut Context) {
        let rows = self.room.sheet_rows(&Sheet::Reviews, cx.lang);
        match (&mut self.room.overlay, key) {
            (_, Key::Esc) | (Some(Overlay::Review(_)), Key::Enter) => self.room.overlay = None,
            (Some(Overlay::Sheet(_, menu)), _) => {
                if let Some((Choice::Ask(Request::Review(seat)), _)) = menu.key(key, &rows) {
                    self.room.overlay = self.playback.review(seat).map(Overlay::Review);
                }
            }
            _ => cx.scroll.key(key),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let lang = canvas.lang;
        let step = self.playback.step() + 1;
        let steps = self.playback.last() + 1;
        let scroll = canvas.scroll;
        canvas.scroll = scroll.filter(|_| self.room.overlay.is_none());
        draw::draw_room(&self.room, canvas, &t!(lang, "replay-step", step, steps));
        canvas.scroll = scroll;
        draw::draw_overlay(&self.room, canvas);
        let mut hints = vec![
            Hint::new("←→", t!(lang, "key-step")),
            Hint::new("Tab", t!(lang, "replay-end-round")),
        ];
        if self.has_reviews() {
            hints.push(Hint::new("r", t!(lang, "key-review")));
        }
        hints.extend(canvas.scroll_hint());
        hints.push(Hint::new(t!(lang, "replay-home-end"), t!(lang, "replay-jump")));
        hints.push(Hint::esc(lang, t!(lang, "key-quit")));
        canvas.hints(hints);
    }
}
