//! One lesson: a tick or a cross for each pupil and word, the weakest pupils first.

use hangmind_gradebook::overview::{PupilLine, RoundLine};
use hangmind_gradebook::{Grade, Mark, Spelling};

use super::{Item, View, tables};
use crate::model::teams;
use crate::pages::layout::Detail;
use crate::pages::table::{Cell, Table, TableRow};
use crate::t;
use crate::text::grade_name;

pub(super) fn details(view: View) -> Vec<Detail<Item>> {
    let mut details = vec![ticks(view), tables::missed(view, usize::MAX)];
    details.extend(spellings(view));
    details
}

fn ticks(view: View) -> Detail<Item> {
    let View { overview, lang, .. } = view;
    let has_teams = overview.pupils.iter().any(|pupil| pupil.team.is_some());
    let tick = |mark: &Option<Mark>| mark.as_ref().map_or(Cell::Empty, |it| Cell::Grade(it.grade));
    let row = |PupilLine { name, mark, by_round, team, .. }: &PupilLine| {
        let mut cells = vec![Cell::text(name), Cell::percent(*mark)];
        cells.extend(by_round.iter().map(tick));
        if has_teams {
            cells.push(Cell::text(team.map_or("", |team| teams::name(lang, team))));
        }
        match mark {
            Some(_) => TableRow::opening(Item::Pupil(name.clone()), cells),
            None => TableRow::new(cells),
        }
    };
    let rows = overview.pupils.iter().map(row).collect();
    let heads = [t!(lang, "report-pupil"), t!(lang, "report-mark")];
    let mut table = Table::new(t!(lang, "class-pupils"), &heads, rows).remark(legend(view));

    let mut everyone = vec![Cell::text(t!(lang, "report-everyone")), Cell::percent(overview.mark)];
    for RoundLine { number, secret, mark } in &overview.rounds {
        table.heads.push(match secret {
            Some(secret) => secret.to_string(),
            None => t!(lang, "podium-round", number),
        });
        everyone.push(Cell::percent(*mark));
    }
    if has_teams {
        table.heads.push(t!(lang, "report-team").into());
        everyone.push(Cell::text(""));
    }
    table.rows.push(TableRow::total(everyone));
    Detail::Table(table)
}

/// What each sign that shows stands for.
pub(super) fn legend(View { overview, lang, .. }: View) -> String {
    let marks = || overview.pupils.iter().flat_map(|pupil| &pupil.by_round).flatten();
    let mut grades = vec![Grade::Right, Grade::Missed];
    let others = [Grade::Helped, Grade::Accents].into_iter();
    grades.extend(others.filter(|&grade| marks().any(|mark| mark.grade == grade)));
    let entry = |grade| format!("{} {}", Cell::Grade(grade).shown(), grade_name(lang, grade));
    let mut entries = Vec::from_iter(grades.into_iter().map(entry));
    if marks()
        .any(|mark| mark.grade == Grade::Missed && mark.points > 0 && !mark.spellings.is_empty())
    {
        entries.push(t!(lang, "report-first-try-only").into());
    }
    entries.join(" · ")
}

fn spellings(View { overview, lang, .. }: View) -> Option<Detail<Item>> {
    if overview.spellings.is_empty() {
        return None;
    }
    let row = |Spelling { word, typed, pupils }: &Spelling| {
        let names = Vec::from_iter(pupils.iter().map(|name| &**name)).join(", ");
        TableRow::new(vec![Cell::text(word), Cell::text(typed), Cell::Text(names)])
    };
    let heads = [t!(lang, "report-word"), t!(lang, "report-typed"), t!(lang, "report-who")];
    let rows = overview.spellings.iter().map(row).collect();
    Some(Detail::Table(Table::new(t!(lang, "report-spellings"), &heads, rows)))
}
