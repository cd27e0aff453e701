//! What `--class`, `--missed` and the flags that narrow the marks down stand for.

use hangmind_app::model::report::Scope;
use hangmind_app::model::teach;
use hangmind_app::{Lang, Phrase, Records, message, text};
use hangmind_gradebook::overview::Overview;
use hangmind_protocol::{Class, FullName, Name};
use hangmind_store::DataFolder;

use crate::cli::{RoomFlags, Whose, Words};
use crate::data::classes;
use crate::data::health::Health;

/// The marks that `--missed` takes its words from.
pub(super) struct Missed {
    pub(super) scope: Scope,
    pub(super) overview: Overview,
}

impl Missed {
    /// The words, in a line.
    pub(super) fn notice(&self) -> Phrase {
        let words = self.overview.missed.iter().map(|missed| &missed.word);
        Phrase::new(|lang| text::missed_words(lang, words.clone()))
    }
}

impl Whose {
    /// The class and the pupil as the lists spell them.
    pub(super) fn find(
        &self,
        records: &Records,
    ) -> Result<(Option<Name>, Option<FullName>), Phrase> {
        Ok(records.find(self.class.as_ref(), self.pupil.as_deref())?)
    }

    /// The marks of `class` and `pupil`, in the lesson or on the days that were asked for.
    pub(super) fn read(
        &self,
        class: Option<&Name>,
        pupil: Option<&FullName>,
        folder: Option<&DataFolder>,
        health: &Health,
    ) -> Result<(Scope, Records), Phrase> {
        let records = classes::read(folder, class, &self.period, health)?;
        let lesson = self.lesson.as_ref().map(|typed| records.lesson(typed)).transpose()?;
        let scope = Scope {
            class: class.cloned(),
            pupil: pupil.cloned(),
            lesson: lesson.map(|(_, lesson)| lesson.id),
            period: self.period.clone(),
        };
        Ok((scope, records))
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

    /// With `--missed`, makes the missed words the room's. If no class or pupil is named, they are
    /// the `players`' own, or with none everyone's.
    pub(super) fn take_missed(
        &mut self,
        lang: Lang,
        folder: Option<&DataFolder>,
        players: &[Name],
    ) -> Result<Option<Missed>, Phrase> {
        if !self.missed {
            return Ok(None);
        }
        let health = Health::on_stderr(lang);
        let (class, pupil) = self.whose.find(&classes::list(folder, &health)?)?;
        let (mut scope, records) =
            self.whose.read(class.as_ref(), pupil.as_ref(), folder, &health)?;
        let mut pupils = Vec::from_iter(pupil);
        if class.is_none() && pupils.is_empty() {
            pupils.extend(players.iter().map(FullName::from));
        }
        if let [only] = &pupils[..] {
            scope.pupil = Some(only.clone());
        }
        let overview = records.select(class.as_ref(), &pupils, scope.lesson).overview();

        let words = teach::missed_list(lang, &overview.missed);
        let words = words.ok_or_else(|| message!("teach-nothing-missed"))?;
        let rounds = self.rules.rounds;
        teach::follow_missed(&mut self.rules, &words);
        if rounds.is_some() {
            self.rules.rounds = rounds;
            self.rules.all_words = false;
        }
        self.words = Words::Own(words.into());
        Ok(Some(Missed { scope, overview }))
    }
}
