//! What the commands that change a class share: saying what will go, asking, and doing it.

use std::io::stdin;

use hangmind_app::model::class::Proposal;
use hangmind_app::{Change, Lang, Phrase, Records, message, t, text};
use hangmind_protocol::Name;
use hangmind_store::DataFolder;

use crate::data::classes;
use crate::data::health::Health;
use crate::outcome::{self, Failure};

/// The gradebook, for one command.
pub(super) struct Editor<'a> {
    pub(super) lang: Lang,
    pub(super) folder: Option<&'a DataFolder>,
    pub(super) health: Health,
    /// Without the lessons.
    pub(super) records: Records,
    /// `--yes`.
    pub(super) is_sure: bool,
}

impl<'a> Editor<'a> {
    pub(super) fn open(
        lang: Lang,
        folder: Option<&'a DataFolder>,
        is_sure: bool,
    ) -> Result<Self, Phrase> {
        let health = Health::on_stderr(lang);
        let records = classes::list(folder, &health)?;
        Ok(Self { lang, folder, health, records, is_sure })
    }

    pub(super) fn propose(&self, class: &Name, change: Change) -> Result<Proposal, Phrase> {
        let stakes = classes::stakes(self.folder, class, &change, &self.health)?;
        Proposal::new(class, change, &self.records, &stakes)
    }

    /// Makes `change`, after its question if it has one.
    pub(super) fn change(&self, class: &Name, change: Change) -> Result<(), Failure> {
        let proposal = self.propose(class, change)?;
        self.confirm(proposal.question.as_ref())?;
        self.make(&proposal)
    }

    /// Fails unless there is no question, or the answer is yes.
    pub(super) fn confirm(&self, question: Option<&Phrase>) -> Result<(), Phrase> {
        match question {
            Some(question) if !self.is_sure && !self.ask(question.get(self.lang)) => {
                Err(message!("class-not-confirmed"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn ask(&self, question: &str) -> bool {
        outcome::note(&format!("{question} {}", t!(self.lang, "class-answer")));
        stdin().lines().next().and_then(Result::ok).is_some_and(|it| text::is_yes(self.lang, &it))
    }

    pub(super) fn make(&self, proposal: &Proposal) -> Result<(), Failure> {
        classes::change(self.store()?, &proposal.class, &proposal.change, false, &self.health)?;
        self.health.check_nothing_left_out()?;
        outcome::print(proposal.done.get(self.lang))
    }

    pub(super) fn store(&self) -> Result<&'a DataFolder, Phrase> {
        self.folder.ok_or_else(|| message!("teach-needs-store"))
    }
}
