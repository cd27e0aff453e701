//! Searches for the opening books, and writes them to `books/`.
//!
//! `cargo run --release -p hangmind-bots --example books` makes them all, the same each time.
//! `-- 5x8` makes one, and `-- 5x8 40 10` makes it with other widths.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use hangmind_bots::mastermind::{ComposedBook, compose_book};

/// Pegs, colors, and how many guesses are played out at each depth of the search.
const BOOKS: [(u8, u8, &[usize]); 6] = [
    (4, 6, &[20, 10]),
    (4, 7, &[60, 30, 10]),
    (4, 8, &[150, 40, 10]),
    (5, 6, &[150, 30]),
    (5, 7, &[120, 8]),
    (5, 8, &[160, 10]),
];

fn main() -> Result<(), Box<dyn Error>> {
    let only = env::args().nth(1);
    let asked: Vec<usize> = env::args().skip(2).map(|arg| arg.parse()).collect::<Result<_, _>>()?;
    let mut written = 0;
    for (pegs, colors, widths) in BOOKS {
        let name = format!("{pegs}x{colors}");
        if only.as_ref().is_none_or(|only| *only == name) {
            let ComposedBook { text, total } =
                compose_book(pegs, colors, if asked.is_empty() { widths } else { &asked });
            fs::write(
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("books/{name}.txt")),
                &text,
            )?;
            println!(
                "{name}: total {total}, {} positions, {} bytes",
                text.lines().count(),
                text.len()
            );
            written += 1;
        }
    }
    if written == 0 {
        return Err("there is no such book: name one in books/, such as 4x6".into());
    }
    Ok(())
}
