//! `words check`: what a word file yields.

use std::path::Path;

use hangmind_client::{Lang, t};
use hangmind_words::file::{self, ReadError, Reading, Skipped};
use hangmind_words::{Entry, builtin, is_unfit};

use crate::data::wordfile;
use crate::outcome::{self, Failure, shown};

/// How many skipped lines are named before the rest are only counted.
const NAMED: usize = 20;

/// With `list`, the entries go to stdout and the report to stderr.
pub(crate) fn check(lang: Lang, path: &Path, list: bool) -> Result<(), Failure> {
    let name = shown(path);
    let (entries, mut report) = match builtin::list(&name).filter(|_| !path.is_file()) {
        Some(entries) => {
            let counts = wordfile::counts(lang, &entries);
            (entries, vec![t!(lang, "check-name-counts", name, counts)])
        }
        None => {
            let reading = file::read(path).map_err(|error| {
                if let ReadError::NothingPlayable { skipped, skipped_total } = &error {
                    outcome::note(&skipped_lines(lang, skipped, *skipped_total).join("\n"));
                }
                wordfile::failure(path, &error)
            })?;
            let report = describe(lang, &name, &reading);
            (reading.entries.into(), report)
        }
    };
    report.extend(unfit(lang, &entries));
    if !list {
        return outcome::print(&report.join("\n"));
    }
    outcome::note(&report.join("\n"));
    let row = |Entry { word, clue, .. }: &Entry| {
        format!("{}\t{}\t{}\n", word.folded(), word.spelling(), clue.as_deref().unwrap_or_default())
    };
    outcome::write(entries.iter().map(row).collect::<String>().as_bytes())
}

fn describe(lang: Lang, name: &str, reading: &Reading) -> Vec<String> {
    let mut lines = vec![wordfile::summary(lang, name, reading)];
    let encoding = reading.encoding.map(|encoding| wordfile::encoding(lang, encoding));
    lines.extend(encoding.map(|encoding| t!(lang, "check-encoding", encoding)));
    lines.push(t!(lang, "check-layout", layout = wordfile::layout(lang, &reading.layout)));
    let clues = reading.entries.iter().filter(|entry| entry.clue.is_some()).count();
    lines.extend((clues > 0).then(|| t!(lang, "check-clues", clues)));
    lines.extend(reading.remarks.iter().map(|remark| wordfile::remark(lang, remark)));
    lines.extend(skipped_lines(lang, &reading.skipped, reading.skipped_total));
    lines
}

/// The first few in full, then the others by reason.
fn skipped_lines(lang: Lang, skipped: &[Skipped], total: usize) -> Vec<String> {
    let (named, others) = skipped.split_at(NAMED.min(skipped.len()));
    let in_full = |Skipped { line, text, reason }: &Skipped| {
        let why = wordfile::reason(lang, *reason);
        t!(lang, "check-skipped-line", line, text, why)
    };
    let mut lines: Vec<_> = named.iter().map(in_full).collect();
    let mut kinds: Vec<(&Skipped, usize)> = Vec::new();
    for other in others {
        match kinds.iter().position(|(first, _)| first.reason == other.reason) {
            Some(index) => kinds[index].1 += 1,
            None if kinds.len() < NAMED => kinds.push((other, 1)),
            None => {}
        }
    }
    let rest = total - named.len() - kinds.iter().map(|(_, count)| count).sum::<usize>();
    lines.extend(kinds.into_iter().map(|(Skipped { line, reason, .. }, count)| {
        let why = wordfile::reason(lang, *reason);
        t!(lang, "check-more-from-line", number = count, line, why)
    }));
    lines.extend((rest > 0).then(|| t!(lang, "check-more", rest)));
    lines
}

fn unfit(lang: Lang, entries: &[Entry]) -> Option<String> {
    let words = entries.iter().map(|entry| &entry.word).filter(|word| is_unfit(word));
    let words = words.map(|word| word.spelling()).collect::<Vec<_>>().join(", ");
    (!words.is_empty()).then(|| t!(lang, "check-perhaps-unfit-children", words))
}
