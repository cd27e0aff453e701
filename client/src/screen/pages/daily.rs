//! The daily game: the way into it, and its result.

use ratatui::text::Line;

use super::Go;
use crate::model::Daily;
use crate::screen::context::{Context, Effect};
use crate::screen::key::Key;
use crate::screen::paint::{Canvas, Hint, Tone, wrap};
use crate::{Phrase, t};

/// `None` until the machine has said how today stands.
#[derive(Default)]
pub(crate) struct DailyPage(pub(super) Option<Result<Daily, Phrase>>);

impl DailyPage {
    fn to_play(&self) -> Option<&Daily> {
        self.0.as_ref()?.as_ref().ok().filter(|daily| !daily.is_done())
    }

    pub(super) fn key(&self, key: &Key, cx: &mut Context) -> Go {
        if let (Key::Enter, Some(daily)) = (key, self.to_play()) {
            cx.emit(Effect::PlayDaily(Box::new(daily.clone()), cx.lang, cx.name.clone()));
        }
        Go::Nowhere
    }

    /// It has no frame, which would be copied with the result.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (lang, palette, area) = (canvas.lang, canvas.palette, canvas.body());
        let mut spans = vec![palette.strong(Tone::Accent, t!(lang, "daily-title")), "".into()];
        match &self.0 {
            Some(Ok(daily)) => {
                spans.extend(
                    daily.lines(lang).into_iter().map(|line| palette.strong(Tone::Plain, line)),
                );
                spans.extend(
                    ["".into(), palette.dim(t!(lang, "daily-share"))]
                        .into_iter()
                        .filter(|_| daily.is_done()),
                );
                canvas.drawn.is_for_copying = daily.is_done();
            }
            Some(Err(why)) => spans.push(palette.say(Tone::Bad, why.get(lang))),
            None => {}
        }
        let lines: Vec<Line> = spans.into_iter().flat_map(|span| wrap(span, area.width)).collect();
        canvas.middle(area, lines);
        let play = self.to_play().map(|_| Hint::enter(lang, t!(lang, "key-play")));
        canvas.hints(play.into_iter().chain([Hint::back(lang)]).collect());
    }
}
