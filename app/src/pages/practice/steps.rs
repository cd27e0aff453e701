//! What each step of a sitting shows.

use hangmind_gradebook::Grade;
use hangmind_gradebook::practice::date_of;
use hangmind_protocol::limits::TYPED_CHARS;
use hangmind_protocol::{self as wire, Attempt, Outlook, Question, Refusal, SittingView, Verdict};

use super::sitting::{Item, SittingPage};
use super::{stay, tables};
use crate::pages::context::Context;
use crate::pages::exercise::{Cue, Exercise, Feedback, Score, verdict_line};
use crate::pages::layout::{Control, Detail, Field, Layout, Note, Row, Style, Target, Tone};
use crate::pages::table::{Cell, Table, TableRow};
use crate::{Dictation, FrontEnd, Lang, t, text};

impl SittingPage {
    pub(super) fn layout_of_step(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let title = stay::title(&self.view, self.name().map(|name| &**name), lang);
        let mut layout = Layout::new(title, Vec::new());
        layout.notes = self.first_notes(cx, lang);
        match self.step() {
            SittingView::Opening => layout.style = Style::Waiting,
            SittingView::Briefing { .. } => self.show_briefing(&mut layout, cx, lang),
            SittingView::Asking(_) if self.shows_read_out => self.show_words(&mut layout, lang),
            SittingView::Asking(question) => self.show_question(&mut layout, question, cx, lang),
            SittingView::Resting(outlook) => self.show_rest(&mut layout, outlook, cx, lang),
            SittingView::Taken => {
                layout.say(Tone::Plain, text::refusal(lang, &Refusal::TestTaken));
                layout.rows = self.ways_out(lang);
            }
            &SittingView::HandedIn { right, of } => {
                if !self.has_ended {
                    layout.say(Tone::Plain, t!(lang, "practice-handed-in"));
                }
                layout.rows = self.ways_out(lang);
                layout.details.push(Detail::Score(Score { right: right.into(), of: of.into() }));
            }
            SittingView::Over { last, first_tries, outlook } => {
                // Under the score, the verdict on a later try would seem to contradict the table.
                let is_in_lines = cx.access.front_end == FrontEnd::Lines;
                if let Some(last) = last.as_ref().filter(|last| is_in_lines && !last.is_copy) {
                    layout.say(Tone::Plain, verdict_line(last, lang));
                }
                // It takes days to know a word, and until then a nought would read as a failure.
                if outlook.known > 0 {
                    layout.say(Tone::Quiet, known_line(outlook, lang));
                }
                if let Some(line) = next_line(outlook, lang) {
                    layout.say(Tone::Notable, line);
                }
                layout.rows = self.ways_on(outlook, lang);
                if !first_tries.is_empty() {
                    layout.details.push(Detail::Score(Score::of(first_tries)));
                }
                layout.details.push(words_table(first_tries, outlook, lang));
            }
        }
        if self.has_ended {
            layout.say(Tone::Quiet, t!(lang, "practice-ended"));
        }
        layout.notes.extend(self.stay.link_note(lang));
        layout.dictation = match self.step() {
            SittingView::Asking(question) => {
                Dictation::of(&self.view, Some(0), question.turn, lang)
            }
            _ => Dictation::of(&self.view, None, "", lang),
        };
        layout
    }

    pub(super) fn outlook(&self) -> Option<&Outlook> {
        match self.step() {
            SittingView::Resting(outlook) | SittingView::Over { outlook, .. } => Some(outlook),
            _ => None,
        }
    }

