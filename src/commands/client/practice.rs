//! `practice`, and `host --practice`.

use std::io::{IsTerminal, stdin};

use hangmind_app::model::list::{Selection, follow_letters};
use hangmind_app::model::practice::{self, Learners};
use hangmind_app::model::preview::Preview;
use hangmind_app::{Computer, Door, Entrance, Gradebook, Phrase, Start, message};
use hangmind_protocol::{NewRoom, Practice};

use super::Client;
use crate::cli::{RoomFlags, Words};
use crate::outcome::Failure;

impl Client {
    pub(in crate::commands) fn practise(
        mut self,
        table: RoomFlags,
        is_test: bool,
    ) -> Result<(), Failure> {
        let (room, doubtful) = self.practice_room(table, is_test)?;
        // A person is asked, since the name that this computer plays under may be a parent's.
        let usual = Some(&self.launch.name).filter(|_| !stdin().is_terminal());
        let name = self.names.first().or(usual).cloned();
        self.enter_practice(practice::at_keyboard(room, name), doubtful)
    }

    pub(in crate::commands) fn host_practice(
        mut self,
        table: RoomFlags,
        is_test: bool,
    ) -> Result<(), Failure> {
        let (mut room, doubtful) = self.practice_room(table, is_test)?;
        let usual = practice::host_name(room.class.is_some(), self.launch.lang)?;
        let name = self.names.first().cloned().unwrap_or(usual);
        let learners = match room.class.take() {
            Some(class) => Learners::Class(class),
            None => Learners::at_home(&self.machine.practice(None)?),
        };
        let (place, _) = {
            let _inside = self.runtime.enter();
            self.machine.host()?
        };
        self.enter_practice(practice::hosted(room, learners, place, name), doubtful)
    }

    /// With no words named, a class practises its own, and anyone else the newest list. Also gives
    /// the word file, if a person should see it first.
    fn practice_room(
        &mut self,
        mut table: RoomFlags,
        is_test: bool,
    ) -> Result<(NewRoom, Option<Preview>), Failure> {
        let has_list = table.has_words() || table.whose.class.is_none() || is_test;
        if has_list && !table.has_words() {
            let newest = self.newest_list()?;
            let newest = newest.ok_or_else(|| Failure::Usage(message!("practice-needs-list")))?;
            follow_letters(&mut table.rules, newest.letters());
            table.words = Words::Own(newest.into());
        }
        if let Some(missed) = self.missed(&mut table, &[])? {
            self.launch.notices.push(missed.notice());
        }
        let (room, doubtful) = self.new_room(&table)?;
        Ok((NewRoom { practice: Some(Practice::new(has_list, is_test)), ..room }, doubtful))
    }

    fn newest_list(&self) -> Result<Option<Selection>, Phrase> {
        let Some(lists) = self.machine.lists() else { return Ok(None) };
        match lists.summaries()?.iter().find(|list| list.words > 0) {
            Some(newest) => Selection::read(lists, newest.id, None),
            None => Ok(None),
        }
    }

    fn enter_practice(self, entrance: Entrance, doubtful: Option<Preview>) -> Result<(), Failure> {
        let start = match (doubtful, &entrance.door) {
            (Some(file), Door::Create(room)) => {
                Start::Preview(Box::new((file, room.settings, entrance)))
            }
            _ => Start::Enter(entrance),
        };
        self.run(start)
    }
}
