//! Random terms, through the real server and SQLite, compared after each step with a plain table.
//!
//! `HANGMIND_TEST_SEEDS=N` plays more terms, from the seed `HANGMIND_TEST_FROM`.

mod model;
mod school;

use hangmind_gradebook::{Change, Grade};
use hangmind_protocol::*;
use hangmind_rules::{is_placeholder, save};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use self::model::{Model, Seat, Who, own_word};
use self::school::School;

const STEPS: usize = 70;
/// So few that namesakes are usual.
const FIRST_NAMES: [&str; 3] = ["Emma", "Léo", "Jean-Baptiste"];

#[test]
fn a_term_leaves_the_marks_and_the_names_of_a_plain_table() {
    let number = |name| std::env::var(name).ok().and_then(|number| number.parse::<u64>().ok());
    let first = number("HANGMIND_TEST_FROM").unwrap_or(0);
    for seed in first..first + number("HANGMIND_TEST_SEEDS").unwrap_or(4) {
        run(seed);
    }
}

#[test]
fn the_second_seat_of_a_merged_pupil_takes_no_namesakes_number() {
    run(234);
}

fn run(seed: u64) {
    println!("seed {seed}");
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().start_paused(true).build().unwrap().block_on(play(seed));
}

async fn play(seed: u64) {
    let rng = StdRng::seed_from_u64(seed);
    let mut term = Term {
        school: School::new(),
        model: Model::default(),
        rng,
        taught: Vec::new(),
        words: 0,
        is_room_stale: false,
    };
    term.import().await;
    for _ in 0..STEPS {
        term.step().await;
        assert_eq!(term.school.list(), term.model.list());
        assert_eq!(term.school.table(), term.model.table());
    }
    term.check_history();
    term.check_bytes().await;
    term.school.close().await;
}

struct Term {
    school: School,
    model: Model,
    rng: StdRng,
    taught: Vec<LessonId>,
    /// How many have been made up.
    words: usize,
    /// Whether the class has been changed since the open lesson's room last read it.
    is_room_stale: bool,
}

impl Term {
    async fn step(&mut self) {
        match self.rng.random_range(0..26) {
            0 | 1 => self.import().await,
            2 | 3 => self.rename().await,
            4 => self.rename_in_room().await,
            5 => self.merge().await,
            6..=9 => self.correct().await,
            10 => self.forget().await,
            11 => {
                println!("kill");
                self.school.kill().await;
                self.check_seats();
            }
            12 => {
                println!("a break");
                self.school.take_a_break().await;
                self.check_seats();
            }
            _ if self.school.lesson.is_some() => self.answer().await,
            _ => self.teach().await,
        }
    }

    /// One that is no part of another.
    fn new_word(&mut self) -> String {
        self.words += 1;
        let letter = |place: u32| char::from(b"bdglmnprtv"[self.words / 10_usize.pow(place) % 10]);
        format!("Zyv{}{}{}", letter(2), letter(1), letter(0))
    }

    fn new_name(&mut self) -> String {
        let first = FIRST_NAMES.choose(&mut self.rng).unwrap();
        let middle = ["", "de la Fuente "].choose(&mut self.rng).unwrap();
        format!("{first} {middle}{}", self.new_word())
    }

    fn some_pupils<const N: usize>(&mut self) -> Option<[Who; N]> {
        self.model.pupils().choose_multiple_array(&mut self.rng)
    }

    fn id(&self, who: Who) -> PupilId {
        self.school.pupil(self.model.name(who)).id
    }

    async fn change(&mut self, change: Change) {
        println!("{change:?}");
        self.is_room_stale = true;
        self.school.change(change).await;
    }

    async fn import(&mut self) {
        for _ in 0..self.rng.random_range(0..4) {
            let name = self.new_name();
            self.model.add(name, true);
        }
        let names = self.model.school_list().iter().map(|name| name.parse().unwrap()).collect();
        self.change(Change::Add(names)).await;
    }

    async fn rename(&mut self) {
        let Some([who]) = self.some_pupils() else { return };
        let name = self.new_name();
        self.change(Change::Rename(self.id(who), name.parse().unwrap())).await;
        self.model.children[who].names.push(name);
    }

    async fn rename_in_room(&mut self) {
        let to = self.new_name();
        let Some(lesson) = self.school.lesson.as_ref().filter(|_| !self.is_room_stale) else {
            return;
        };
        let seat = self.rng.random_range(0..lesson.pupils.len());
        let Some(who) = self.model.lessons[&lesson.id][seat].who else { return };
        let name = lesson.teacher.view().seat(SeatId(seat as u8)).unwrap().name.to_string();
        println!("{name} is renamed {to} in the room");
        lesson.teacher.order(Order::Rename { name, to: to.clone() }).await;
        self.model.children[who].names.push(to);
    }

    async fn merge(&mut self) {
        let Some([from, into]) = self.some_pupils() else { return };
        self.change(Change::Merge { from: self.id(from), into: self.id(into) }).await;
        self.model.merge(from, into);
    }

