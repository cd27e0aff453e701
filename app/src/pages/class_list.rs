//! What a list of pupils yields, with the choices that correct it, before anything is written.

use hangmind_gradebook::import::{ClassList, LeftOut, Row as ListRow};

use super::context::Context;
use super::layout::{Choice, Control, Detail, Layout, ON, Row, Tone};
use super::page::{Go, Page};
use crate::effect::{Effect, Outcome};
use crate::model::class_list::{self, Choices, ListPreview};
use crate::text::wordfile;
use crate::{Lang, Phrase, Records, t};

/// More rows than a class can have, and few enough to draw.
const MOST_SWITCHES: usize = 300;
/// A column with more values than this holds no classes.
const MOST_CLASSES: usize = 200;

#[derive(Debug)]
pub(super) enum Item {
    Import,
    Sheet,
    Names,
    LastNames,
    ClassColumn,
    Class,
    Header,
    Encoding,
    /// Its place among the list's rows.
    Row(usize),
}

pub(super) struct ClassListPage {
    file: ListPreview,
    records: Box<Records>,
}

impl ClassListPage {
    pub(super) fn new(file: ListPreview) -> Self {
        Self { file, records: Box::default() }
    }
}

/// Whether `row` can be taken or left out by itself.
fn has_switch(row: &ListRow) -> bool {
    row.name.is_some() && row.left_out != Some(LeftOut::OtherClass)
}

/// A choice for each of `names`, whose value is its number.
fn numbered(names: &[String], chosen: Option<usize>) -> Vec<Choice> {
    let filled = names.iter().enumerate().filter(|(_, name)| !name.is_empty());
    let choice =
        |(at, name)| Choice::new(at + 1, &format!("{} · {name}", at + 1), chosen == Some(at));
    filled.map(choice).collect()
}

fn column_rows(list: &ClassList, lang: Lang) -> Vec<Row<Item>> {
    let or_none = |chosen: Option<usize>| {
        let mut choices = numbered(&list.columns, chosen);
        choices.push(Choice::new(Choices::NONE, t!(lang, "preview-no-column"), chosen.is_none()));
        choices
    };
    let mut last_names = or_none(list.names.last.first().copied());
    if let [_, _, ..] = list.names.last[..] {
        let both = last_columns(list);
        last_names.iter_mut().for_each(|choice| choice.is_chosen = false);
        last_names.insert(0, Choice::new(&both, &both.replace(',', " + "), true));
    }
    let label = if list.names.last.is_empty() {
        t!(lang, "roster-names")
    } else {
        t!(lang, "roster-first-names")
    };
    let mut rows = vec![
        Row::choice(Item::Names, label, numbered(&list.columns, Some(list.names.first))),
        Row::choice(Item::LastNames, t!(lang, "roster-last-names"), last_names),
        Row::choice(
            Item::ClassColumn,
            t!(lang, "roster-class-column"),
            or_none(list.classes.as_ref().map(|it| it.column)),
        ),
    ];
    if let Some(classes) = list.classes.as_ref().filter(|it| it.values.len() > 1) {
        let all =
            Choice::new(Choices::ALL, t!(lang, "roster-every-class"), classes.chosen.is_none());
        let each = classes.values.iter().take(MOST_CLASSES);
        let each = each.map(|it| Choice::new(it, it, classes.chosen.as_ref() == Some(it)));
        rows.push(Row::choice(
            Item::Class,
            t!(lang, "roster-class"),
            [all].into_iter().chain(each),
        ));
    }
    rows
}

/// The columns of last names, as they are chosen.
fn last_columns(list: &ClassList) -> String {
    if list.names.last.is_empty() {
        return Choices::NONE.into();
    }
    Vec::from_iter(list.names.last.iter().map(|at| (at + 1).to_string())).join(",")
}

impl Page for ClassListPage {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let list = self.file.list();
        let mut rows = vec![Row::new(Item::Import, t!(lang, "roster-import"), Control::Submit)];
        if list.sheets.len() > 1 {
            rows.push(Row::choice(
                Item::Sheet,
                t!(lang, "preview-sheet"),
                numbered(&list.sheets, Some(list.sheet)),
            ));
        }
        if list.columns.len() > 1 {
            rows.extend(column_rows(list, lang));
        }
        rows.push(Row::new(
            Item::Header,
            t!(lang, "preview-header"),
            Control::Switch(list.has_header),
        ));
        if let Some(now) =
            list.encoding.filter(|&it| it != "UTF-8" || self.file.has_chosen_encoding())
        {
            let choices = wordfile::encodings(now)
                .map(|(value, label)| Choice::new(&value, &label, value == now));
            rows.push(Row::choice(Item::Encoding, t!(lang, "preview-encoding"), choices));
        }
        rows.push(Row::heading(t!(lang, "class-pupils")));
        let switches = list.rows.iter().enumerate().filter(|(_, row)| has_switch(row));
        rows.extend(switches.take(MOST_SWITCHES).map(|(place, row)| {
            let why = row.left_out.map(|why| class_list::reason(lang, why));
            Row::new(Item::Row(place), &*row.text, Control::Switch(why.is_none()))
                .note(why.unwrap_or_default())
        }));

        let title = format!("{} · {}", t!(lang, "class-import"), self.file.class());
        let mut layout = Layout::new(title, rows);
        layout.say(Tone::Plain, self.file.summary(lang));
        for notice in
            self.file.guess_notice(lang, false).into_iter().chain(self.file.doubts(lang, false))
        {
            layout.say(Tone::Notable, notice);
        }
        let lines = self.file.left_out(lang);
        if !lines.is_empty() {
            layout.details.push(Detail::List { title: t!(lang, "preview-left-out").into(), lines });
        }
        layout
    }

    fn press(&mut self, _import: Item, cx: &mut Context) -> Result<Go, Phrase> {
        cx.emit(Effect::EditClass(self.file.proposal(&self.records)?.into()));
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, _: &mut Context) {
        let list = self.file.list();
        let first = (list.names.first + 1).to_string();
        let last = last_columns(list);
        let chosen = Some(value.to_owned());
        if let Item::Row(place) = item {
            return self.file.set_taken(place, value == ON);
        }
        self.file.choose(|choices| match item {
            // Another sheet is another table.
            Item::Sheet => {
                *choices = Choices::default();
                choices.file.sheet = chosen;
            }
            // Taking the other half's column swaps the two.
            Item::Names => {
                choices.last_name_column = Some(if value == last { first } else { last });
                choices.name_column = chosen;
            }
            Item::LastNames => {
                let is_swap = value == first && last.parse::<usize>().is_ok();
                choices.name_column = Some(if is_swap { last } else { first });
                choices.last_name_column = chosen;
            }
            Item::ClassColumn => {
                choices.class_column = chosen;
                choices.class_value = None;
            }
            Item::Class => choices.class_value = chosen,
            Item::Header => choices.file.header = Some(value == ON),
            Item::Encoding => choices.file.encoding = chosen,
            Item::Import | Item::Row(_) => {}
        });
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadRecords(None));
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Records(records) => self.records = records,
            Outcome::ClassEdited(_) => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
