//! What opens in front of a room: its menus, the review, the table and the name of a save.

use hangmind_app::model::Peek;
use hangmind_app::{t, text};
use hangmind_protocol::Review;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{qr, seats, teams};
use crate::screen::menu::measure;
use crate::screen::paint::{Canvas, Tone, cells, pad, take_bottom, take_top, width_of, wrap};
use crate::screen::room::{Overlay, Room};

pub(crate) fn draw(room: &Room, canvas: &mut Canvas) {
    let lang = canvas.lang;
    match &room.overlay {
        None | Some(Overlay::Chat) => {}
        Some(Overlay::Sheet(sheet, menu)) => {
            let rows = room.sheet_rows(sheet, lang);
            let inside = canvas.dialog(sheet.title(lang), measure(&rows).1 + 2, cells(rows.len()));
            menu.draw(canvas, inside, &rows);
        }
        Some(Overlay::Save(path)) => {
            let mut inside = canvas.dialog(t!(lang, "common-save"), 48, 2);
            canvas.line(take_top(&mut inside, 1), t!(lang, "dialog-name-file"));
            path.draw(canvas, inside, Style::new().bold());
        }
        Some(Overlay::Rename(name, field)) => {
            let mut inside = canvas.dialog(name, 40, 2);
            canvas.line(take_top(&mut inside, 1), t!(lang, "dialog-new-name"));
            field.draw(canvas, inside, Style::new().bold());
        }
        Some(Overlay::Review(review)) => draw_review(room, review, canvas),
        Some(Overlay::Secret) => {
            let lines = match room.model.peek() {
                Some(Peek::Curtain(name)) => vec![
                    t!(lang, "secret-only-for", name),
                    format!("{}: {}", t!(lang, "key-enter"), t!(lang, "secret-show")),
                ],
                Some(Peek::Secret(secret)) => vec![secret.to_string()],
                Some(Peek::AdultsCurtain) => {
                    let lines = [t!(lang, "voice-look-away"), t!(lang, "voice-enter-to-show")];
                    return draw_for_adult(&lines.map(String::from), canvas);
                }
                Some(Peek::Words(words)) => {
                    return draw_for_adult(
                        &Vec::from_iter(words.iter().map(text::read_out)),
                        canvas,
                    );
                }
                None => return,
            };
            let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
            let mut inside = canvas.dialog(t!(lang, "menu-see-secret"), width, cells(lines.len()));
            for line in &lines {
                canvas.center(take_top(&mut inside, 1), canvas.palette.strong(Tone::Plain, line));
            }
        }
        Some(Overlay::Code) => qr::draw_alone(room, canvas),
        Some(Overlay::Table) => {
            let seats = cells(room.model.view.seats.len());
            let banner = cells(teams::table(room, canvas, 40).len());
            let inside = canvas.dialog(
                t!(lang, "common-scores"),
                if seats > 16 { 200 } else { 40 },
                seats + banner,
            );
            seats::draw_table(room, canvas, inside);
        }
    }
}

fn draw_for_adult(texts: &[String], canvas: &mut Canvas) {
    let title = t!(canvas.lang, "voice-read-out");
    let longest = texts.iter().map(|text| width_of(text)).max().unwrap_or(0);
    let width = canvas.dialog_width(longest.max(width_of(title)) + 2);
    let lines = texts.iter().flat_map(|text| wrap(canvas.palette.strong(Tone::Plain, text), width));
    let lines = Vec::from_iter(lines);
    let inside = canvas.dialog(title, width, cells(lines.len()));
    canvas.scrolled(inside, lines);
}

fn draw_review(room: &Room, review: &Review, canvas: &mut Canvas) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let width = canvas.dialog_width(62);
    let possible = hangmind_app::games::of(review.game).count_possible(lang, review.possible);
    let longest =
        review.steps.iter().map(|step| width_of(&step.guess).max(width_of(&step.expert))).max();
    let movers = room.model.movers(review);
    let names = movers.iter().map(|name| width_of(name) + 1).max().unwrap_or(0).min(width / 6);
    let whole = width;
    let width = width - names;
    let guesses = longest.unwrap_or(0).max(6).min(width.saturating_sub(12) / 2);
    let bars = width.saturating_sub(2 * guesses + 15).min(16);
    let [guess, left, expert] =
        [t!(lang, "dialog-guess"), t!(lang, "dialog-left"), t!(lang, "dialog-expert")];
    let head =
        format!("  {}{left:>8} {} {expert}", pad("", names) + &pad(guess, guesses), pad("", bars));
    let step_line = |(index, step): (usize, &hangmind_protocol::ReviewStep)| {
        // On a scale of logarithms, each halving is as long as the last.
        let share = (step.possible as f32).ln_1p() / (review.possible.max(1) as f32).ln_1p();
        let bar = "━".repeat((f32::from(bars) * share.min(1.0)).ceil() as usize);
        Line::from_iter([
            palette.strong(Tone::Bad, if step.contradicts { "! " } else { "  " }),
            palette.dim(
                movers
                    .get(index)
                    .map(|name| pad(name, names.saturating_sub(1)) + " ")
                    .unwrap_or_default(),
            ),
            palette.strong(Tone::Plain, pad(&step.guess, guesses)),
            Span::raw(format!("{:>8} ", step.possible)),
            palette.say(Tone::Accent, pad(&bar, bars + 1)),
            if step.expert == step.guess {
                palette.say(Tone::Good, t!(lang, "dialog-same"))
            } else {
                Span::raw(step.expert.to_string())
            },
        ])
    };
    let mut notes = wrap(palette.say(Tone::Bad, t!(lang, "dialog-earlier-answers-had")), whole);
    notes.retain(|_| review.steps.iter().any(|step| step.contradicts));
    notes.extend(
        room.model
            .behind_review(lang)
            .into_iter()
            .flat_map(|it| wrap(palette.chip(Tone::Gold, it), whole)),
    );
    let lines: Vec<_> = review.steps.iter().enumerate().map(step_line).collect();
    let air = u16::from(!canvas.is_compact());
    let note_rows = cells(notes.len()) + air * cells(notes.len()).min(1);
    let height = 2 + air + cells(lines.len()) + note_rows;
    let mut inside = canvas.dialog(
        t!(lang, "common-review"),
        (names + 2 * guesses + bars + 14)
            .max(notes.iter().map(|it| cells(it.width())).max().unwrap_or(0)),
        height,
    );
    canvas.line(take_top(&mut inside, 1 + air), t!(lang, "dialog-first", possible));
    canvas.line(take_top(&mut inside, 1), palette.dim(head));
    canvas.lines(take_bottom(&mut inside, cells(notes.len())), notes);
    canvas.scrolled(inside, lines);
}
