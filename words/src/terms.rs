//! What is known of languages: the kinds of term in `data/terms.tsv`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::Folding;

/// No term is this many bytes long.
const LONGEST: usize = 40;

static TERMS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
    let mut terms = HashMap::<_, HashSet<_>>::new();
    let lines = include_str!("../data/terms.tsv").lines().filter(|line| !line.starts_with('#'));
    for (kinds, all) in lines.filter_map(|line| line.split_once('\t')) {
        for kind in kinds.split(' ') {
            terms.entry(kind).or_default().extend(all.split(' ').map(folded));
        }
    }
    terms
});

/// Whether `text` is a term of this `kind` in `data/terms.tsv`, or the plural of a long one.
pub fn is(kind: &str, text: &str) -> bool {
    let singular = text.strip_suffix(['s', 'S']).filter(|one| one.len() > 2);
    is_exactly(kind, text) || singular.is_some_and(|one| is_exactly(kind, one))
}

pub(crate) fn is_exactly(kind: &str, text: &str) -> bool {
    text.len() < LONGEST && TERMS.get(kind).is_some_and(|terms| terms.contains(&folded(text)))
}

/// Whether a term of this `kind` begins with `text`.
pub(crate) fn begins(kind: &str, text: &str) -> bool {
    let text = folded(text);
    TERMS.get(kind).is_some_and(|terms| terms.iter().any(|term| term.starts_with(&text)))
}

fn folded(text: &str) -> String {
    if text.is_ascii() && !text.contains('`') {
        return text.to_ascii_uppercase();
    }
    Folding::default().cells(text)
}
