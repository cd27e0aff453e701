//! What has been typed and not saved. It outlives its page, and the run.

use std::collections::BTreeMap;

/// Each text, by the name of its field.
#[derive(Default)]
pub(super) struct Drafts {
    /// As they were last read. Another window may have typed them.
    pub(super) stored: BTreeMap<String, String>,
    /// Those that were typed in this run, which hold even if they could not be stored.
    typed: BTreeMap<String, String>,
}

impl Drafts {
    pub(super) fn get(&self, field: &str) -> Option<&str> {
        self.typed.get(field).or(self.stored.get(field)).map(String::as_str)
    }

    pub(super) fn set(&mut self, field: String, text: &str) {
        self.typed.insert(field, text.into());
    }

    /// Drops those of every field whose name begins with `prefix`, and returns those fields.
    pub(super) fn remove(&mut self, prefix: &str) -> Vec<String> {
        let is_meant = |field: &String, _: &mut String| field.starts_with(prefix);
        self.stored.extend(self.typed.extract_if(.., is_meant));
        self.stored.extract_if(.., is_meant).map(|(field, _)| field).collect()
    }
}
