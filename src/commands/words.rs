//! `words check`: what a word file yields.

use hangmind_app::model::preview::folding;
use hangmind_app::text::lists::letters;
use hangmind_app::text::wordfile::{counts, groups};
use hangmind_app::{Lang, t};
use hangmind_protocol::Settings;
use hangmind_words::Entry;

use crate::cli::Words;
use crate::outcome::{self, Failure};

/// With `list`, the entries go to stdout and the report to stderr.
pub(crate) fn check(lang: Lang, words: &Words, rules: Settings, list: bool) -> Result<(), Failure> {
    let folding = folding(rules);
    let row = |Entry { word, clue, .. }: &Entry| {
        format!(
            "{}\t{}\t{}\n",
            folding.cells(word.spelling()),
            word.spelling(),
            clue.as_deref().unwrap_or_default()
        )
    };
    let (report, rows): (_, String) = match (words.preview(rules)?, words) {
        (Some(file), _) => {
            if let Some(refusal) = file.refusal() {
                for line in
                    file.guess_notice(lang, true).iter().chain(&file.left_out_in_short(lang))
                {
                    outcome::note(line);
                }
                return Err(refusal.into());
            }
            let report =
                [file.report(lang, rules), Vec::from_iter(file.warning(lang, true))].concat();
            (
                report.join("\n"),
                file.import().words.entries().take_while(|_| list).map(|it| row(&it)).collect(),
            )
        }
        (None, words) => {
            let entries = words.entries(lang, rules)?;
            let counts =
                counts(lang, entries.len(), entries.iter().filter(|it| it.word.is_easy()).count());
            let name = match words {
                Words::BuiltIn(name) => name.clone(),
                Words::Own(selection) => selection.title(),
                Words::File(..) => String::new(),
            };
            let mut report = vec![t!(lang, "check-name-counts", name, counts)];
            if let Words::Own(selection) = words {
                let list = selection.list();
                if list.has_groups() {
                    report.push(t!(lang, "check-groups", names = groups(&list.groups())));
                }
                report.extend(letters(lang, selection.letters()));
            }
            (report.join("\n"), entries.iter().map(row).collect())
        }
    };
    if !list {
        return outcome::print(&report);
    }
    outcome::note(&report);
    outcome::write(rows.as_bytes())
}
