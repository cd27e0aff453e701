//! The last pass over a frame, for terminals that show nothing but ASCII.

use hangmind_words::fold;
use ratatui::buffer::Buffer;

pub(crate) fn flatten(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            cell.set_char(cell.symbol().chars().next().map_or(' ', stand_in));
        }
    }
}

fn stand_in(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '─' | '–' | '—' | '░' => '-',
        '━' | '■' => '=',
        '│' => '|',
        '─'..='╿' => '+',
        '▀'..='▟' | '●' => '#',
        '○' => 'o',
        '·' | '…' => '.',
        '♥' | '★' | '•' => '*',
        '◆' => '%',
        '♣' => '&',
        '♠' => '$',
        '▶' | '›' | '→' => '>',
        '‹' | '←' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '✓' => '+',
        '×' => 'x',
        '«' | '»' | '“' | '”' => '"',
        _ => match fold(&c.to_string()).chars().next().filter(char::is_ascii) {
            Some(base) if c.is_lowercase() => base.to_ascii_lowercase(),
            Some(base) => base,
            None => '?',
        },
    }
}
