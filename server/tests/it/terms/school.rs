//! A real server on a real data folder, with the lesson that is open on it.

use std::collections::BTreeSet;

use hangmind_gradebook::{Change, Days};
use hangmind_protocol::*;
use hangmind_rules::save;
use hangmind_server::{Kept, Selection, Server};
use hangmind_store::{DataFolder, Database};
use tempfile::{TempDir, tempdir};

use super::model::Table;
use crate::client::{Client, DONE, visitor};
use crate::scene::*;
use crate::store::{copy_of, files, serve};

const ROUNDS: u8 = 2;

pub(super) struct School {
    server: Server,
    folder: TempDir,
    pub(super) lesson: Option<OpenLesson>,
}

pub(super) struct OpenLesson {
    pub(super) id: LessonId,
    pub(super) teacher: Client,
    /// By seat: what each typed at the door, and their client unless they were forgotten.
    pub(super) pupils: Vec<(String, Option<Client>)>,
}

pub(super) fn class_name() -> Name {
    name("5B")
}

impl School {
    pub(super) fn new() -> Self {
        let folder = tempdir().unwrap();
        Self { server: serve(folder.path()).0, folder, lesson: None }
    }

    pub(super) fn database(&self) -> Database {
        Database::open(&DataFolder::new(self.folder.path())).unwrap()
    }

    pub(super) fn class(&self) -> Class {
        self.database().classes().unwrap().pop().unwrap_or(Class::new(class_name(), &[]))
    }

    pub(super) fn pupil(&self, name: &str) -> Pupil {
        self.class().known_as(&name.parse().unwrap()).expect(name).clone()
    }

    /// Long names differ only at their end, so the token follows from that.
    fn device(&self, typed: &str) -> Client {
        let mut client = Client::guest(&self.server, typed);
        client.token = visitor(&String::from_iter(typed.chars().rev()), false).token;
        client
    }

    /// Starts a spelling lesson for those who give these names.
    pub(super) async fn teach(&mut self, typed: Vec<String>) -> LessonId {
        let mut new = race(ROUNDS);
        new.settings.hangman.words_only = true;
        new.class = Some(self.class());
        let teacher = Client::host(&self.server, "Teacher");
        teacher.must(Request::Create(teacher.visitor(true), new.into())).await;
        let mut pupils = Vec::new();
        for name in typed {
            let pupil = self.device(&name);
            assert_eq!(pupil.join(teacher.view().room.code).await, DONE);
            pupils.push((name, Some(pupil)));
        }
        teacher.must(Request::Start).await;
        let Ok(Reply::Record(record)) = teacher.ask(Request::Record).await else {
            panic!("no record")
        };
        let id = save::lesson_in(&record).unwrap();
        self.lesson = Some(OpenLesson { id, teacher, pupils });
        id
    }

    /// Makes `change` as the host's own page does.
    pub(super) async fn change(&mut self, change: Change) {
        let mut database = self.database();
        database.stakes(&class_name(), &change).unwrap();
        let keys = database.rooms_reached(&class_name(), &change).unwrap();
        self.server.set_aside(Selection { class: None, keys }.into()).await;
        database.change_class(&class_name(), &change, true).unwrap();
        match change {
            Change::DeleteLesson(id) => drop(self.lesson.take_if(|lesson| lesson.id == id)),
            Change::Forget { .. } => self.go_on().await,
            _ => {}
        }
    }

    pub(super) async fn kill(&mut self) {
        let left = copy_of(self.folder.path());
        self.server.stop().await;
        self.server = serve(left.path()).0;
        self.folder = left;
        self.go_on().await;
    }

    pub(super) async fn take_a_break(&mut self) {
        if let Some(lesson) = &self.lesson {
            lesson.teacher.must(Request::Leave).await;
            self.go_on().await;
        }
    }

    /// Continue: the teacher comes back, and then everyone whose token still has a seat.
    async fn go_on(&mut self) {
        let Some(OpenLesson { id, mut pupils, .. }) = self.lesson.take() else { return };
        let mut unfinished: Vec<Kept> = self.database().unfinished_for_host().unwrap();
        unfinished.retain(|kept| kept.game.lesson_id() == id);
        let room = self.server.resume(unfinished.pop().expect("the lesson")).unwrap();
        let teacher = Client::host(&self.server, "Teacher");
        teacher.must(teacher.joining(room, true, None)).await;
        for (typed, client) in pupils.iter_mut().filter(|(_, client)| client.is_some()) {
            let back = self.device(typed);
            let has_seat = back.resume().await == DONE && back.view().room.code == room;
            *client = Some(back).filter(|_| has_seat);
        }
        if !teacher.is_over() {
            self.lesson = Some(OpenLesson { id, teacher, pupils });
        }
    }

    pub(super) fn list(&self) -> BTreeSet<String> {
        self.class().everyone().map(|pupil| pupil.name.to_string()).collect()
    }

    pub(super) fn table(&self) -> Table {
        let mut table = Table::new();
        for lesson in self.database().lessons(Some(&class_name()), Days::default()).unwrap() {
            for mark in &lesson.marks {
                let pupil = lesson.pupils.iter().find(|pupil| pupil.seat == mark.seat).unwrap();
                let key = (lesson.id, pupil.name.to_string(), mark.round);
                *table.entry(key).or_default() |= mark.grade.counts();
            }
        }
        table
    }

    /// The text of the database and its log, in small letters. Closing a file drops the locks that
    /// this process has on it, so the server is killed, and goes on in another folder.
    pub(super) async fn bytes(&mut self) -> String {
        let bytes = files(self.folder.path()).map(Option::unwrap_or_default).concat();
        self.kill().await;
        String::from_utf8_lossy(&bytes).to_ascii_lowercase()
    }

    pub(super) async fn close(&self) {
        self.server.stop().await;
    }
}
