//! The tables of a practice.

use hangmind_gradebook::practice::{LearnerRecord, SittingSummary, WordLog, date_of};
use hangmind_protocol::{Day, FullName, Outlook, ReadOut};
use hangmind_words::Entry;

use crate::pages::layout::{Detail, Row};
use crate::pages::table::{Cell, Table, TableRow};
use crate::{Lang, PracticeRecords, t, text};

/// The days of the week that ends today.
const WEEK: u32 = 7;
/// How many weak words stand beside a learner.
const WEAK_SHOWN: usize = 3;
/// The most words in one learner's table.
const MOST_ROWS: usize = 200;

pub(super) fn read_out_row<Id>(id: Id, is_shown: bool, lang: Lang) -> Row<Id> {
    if is_shown {
        Row::button(id, t!(lang, "practice-hide-words"))
    } else {
        Row::button(id, t!(lang, "practice-show-words"))
    }
}

pub(super) fn read_out<Id>(words: &[ReadOut], lang: Lang) -> Detail<Id> {
    let row = |it: &ReadOut| TableRow::new(vec![Cell::Text(text::read_out(it))]);
    let title = t!(lang, "practice-to-read-out");
    Detail::Table(Table::new(title, &[t!(lang, "report-word")], words.iter().map(row).collect()))
}

/// The words of `list` or, with none, all that `learner` has met, the weak ones first.
fn words_of<'a>(learner: &'a LearnerRecord, list: Option<&'a [Entry]>) -> Vec<&'a Entry> {
    if let Some(list) = list {
        return list.iter().collect();
    }
    let mut words = Vec::from_iter(learner.log.words());
    words.sort_by_cached_key(|word| (!word.is_weak(), word.progress().growth()));
    words.into_iter().map(|word| &word.entry).collect()
}

fn week(today: Day) -> impl Iterator<Item = Day> {
    (today.0.saturating_sub(WEEK - 1)..=today.0).map(Day)
}

/// The latest test of the week that was finished, or else the latest.
fn last_test(learner: &LearnerRecord, today: Day) -> Option<&SittingSummary> {
    let tests = learner.sittings.iter().filter(|it| it.is_test && it.day.plus(WEEK) > today);
    tests.max_by_key(|test| test.is_finished())
}

pub(in crate::pages) fn test_score(test: &SittingSummary, lang: Lang) -> String {
    if test.is_finished() {
        format!("{}/{}", test.right, test.words)
    } else {
        t!(lang, "practice-unfinished-at", right = test.right, of = test.words)
    }
}

/// How the words of `list` stand. With none, only those that were tried are known by name, but the
/// rest of a sitting that was left is due too.
fn outlook(learner: &LearnerRecord, list: Option<&[Entry]>, today: Day) -> Outlook {
    let mut outlook = learner.log.outlook(&words_of(learner, list), today);
    if let Some(last) = learner.sittings.last().filter(|last| list.is_none() && !last.is_test) {
        let new = u32::from(last.untried()).saturating_sub(outlook.due);
        outlook.count += new;
        outlook.due += new;
    }
    outlook
}

/// A row for each learner, those who know least first. `open` gives the id of a learner's row.
pub(in crate::pages) fn summary<Id>(
    records: &PracticeRecords,
    list: Option<&[Entry]>,
    open: impl Fn(&FullName) -> Id,
    lang: Lang,
) -> Table<Id> {
    let today = records.today;
    let mut rows = Vec::new();
    for learner in &records.learners {
        let words = words_of(learner, list);
        let outlook = outlook(learner, list, today);
        let met = Vec::from_iter(words.iter().filter_map(|entry| learner.log.word(entry)));
        let tried_on = |day: &Day| met.iter().any(|word| word.try_on(*day).is_some());
        let weak = Vec::from_iter(met.iter().filter(|word| word.is_weak()));
        let mut named =
            Vec::from_iter(weak.iter().take(WEAK_SHOWN).map(|it| it.entry.word.spelling()));
        if weak.len() > WEAK_SHOWN {
            named.push("…");
        }
        let test = last_test(learner, today);
        let cells = vec![
            Cell::text(&learner.name),
            Cell::Figure(format!("{}/{}", outlook.known, outlook.count)),
            Cell::Figure(outlook.due.to_string()),
            Cell::Figure(week(today).filter(tried_on).count().to_string()),
            test.map_or(Cell::Empty, |test| Cell::Figure(test_score(test, lang))),
            Cell::Text(named.join(", ")),
        ];
        rows.push((weak.len(), TableRow::opening(open(&learner.name), cells)));
    }
    rows.sort_by_key(|&(weak, _)| std::cmp::Reverse(weak));
    let heads = [
        t!(lang, "practice-learner"),
        t!(lang, "practice-known"),
        t!(lang, "practice-due"),
        t!(lang, "practice-days"),
        t!(lang, "practice-test"),
        t!(lang, "practice-weak"),
    ];
    let rows = rows.into_iter().map(|(_, row)| row).collect();
    Table::new(t!(lang, "practice-title"), &heads, rows).remark(t!(lang, "practice-about-summary"))
}

