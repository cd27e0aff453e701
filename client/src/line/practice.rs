//! The pages of a practice in lines. They change with each answer, so only what is new is said.

use hangmind_app::effect::Runner;
use hangmind_app::model::letters::{self, Letter};
use hangmind_app::pages::{
    Control, Cue, Exercise, Feedback, Intent, Layout, Row, growth_dots, growth_told,
};
use hangmind_app::{Lang, t};

use super::console::{Console, Heard};
use super::details;
use super::pages::{self, Answer};

/// Enough empty lines to move a word off any screen, since line mode has no escape codes.
const COVER: usize = 100;

/// What has been said of the page in front.
#[derive(Default)]
pub(super) struct Told {
    lines: Vec<String>,
    exercise: Option<Exercise>,
    /// Whether another page is above it, which may show the words.
    follows_page: bool,
    has_input_ended: bool,
}

impl Told {
    /// After a page of another kind.
    pub(super) fn after_page() -> Self {
        Self { follows_page: true, ..Self::default() }
    }

    /// Those of `lines` that the last call did not have.
    fn only_new(&mut self, lines: Vec<String>) -> Vec<String> {
        let old = std::mem::replace(&mut self.lines, lines.clone());
        lines.into_iter().filter(|line| !old.contains(line)).collect()
    }
}

fn headings(layout: &Layout) -> Vec<String> {
    let notes = layout.notes.iter().map(|note| note.text.clone());
    [layout.title.clone()].into_iter().chain(notes).collect()
}

fn buttons(layout: &Layout) -> impl Iterator<Item = &Row> {
    layout.rows.iter().filter(|row| row.control == Control::Button)
}

/// `1) I don't know   0) Back`.
fn buttons_line(layout: &Layout, lang: Lang) -> String {
    let numbered = buttons(layout).zip(1..).map(|(row, n)| format!("{n}) {}", row.label));
    let back = format!("0) {}", t!(lang, "page-back"));
    Vec::from_iter(numbered.chain([back])).join("   ")
}

/// Whether a word that shows has to be covered. A screen reader has said it, and is done with it.
fn covers(console: &Console<'_>) -> bool {
    console.is_person() && !console.speech
}

pub(super) async fn show_exercise(console: &mut Console<'_>, layout: &Layout, told: &mut Told) {
    let Some(exercise) = layout.exercise() else { return };
    let lang = console.lang;
    let before = told.exercise.replace(exercise.clone());
    let is_same_turn = before.as_ref().is_some_and(|before| before.turn == exercise.turn);
    let is_same_cue = is_same_turn && before.as_ref().is_some_and(|it| it.cue == exercise.cue);
    let mut lines = Vec::new();
    let hides_words =
        if before.is_none() { told.follows_page } else { is_same_turn && !is_same_cue };
    if hides_words && covers(console) {
        lines.push("\n".repeat(COVER));
    }
    let mut headings = headings(layout);
    if console.is_person() && !matches!(exercise.cue, Cue::Word(_)) {
        headings.push(buttons_line(layout, lang));
    }
    lines.extend(told.only_new(headings));
    if let Some(feedback) = exercise.feedback.as_ref().filter(|_| !is_same_turn) {
        lines.extend(feedback_lines(feedback, console));
    }
    // A script's answer covers a word too, and that is no news.
    if !is_same_cue && (!is_same_turn || covers(console)) {
        lines.extend(match &exercise.cue {
            Cue::Clue(clue) => Some(t!(lang, "practice-clue", clue)),
            // It shows only while Enter is awaited.
            Cue::Word(_) if covers(console) => None,
            Cue::Word(word) => Some(t!(lang, "practice-look", word)),
            Cue::Instruction(text) => Some(text.clone()),
        });
    }
    lines.extend(exercise.refusal.as_ref().map(|why| t!(lang, "line-refused", why)));
    if matches!(exercise.cue, Cue::Word(_)) && covers(console) {
        lines.push(t!(lang, "practice-enter-to-cover").into());
    } else {
        lines.extend(layout.fields().map(|(row, _)| row.label.clone()));
    }
    console.say_all(lines).await;
}

