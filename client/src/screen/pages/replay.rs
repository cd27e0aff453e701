//! A saved match, step by step.

use hangmind_protocol::{Phase, View};

use super::Go;
use crate::screen::context::Context;
use crate::screen::key::Key;
use crate::screen::paint::{Canvas, Hint, Scroll};
use crate::screen::room::Room;
use crate::screen::stage;
use crate::{Replay, tr};

pub(crate) struct Replayer {
    replay: Replay,
    step: usize,
    room: Box<Room>,
}

impl Replayer {
    pub(crate) fn new(replay: Replay) -> Self {
        Self { room: Box::new(Room::replaying((replay.view)(0))), replay, step: 0 }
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
        *self.room = Room::replaying((self.replay.view)(self.step));
        Go::Nowhere
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (lang, step, steps) = (canvas.lang, self.step + 1, self.replay.steps);
        stage::draw_room(
            &self.room,
            canvas,
            &tr!(lang, "step {step}/{steps}", "étape {step}/{steps}"),
        );
        let mut hints = vec![
            Hint::new("←→", lang.pick("step", "étape")),
            Hint::new("Tab", lang.pick("end of round", "fin de manche")),
        ];
        hints.extend(canvas.scroll_hint());
        hints.push(Hint::new(lang.pick("Home End", "Début Fin"), lang.pick("jump", "sauter")));
        hints.push(Hint::esc(lang, "quit", "quitter"));
        canvas.hints(hints);
    }
}