/// How many words `learner` knows, how many are due, and how the week's test went.
pub(super) fn headline(
    learner: &LearnerRecord,
    list: Option<&[Entry]>,
    today: Day,
    lang: Lang,
) -> String {
    let outlook = outlook(learner, list, today);
    let mut parts = vec![
        t!(lang, "practice-known-of", known = outlook.known, of = outlook.count),
        t!(lang, "practice-due-today", count = outlook.due),
    ];
    if let Some(test @ &SittingSummary { day, right, words, .. }) = last_test(learner, today) {
        let mut told = t!(lang, "practice-test-on", day = day_name(day, lang), right, of = words);
        if !test.is_finished() {
            told = format!("{told}, {}", t!(lang, "practice-unfinished"));
        }
        parts.push(told);
    }
    parts.join(" · ")
}

/// A row for each word, with the first try of each day of the week.
pub(super) fn days<Id>(
    learner: &LearnerRecord,
    list: Option<&[Entry]>,
    today: Day,
    lang: Lang,
) -> Table<Id> {
    let row = |entry: &Entry| {
        let word = learner.log.word(entry);
        let growth = Cell::Growth(learner.log.progress(entry).growth());
        let mut cells = vec![Cell::text(entry.word.spelling()), growth];
        for day in week(today) {
            let tried = word.and_then(|word| word.try_on(day));
            cells.push(tried.map_or(Cell::Empty, |tried| Cell::Grade(tried.grade)));
        }
        cells.push(Cell::Text(next_time(word, today, lang)));
        cells.push(Cell::text(word.and_then(last_mistake).unwrap_or_default()));
        TableRow::new(cells)
    };
    let rows = words_of(learner, list).into_iter().take(MOST_ROWS).map(row).collect();
    let heads = [t!(lang, "report-word"), t!(lang, "practice-known")];
    let mut table = Table::new(t!(lang, "practice-week"), &heads, rows);
    table.heads.extend(week(today).map(|day| weekday(day, lang).to_owned()));
    table.heads.extend([t!(lang, "practice-due"), t!(lang, "report-typed")].map(String::from));
    table.remark(t!(lang, "practice-about-week"))
}

fn last_mistake(word: &WordLog) -> Option<&str> {
    word.tries().map(|tried| &*tried.typed).rfind(|typed| !typed.is_empty())
}

fn next_time(word: Option<&WordLog>, today: Day, lang: Lang) -> String {
    word.map_or(t!(lang, "practice-new").into(), |word| when(word.due(), today, lang))
}

/// A `day` that is to come, as people say it: `tomorrow`, `Monday` or `in 14 days`.
pub(super) fn when(day: Day, today: Day, lang: Lang) -> String {
    match day.0.saturating_sub(today.0) {
        0 => t!(lang, "practice-today").into(),
        1 => t!(lang, "practice-tomorrow").into(),
        2..WEEK => weekday_among(t!(lang, "practice-coming-weekdays"), day).into(),
        count => t!(lang, "practice-in-days", count),
    }
}

fn weekday(day: Day, lang: Lang) -> &'static str {
    weekday_among(t!(lang, "practice-weekdays"), day)
}

/// `names` begin with Monday's, and have commas between them.
fn weekday_among(names: &str, day: Day) -> &str {
    let place = date_of(day).weekday().to_monday_zero_offset();
    names.split(", ").nth(place as usize).unwrap_or_default()
}

/// `Fri 8`.
fn day_name(day: Day, lang: Lang) -> String {
    format!("{} {}", weekday(day, lang), date_of(day).day())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_to_come_is_named_only_within_the_week() {
        let friday = Day(20_819);
        let told = [0, 1, 2, 6, 7].map(|days| when(friday.plus(days), friday, Lang::English));
        assert_eq!(told, ["today", "tomorrow", "Sunday", "Thursday", "in 7 days"]);
    }
}
