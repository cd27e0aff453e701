//! A list's name and letters, and exporting or removing it.

use hangmind_protocol::Text;
use hangmind_words::builtin;
use hangmind_words::own::{Change, Edit, ListId, NAME_CHARS};

use super::keeper::field_of;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::list::{Selection, letters_by, rules_with};
use crate::pages::context::Context;
use crate::pages::layout::{Choice, Control, Field, Layout, Row, Target};
use crate::pages::page::{Go, Page};
use crate::pages::question::Question;
use crate::rule::Rule;
use crate::text::lists;
use crate::{Lang, Phrase, message, path, t};

const PATH_CHARS: usize = 1_000;

#[derive(Debug)]
pub(super) enum Item {
    Rename,
    Language,
    Rule(&'static str),
    Export,
    Remove,
}

pub(super) struct ListOptions {
    id: ListId,
    selection: Selection,
    /// Where to export it.
    path: String,
}

impl ListOptions {
    pub(super) fn new(id: ListId, selection: Selection) -> Self {
        Self { id, path: lists::file_name(selection.list()), selection: selection.in_group(None) }
    }

    fn name<'a>(&'a self, cx: &'a Context) -> &'a str {
        cx.draft(&field_of(self.id, "name")).unwrap_or(&self.selection.list().name)
    }

    fn change(&self, edit: Edit, cx: &mut Context) {
        cx.emit(Effect::Lists(ListEffect::Change(Change::Edit(self.id, edit).into())));
    }

    fn letter_rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let letters = self.selection.letters();
        let now = letters.language.as_deref();
        let language =
            |code| Choice::new(code, lang.text(&format!("list-{code}")), now == Some(code));
        let mut languages = Vec::from_iter(builtin::languages().map(language));
        let is_other = languages.iter().all(|choice| !choice.is_chosen);
        languages.push(Choice::new("", t!(lang, "mine-other-language"), is_other));
        let row = Row::choice(Item::Language, t!(lang, "options-language"), languages);
        let mut rows = vec![row.about(t!(lang, "mine-about-language"))];
        let rules = rules_with(letters);
        for (rule, _) in ["alphabet", "accents"].into_iter().filter_map(Rule::named) {
            let [label, _, about] = rule.describe(lang, &rules);
            let choices = rule.options(lang, &rules).into_iter().map(Choice::of);
            rows.push(Row::choice(Item::Rule(rule.name()), label, choices).about(about));
        }
        rows
    }
}

impl Page for ListOptions {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let name = Field::new(self.name(cx), NAME_CHARS).with_action(t!(lang, "menu-rename"));
        let mut rows = vec![Row::field(Item::Rename, t!(lang, "mine-name"), name)];
        rows.extend(self.letter_rows(lang));
        let label = t!(lang, "mine-export");
        let export = if cx.access.has_paths() {
            Control::Field(Field::new(&self.path, PATH_CHARS).with_action(label))
        } else {
            Control::Link(Target::ListFile(self.id))
        };
        rows.push(Row::new(Item::Export, label, export).about(t!(lang, "mine-export.about")));
        rows.push(Row::button(Item::Remove, t!(lang, "mine-remove")));
        Layout::new(&self.selection.list().name, rows)
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        match item {
            Item::Rename => self.change(Edit::Rename(Text::new(self.name(cx)).to_string()), cx),
            Item::Export if cx.access.has_paths() => {
                let path = path::typed(&self.path).ok_or_else(|| message!("mine-name-file"))?;
                cx.emit(Effect::Lists(ListEffect::Export(self.selection.clone(), cx.lang, path)));
            }
            Item::Remove => {
                let question = lists::removal(&self.selection.list().name, self.selection.count());
                return Ok(Go::to(Question::List(question, Change::Delete(self.id).into())));
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        let mut letters = self.selection.letters().clone();
        let mut rules = rules_with(&letters);
        match item {
            Item::Language => {
                let language = Some(value.to_owned()).filter(|code| !code.is_empty());
                letters.is_language_chosen |= language != letters.language;
                letters.language = language;
            }
            Item::Rule(name) if let Some((rule, _)) = Rule::named(name) => {
                rule.choose(&mut rules, value)
            }
            Item::Rename => return cx.keep_draft(field_of(self.id, "name"), value),
            _ => return self.path = value.into(),
        }
        self.change(Edit::SetLetters(letters_by(&rules, &letters)), cx);
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::ListChanged(Some(selection), _) => {
                if *Text::new(self.name(cx)) == *selection.list().name {
                    cx.drop_drafts(&field_of(self.id, "name"));
                }
                self.selection = selection;
            }
            Outcome::ListChanged(None, _) => {
                cx.drop_drafts(&field_of(self.id, ""));
                return Ok(Go::CloseThen(Go::Back.into()));
            }
            Outcome::ListUnchanged(why) => return Err(why),
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
