//! Storing words that were typed or imported: as a new list, or in one that there is.

use hangmind_protocol::{Settings, Text};
use hangmind_words::own::{Change, Edit, ListId, NAME_CHARS, WordList, free_name};

use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::form::Words;
use crate::model::list::{Selection, letters_by, rules_with};
use crate::model::preview::Preview;
use crate::pages::context::Context;
use crate::pages::layout::{Field, Row};
use crate::pages::page::Go;
use crate::pages::question::Question;
use crate::text::lists;
use crate::{Lang, Phrase, message, t};

/// Where new words go.
#[derive(Clone)]
pub(super) enum Destination {
    NewList,
    /// This list, and those that have no group of their own into its group.
    List(ListId, Selection),
}

impl Destination {
    /// The name under which the draft of a field is kept.
    pub(super) fn field(&self, name: &str) -> String {
        match self {
            Self::NewList => format!("new/{name}"),
            Self::List(id, _) => field_of(*id, name),
        }
    }
}

/// The same for a field of any of the pages of a list.
pub(super) fn field_of(id: ListId, name: &str) -> String {
    format!("{}/{name}", id.0)
}

#[derive(Clone)]
pub(super) struct Keeper {
    destination: Destination,
    /// The name of the file, if the words are not typed.
    file: Option<Text>,
    /// The list that the store was last given, and whether it was refused.
    sent: Option<(WordList, bool)>,
}

impl Keeper {
    pub(super) fn of_typing(destination: Destination) -> Self {
        Self { destination, file: None, sent: None }
    }

    pub(super) fn of_file(destination: Destination, name: Text) -> Self {
        Self { destination, file: Some(name), sent: None }
    }

    pub(super) fn field(&self, name: &str) -> String {
        match &self.file {
            Some(file) => self.destination.field(&format!("file/{file}/{name}")),
            None => self.destination.field(&format!("typed/{name}")),
        }
    }

    /// The rules whose letters the words of `file` start with.
    pub(super) fn first_rules(&self, file: &mut Preview) -> Settings {
        let mut rules = Settings::default();
        match &self.destination {
            Destination::NewList => file.propose(&mut rules),
            Destination::List(_, selection) => {
                rules = rules_with(selection.in_group(None).letters());
                file.follow(rules);
            }
        }
        rules
    }

    fn suggested_name(&self, cx: &Context, lang: Lang) -> String {
        // Players are told a list's name, so it is never made of its words.
        let numbered = || t!(lang, "mine-list-number", number = cx.lists.len() + 1);
        free_name(&self.file.as_ref().map_or_else(numbered, Text::to_string), &cx.lists)
    }

    /// `None` if the list has its name already.
    pub(super) fn name_row<Id>(&self, id: Id, cx: &Context, lang: Lang) -> Option<Row<Id>> {
        let Destination::NewList = self.destination else { return None };
        let suggested = self.suggested_name(cx, lang);
        let name = Field::new(cx.draft(&self.field("name")).unwrap_or(&suggested), NAME_CHARS);
        Some(Row::field(id, t!(lang, "mine-name"), name).about(t!(lang, "mine-name.about")))
    }

    pub(super) fn set_name(&self, name: &str, cx: &mut Context) {
        cx.keep_draft(self.field("name"), name);
    }

    /// The way on while the store fails.
    pub(super) fn unkept_row<Id>(&self, id: Id, lang: Lang) -> Option<Row<Id>> {
        let is_refused = matches!(self.sent, Some((_, true)));
        let row = Row::button(id, t!(lang, "mine-use-unkept"));
        Some(row).filter(|_| is_refused && matches!(self.destination, Destination::NewList))
    }

    pub(super) fn use_unkept(&self) -> Go {
        let Some((list, _)) = self.sent.clone() else { return Go::Nowhere };
        Go::BackWith(Words::Own(Selection::new(None, list)).into())
    }

    /// Asks first if another list would be replaced.
    pub(super) fn keep(
        &mut self,
        file: &Preview,
        rules: &Settings,
        cx: &mut Context,
    ) -> Result<Go, Phrase> {
        let typed = cx.draft(&self.field("name")).filter(|name| !Text::new(name).is_empty());
        let name = typed.map_or_else(|| self.suggested_name(cx, cx.lang), String::from);
        let mut list = file.to_list(&name, rules)?;
        list.check(&[]).map_err(|why| lists::refusal(&why))?;
        self.sent = Some((list.clone(), false));
        let change = match &self.destination {
            _ if !cx.access.gradebook => return Ok(self.use_unkept()),
            Destination::List(id, selection) => {
                let is_one_group = !selection.list().has_groups();
                let first =
                    selection.rows().next().filter(|_| is_one_group || selection.group().is_some());
                for row in list.rows.iter_mut().filter(|row| row.group.is_none()) {
                    row.group = first.and_then(|first| first.group.clone());
                }
                let letters = letters_by(rules, selection.in_group(None).letters());
                list.letters.is_alphabet_chosen = letters.is_alphabet_chosen;
                Change::Edit(*id, Edit::Add(list))
            }
            Destination::NewList => match cx.lists.iter().find(|old| old.is_called(&list.name)) {
                Some(old) => {
                    let question =
                        message!("mine-replace-question", name = old.name, count = old.words);
                    let change = Change::Edit(old.id, Edit::Refill(list));
                    return Ok(Go::to(Question::List(question, change.into())));
                }
                None => Change::Create(list),
            },
        };
        cx.emit(Effect::Lists(ListEffect::Change(change.into())));
        Ok(Go::Nowhere)
    }

    pub(super) fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::ListChanged(Some(selection), _) => {
                cx.drop_drafts(&self.field(""));
                Ok(Go::BackWith(Words::Own(selection).into()))
            }
            Outcome::ListUnchanged(why) => {
                if let Some((_, is_refused)) = &mut self.sent {
                    *is_refused = true;
                }
                // Another window may have taken the name.
                cx.emit(Effect::Lists(ListEffect::ReadShelf));
                Err(why)
            }
            _ => Ok(Go::Nowhere),
        }
    }
}
