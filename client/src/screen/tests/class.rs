//! A lesson's form, its door and its teams.

use hangmind_app::model::class::Proposal;
use hangmind_app::model::report::Scope;
use hangmind_app::model::teach;
use hangmind_app::session::Event;
use hangmind_app::{Change, Stakes};
use hangmind_app::{Door, Entrance, Place, Plan, Records, Start};
use hangmind_gradebook::{Attendee, Grade, Lesson, Mark};
use hangmind_protocol::{
    Class, Contest, Game, LessonId, Name, Order, Pupil, Request, SeatId, Team, TeamScore, View,
    WordSource,
};

use super::{Effect, Outcome, Player, Seat, english, views};

const PUPILS: [&str; 4] = ["Anaïs", "Léo", "Léonie", "Zoé"];

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

fn class() -> Class {
    Class::new(name("5B"), &PUPILS.map(|it| it.parse().unwrap()))
}

/// Two lessons, in each of which Léo and Zoé missed "forêt".
fn term() -> Records {
    term_of(&class())
}

/// The same for any four pupils.
pub(super) fn term_of(class: &Class) -> Records {
    let pupil = |(seat, it): (u8, Pupil)| Attendee {
        seat: SeatId(seat),
        id: it.id,
        name: it.name,
        team: None,
        removed: false,
        struck_off: false,
    };
    let mark = |seat: u8, round: u8| {
        let is_missed = round == 2 && seat % 2 == 1;
        Mark {
            seat: SeatId(seat),
            round,
            game: Game::Hangman,
            secret: if round == 1 { "piano" } else { "forêt" }.into(),
            clue: None,
            others: Vec::new(),
            chosen: false,
            grade: if is_missed { Grade::Missed } else { Grade::Right },
            points: if is_missed { 0 } else { 7 },
            spellings: Vec::from_iter(is_missed.then(|| "foret".into())),
        }
    };
    let lesson = |id, date: &str| {
        let marks = (0..4).flat_map(|seat| [mark(seat, 1), mark(seat, 2)]).collect();
        let pupils = (0..).zip(class.pupils.clone()).map(pupil).collect();
        (
            date.parse().unwrap(),
            Lesson {
                id: LessonId(id),
                began: Default::default(),
                words: "week.csv".into(),
                pupils,
                marks,
            },
        )
    };
    Records {
        classes: vec![class.clone()],
        lessons: vec![lesson(1, "2026-09-07 09:00"), lesson(2, "2026-09-14 09:00")],
        ..Records::default()
    }
}

fn records() -> Outcome {
    Outcome::Records(term().into())
}

impl Player {
    /// Gives the page what it has asked to read of that term.
    fn reading(mut self) -> Self {
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::ReadRecords(_) => self.receive(records()),
                Effect::ReadMarks(scope) => {
                    let overview = scope.select(&term()).overview();
                    self.receive(Outcome::Marks(scope, overview.into()));
                }
                _ => {}
            }
        }
        self
    }
}

/// The classes of someone who has taught 5B before.
pub(super) fn classes(seat: &Seat) -> Player {
    let class = name("5B");
    let teacher = name("Ms Roy");
    let rules = teach::usual_rules();
    let plan = Plan { class, teacher, rules, list: None };
    seat.menu("5").given(Outcome::Plan(Some(plan.into()))).reading()
}

pub(super) fn form(seat: &Seat) -> Player {
    classes(seat).after("⏎")
}

pub(super) fn marks(seat: &Seat) -> Player {
    classes(seat).after("↓↓⏎").reading()
}

pub(super) fn lesson_marks(seat: &Seat) -> Player {
    marks(seat).after("↓↓↓↓⏎").reading()
}

pub(super) fn pupil_marks(seat: &Seat) -> Player {
    marks(seat).after("↓⏎").reading()
}

/// Zoé is to be forgotten, and a match with no class has her name too.
pub(super) fn forgetting(seat: &Seat) -> Player {
    let pupil = class().find("Zoé").unwrap().unwrap().id;
    let change = Change::Forget { pupil, everywhere: false };
    let stakes = Stakes { marks: 4, lessons: 2, unfiled: 1, ..Stakes::default() };
    let proposal = Proposal::new(&name("5B"), change, &term(), &stakes).unwrap();
    pupils(seat).after("↑⏎↓↓⏎").given(Outcome::Proposal(proposal.into()))
}

pub(super) fn corrections(seat: &Seat) -> Player {
    lesson_marks(seat).after("↓⏎").reading().after("→→→⏎").reading()
}

pub(super) fn waiting_for_pupils(seat: &Seat) -> Player {
    let mut view = views::waiting(3);
    view.you.conduct.absent = PUPILS.map(name).into();
    seat.room(view)
}

pub(super) fn pupils(seat: &Seat) -> Player {
    classes(seat).after("↓↓↓⏎").reading()
}

pub(super) fn door(seat: &Seat) -> Player {
    let list = Event::Names(PUPILS.map(name).into());
    seat.knock(Place::Here).given(Outcome::Session(list))
}

