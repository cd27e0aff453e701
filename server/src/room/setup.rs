//! The kind of room, and the rules that last from one match to the next.

use std::sync::Arc;

use hangmind_protocol::limits::{self, SEATS};
use hangmind_protocol::{Class, FullName, Refusal, SeatId, Settings};
use hangmind_rules::{Deck, placeholder};
use serde::{Deserialize, Serialize};

pub(super) struct Setup {
    pub(super) kind: Kind,
    pub(super) settings: Settings,
    /// The number of players at which a match starts by itself.
    pub(super) size: Option<u8>,
    pub(super) ranks_hidden: bool,
    pub(super) lesson: Option<Lesson>,
}

/// It is stored, so a change takes a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// Somebody runs it.
    Owned,
    /// It has fixed rules and no owner, and stays open when it is empty.
    Standing,
    /// The same, opened because the standing room was full.
    Spare,
}

pub(super) struct Lesson {
    pub(super) class: Arc<Class>,
    /// Whether the class is one of this server's. It is not for the learners at home, nor for a
    /// lesson that hangmind 1.1 stored for a visiting teacher, who takes the marks home.
    pub(super) is_ours: bool,
}

impl Setup {
    pub(super) fn new(
        kind: Kind,
        settings: Settings,
        size: Option<u8>,
        class: Option<Class>,
    ) -> Self {
        let lesson = class.map(|class| Lesson { class: Arc::new(class), is_ours: true });
        Self { kind, settings, size, ranks_hidden: lesson.is_some(), lesson }
    }

    /// That of a practice. With no `class`, one for other devices still has a lesson's door, which
    /// offers the names of its `learners`.
    pub(super) fn for_practice(
        settings: Settings,
        class: Option<Class>,
        learners: Option<&[FullName]>,
    ) -> Self {
        let mut setup = Self::new(Kind::Owned, settings.for_sitting(), None, class);
        if let (None, Some(learners)) = (&setup.lesson, learners) {
            let class = Class::new(placeholder(SeatId(0)), learners);
            setup.lesson = Some(Lesson { class: Arc::new(class), is_ours: false });
        }
        setup
    }

    pub(super) fn is_owned(&self) -> bool {
        self.kind == Kind::Owned
    }

    pub(super) fn is_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    pub(super) fn class(&self) -> Option<&Class> {
        self.lesson.as_ref().map(|lesson| &*lesson.class)
    }

    /// The class under which this server stores the marks.
    pub(super) fn marked_class(&self) -> Option<&Arc<Class>> {
        let lesson = self.lesson.as_ref().filter(|lesson| lesson.is_ours)?;
        Some(&lesson.class)
    }

    /// The most seats that the room takes.
    pub(super) fn capacity(&self) -> usize {
        self.size.unwrap_or(SEATS).into()
    }

    /// `settings`, as a new match here plays them.
    pub(super) fn adapt(&self, settings: Settings) -> Result<Settings, Refusal> {
        if self.is_lesson() { Class::rules(settings) } else { Ok(settings) }
    }

    /// Refuses rules by which no match could ever start here.
    pub(super) fn check(&self, settings: &Settings, deck: &Deck) -> Result<(), Refusal> {
        limits::check("seats", self.size.unwrap_or(SEATS), 1..=SEATS)?;
        settings.check_seats(self.capacity())?;
        deck.check(settings)
    }
}
