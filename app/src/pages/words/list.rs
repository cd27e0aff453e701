//! One list: the ways to use it, and its rows.

use hangmind_protocol::limits;
use hangmind_words::own::{self, ListId};
use hangmind_words::{Folding, Word};

use super::group::GroupPage;
use super::keeper::Destination;
use super::options::ListOptions;
use super::row::RowPage;
use super::typing::Typing;
use crate::effect::{Effect, ListEffect, Outcome};
use crate::model::form::Words;
use crate::model::list::Selection;
use crate::model::{practice, teach};
use crate::pages::classes::Classes;
use crate::pages::context::Context;
use crate::pages::form::Form;
use crate::pages::layout::{Choice, Control, Field, Layout, Row, Tone};
use crate::pages::page::{Go, Page};
use crate::pages::practice::{Hosting, Week};
use crate::text::lists;
use crate::{Lang, Phrase, t};

/// How many rows show at once.
const SHOWN: usize = 30;

#[derive(Debug)]
pub(super) enum Item {
    Practise,
    Play,
    Host,
    Teach,
    More,
    Test,
    OnDevice,
    Week,
    Group,
    GroupOptions,
    Add,
    Options,
    Find,
    Earlier,
    Later,
    /// By its group and its word, so that a tap never opens a row that has taken its place.
    Row(Option<String>, Word),
}

pub(super) struct ListPage {
    selection: Selection,
    /// What the rows are searched for.
    wanted: String,
    /// The rows that have it.
    found: Vec<own::Row>,
    /// The first of them that shows.
    top: usize,
    shows_more: bool,
}

impl ListPage {
    pub(super) fn new(selection: Selection) -> Self {
        let mut page =
            Self { selection, wanted: String::new(), found: Vec::new(), top: 0, shows_more: false };
        page.search();
        page
    }

    fn search(&mut self) {
        let wanted = Folding::default().cells(self.wanted.trim());
        let rows = self.selection.rows().filter(|row| row.word.folded().contains(&wanted));
        self.found = rows.cloned().collect();
        if self.top >= self.found.len() {
            self.top = 0;
        }
    }

    /// What can be done with the words, each one step away.
    fn uses(&self, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let card = |item, picture, label| Row::new(item, label, Control::Card(picture));
        let mut rows = vec![
            card(Item::Play, "play", t!(lang, "home-play")),
            card(Item::Practise, "practice", t!(lang, "practice-do")),
            card(Item::Host, "host", t!(lang, "home-host")),
        ];
        if cx.access.gradebook {
            rows.push(card(Item::Teach, "classes", t!(lang, "teach-lesson")));
        }
        rows
    }

    /// What is seldom needed.
    fn more_rows(&self, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        if !self.selection.list().rows.is_empty() {
            rows.push(Row::button(Item::Test, t!(lang, "practice-take-test")));
            rows.push(Row::button(Item::OnDevice, t!(lang, "practice-on-device")));
            if cx.access.gradebook {
                rows.push(Row::button(Item::Week, t!(lang, "practice-of-week")));
            }
        }
        if self.selection.id().is_some() {
            if self.selection.group().is_some() {
                rows.push(Row::button(Item::GroupOptions, t!(lang, "mine-group-options")));
            }
            rows.push(Row::button(Item::Options, t!(lang, "mine-options")));
        }
        rows
    }

    fn group_row(&self, lang: Lang) -> Row<Item> {
        let now = self.selection.group();
        let all = Choice::new("", t!(lang, "words-all-words"), now.is_none());
        let groups = self.selection.list().groups().into_iter();
        let choice = |name: String| Choice {
            is_chosen: now == Some(&name),
            label: name.clone(),
            value: name,
        };
        Row::choice(
            Item::Group,
            t!(lang, "mine-group"),
            [all].into_iter().chain(groups.map(choice)),
        )
    }

