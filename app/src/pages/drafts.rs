//! What has been typed and not saved. It outlives its page, and the run.

use std::collections::BTreeMap;

use super::context::Context;
use crate::effect::{Effect, ListEffect};

/// Each text, by the name of its field.
#[derive(Default)]
pub(super) struct Drafts {
    /// As they were last read. Another window may have typed them.
    pub(super) stored: BTreeMap<String, String>,
    /// Those that were typed in this run, which hold even if they could not be stored.
    typed: BTreeMap<String, String>,
}

impl Context {
    pub(super) fn draft(&self, field: &str) -> Option<&str> {
        self.drafts.typed.get(field).or(self.drafts.stored.get(field)).map(String::as_str)
    }

    pub(super) fn keep_draft(&mut self, field: String, text: &str) {
        if self.draft(&field) != Some(text) {
            self.drafts.typed.insert(field.clone(), text.into());
            self.emit(Effect::Lists(ListEffect::KeepDraft(field, Some(text.into()))));
        }
    }

    /// Drops those of every field whose name begins with `prefix`.
    pub(super) fn drop_drafts(&mut self, prefix: &str) {
        let Drafts { stored, typed } = &mut self.drafts;
        stored.extend(typed.extract_if(.., |field, _| field.starts_with(prefix)));
        for (field, _) in stored.extract_if(.., |field, _| field.starts_with(prefix)) {
            self.effects.push_back(Effect::Lists(ListEffect::KeepDraft(field, None)));
        }
    }
}
