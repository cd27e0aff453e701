//! Anki's text export, whose first lines say how to read the rest.

use quick_xml::escape::{resolve_predefined_entity, unescape_with};

use super::{Separator, cell, rows::Row};

pub(super) struct Anki {
    pub(super) separator: Separator,
    has_html: bool,
    /// The columns that hold a deck's name, tags and the like, counting from 1.
    bookkeeping: Vec<usize>,
}

impl Anki {
    /// Reads lines such as `#separator:tab` and `#deck column:1`, if `text` starts with them.
    pub(super) fn of(text: &str) -> Option<Self> {
        let settings: Vec<_> = text
            .lines()
            .take(16)
            .map_while(|line| line.trim_end_matches(' ').strip_prefix('#')?.split_once(':'))
            .collect();
        let (_, separator) = settings.iter().find(|(key, _)| *key == "separator")?;
        let separator = match &*separator.to_ascii_lowercase() {
            "tab" | "\t" => Separator::Tab,
            "semicolon" | ";" => Separator::Semicolon,
            "comma" | "," => Separator::Comma,
            "pipe" | "|" => Separator::Bar,
            "colon" | ":" => Separator::Colon,
            _ => return None,
        };
        let columns = settings.iter().filter(|(key, _)| key.ends_with(" column"));
        Some(Self {
            separator,
            has_html: settings.contains(&("html", "true")),
            bookkeeping: columns.filter_map(|(_, column)| column.trim().parse().ok()).collect(),
        })
    }

    /// `row` with only the text of its card.
    pub(super) fn clean<'a>(&self, mut row: Row<'a>) -> Row<'a> {
        if row.cells.len() == 1 && cell::is_comment(row.first()) {
            return row;
        }
        for (column, text) in (1..).zip(&mut row.cells) {
            if self.bookkeeping.contains(&column) {
                *text = "".into();
            } else if self.has_html {
                *text = without_html(text).into();
            }
        }
        row
    }
}

fn without_html(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        if ["br", "div", "p", "li"].contains(&tag.trim_matches(['/', ' '])) {
            text.push(' ');
        }
        text.push_str(after);
    }
    let entity = |name: &str| resolve_predefined_entity(name).or((name == "nbsp").then_some(" "));
    cell::trim(unescape_with(&text, entity).as_deref().unwrap_or(&text)).to_owned()
}