    fn word_rows(&self, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        let end = self.found.len().min(self.top + SHOWN);
        if self.selection.rows().count() > SHOWN || !self.wanted.is_empty() {
            let wanted = Field::new(&self.wanted, limits::TEXT_CHARS);
            rows.push(Row::field(Item::Find, t!(lang, "mine-find"), wanted));
        }
        rows.push(Row::heading(match self.found.len() {
            ..=SHOWN => {
                t!(lang, "count-words", count = self.selection.letters().count(&self.found))
            }
            all => t!(lang, "mine-shown", first = self.top + 1, last = end, all),
        }));
        if self.top > 0 {
            rows.push(Row::button(Item::Earlier, t!(lang, "mine-earlier")));
        }
        let shows_groups = self.selection.group().is_none() && self.selection.list().has_groups();
        let mut group = None;
        for row in &self.found[self.top..end] {
            if shows_groups && row.group != group {
                group.clone_from(&row.group);
                rows.extend(group.as_deref().map(Row::heading));
            }
            let item = Item::Row(row.group.clone(), row.word.clone());
            let clue = self.selection.clue_of(row).unwrap_or_default();
            rows.push(Row::button(item, row.word.spelling()).note(clue));
        }
        if end < self.found.len() {
            rows.push(Row::button(Item::Later, t!(lang, "mine-later")));
        }
        rows
    }

    fn edit(&self, item: Item, id: ListId) -> Go {
        let selection = self.selection.clone();
        match item {
            Item::Add => Go::to(Typing::new(Destination::List(id, selection))),
            Item::GroupOptions => GroupPage::new(id, &selection).map_or(Go::Nowhere, Go::to),
            Item::Row(group, word) => {
                let row = self.found.iter().find(|row| row.group == group && row.word == word);
                row.map_or(Go::Nowhere, |row| Go::to(RowPage::new(id, selection, row.clone())))
            }
            _ => Go::to(ListOptions::new(id, selection)),
        }
    }
}

impl Page for ListPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let list = self.selection.list();
        let mut rows = Vec::from_iter(list.has_groups().then(|| self.group_row(lang)));
        if !list.rows.is_empty() {
            rows.extend(self.uses(cx, lang));
        }
        let is_kept = self.selection.id().is_some();
        if is_kept {
            rows.push(Row::button(Item::Add, t!(lang, "mine-add")));
        }
        rows.push(
            Row::new(Item::More, t!(lang, "home-more"), Control::Disclosure(self.shows_more))
                .about(t!(lang, "mine-about-more")),
        );
        if self.shows_more {
            rows.extend(self.more_rows(cx, lang));
        }
        if is_kept {
            rows.extend(self.word_rows(lang));
        }
        let mut layout = Layout { focus: Some(Item::Play), ..Layout::new(&list.name, rows) };
        if !is_kept {
            layout.say(Tone::Notable, t!(lang, "mine-unkept", count = self.selection.count()));
        }
        for sentence in lists::letters(lang, self.selection.letters()) {
            layout.say(Tone::Quiet, sentence);
        }
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        let words = Words::Own(self.selection.clone());
        let games = teach::usual_rules().games;
        match item {
            Item::Play => return Ok(Go::to(Form::to_play(games, cx).with_words(&words))),
            Item::Host => return Ok(Go::to(Form::to_host(games, cx).with_words(&words))),
            Item::Teach => return Ok(Go::to(Classes::teaching(words))),
            Item::Practise | Item::Test => {
                let room = practice::room(Some(&words), matches!(item, Item::Test), cx.lang);
                return Ok(Go::enter(practice::at_keyboard(room, None)));
            }
            Item::OnDevice => return Ok(Go::to(Hosting::at_home(words))),
            Item::Week => return Ok(Go::to(Week::of_list(&self.selection))),
            Item::More => self.shows_more = !self.shows_more,
            Item::Earlier => self.top = self.top.saturating_sub(SHOWN),
            Item::Later => self.top += SHOWN,
            _ if let Some(id) = self.selection.id() => return Ok(self.edit(item, id)),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, _: &mut Context) {
        match item {
            Item::Group => {
                self.selection = self.selection.in_group(Some(value).filter(|it| !it.is_empty()))
            }
            _ => self.wanted = value.into(),
        }
        self.top = 0;
        self.search();
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadForm);
        if let Some(id) = self.selection.id() {
            cx.emit(Effect::Lists(ListEffect::ReadShelf));
            cx.emit(Effect::Lists(ListEffect::Read(id, self.selection.group().map(Into::into))));
        }
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::List(Some(selection)) => self.selection = selection,
            Outcome::List(None) => return Ok(Go::Back),
            _ => return Ok(Go::Nowhere),
        }
        self.search();
        Ok(Go::Nowhere)
    }

    /// Words have been added to it, or its group has another name.
    fn take_words(&mut self, words: &Words, cx: &mut Context) -> Option<Go> {
        if let Words::Own(selection) = words
            && selection.group().is_some()
        {
            self.selection = selection.clone();
        }
        self.refresh(cx);
        Some(Go::Nowhere)
    }
}
