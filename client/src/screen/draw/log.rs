//! The room's log, in words.

use hangmind_protocol::{Name, News, Play};
use ratatui::text::{Line, Span};

use super::pegs::{self, Size};
use crate::model::{Item, Log};
use crate::screen::paint::{Canvas, Tone, cells, pad, width_of, wrap};

pub(super) fn latest(log: &Log, canvas: &Canvas) -> Option<Span<'static>> {
    let item = log.latest()?;
    let is_past = matches!(log.newest_first().next(), Some(Item::Break));
    sentence(item, canvas, if is_past { Tone::Dim } else { Tone::Plain })
}

/// The last `height` lines, oldest first.
pub(super) fn tail(log: &Log, canvas: &Canvas, width: u16, height: u16) -> Vec<Line<'static>> {
    let lines_of = |item: &Item| {
        if let Item::News(News::Played { by, play, points }) = item {
            return vec![played(by, play, *points, canvas, width)];
        }
        let sentence = sentence(item, canvas, Tone::Dim);
        let mut lines =
            sentence.map(|span| wrap(span, width.saturating_sub(1))).unwrap_or_default();
        lines.iter_mut().skip(1).for_each(|line| line.spans.insert(0, Span::raw(" ")));
        lines
    };
    let backwards = log.newest_first().flat_map(|item| lines_of(item).into_iter().rev());
    let mut lines: Vec<_> = backwards.take(height.into()).collect();
    lines.reverse();
    lines
}

/// A guess in signs, so that it takes one line of a narrow column.
fn played(by: &Name, play: &Play, points: u16, canvas: &Canvas, width: u16) -> Line<'static> {
    const NAME: u16 = 10;
    let palette = canvas.palette;
    let mut signs = match play {
        Play::Hangman(tried) if tried.found > 0 => {
            Line::from(palette.say(Tone::Good, format!("✓ {}", tried.guess)))
        }
        Play::Hangman(tried) => Line::from(palette.say(Tone::Bad, format!("× {}", tried.guess))),
        Play::Mastermind(row) => {
            let digits = Span::raw(row.guess.to_string().replace(' ', "") + " ");
            let marks = pegs::marks(&row.feedback, row.guess.pegs().len(), Size::Small, palette);
            [digits].into_iter().chain(marks).collect()
        }
    };
    let name = width
        .saturating_sub(cells(signs.width()) + 1)
        .clamp(4, NAME.max(width_of(by).min(width / 2)));
    signs.spans.insert(0, palette.dim(pad(by, name) + " "));
    signs.extend((points > 0).then(|| palette.say(Tone::Good, format!("  +{points}"))));
    signs
}

fn sentence(item: &Item, canvas: &Canvas, tone: Tone) -> Option<Span<'static>> {
    let tone = if matches!(item, Item::Chat(..)) { Tone::Accent } else { tone };
    Some(canvas.palette.say(tone, item.words(canvas.lang)?))
}
