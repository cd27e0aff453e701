//! One lesson's sheet: pupils down, words across.

use hangmind_protocol::{FullName, Text};

use super::{Cell, Label, Sheet, Subject, Table, totals, words};
use crate::Selection;
use crate::selection::Marked;
use crate::tally::Tally;

/// `selection` has just that lesson.
pub(super) fn sheet(subject: &Subject, selection: &Selection) -> Sheet {
    let lesson = &selection.lessons[0];
    let name = &lesson.name;
    let mut tables = vec![marks(subject, &selection.pupils, lesson)];
    tables.extend(words::tables(subject, selection));
    // A tab's name is cut short, so the day goes first.
    let tab = format!("{} {}", name.numbered(name.day), subject.topic(name));
    subject.sheet(&tab, &subject.lesson_name(name), tables)
}

fn marks(subject: &Subject, pupils: &[FullName], lesson: &Marked) -> Table {
    let rounds = lesson.rounds();
    let all = Tally::of(lesson.marks());

    let head = |(&round, secret): (&u8, &Option<&Text>)| match secret {
        Some(secret) => secret.to_string(),
        None => subject.say(Label::Round(round)),
    };
    let mut heads = vec![subject.say(Label::Pupil)];
    heads.extend(rounds.iter().map(head));
    heads.extend(subject.heads(totals::labels(all)));

    let mut rows = Vec::new();
    for (name, own) in pupils.iter().zip(&lesson.rows) {
        let mut row = vec![Cell::text(name)];
        for round in rounds.keys() {
            row.push(own.get(round).map_or(Cell::Empty, |mark| Cell::Found(mark.grade.counts())));
        }
        row.extend(totals::cells(Tally::of(own.values().copied()), all));
        rows.push(row);
    }

    let has_total = rows.len() > 1;
    if has_total {
        let mut row = vec![Cell::Text(subject.say(Label::Everyone))];
        row.extend(rounds.keys().map(|&round| totals::share(lesson.tally_of_round(round))));
        row.extend(totals::cells(all, all));
        rows.push(row);
    }

    let title = if all.leaves_out_help() { Label::LessonUnaided } else { Label::LessonMarks };
    let mut table = Table { has_total, ..Table::new(subject.say(title), heads, rows) };
    if lesson.teams.iter().any(Option::is_some) {
        add_teams(&mut table, subject, lesson);
    }
    table
}

/// Puts a column of teams after the names.
fn add_teams(table: &mut Table, subject: &Subject, lesson: &Marked) {
    table.heads.insert(1, subject.say(Label::Team));
    for (index, row) in table.rows.iter_mut().enumerate() {
        let team = lesson.teams.get(index).copied().flatten();
        row.insert(
            1,
            team.map_or(Cell::Empty, |team| Cell::Text(subject.say(Label::TeamName(team)))),
        );
    }
}
