//! A page's HTML, told as its difference from the one before. `assets/stream.js` puts it together.
//!
//! The HTML is cut into pieces before each block. A patch lists the new page's pieces: a new one as
//! its text, and a run of old ones as `[first, count]`.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

/// How the tags that start a piece begin.
const BLOCKS: [&str; 8] = ["<button", "<di", "<form", "<h", "<li", "<p", "<se", "<tr"];

#[derive(Serialize)]
#[serde(untagged)]
enum Step<'a> {
    Old(usize, usize),
    New(&'a str),
}

/// The hash of each piece that the browser has.
#[derive(Default)]
pub(super) struct Shown(Vec<u64>);

impl Shown {
    /// The patch that leads to `html`, as JSON; `None` if the browser has just that.
    pub(super) fn advance(&mut self, html: &str) -> Option<String> {
        let mut steps = Vec::new();
        let mut hashes = Vec::with_capacity(self.0.len());
        let mut next = 0;
        for piece in pieces(html) {
            let mut hasher = DefaultHasher::new();
            piece.hash(&mut hasher);
            let hash = hasher.finish();
            hashes.push(hash);
            let found = (next..self.0.len()).chain(0..next).find(|&n| self.0[n] == hash);
            match (found, steps.last_mut()) {
                (Some(n), Some(Step::Old(first, count))) if *first + *count == n => *count += 1,
                (Some(n), _) => steps.push(Step::Old(n, 1)),
                (None, _) => steps.push(Step::New(piece)),
            }
            next = found.map_or(next, |n| n + 1);
        }
        let changed = std::mem::replace(&mut self.0, hashes) != self.0;
        changed.then(|| serde_json::to_string(&steps).ok()).flatten()
    }
}

/// People's text is escaped, so every `<` starts a tag.
fn pieces(html: &str) -> impl Iterator<Item = &str> {
    let tags = html.match_indices('<').map(|(at, _)| at);
    let cuts = tags.filter(|&at| at > 0 && BLOCKS.iter().any(|tag| html[at..].starts_with(tag)));
    let mut start = 0;
    cuts.chain([html.len()]).map(move |end| &html[std::mem::replace(&mut start, end)..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_browser_lacks_is_spelled_out() {
        let mut shown = Shown::default();
        let mut patch = |html| shown.advance(html);
        assert_eq!(patch("<li>a<li>b<li>c").unwrap(), r#"["<li>a","<li>b","<li>c"]"#);
        assert_eq!(patch("<li>a<li>b<li>c"), None);
        assert_eq!(patch("<li>a<li>\n<li>c").unwrap(), r#"[[0,1],"<li>\n",[2,1]]"#);
        assert_eq!(patch("<li>c<li>a<li>\n").unwrap(), "[[2,1],[0,2]]");
    }
}
