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

use hangmind_words::file;

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::args_os().nth(1).ok_or("name a word file")?);
    let start = Instant::now();
    let reading = file::read(&path).map_err(|error| error.to_string())?;
    let elapsed = start.elapsed();

    let mut out = BufWriter::new(io::stdout().lock());
    for entry in &reading.entries {
        let (word, clue) = (&entry.word, entry.clue.as_deref().unwrap_or_default());
        writeln!(out, "{}\t{}\t{clue}", word.folded(), word.spelling())?;
    }
    out.flush()?;
    for skipped in reading.skipped.iter().take(20) {
        eprintln!("{skipped:?}");
    }
    eprintln!("{:?}, {:?}, {:?}", reading.encoding, reading.layout, reading.remarks);
    eprintln!(
        "{} entries, {} duplicates, {} skipped in {elapsed:.2?}",
        reading.entries.len(),
        reading.duplicates,
        reading.skipped_total
    );
    Ok(())
}
