//! Whether the forms of the host's page still ask for a match that was interrupted.

use hangmind_app::model::list::Selection;
use hangmind_app::{Computer, Gradebook, ListRef};
use hangmind_protocol::{Settings, WordSource, WordsView};
use hangmind_server::Kept;

use super::Local;

impl Local {
    /// `web` names no rules and no words. It asks for those that its form was last sent with.
    pub(super) fn forms_ask_for(&self, kept: &Kept) -> bool {
        let Some(class) = kept.game.class() else {
            let last = self.preferences();
            return last.rules.is_some_and(|rules| self.plays(kept, &rules, last.list));
        };
        let plan = self.last_plan().filter(|plan| plan.class.plain() == class.plain());
        plan.is_some_and(|plan| self.plays(kept, &plan.rules, plan.list))
    }

    /// With no `list`, the words followed the browser's language, which is not known here.
    fn plays(&self, kept: &Kept, rules: &Settings, list: Option<ListRef>) -> bool {
        let source = match (&list, &kept.game.header().words) {
            (Some(ListRef::BuiltIn(name)), _) | (None, WordsView::BuiltIn(name)) => {
                Some(WordSource::BuiltIn(name.to_string()))
            }
            (Some(ListRef::Own { id, group }), _) => {
                let read = self.lists().map(|lists| Selection::read(lists, *id, group.as_deref()));
                read.and_then(Result::ok).flatten().map(|words| words.source(self.options.lang))
            }
            (None, WordsView::Own { .. }) => None,
        };
        source.is_some_and(|source| kept.plays(rules, &source))
    }
}
