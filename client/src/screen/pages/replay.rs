//! A saved match, step by step.

use std::sync::Arc;

use hangmind_protocol::{Facts, Phase, View};

use super::Go;
use crate::screen::context::Context;
use crate::screen::draw;
use crate::screen::key::Key;
use crate::screen::paint::{Canvas, Hint, Scroll};
use crate::screen::room::Room;
use crate::{Replay, t};

/// Gives the facts of the view that was last asked for.
type LastFacts = Arc<dyn Fn() -> Facts + Send + Sync>;

pub(crate) struct Replayer {
    replay: Replay,
    facts: LastFacts,
    step: usize,
    room: Box<Room>,
}

fn room_at(replay: &Replay, facts: &LastFacts, step: usize) -> Room {
    Room::new(crate::model::Room::replaying((replay.view)(step), facts()), Default::default())
}

impl Replayer {
    pub(crate) fn new(replay: Replay, facts: LastFacts) -> Self {
        Self { room: Box::new(room_at(&replay, &facts, 0)), replay, facts, step: 0 }
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let last = self.replay.steps.saturating_sub(1);
        self.step = match key {
            Key::Char('q') => return Go::Back,
            Key::Right | Key::Enter | Key::Char(' ') => last.min(self.step + 1),
            Key::Left | Key::Backspace => self.step.saturating_sub(1),
            Key::Tab => {
                let is_reveal = |view: View| matches!(view.phase, Phase::Reveal { .. });
                (self.step + 1..last)
                    .find(|&step| is_reveal((self.replay.view)(step)))
                    .unwrap_or(last)
            }
            Key::Home => 0,
            Key::End => last,
            _ => {
                cx.scroll.key(key);
                return Go::Nowhere;
            }
        };
        cx.scroll = Scroll::default();
        *self.room = room_at(&self.replay, &self.facts, self.step);
        Go::Nowhere
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (lang, step, steps) = (canvas.lang, self.step + 1, self.replay.steps);
        draw::draw_room(&self.room, canvas, &t!(lang, "replay-step", step, steps));
        let mut hints = vec![
            Hint::new("←→", t!(lang, "key-step")),
            Hint::new("Tab", t!(lang, "replay-end-round")),
        ];
        hints.extend(canvas.scroll_hint());
        hints.push(Hint::new(t!(lang, "replay-home-end"), t!(lang, "replay-jump")));
        hints.push(Hint::esc(lang, t!(lang, "key-quit")));
        canvas.hints(hints);
    }
}
