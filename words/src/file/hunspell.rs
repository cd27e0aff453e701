//! Hunspell dictionaries: a count, then lines such as `table/S. po:nom`.

use super::{Layout, Reason, cell, harvest::Harvest};

pub(super) fn is_dictionary(text: &str, extension: &str) -> bool {
    let mut lines = text.lines();
    let has_flags = |line: &str| {
        line.split_once('/').is_some_and(|(stem, _)| cell::is_word(stem) && !stem.ends_with(' '))
    };
    let has_count = lines.next().is_some_and(is_count);
    (has_count && extension == "dic")
        || ((has_count || extension == "dic") && lines.take(200).any(has_flags))
}

pub(super) fn read(text: &str, harvest: &mut Harvest) -> Layout {
    for (number, line) in (1..).zip(text.lines()) {
        if cell::trim(line).is_empty() {
            continue;
        } else if number == 1 && is_count(line) {
            harvest.skip(number, line, Reason::Header);
        } else if line.starts_with(['#', '\t', '/']) {
            harvest.comments += 1;
        } else {
            harvest.word(number, stem(line), "");
        }
    }
    Layout::Hunspell
}

fn is_count(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|count| count.parse::<u32>().is_ok())
        && !line.contains(char::is_alphabetic)
}

/// What stands before the flags and the fields. A stem may hold spaces.
fn stem(line: &str) -> &str {
    let stem = line.split(['/', '\t']).next().unwrap_or(line);
    let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
    before_field.map_or(stem, |(stem, _)| stem)
}
