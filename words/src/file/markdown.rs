//! What Markdown marks beyond doubt: tables, and the settings at the top of a file.

use std::borrow::Cow;

use super::table::MAX_CELLS;
use super::{cell, notation};

/// How many lines of settings there can be.
const FRONT_LINES: usize = 40;

/// Whether `line` is the one under a table's header.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-:+ \t".contains(c)) && line.contains('|') && line.contains('-')
}

pub(super) fn has_tables(text: &str) -> bool {
    text.contains('|') && text.lines().any(is_rule)
}

/// The cells of a table's line. The bar in `ab\|heben` or `ab|heben` ends none.
pub(super) fn cells(line: &str) -> Vec<Cow<'_, str>> {
    let is_inner = |at: usize| {
        line[..at].ends_with('\\') || notation::is_separable(&line[..at], &line[at + 1..])
    };
    let ends = line.match_indices('|').map(|(at, _)| at).filter(|&at| !is_inner(at));
    let mut start = 0;
    let cells = ends.chain([line.len()]).take(MAX_CELLS).map(|end| {
        let text = cell::trim(&line[start..end]);
        start = end + 1;
        if text.contains("\\|") { text.replace("\\|", "|").into() } else { text.into() }
    });
    cells.collect()
}

/// The lines such as `title: Week 3` that `text` starts with, and the `---` above and below them.
pub(super) fn front_matter(text: &str) -> &str {
    if !text.starts_with("---") {
        return "";
    }
    let mut end = 0;
    let mut has_setting = false;
    for line in text.split_inclusive('\n').take(FRONT_LINES) {
        end += line.len();
        if line.trim() == "---" && end > line.len() {
            return if has_setting { &text[..end] } else { "" };
        }
        let keys = ["title:", "tags:", "date:", "layout:", "aliases:", "created:"];
        has_setting |= keys.iter().any(|key| line.starts_with(key));
    }
    ""
}
