//! Prints what a word file yields, and how long reading it took.
//!
//!     cargo run --release -p hangmind-words --example read -- FILE > /dev/null

use std::{
    env,
    error::Error,
    io::{self, BufWriter, Write},
    path::PathBuf,
    time::Instant,
};

use hangmind_words::file::{self, Choices};

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("name a word file")?);
    let start = Instant::now();
    let bytes = file::load(&path)?;
    let name = path.to_string_lossy();
    let import = file::import(&bytes, &name, &Choices::default(), Default::default())?;
    let elapsed = start.elapsed();

    let mut out = BufWriter::new(io::stdout().lock());
    for (spelling, clue) in import.words.spellings() {
        writeln!(out, "{spelling}\t{}", clue.unwrap_or_default())?;
    }
    out.flush()?;
    for skipped in import.headings.iter().chain(&import.skipped).take(20) {
        eprintln!("{skipped:?}");
    }
    let words = import.words.count();
    let lost = import.lost();
    eprintln!(
        "{:?}, {:?}: {words} words, {lost} lost, in {elapsed:.2?}",
        import.encoding, import.format
    );
    Ok(())
}
