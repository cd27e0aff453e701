//! What `--class`, `--pupil` and `--missed` stand for.

use hangmind_app::model::preview::Preview;
use hangmind_app::model::teach;
use hangmind_app::{Lang, Period, Phrase, Records, message};
use hangmind_protocol::{Class, FullName, Name};
use hangmind_store::DataFolder;

use crate::cli::{RoomFlags, Whose};
use crate::data::classes;
use crate::data::health::Health;

impl Whose {
    /// The class and the pupil as the lists spell them.
    pub(super) fn find(
        &self,
        records: &Records,
    ) -> Result<(Option<Name>, Option<FullName>), Phrase> {
        Ok(records.find(self.class.as_ref(), self.pupil.as_deref())?)
    }
}

impl RoomFlags {
    pub(super) fn class(
        &self,
        lang: Lang,
        folder: Option<&DataFolder>,
    ) -> Result<Option<Class>, Phrase> {
        let Some(name) = &self.whose.class else { return Ok(None) };
        folder.ok_or_else(|| message!("teach-needs-store"))?;
        Ok(Some(classes::list(folder, &Health::on_stderr(lang))?.class_or_new(name)))
    }

    /// Its word file, or with `--missed` the missed words. If no class or pupil is named, those are
    /// the `players`' own, or with none everyone's.
    pub(super) fn file(
        &mut self,
        lang: Lang,
        folder: Option<&DataFolder>,
        players: &[Name],
    ) -> Result<Option<Preview>, Phrase> {
        if !self.missed {
            return self.words.preview(self.rules);
        }
        let health = Health::on_stderr(lang);
        let (class, pupil) = self.whose.find(&classes::list(folder, &health)?)?;
        let records = classes::read(folder, class.as_ref(), &Period::default(), &health)?;
        let players = Vec::from_iter(players.iter().map(FullName::from));
        let pupils = if class.is_some() || pupil.is_some() { pupil.as_slice() } else { &players };
        let missed = records.select(class.as_ref(), pupils, None).missed_words();
        let words = teach::missed_list(lang, &missed, &self.rules);
        let (words, asked) = (words.ok_or_else(|| message!("teach-nothing-missed"))?, self.rules);
        let words = teach::take_missed(words, &mut self.rules);
        if asked.rounds.is_some() {
            self.rules.rounds = asked.rounds;
            self.rules.all_words = false;
        }
        Ok(Some(words))
    }
}
