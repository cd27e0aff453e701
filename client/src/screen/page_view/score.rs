//! The end of a sitting: its score in large figures, the ways on, and each word.

use hangmind_app::pages::{Layout, Score};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::details::DetailLines;
use super::reading::note_lines;
use crate::screen::menu::{Menu, Row};
use crate::screen::paint::{Canvas, Pixels, Tone, cells, centered, take_right, take_top};

/// The least that the table of words leaves to the score, if it is to stand beside it.
const SCORE_WIDTH: u16 = 34;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    layout: &Layout,
    score: Score,
    menu: &Menu<String>,
    rows: &[Row<String>],
) {
    let words = DetailLines::new(canvas, &layout.details, area.width.saturating_sub(2), 0).lines;
    let words_width = cells(words.iter().map(Line::width).max().map_or(0, |widest| widest + 2));
    let is_beside = words_width + SCORE_WIDTH <= area.width;
    let mut beside = take_right(&mut area, if is_beside { words_width } else { 0 });

    let mut lines = vec![stars(canvas, score)];
    lines.push(canvas.palette.strong(Tone::Good, score.praise(canvas.lang)).into());
    lines.push(canvas.palette.strong(Tone::Plain, score.line(canvas.lang)).into());
    let gap = (!canvas.is_compact()).then(Line::default);
    lines.extend(gap.clone());
    lines.extend(note_lines(canvas, layout, area.width));
    lines.extend(gap);
    lines.truncate(usize::from(area.height).saturating_sub(rows.len()));

    let below = if is_beside { 0 } else { cells(words.len() + 1) };
    let height = cells(lines.len() + rows.len()) + below;
    let figures = figures(
        canvas,
        score,
        area.width.saturating_sub(2),
        area.height.saturating_sub(height + 1),
    );
    let above = figures.as_ref().map_or(0, |figures| figures.rows() + 1);
    area = centered(area, area.width, above + height);
    if let Some(figures) = figures {
        figures.draw(canvas, take_top(&mut area, above));
    }
    canvas.middle(take_top(&mut area, cells(lines.len())), lines);
    menu.draw(canvas, take_top(&mut area, cells(rows.len())), rows);

    if !is_beside {
        canvas.rule(take_top(&mut area, 1), "", Tone::Dim);
        beside = area;
    }
    canvas.scrolled(centered(beside, words_width, cells(words.len())), words);
}

fn figures(canvas: &Canvas, Score { right, of }: Score, width: u16, rows: u16) -> Option<Pixels> {
    let text = format!("{right}/{of}");
    let digits = right.to_string().len();
    let color = |n| canvas.palette.ink(if n < digits { Tone::Gold } else { Tone::Dim });
    Pixels::largest(&text, width, rows, color).filter(|_| !canvas.ascii)
}

fn stars(canvas: &Canvas, score: Score) -> Line<'static> {
    let star = |n| {
        if n < score.stars() {
            canvas.palette.strong(Tone::Gold, " ★ ")
        } else {
            canvas.palette.dim(" · ")
        }
    };
    (0..Score::STARS).map(star).collect()
}