    fn first_notes(&self, cx: &Context, lang: Lang) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.is_first_step {
            notes.extend(self.stay.greeting(&self.view, cx, lang));
            if self.stay.is_solo() && !cx.access.gradebook {
                notes.push(Note { text: t!(lang, "practice-no-store").into(), tone: Tone::Quiet });
            }
            let said = |text: &String| Note { text: text.clone(), tone: Tone::Notable };
            notes.extend(self.briefing.iter().map(said));
        }
        notes
    }

    /// The briefing, and the words to read out.
    pub(super) fn briefing_lines(&self, lang: Lang) -> Vec<String> {
        let SittingView::Briefing { unclued, read_out } = self.step() else { return Vec::new() };
        if read_out.is_empty() {
            vec![text::unclued(lang, (*unclued).into(), false)]
        } else {
            text::briefing(lang, read_out)
        }
    }

    fn show_briefing(&self, layout: &mut Layout<Item>, cx: &Context, lang: Lang) {
        let SittingView::Briefing { unclued, read_out } = self.step() else { return };
        layout.style = Style::Report;
        let is_spoken = self.view.you.unclued.as_ref().is_some_and(|it| it.is_spoken);
        layout.say(Tone::Notable, text::unclued(lang, (*unclued).into(), is_spoken));
        let start = Row::new(Item::Start, t!(lang, "practice-start-test"), Control::Submit);
        if read_out.is_empty() || is_spoken {
            return layout.rows.push(start);
        }
        layout.say(Tone::Plain, t!(lang, "practice-for-adult"));
        layout.rows = vec![tables::read_out_row(Item::ReadOut, self.shows_read_out, lang), start];
        if self.shows_read_out {
            layout.details.push(tables::read_out(read_out, lang));
        }
        if self.shows_read_out && cx.access.is_browser() {
            let print = Control::Link(Target::Print);
            layout.rows.push(Row::new(Item::Print, t!(lang, "report-print"), print));
        }
    }

    /// In the middle of a test whose voice was not heard.
    fn show_words(&self, layout: &mut Layout<Item>, lang: Lang) {
        layout.style = Style::Report;
        layout.rows.push(tables::read_out_row(Item::ReadOut, true, lang));
        let unclued = self.view.you.unclued.as_ref();
        layout.details.extend(unclued.map(|it| tables::read_out(&it.read_out, lang)));
    }

    fn show_question(&self, layout: &mut Layout<Item>, asked: &Question, cx: &Context, lang: Lang) {
        let Question { turn, done, of, .. } = *asked;
        let instruction = |text: &str| Cue::Instruction(text.into());
        let cue = match &asked.cue {
            wire::Cue::Clue(clue) => Cue::Clue(clue.to_string()),
            wire::Cue::Look(_) if self.is_covered => instruction(t!(lang, "practice-now-type")),
            wire::Cue::Look(word) => Cue::Word(word.to_string()),
            wire::Cue::ReadOut if !stay::is_test(&self.view) => {
                instruction(t!(lang, "voice-listen"))
            }
            wire::Cue::ReadOut => instruction(&t!(lang, "practice-listen", number = done + 1)),
            wire::Cue::Copy => instruction(t!(lang, "practice-copy")),
        };
        let name = self.name().map_or("", |name| name);
        let field = Field::new(&self.typed, TYPED_CHARS);
        let check = match cue {
            Cue::Word(_) => t!(lang, "practice-cover"),
            _ if stay::is_test(&self.view) => t!(lang, "practice-next"),
            _ => t!(lang, "practice-check"),
        };
        layout.style = Style::Exercise;
        layout.rows = vec![
            Row::field(Item::Answer(turn), t!(lang, "practice-prompt", name), field),
            Row::new(Item::Check, check, Control::Submit),
        ];
        if asked.cue == wire::Cue::Copy {
            layout.rows.push(Row::button(Item::Skip(turn), t!(lang, "practice-skip")));
        } else if !matches!(cue, Cue::Word(_)) {
            layout.rows.push(Row::button(Item::Skip(turn), t!(lang, "practice-dont-know")));
        }
        let has_words = self.view.you.unclued.as_ref().is_some_and(|it| !it.read_out.is_empty());
        if asked.cue == wire::Cue::ReadOut && self.has_lost_voice && has_words {
            layout.say(Tone::Notable, t!(lang, "practice-for-adult"));
            layout.rows.push(tables::read_out_row(Item::ReadOut, false, lang));
        }
        if turn == 0 {
            layout.rows.extend(self.someone_else(lang));
        }
        // Above an empty field, it would seem to be about the word that was just covered.
        let last = asked.last.as_ref().filter(|_| !self.is_covered);
        layout.details.push(Detail::Exercise(Box::new(Exercise {
            turn,
            done,
            of,
            feedback: last.map(|last| Feedback::of(last, cx.access.script, lang)),
            cue,
            keys: asked.keys.to_string(),
            refusal: self.refusal.as_ref().map(|why| text::refusal(lang, why)),
        })));
    }

    fn show_rest(&self, layout: &mut Layout<Item>, outlook: &Outlook, cx: &Context, lang: Lang) {
        let Some(day) = outlook.next.map(date_of) else {
            layout.say(Tone::Plain, t!(lang, "practice-no-words"));
            layout.rows = self.ways_on(outlook, lang);
            return;
        };
        if cx.access.script {
            layout.say(Tone::Plain, t!(lang, "practice-nothing-due", day));
        } else {
            layout.say(Tone::Good, t!(lang, "practice-nothing-today"));
            layout.say(Tone::Notable, next_line(outlook, lang).unwrap_or_default());
        }
        layout.say(Tone::Quiet, t!(lang, "practice-about-anyway"));
        let anyway = Row::button(Item::Anyway, t!(lang, "practice-anyway"));
        if cx.access.script && cx.access.front_end == FrontEnd::Lines {
            layout.style = Style::Question;
            layout.title = t!(lang, "practice-anyway-question").into();
            layout.rows = vec![Row::button(Item::Done, t!(lang, "practice-done")), anyway];
            return;
        }
        layout.rows = vec![anyway];
        layout.rows.extend(self.ways_on(outlook, lang));
        layout.details.push(words_table(&[], outlook, lang));
    }

    /// What a script is told at the end of a sitting.
    pub(super) fn result_lines(&self, cx: &Context, lang: Lang) -> Vec<String> {
        let notes = self.first_notes(cx, lang).into_iter();
        let mut lines = Vec::from_iter(notes.map(|note| note.text));
        if let &SittingView::HandedIn { right, of } = self.step() {
            let score = Score { right: right.into(), of: of.into() };
            lines.extend([score.line(lang), t!(lang, "practice-handed-in").into()]);
        }
        let SittingView::Over { last, first_tries, outlook } = self.step() else { return lines };
        let tested = first_tries.iter().filter(|_| stay::is_test(&self.view));
        lines.extend(tested.chain(last).map(|answer| verdict_line(answer, lang)));
        lines.extend([Score::of(first_tries).line(lang), known_line(outlook, lang)]);
        lines.extend(next_line(outlook, lang));
        lines
    }

    fn ways_on(&self, outlook: &Outlook, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        if outlook.due > 0 && !stay::is_test(&self.view) && !self.has_ended {
            rows.push(Row::button(Item::Start, t!(lang, "practice-more")));
        }
        // A pupil's game would be played, and stored under their name, outside their class.
        let is_pupil = stay::practice_of(&self.view).is_some_and(|it| it.class.is_some());
        if !is_pupil && !outlook.words.is_empty() {
            rows.push(Row::new(Item::Game, t!(lang, "practice-game"), Control::Card("play")));
        }
        rows.extend(self.ways_out(lang));
        rows
    }

    fn ways_out(&self, lang: Lang) -> Vec<Row<Item>> {
        let done = Row::button(Item::Done, t!(lang, "practice-done"));
        self.someone_else(lang).into_iter().chain([done]).collect()
    }

    fn someone_else(&self, lang: Lang) -> Option<Row<Item>> {
        let row = Row::button(Item::SomeoneElse, t!(lang, "practice-someone-else"));
        Some(row).filter(|_| (self.stay.is_solo() || self.stay.has_door_behind) && !self.has_ended)
    }
}

