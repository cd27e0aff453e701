//! `words add`, `list`, `remove` and `export`: the lists under My words.

use std::io::{IsTerminal, stdin};

use hangmind_app::model::list::{Selection, called};
use hangmind_app::model::preview::Preview;
use hangmind_app::text::lists::{kept, letters, refusal, removal, size};
use hangmind_app::{Lang, Lists, Phrase, message, t, text};
use hangmind_protocol::Text;
use hangmind_store::DataFolder;
use hangmind_words::builtin;
use hangmind_words::own::{Change, Edit, Summary, WordList};

use crate::cli::{ListTask, NewList};
use crate::data::health::Health;
use crate::data::lists::StoredLists;
use crate::data::wordfile;
use crate::outcome::{self, Failure, shown};

pub(super) fn run(lang: Lang, folder: Option<&DataFolder>, task: ListTask) -> Result<(), Failure> {
    let folder = folder.ok_or_else(|| message!("mine-needs-folder"))?;
    let lists = StoredLists::new(folder, Health::on_stderr(lang));
    let all = lists.summaries()?;
    match task {
        ListTask::Add(new) => add(lang, &lists, &all, *new),
        ListTask::List => list(lang, &all),
        ListTask::Remove { name, is_sure } => remove(lang, &lists, own(&all, &name)?, is_sure),
        ListTask::Export { name, path } => {
            let selection = Selection::find(&lists, &own(&all, &name)?.name, None)?;
            let path = lists.export(selection.list(), lang, &path)?;
            outcome::print(&t!(lang, "page-saved", path = shown(&path)))
        }
    }
}

fn own<'a>(all: &'a [Summary], name: &str) -> Result<&'a Summary, Phrase> {
    if builtin::names().any(|known| known.eq_ignore_ascii_case(name)) {
        return Err(message!("mine-built-in", name));
    }
    called(all, name)
}

fn add(lang: Lang, lists: &StoredLists, all: &[Summary], new: NewList) -> Result<(), Failure> {
    let NewList { name, path, choices, mut rules, has_alphabet, may_replace } = new;
    let name = Text::new(&name).to_string();
    WordList { name: name.clone(), ..WordList::default() }
        .check(&[])
        .map_err(|why| refusal(&why))?;
    let old = all.iter().find(|old| old.is_called(&name));
    if let Some(old) = old.filter(|_| !may_replace) {
        return Err(message!("mine-exists", name = old.name).into());
    }
    let mut file = Preview::for_list(wordfile::open(&path)?, choices, rules)?;
    if !has_alphabet {
        file.propose(&mut rules);
    }
    let mut account = Vec::from_iter(file.guess_notice(lang, true));
    account.extend(file.left_out_in_short(lang));
    account.extend(file.doubts(lang, true));
    let mut list = match file.to_list(&name, &rules) {
        Ok(list) => list,
        Err(why) => {
            account.iter().for_each(|line| outcome::note(line));
            return Err(why.into());
        }
    };
    list.letters.is_alphabet_chosen = has_alphabet;
    account.extend(file.warning(lang, true));
    account.insert(0, file.summary(lang));
    account.push(kept(&list, &[]).get(lang).into());
    account.extend(letters(lang, &list.letters));
    lists.change(match old {
        Some(old) => Change::Edit(old.id, Edit::Refill(list)),
        None => Change::Create(list),
    })?;
    outcome::print(&account.join("\n"))
}

/// A line for each list, and under it one for each of its groups.
fn list(lang: Lang, all: &[Summary]) -> Result<(), Failure> {
    if all.is_empty() {
        return outcome::print(t!(lang, "mine-none"));
    }
    let mut lines = Vec::new();
    for Summary { name, words, groups, .. } in all {
        lines.push(t!(lang, "line-row", label = name, value = size(lang, *words, groups.len())));
        if groups.len() > 1 {
            lines.extend(groups.iter().map(|group| format!("  {group}")));
        }
    }
    outcome::print(&lines.join("\n"))
}

/// A person is asked first. A script has said what it means by naming the list.
fn remove(lang: Lang, lists: &StoredLists, list: &Summary, is_sure: bool) -> Result<(), Failure> {
    if !is_sure && stdin().is_terminal() {
        let question = removal(&list.name, list.words);
        outcome::note(&format!("{} {}", question.get(lang), t!(lang, "class-answer")));
        let answer = stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        if !text::is_yes(lang, &answer) {
            return Err(message!("class-not-confirmed").into());
        }
    }
    lists.change(Change::Delete(list.id))?;
    outcome::print(t!(lang, "mine-removed"))
}
