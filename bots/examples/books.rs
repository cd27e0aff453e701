//! Searches for an opening book, and writes it to `books/` if it beats the one that is there.
//!
//! `cargo run --release -p hangmind-bots --example books -- 4x8 20` searches each position of that
//! board with an effort of 20 billion pairs of a guess and a code. The result is the same each time.
//!
//! The 4x8 book joins the best branches of two searches, so one run may not reach it. A new book
//! needs its total in `tests/it/books.rs`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use hangmind_bots::mastermind::{ComposedBook, Strategy, compose_book, play_all};
use hangmind_protocol::mastermind::Rules;

const USAGE: &str = "name a book of books/ and an effort, as in: 4x8 20";

fn main() -> Result<(), Box<dyn Error>> {
    let name = env::args().nth(1).ok_or(USAGE)?;
    let billions: u32 = env::args().nth(2).ok_or(USAGE)?.parse()?;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("books/{name}.txt"));
    let (pegs, colors) = name.split_once('x').filter(|_| path.is_file()).ok_or(USAGE)?;
    let rules = Rules { pegs: pegs.parse()?, colors: colors.parse()?, ..Rules::default() };

    let effort = u64::from(billions) * 1_000_000_000;
    let ComposedBook { text, total } = compose_book(rules.pegs, rules.colors, effort);
    let present = play_all(&rules, Strategy::Expert, 1, &|_| ()).total;
    println!("{name}: total {total}, where the present book takes {present}");
    if total < present {
        fs::write(path, text)?;
    }
    Ok(())
}