/// `view`, with its seats dealt into two teams.
pub(super) fn in_teams(seat: &Seat, mut view: View) -> Player {
    view.room.settings.teams = 2;
    for (seat, team) in view.seats.iter_mut().zip([Team::Red, Team::Blue].into_iter().cycle()) {
        seat.team = Some(team);
    }
    let score = |team, rank, tenths| TeamScore { team, rank, tenths: Some(tenths) };
    view.contest = Some(Contest::Teams(vec![score(Team::Blue, 1, 115), score(Team::Red, 2, 110)]));
    seat.room(view)
}

#[test]
fn a_first_lesson_asks_for_a_class_and_seats_no_teacher() {
    let mut teacher = english().menu("5").given(Outcome::Plan(None)).after("↓⏎");
    teacher.sees("Give the class a name");
    let entrance = teacher.after("↑5B⏎⏎⏎").entrance();
    let Door::Create(room) = entrance.door else { panic!("no lesson") };
    assert_eq!((room.class.unwrap().name, room.settings.rounds), (name("5B"), Some(10)));
    assert_eq!((entrance.names, entrance.spectator), (vec![name("Teacher")], true));
}

#[test]
fn the_missed_words_are_shown_then_played_once_and_not_remembered() {
    let mut teacher = classes(&english()).at("Missed words", "⏎").reading();
    teacher.sees("forêt    2 of 4   foret (2)");
    let mut effects = teacher.after("⏎⏎").effects().into_iter().rev();
    let Some(Effect::CheckLesson(way_in)) = effects.next() else { panic!("no room") };
    let Door::Create(room) = way_in.entrance.door else { panic!("no lesson") };
    let WordSource::Own { words, .. } = room.words else { panic!("a built-in list") };
    assert_eq!(Vec::from_iter(words.iter().map(|it| &*it.spelling)), ["forêt"]);
    let Some(Effect::KeepPlan(plan)) = effects.next() else { panic!("not kept") };
    assert!(
        plan.rules == teach::usual_rules()
            && plan.list == Some(hangmind_app::ListRef::BuiltIn("en".into()))
    );
}

#[test]
fn forgetting_a_pupil_asks_first() {
    let effects = pupils(&english()).after("↑⏎").reading().after("↓↓⏎").effects();
    let Some(Effect::Propose(_, change)) = effects.into_iter().last() else {
        panic!("not proposed")
    };
    let pupil = class().find("Zoé").unwrap().unwrap().id;
    assert_eq!(change, Change::Forget { pupil, everywhere: false });
    let made = |keys| {
        forgetting(&english()).after(keys).effects().into_iter().find_map(|effect| match effect {
            Effect::EditClass(proposal) => Some(proposal.change),
            _ => None,
        })
    };
    let forget = |everywhere| Some(Change::Forget { pupil, everywhere });
    assert_eq!(["", "⏎", "↓⏎", "↓↓⏎"].map(made), [None, None, forget(false), forget(true)]);
}

#[test]
fn a_pupil_picks_or_types_their_name_and_a_stray_enter_takes_none() {
    for (keys, picked) in [("⏎↓↓⏎", "Léo"), ("zo⏎", "Zoé"), ("leo↓⏎", "Léonie"), ("Sam⏎", "Sam")]
    {
        assert_eq!(door(&english()).after(keys).entrance().names, [name(picked)], "{keys}");
    }
}

#[test]
fn the_arrows_move_a_player_between_teams() {
    let mut owner = in_teams(&english(), views::waiting(3)).after("→⏎↓↓↓←");
    assert_eq!(owner.requests(), [Request::Order(Order::Team("Owl".into(), Team::Red))]);
}

#[test]
fn a_wide_table_scrolls_beside_its_names_and_a_click_opens_a_row() {
    let mut teacher = marks(&english());
    teacher.size = (40, 16);
    teacher.press("↓⇟");
    teacher.sees_no(" 14 Sep\n");
    for key in ["→", "→", "→"] {
        teacher.press(key);
        teacher.screen();
    }
    teacher.sees(" 14 Sep\n");
    teacher.click("Anaïs");
    teacher.reading().sees("Marks · 5B · Anaïs");
}

#[test]
fn a_guest_is_offered_no_marks() {
    let mut guest = Seat { guest: true, ..english() }.menu("");
    guest.sees_no("Classes");
    guest.click("More");
    guest.sees("How to play");
    guest.sees_no("Marks");
}

#[test]
fn a_command_shows_its_missed_words_before_it_opens_their_room() {
    let scope = Scope::of(Some(name("5B")));
    let overview = scope.select(&term()).overview();
    let door = Door::Join { room: None, password: None };
    let entrance =
        Entrance { place: Place::Here, door, names: vec![name("Léo")], spectator: false };
    let mut teacher = english().start(Start::Missed((scope, overview, entrance).into()));
    teacher.sees("forêt");
    assert!(teacher.effects().is_empty());
    assert_eq!(teacher.after("⏎").entrance().names, [name("Léo")]);
}