fn known_line(outlook: &Outlook, lang: Lang) -> String {
    t!(lang, "practice-known-of", known = outlook.known, of = outlook.count)
}

/// How many words are still due, or else when the next one is.
fn next_line(outlook: &Outlook, lang: Lang) -> Option<String> {
    if outlook.due > 0 {
        return Some(t!(lang, "practice-more-due", count = outlook.due));
    }
    Some(t!(lang, "practice-next-day", day = tables::when(outlook.next?, outlook.today, lang)))
}

/// Each word's growth, and how the `first_tries` of a sitting went.
fn words_table(first_tries: &[Attempt], outlook: &Outlook, lang: Lang) -> Detail<Item> {
    let mut heads = vec![t!(lang, "report-word"), t!(lang, "practice-known")];
    if !first_tries.is_empty() {
        heads.extend([t!(lang, "practice-first-try-head"), t!(lang, "report-typed")]);
    }
    let mut rows = Vec::new();
    for Attempt { word, typed, verdict, growth, .. } in first_tries {
        let (grade, typed) = match verdict {
            Verdict::Right => (Grade::Right, ""),
            Verdict::Accents => (Grade::Accents, &**typed),
            Verdict::Wrong => (Grade::Missed, &**typed),
        };
        let growth = Cell::Growth(*growth);
        rows.push(vec![Cell::text(word), growth, Cell::Grade(grade), Cell::text(typed)]);
    }
    for other in outlook.words.iter().filter(|it| first_tries.iter().all(|a| a.word != it.word)) {
        let growth = Cell::Growth(other.growth);
        let mut cells = vec![Cell::text(&other.word), growth, Cell::Empty, Cell::text("")];
        cells.truncate(heads.len());
        rows.push(cells);
    }
    let table = Table::new("", &heads, rows.into_iter().map(TableRow::new).collect());
    Detail::Table(table)
}
