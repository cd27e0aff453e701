//! The app's pages in line mode: a layout becomes numbered lines, and the answers become intents.

use std::time::Duration;

use hangmind_app::effect::{Outcome, Runner};
use hangmind_app::pages::{
    Choice, Control, Field, FieldKind, Intent, Layout, Row, Style, Tone, yes_or_no,
};
use hangmind_app::{Lang, t, text};
use hangmind_protocol::Text;
use tokio::time::timeout;

use super::console::Console;
use super::{details, prompt};

/// What empties a field, since an empty line keeps it.
const CLEAR: &str = "-";
/// What presses the first row under a scorecard, which copies it.
const COPY: &str = "/copy";
/// Lines that follow each other this closely are taken together, as a paste.
const PASTE_GAP: Duration = Duration::from_millis(20);

/// What came of showing a page.
pub(super) enum Answer {
    /// With none, the page is only shown again.
    Intents(Vec<Intent>),
    /// More lines for the page's text. The page is not said again for each of them.
    Typed(Intent),
    /// Something happened while the person thought.
    Outcome(Outcome),
    Quit,
}

/// Says what the page in front holds.
pub(super) async fn show(console: &mut Console<'_>, layout: &Layout, can_go_back: bool) {
    let lang = console.lang;
    let mut lines = Vec::new();
    if layout.style == Style::Waiting {
        // A line that says only that it connects would be stale by the time it is read.
        let news = layout.notes.iter().filter(|note| note.tone != Tone::Quiet);
        return console.say_all(news.map(|note| note.text.clone()).collect()).await;
    }
    if !is_yes_or_no(layout) && layout.style != Style::Prompt {
        lines.push(layout.title.clone());
    }
    lines.extend(layout.score().into_iter().flat_map(|it| [it.line(lang), it.praise(lang).into()]));
    lines.extend(layout.scorecard().into_iter().flat_map(|card| card.lines(lang)));
    lines.extend(layout.notes.iter().map(|note| note.text.clone()));
    lines.extend(details::lines(layout, lang, console.speech));
    lines
        .extend(layout.trouble.as_ref().map(|why| why.get(lang).into()).or(layout.warning.clone()));
    if is_yes_or_no(layout) {
        lines.push(format!("{} {}", layout.title, t!(lang, "class-answer")));
        return console.say_all(lines).await;
    }
    if layout.style == Style::Prompt {
        console.mask(prompt::is_secret(layout));
        lines.extend(prompt::lines(layout, lang));
        return console.say_all(lines).await;
    }
    let mut last = 0;
    for row in &layout.rows {
        if row.id.is_some() {
            last += 1;
            lines.push(format!("{last}) {}", row_line(row, lang)));
        } else {
            lines.push(row.label.clone());
        }
    }
    if can_go_back {
        lines.push(format!("0) {}", t!(lang, "page-back")));
    }
    last += layout.openable().count();
    lines.push(match layout.text_area() {
        Some(_) => t!(lang, "line-type-lines", last),
        None => t!(lang, "line-type-number", last),
    });
    console.say_all(lines).await;
}

/// A question with further answers has them numbered.
fn is_yes_or_no(layout: &Layout) -> bool {
    layout.style == Style::Question && layout.rows.len() == 2
}

fn row_line(row: &Row, lang: Lang) -> String {
    let value = match &row.control {
        Control::Switch(is_on) => yes_or_no(lang, *is_on),
        Control::Disclosure(true) => t!(lang, "line-hide-rows").into(),
        Control::Field(field) if field.kind != FieldKind::Lines => shown(field),
        Control::LargeChoice(choices) if let Some(chosen) = row.control.chosen() => {
            let others = choices.iter().filter(|it| !it.is_chosen).map(|it| &*it.label);
            let others = Vec::from_iter(others).join(", ");
            t!(lang, "line-chosen-or", chosen = chosen.label, others)
        }
        control => control.chosen().map_or(&row.note, |choice| &choice.label).clone(),
    };
    let line = if value.is_empty() {
        row.label.clone()
    } else {
        t!(lang, "line-row", label = row.label, value)
    };
    match row.control {
        Control::Card(_) if !row.about.is_empty() => format!("{line}. {}", row.about),
        _ => line,
    }
}

fn shown(field: &Field) -> String {
    match field.kind {
        FieldKind::Password => "*".repeat(field.text.chars().count()),
        _ => Text::new(&field.text).to_string(),
    }
}

/// Waits for the answer to the page that was shown.
pub(super) async fn listen(
    console: &mut Console<'_>,
    runner: &mut Runner,
    layout: &Layout,
) -> Answer {
    // A script's next line is for the room.
    if layout.style == Style::Waiting {
        return Answer::Outcome(runner.next().await);
    }
    let typed = tokio::select! {
        biased;
        typed = console.answer() => typed,
        outcome = runner.next() => return Answer::Outcome(outcome),
    };
    console.mask(false);
    let Some(typed) = typed else { return Answer::Quit };
    if layout.style == Style::Prompt {
        return Answer::Intents(prompt::intents(layout, &typed));
    }
    match layout.text_area() {
        Some((id, text)) if !is_number(&typed, layout) => {
            type_lines(console, layout, id, with_line(text.into(), &typed)).await
        }
        _ => choose(console, layout, &typed).await,
    }
}