fn feedback_lines(feedback: &Feedback, console: &Console<'_>) -> Vec<String> {
    let lang = console.lang;
    let mut lines = vec![feedback.line.clone()];
    lines.extend(feedback.remark.map(String::from));
    if let Some(growth) = feedback.growth {
        let dots = if covers(console) { growth_dots(growth) + " " } else { String::new() };
        lines.push(format!("  {dots}{}", growth_told(growth, lang)));
    }
    if feedback.letters.is_empty() {
        return lines;
    }
    if !console.speech {
        let row = |sign: fn(Letter) -> Option<char>| {
            let signs = feedback.letters.iter().map(|&letter| sign(letter).unwrap_or('_'));
            String::from_iter(signs.flat_map(|sign| [' ', sign]))
        };
        lines.push(format!(" {}", row(Letter::typed)));
        lines.push(format!(" {}", row(Letter::wanted)));
        let marks = row(|letter| Some(if letter.is_right() { ' ' } else { '^' }));
        lines.push(format!(" {}", marks.trim_end()));
    }
    lines.push(format!("  {}", letters::told(&feedback.letters, lang)));
    lines
}

pub(super) async fn listen_exercise(
    console: &mut Console<'_>,
    runner: &mut Runner,
    layout: &Layout,
) -> Answer {
    if let Some(Exercise { cue: Cue::Word(word), .. }) = layout.exercise()
        && covers(console)
    {
        console.flash(t!(console.lang, "practice-look", word)).await;
    }
    let answer = tokio::select! {
        biased;
        typed = console.answer() => {
            typed.map_or(Answer::Quit, |typed| Answer::Intents(intents(console, layout, &typed)))
        }
        outcome = runner.next() => Answer::Outcome(outcome),
    };
    console.wipe().await;
    answer
}

/// What the line that was `typed` asks for. No word begins with a digit.
fn intents(console: &Console<'_>, layout: &Layout, typed: &str) -> Vec<Intent> {
    let press = |row: Option<&Row>| row.and_then(|row| row.id.clone()).map(Intent::Press);
    let is_shown = layout.exercise().is_some_and(|it| matches!(it.cue, Cue::Word(_)));
    let feedback = layout.exercise().and_then(|it| it.feedback.as_ref());
    let is_copy = feedback.is_some_and(|it| !it.is_right);
    match typed.trim().parse::<usize>() {
        // A script has no buttons, so this is how it skips the word.
        _ if is_copy && typed.trim().is_empty() && !console.is_person() => {
            Vec::from_iter(press(buttons(layout).next()))
        }
        Ok(0) if console.is_person() => vec![Intent::Back],
        _ if is_shown && covers(console) => Vec::from_iter(press(layout.submit())),
        // A script has no numbers for the buttons, and gives a word up with the first.
        _ if typed.trim().is_empty() && !console.is_person() && !is_shown => {
            Vec::from_iter(press(buttons(layout).next()))
        }
        Ok(number @ 1..) if console.is_person() => {
            Vec::from_iter(press(buttons(layout).nth(number - 1)))
        }
        _ => {
            let field = layout.fields().find_map(|(row, _)| row.id.clone());
            let set = field.map(|id| Intent::Set(id, typed.into()));
            set.into_iter().chain(press(layout.submit())).collect()
        }
    }
}

pub(super) async fn show_live(console: &mut Console<'_>, layout: &Layout, told: &mut Told) {
    let mut lines = headings(layout);
    lines.extend(details::lines(layout, console.lang, console.speech));
    lines.extend(layout.trouble.as_ref().map(|why| why.get(console.lang).into()));
    lines.push(buttons_line(layout, console.lang));
    console.say_all(told.only_new(lines)).await;
}

/// A script that has nothing more to say keeps the room open, until it is stopped.
pub(super) async fn listen_live(
    console: &mut Console<'_>,
    runner: &mut Runner,
    layout: &Layout,
    told: &mut Told,
) -> Answer {
    loop {
        let heard = tokio::select! {
            biased;
            outcome = runner.next() => return Answer::Outcome(outcome),
            heard = console.hear(!told.has_input_ended) => heard,
        };
        match heard {
            Heard::Warning(warning) => console.say(warning.get(console.lang)).await,
            Heard::Line(None) if !console.is_person() => told.has_input_ended = true,
            Heard::Line(Some(line)) if line.trim() != "/quit" => {
                // An empty line asks for all of it again.
                if line.trim().is_empty() {
                    told.lines.clear();
                }
                return pages::choose(console, layout, &line).await;
            }
            Heard::Line(_) => return Answer::Quit,
        }
    }
}
