//! One language's messages, parsed. This is the only caller of Fluent.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

/// The text of every catalogue of a language.
macro_rules! source {
    ($code:literal) => {
        catalogue::source!($code: "class" "table" "commands" "game" "help" "line" "lists" "machine" "practice" "refusals" "rules" "screen" "web")
    };
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*)
    };
}
pub(super) use source;

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages without arguments that were asked for. Like the catalogue, they stay to the end.
    texts: Mutex<HashMap<String, &'static str>>,
}

impl Catalogue {
    pub(super) fn new(code: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(code.parse().ok()));
        // Direction marks around each argument would reach scripts and terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
        Self { bundle, texts: Mutex::default() }
    }

    pub(super) fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((id, name)) => Some(self.bundle.get_message(id)?.get_attribute(name)?.value()),
            None => self.bundle.get_message(id)?.value(),
        }
    }

    pub(super) fn text(&self, id: &str) -> &'static str {
        let mut texts = self.texts.lock().unwrap_or_else(PoisonError::into_inner);
        texts.entry(id.into()).or_insert_with(|| self.format(id, &[]).leak())
    }

    /// A mistake fails any test that meets it. A player would see the id, or the argument's name.
    pub(super) fn format(&self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let values = arguments.iter().map(|&(name, value)| match (name, value.to_string()) {
            ("count", count) => (name, FluentValue::try_number(&count).into_owned()),
            (_, text) => (name, text.into()),
        });
        let values = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let format = |pattern| self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        let text = self.pattern(id).map(format);
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.into(), String::from)
    }
}
