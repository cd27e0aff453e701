//! A class's list of names, as a school's office exports it or a teacher types it.

mod layout;

use hangmind_protocol::FullName;
use hangmind_protocol::limits::PUPILS;
use hangmind_words::file::{Cells, Guess, ImportError, SheetTab, is_term};

use self::layout::letters;

/// More rows than any class has. A longer file is refused before it is looked at closely.
const MOST_ROWS: usize = 2_000;

/// The names that a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// In the file's order.
    pub names: Vec<FullName>,
    /// Present if the file's encoding is only a guess.
    pub guess: Option<Guess>,
}

/// Why a file gives no list of names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// It cannot be read at all.
    Unread(ImportError),
    /// Nothing in it is a name.
    NoNames,
    /// It is longer than a class can be.
    TooLong,
    /// Several columns could hold the names, and no header says which.
    Columns,
    /// Several sheets hold names, and each could be the class.
    Sheets(Vec<String>),
    /// The name on this line is too long.
    LongName(usize),
    /// Two lines have one name.
    Twice {
        /// The earlier line.
        first: usize,
        /// The later one.
        line: usize,
        /// How that spells it.
        name: FullName,
    },
}

/// The names in a text file or a workbook. Of several sheets, the one called `class` is read.
/// `encoding` is a label, as in [`Choices`](hangmind_words::file::Choices).
pub fn names(
    bytes: &[u8],
    file_name: &str,
    class: &str,
    encoding: Option<&str>,
) -> Result<Imported, ListError> {
    let file = Cells::open(bytes, file_name, encoding).map_err(ListError::Unread)?;
    let sheet = sheet_of(class, &file.sheets())?;
    let lines = file.lines(sheet, MOST_ROWS + 1);
    if lines.len() > MOST_ROWS {
        return Err(ListError::TooLong);
    }
    let typed = layout::names(lines)?;
    let guess = file.guess(typed.iter().map(|(_, name)| name.as_str()));
    Ok(Imported { names: checked(&typed)?, guess })
}

/// The place of the sheet that is called `class`, or else of the only one that could be a class's.
fn sheet_of(class: &str, sheets: &[SheetTab]) -> Result<usize, ListError> {
    let places = |wanted: &dyn Fn(&SheetTab) -> bool| {
        Vec::from_iter((0..sheets.len()).filter(|&at| wanted(&sheets[at])))
    };
    let mut found = places(&|sheet| letters(sheet.name) == letters(class));
    if found.is_empty() {
        found = places(&|it| !it.is_hidden && !is_term("sheet", &it.name.replace(' ', "-")));
    }
    match found[..] {
        [] => Err(ListError::NoNames),
        [only] => Ok(only),
        _ => Err(ListError::Sheets(found.iter().map(|&at| sheets[at].name.into()).collect())),
    }
}

fn checked(typed: &[(usize, String)]) -> Result<Vec<FullName>, ListError> {
    let mut names: Vec<FullName> = Vec::new();
    for &(line, ref text) in typed {
        let name = text.parse::<FullName>().map_err(|_| ListError::LongName(line))?;
        if let Some(earlier) = names.iter().position(|other| other.plain() == name.plain()) {
            return Err(ListError::Twice { first: typed[earlier].0, line, name });
        }
        if names.len() == PUPILS {
            return Err(ListError::TooLong);
        }
        names.push(name);
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, ListError> {
        let names = names(text.as_bytes(), "5b.csv", "5B", None)?.names;
        Ok(Vec::from_iter(names.iter().map(FullName::to_string)).join("/"))
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_typed_or_exported() {
        for text in [
            "Zoé Roy\nLéo Petit\n",
            "\u{feff}Class 5B\r\n\r\n1. Zoé Roy\r\n2. Léo  Petit\r\n",
            "Zoé Roy, Léo Petit",
            "Liste des élèves;;\nNOM;Prénom;Né le\nRoy;Zoé;2016-03-01\n;;\nPetit;Léo;2016-07-09\n",
            "id\tfirst name\tlast name\n1\tZoé\tRoy\n2\tLéo\tPetit\n",
            "17,Zoé,Roy,5B,zoe@example.org\n18,Léo,Petit,5B,leo@example.org\n",
        ] {
            assert_eq!(read(text).as_deref(), Ok("Zoé Roy/Léo Petit"), "{text:?}");
        }
    }

    #[test]
    fn what_is_no_list_or_could_be_several_is_refused() {
        assert_eq!(read("\n12\n"), Err(ListError::NoNames));
        assert_eq!(read("Zoé,Roy,Paris\nLéo,Petit,Lyon\n"), Err(ListError::Columns));
        assert_eq!(read(&"Zoé\n".repeat(MOST_ROWS + 1)), Err(ListError::TooLong));
    }
}
