//! What a lesson shows of a pupil's name: the first name, and as much of the last as is needed.

use crate::{FullName, Name, plain};

/// The name that tells `name` from its `namesakes`, as far as a seat has room.
pub(crate) fn among(name: &FullName, namesakes: &[&FullName]) -> Name {
    let last = if namesakes.is_empty() { String::new() } else { telling_part(name, namesakes) };
    let initials = with_initials(&last);
    let first = name.first();
    let first_word = first.split(' ').next().unwrap_or(first);
    let choices =
        [(first, &last), (first, &initials), (first_word, &last), (first_word, &initials)];
    let fitting = choices.iter().find_map(|(first, last)| format!("{first} {last}").parse().ok());
    fitting.unwrap_or_else(|| match last.chars().next() {
        Some(initial) => Name::ending_in(first, &format!(" {initial}.")),
        None => Name::ending_in(first, ""),
    })
}

/// The shortest start of the last name with which no namesake's starts.
fn telling_part(name: &FullName, namesakes: &[&FullName]) -> String {
    let last = name.last();
    let others = Vec::from_iter(namesakes.iter().map(|other| plain(other.last())));
    let tells_apart = |&(start, rest): &(&str, &str)| {
        let start_plain = plain(start);
        start.ends_with(char::is_alphabetic)
            && rest.contains(char::is_alphabetic)
            && !others.iter().any(|other| other.starts_with(&start_plain))
    };
    match last.char_indices().map(|(at, _)| last.split_at(at)).find(tells_apart) {
        Some((start, _)) => format!("{start}."),
        None => last.to_owned(),
    }
}

/// `words` with each but the last cut to its initial.
fn with_initials(words: &str) -> String {
    let Some((leading, last)) = words.rsplit_once(' ') else { return words.to_owned() };
    let initials = leading.split(' ').filter_map(|word| word.chars().next());
    String::from_iter(initials.map(|initial| format!("{initial}. "))) + last
}