/// Whether `typed` is the number of a row, or of the way back.
fn is_number(typed: &str, layout: &Layout) -> bool {
    let last = layout.rows.iter().filter(|row| row.id.is_some()).count();
    typed.trim().parse().is_ok_and(|number: usize| number <= last)
}

fn with_line(mut text: String, line: &str) -> String {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text + line + "\n"
}

/// Takes the rest of a paste into `text`. An empty line at its end asks for the page again.
async fn type_lines(
    console: &mut Console<'_>,
    layout: &Layout,
    id: &str,
    mut text: String,
) -> Answer {
    while let Ok(Some(line)) = timeout(PASTE_GAP, console.answer()).await {
        if is_number(&line, layout) {
            let mut intents = vec![Intent::Set(id.into(), text)];
            if let Answer::Intents(chosen) = choose(console, layout, &line).await {
                intents.extend(chosen);
            }
            return Answer::Intents(intents);
        }
        text = with_line(text, &line);
    }
    let is_done = text.ends_with("\n\n");
    let typed = Intent::Set(id.into(), text);
    if is_done { Answer::Intents(vec![typed]) } else { Answer::Typed(typed) }
}

pub(super) async fn choose(console: &mut Console<'_>, layout: &Layout, typed: &str) -> Answer {
    let mut rows = layout.rows.iter().filter(|row| row.id.is_some());
    let row = match typed.trim().parse::<usize>() {
        answer if is_yes_or_no(layout) || (layout.style == Style::Question && answer.is_err()) => {
            rows.nth(text::is_yes(console.lang, typed).into())
        }
        Ok(0) => return Answer::Intents(vec![Intent::Back]),
        Ok(number) => match number.checked_sub(rows.clone().count() + 1) {
            Some(index) => {
                let opened = layout.openable().nth(index).cloned().map(Intent::Press);
                return Answer::Intents(Vec::from_iter(opened));
            }
            None => rows.nth(number - 1),
        },
        Err(_) if typed.trim() == COPY && layout.scorecard().is_some() => rows.next(),
        Err(_) => None,
    };
    match row {
        Some(row) => use_row(console, row).await.map_or(Answer::Quit, Answer::Intents),
        None => Answer::Intents(Vec::new()),
    }
}

/// Asks what the row needs to know. `None` once the player has quit.
async fn use_row(console: &mut Console<'_>, row: &Row) -> Option<Vec<Intent>> {
    let id = row.id.clone()?;
    if !row.about.is_empty() && !row.control.can_be_pressed() {
        console.say(&row.about).await;
    }
    let value = match &row.control {
        Control::Switch(_) => row.control.step(1),
        Control::Choice(choices) | Control::LargeChoice(choices) => {
            ask_choice(console, choices).await?
        }
        Control::Field(field) if field.kind == FieldKind::Lines => {
            ask_lines(console, &field.text).await?
        }
        Control::Field(field) => ask_text(console, &row.label, field).await?,
        Control::File(_) => {
            Some(console.ask(&t!(console.lang, "line-field", label = row.label)).await?)
        }
        _ => None,
    };
    let mut intents = Vec::from_iter(value.map(|value| Intent::Set(id.clone(), value)));
    if row.control.can_be_pressed() {
        intents.push(Intent::Press(id));
    }
    Some(intents)
}

/// The inner `None` keeps the value in force.
async fn ask_choice(console: &mut Console<'_>, choices: &[Choice]) -> Option<Option<String>> {
    let lang = console.lang;
    // Numbered numbers would be mistaken for each other.
    let is_numbered = !choices.iter().any(|it| it.label.starts_with(|c: char| c.is_ascii_digit()));
    let question = if is_numbered {
        let lines = choices.iter().zip(1..).map(|(it, n)| format!("{n}) {}", it.label));
        console.say_all(lines.collect()).await;
        t!(lang, "line-type-number", last = choices.len())
    } else {
        let all = Vec::from_iter(choices.iter().map(|it| &*it.label)).join(", ");
        t!(lang, "line-type-one-of", all)
    };
    loop {
        let typed = console.ask(&question).await?.trim().to_lowercase();
        if typed.is_empty() {
            return Some(None);
        }
        let is_meant = |(it, n): &(&Choice, usize)| {
            let key = if is_numbered { n.to_string() } else { it.value.to_lowercase() };
            typed == key || typed == it.label.to_lowercase()
        };
        if let Some((choice, _)) = choices.iter().zip(1..).find(is_meant) {
            return Some(Some(choice.value.clone()));
        }
    }
}

/// The inner `None` keeps the text.
async fn ask_text(console: &mut Console<'_>, label: &str, field: &Field) -> Option<Option<String>> {
    let lang = console.lang;
    let question = if field.text.is_empty() {
        t!(lang, "line-field", label)
    } else {
        t!(lang, "line-field-filled", label, text = shown(field))
    };
    console.mask(field.kind == FieldKind::Password);
    let typed = console.ask(&question).await;
    console.mask(false);
    Some(match &*typed? {
        "" => None,
        CLEAR => Some(String::new()),
        text => Some(text.into()),
    })
}

/// Reads the text back. The inner `None` keeps it.
async fn ask_lines(console: &mut Console<'_>, text: &str) -> Option<Option<String>> {
    console.say_all(text.lines().map(|line| format!("  {}", Text::new(line))).collect()).await;
    Some(match &*console.ask(t!(console.lang, "line-field-lines")).await? {
        "" => None,
        CLEAR => Some(String::new()),
        line => Some(with_line(text.into(), line)),
    })
}