    async fn correct(&mut self) {
        // Their ids follow no seed, so they are drawn from the order in which they were taught.
        self.taught.retain(|id| self.model.lessons.contains_key(id));
        let Some(&lesson) = self.taught.choose(&mut self.rng) else { return };
        let Some([who, other]) = self.some_pupils() else { return };
        let pupil = self.id(who);
        match self.rng.random_range(0..9) {
            0 | 1 => {
                self.change(Change::MoveMarks { lesson, from: pupil, to: self.id(other) }).await;
                self.model.seats_of(lesson, who).for_each(|seat| seat.who = Some(other));
            }
            2 => {
                self.change(Change::SwapMarks { lesson, one: pupil, other: self.id(other) }).await;
                self.model.swap(lesson, who, other);
            }
            3 | 4 => {
                self.change(Change::ClearMarks { lesson, pupil }).await;
                self.model.seats_of(lesson, who).for_each(|seat| seat.found.clear());
            }
            5..=7 => {
                let round = self.rng.random_range(1..=2);
                let grade = *[Grade::Right, Grade::Missed].choose(&mut self.rng).unwrap();
                self.change(Change::SetMark { lesson, pupil, round, grade: Some(grade) }).await;
                for seat in self.model.seats_of(lesson, who) {
                    seat.found.entry(round).and_modify(|found| *found = grade.counts());
                }
            }
            _ => {
                self.change(Change::DeleteLesson(lesson)).await;
                self.model.lessons.remove(&lesson);
            }
        }
        self.model.drop_unused_names();
    }

    async fn forget(&mut self) {
        let Some([who]) = self.some_pupils() else { return };
        self.change(Change::Forget { pupil: self.id(who), everywhere: false }).await;
        self.model.forget(who);
        self.check_bytes().await;
        self.check_seats();
    }

    /// Some are absent. The others give any name that they answer to, or one of their own.
    async fn teach(&mut self) {
        let count = self.rng.random_range(1..=3);
        let mut present =
            Vec::from_iter(self.model.pupils().choose_multiple(&mut self.rng, count).copied());
        let mut typed = Vec::new();
        for &who in &present {
            let mut names = self.model.children[who].names.clone();
            names.push(self.school.pupil(self.model.name(who)).seat_name.to_string());
            typed.push(names.choose(&mut self.rng).unwrap().clone());
        }
        if present.is_empty() || self.rng.random_bool(0.5) {
            let wrong_name = self.new_word();
            present.push(self.model.add(wrong_name.clone(), false));
            typed.push(wrong_name);
        }
        println!("a lesson for {typed:?}");
        let id = self.school.teach(typed).await;
        self.taught.push(id);
        let seats = present.into_iter().map(|who| Seat { who: Some(who), ..Seat::default() });
        self.model.lessons.insert(id, seats.collect());
        self.check_seats();
    }

    /// Someone finds the word, maybe after typing a classmate's name.
    async fn answer(&mut self) {
        let classmate = self.some_pupils().filter(|_| self.rng.random_bool(0.5));
        let lesson = self.school.lesson.as_ref().unwrap();
        let clients = lesson.pupils.iter().filter_map(|(_, client)| client.as_ref());
        let waiting = Vec::from_iter(clients.filter(|client| client.prompt().is_some()));
        let pupil = waiting.choose(&mut self.rng).expect("someone to play");
        let seat = usize::from(pupil.prompt().unwrap().seat.0);
        let round = pupil.round().number;
        println!("seat {seat} plays round {round}");
        if let Some([classmate]) = classmate {
            pupil.guess(own_word(self.model.name(classmate))).await;
        }
        pupil.guess("piano").await;
        self.model.lessons.get_mut(&lesson.id).unwrap()[seat]
            .found
            .insert(round, classmate.is_none());
        self.school.lesson.take_if(|lesson| lesson.teacher.is_over());
    }

    /// A room that has just read the class shows each pupil's name as it is now.
    fn check_seats(&mut self) {
        self.is_room_stale = false;
        let Some(lesson) = &self.school.lesson else { return };
        let view = lesson.teacher.view();
        let seats = &self.model.lessons[&lesson.id];
        for (index, seat) in seats.iter().enumerate() {
            let shown = view.seat(SeatId(index as u8)).unwrap();
            assert_eq!(lesson.pupils[index].1.is_some(), seat.who.is_some(), "{shown:?}");
            match seat.who {
                None => assert!(is_placeholder(&shown.name) && shown.presence == Presence::Gone),
                // Their second seat has a number.
                Some(_) if seats[..index].iter().any(|earlier| earlier.who == seat.who) => {}
                Some(who) => {
                    assert_eq!(shown.name, self.school.pupil(self.model.name(who)).seat_name)
                }
            }
        }
    }

    /// Scores and replays name each pupil as they are called now, and a save of a replay loads.
    fn check_history(&self) {
        let database = self.school.database();
        let past = database.past_matches(u32::MAX).unwrap();
        let open = self.school.lesson.as_ref().map(|lesson| lesson.id);
        let finished = self.model.lessons.iter().filter(|&(&id, _)| Some(id) != open);
        let remembered = finished.filter(|(_, seats)| seats.iter().any(|seat| seat.who.is_some()));
        assert_eq!(past.len(), remembered.count());
        for past in past {
            let game = database.past_record(past.id).unwrap().expect("a record");
            assert_eq!(save::read(save::write(&game).as_bytes()).as_ref(), Ok(&game));
            let present = self.model.lessons[&game.lesson_id()].iter().filter_map(|seat| seat.who);
            let pupils = Vec::from_iter(present.map(|who| self.school.pupil(self.model.name(who))));
            for pupil in &pupils {
                assert!(game.seats().any(|seat| seat.name == pupil.seat_name), "{pupil:?}");
                assert!(past.table.iter().any(|(name, _)| *name == pupil.name_in_scores()));
            }
            assert!(
                past.table
                    .iter()
                    .all(|(name, _)| pupils.iter().any(|it| it.name_in_scores() == *name))
            );
        }
    }

    async fn check_bytes(&mut self) {
        let bytes = self.school.bytes().await;
        for word in &self.model.forgotten {
            assert!(!bytes.contains(&word.to_lowercase()), "{word} is still there");
        }
    }
}
