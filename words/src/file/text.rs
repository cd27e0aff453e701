//! From text to a table: what separates its cells, and the markup to take out of them.

use std::borrow::Cow;

use super::rows::{self, Rows, SEPARATORS, note_length};
use super::table::{Row, SAMPLE, Table, sample};
use super::{Choices, Format, MAX_WORDS, cell, grid, heading, notation};

pub(super) fn table<'a>(text: &'a str, extension: &str, chosen: Option<&str>) -> Table<'a> {
    if chosen.is_none() && is_hunspell(text, extension) {
        return hunspell(text);
    }
    // Anki's first lines are such as `#separator:tab` and `#deck column:1`.
    let anki = text.lines().take(16).map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let anki = Vec::from_iter(anki);
    let for_excel = text
        .trim_start_matches('"')
        .lines()
        .next()
        .and_then(|it| it.strip_prefix("sep=")?.get(..1));
    let declared = anki.iter().find(|(key, _)| *key == "separator").map(|&(_, name)| name);
    let is_export = matches!(extension, "csv" | "tsv");
    let (separator, is_list) = match chosen.or(declared).or(for_excel) {
        Some(name) => (rows::named(name), false),
        None => guess(text, is_export),
    };
    let bookkeeping = anki.iter().filter(|(key, _)| key.ends_with(" column"));
    let bookkeeping =
        Vec::from_iter(bookkeeping.filter_map(|(_, it)| it.trim().parse::<usize>().ok()));
    let format = Format::Text(separator.clone());
    // A title above a spaced line stays whole.
    let spaced = separator.as_deref() == Some(" ") && is_list;
    let last = spaced.then(|| sample(Rows::new(text, None)).last().map(|row| row.line)).flatten();
    let mut table = Table::new(format, move || {
        let bookkeeping = bookkeeping.clone();
        Rows::new(text, separator.clone().filter(|_| !spaced)).map(move |mut row| {
            if Some(row.line) == last {
                row.cells = words_of_line(row.first()).map(|it| it.to_owned().into()).collect();
            }
            for (column, text) in (1..).zip(&mut row.cells).filter(|(_, it)| !cell::is_comment(it))
            {
                if bookkeeping.contains(&column) {
                    *text = Cow::from("");
                } else if text.contains(['<', '&', '[']) {
                    *text = cell::without_markup(text).into();
                }
            }
            row
        })
    });
    table.is_export = is_export || chosen.or(declared).or(for_excel).is_some();
    table.settled.word_column = is_list.then(|| Choices::EVERY_COLUMN.into());
    table
}

/// The separator, and whether it is sure to stand between words and not before clues.
fn guess(text: &str, is_export: bool) -> (Option<String>, bool) {
    let mut count = 0;
    let lines = text.lines().map(cell::trim).filter(|line| !line.ends_with(':'));
    let lines =
        lines.filter(|it| !cell::is_comment(it) && !cell::is_divider(it)).inspect(|_| count += 1);
    let lines = lines.filter(|line| !cell::is_bare(line) || line.contains("  ")).take(SAMPLE);
    let lines = lines.map(|line| &line[..line.floor_char_boundary(4096)]);
    let lines = Vec::from_iter(lines.map(|line| cell::after_marker(line, true).unwrap_or(line)));
    let (joined, unusual) = (lines.join("\n"), lines.last().and_then(|line| unusual(line)));
    let rank = |separator: &str| {
        let rows = sample(Rows::new(&joined, Some(separator.into())));
        let split = Vec::from_iter(rows.iter().filter(|row| row.cells.len() > 1));
        let width = split.get(split.len() / 2)?.cells.len();
        let even = split.iter().filter(|row| row.cells.len() == width).count();
        let (is_even, is_usual) = (even * 10 >= rows.len() * 8, split.len() * 2 > count);
        // A first line such as `Theme: animals` says nothing about the lines below.
        let is_title = [":", " - "].contains(&separator) && split.len() == 1 && count > 1;
        // People put a space after their commas, and programs put none.
        let is_tight = separator != ":" && !joined.contains(&format!("{separator} "));
        let is_odd = Some(separator) == unusual;
        let is_sure = is_usual && (separator == "\t" || (is_odd && is_even));
        let before = split.iter().map(|row| row.cell(0).len()).sum::<usize>() / split.len();
        let is_padding = separator == "  ";
        let rank =
            (is_sure, is_even && !is_padding, is_even && is_tight && !separator.contains(' '));
        (!is_title && (is_sure || !is_odd)).then_some((
            rank,
            split.len(),
            !is_padding,
            usize::MAX - before,
        ))
    };
    let candidates = SEPARATORS.iter().map(|known| known.0).chain(unusual).rev();
    let best = candidates.filter_map(|it| Some((rank(it)?, it))).max_by_key(|(rank, _)| *rank);
    let whole = sample(Rows::new(text, None));
    let is_meant = |it: &str| {
        let rows = sample(Rows::new(text, Some(it.into())));
        heading::named(&rows).is_some() || grid::is_grid(&rows, it, is_export)
    };
    match best {
        Some((_, ":")) if let Some(between) = after_labels(text, &whole) => {
            (Some(between.into()), true)
        }
        None | Some((_, "  ")) if is_spaced_line(&whole) => (Some(" ".into()), true),
        // On a few lines only, these may be part of an entry: `beau, belle`, `arc - en - ciel`.
        Some(((_, split, ..), it))
            if (it.contains(' ') || (it == "," && !is_export))
                && split * 2 <= count
                && !is_meant(it) =>
        {
            (None, false)
        }
        best => (best.map(|(_, separator)| separator.into()), false),
    }
}

/// A run of symbols such as `->` or `~`, which someone may have chosen for a separator.
fn unusual(line: &str) -> Option<&str> {
    let is_symbol = |c: char| "/\\:;|=-<>~@#$%^&*+_§¦→⇒".contains(c);
    let is_odd = |run: &&str| {
        run.chars().count() > 1 || run.starts_with(['~', '@', '#', '^', '§', '¦', '>', '→', '\\'])
    };
    let mut runs = line.split(|c| !is_symbol(c)).filter(|run| !["**", "=>", "</"].contains(run));
    runs.find(is_odd).filter(|run| run.len() <= 16 && !line.contains("</"))
}

/// What separates the words of lines such as `Monday: cat, dog, rabbit`, unless those are clues.
fn after_labels(text: &str, whole: &[Row]) -> Option<&'static str> {
    let is_short_word = |text: &str| {
        let text = cell::trim(text.rsplit(':').next().unwrap_or(text));
        notation::word(text).is_some() && text.split_whitespace().count() <= 3
    };
    let lists = [",", ";", " - "].into_iter().find(|&separator| {
        let mut rows = sample(Rows::new(text, Some(separator.into())));
        rows.retain(|row| row.first().contains(':') && !row.first().ends_with(':'));
        let is_list = |row: &&Row| row.filled().count() > 2 && row.filled().all(is_short_word);
        rows.iter().filter(is_list).count() * 2 > rows.len()
    });
    let label = if let [only] = whole { only.first().split(':').next() } else { None };
    lists.or(label.is_some_and(heading::speaks_of_words).then_some(" "))
}

/// Whether these rows are a single line with spaces in it, perhaps under a title.
fn is_spaced_line(whole: &[Row]) -> bool {
    let has_words = |row: &Row| notation::length(row.first()) > 1 && !row.first().ends_with(':');
    match whole {
        [only] => has_words(only),
        [title, only] => heading::is_worded_as_title(title.first()) && has_words(only),
        _ => false,
    }
}

/// Its label, then its words, each with its note.
fn words_of_line(line: &str) -> impl Iterator<Item = &str> {
    let (label, mut rest) = line.split_at(line.find(':').map_or(0, |colon| colon + 1));
    let words = std::iter::from_fn(move || {
        rest = rest.trim_start();
        let after = rest.trim_start_matches(|c: char| !c.is_whitespace());
        let note = note_length(after.trim_start());
        let after = if note > 0 { &after.trim_start()[note + 1..] } else { after };
        let word = &rest[..rest.len() - after.len()];
        rest = after;
        (!word.is_empty()).then_some(word)
    });
    let is_number =
        |text: &str| text.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
    [label]
        .into_iter()
        .chain(words)
        .filter(move |it| !cell::is_divider(it) && !is_number(it))
        .take(MAX_WORDS + 2)
}

/// A hunspell dictionary is a count, then lines such as `table/S. po:nom`.
fn is_hunspell(text: &str, extension: &str) -> bool {
    let has_flags = |line: &str| {
        line.split_once('/')
            .is_some_and(|(stem, _)| notation::word(stem).is_some() && !stem.ends_with(' '))
    };
    let signs =
        [has_count(text), extension == "dic", text.lines().skip(1).take(SAMPLE).any(has_flags)];
    signs.into_iter().filter(|&sign| sign).count() > 1
}

fn has_count(text: &str) -> bool {
    text.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok())
}

fn hunspell(text: &str) -> Table<'_> {
    let mut table = Table::new(Format::Hunspell, || {
        (1..).zip(text.lines()).map(|(line, text)| {
            let stem = if text.starts_with(['\t', '/']) { "#" } else { text };
            let stem = stem.split(['/', '\t']).next().unwrap_or(stem);
            // A stem may hold spaces.
            let before_field = stem.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
            let stem = cell::trim(before_field.map_or(stem, |(stem, _)| stem));
            Row { line, cells: vec![stem.into()], is_overflow: false }
        })
    });
    table.settled.header = Some(has_count(text));
    table
}
