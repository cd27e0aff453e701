//! Every screen, and its snapshot in both languages at the usual and the smallest size.

use std::sync::Arc;

use hangmind_app::model::list::Selection;
use hangmind_app::model::preview::Preview;
use hangmind_app::session::{Ending, Event};
use hangmind_app::{
    History, Lang, Nearby, PastMatch, Place, Recording, Start, Unfinished, UnfinishedKey,
};
use hangmind_protocol::hangman::Picture;
use hangmind_protocol::{
    BoardStatus, Games, Keyword, ListedRoom, Mode, Presence, Refusal, Reveal, Review, SeatId, View,
};

use super::views::*;
use super::{Outcome, Player, Seat, class, daily, practice, reviews};

pub(super) type Scene = (&'static str, fn(&Seat) -> Player);

pub(super) const SCENES: &[Scene] = &[
    ("menu", |seat| seat.menu("")),
    ("games", |seat| seat.menu("1")),
    ("custom", |seat| seat.menu("11↓↓←")),
    ("all_rules", |seat| seat.menu("11↑⏎")),
    ("words", |seat| seat.menu("11↓↓↓⏎").given(Outcome::WordFiles(vec!["mots.txt".into()]))),
    ("typing", |seat| seat.menu("4⏎otter; It floats on its back⏎sea lion⏎")),
    ("list", |seat| seat.menu("4").given(own_list())),
    ("preview", |seat| seat.menu("11↓↓↓⏎").given(word_file(MESSY))),
    ("host", |seat| seat.menu("21→")),
    ("join", |seat| seat.menu("3").given(Outcome::Nearby(Some(vec![nearby()])))),
    ("continue", |seat| seat.menu("").given(Outcome::Unfinished(vec![unfinished()]))),
    ("unfinished", |seat| {
        let both = vec![unfinished(), Unfinished { key: UnfinishedKey::Seat(2), ..unfinished() }];
        seat.menu("").given(Outcome::Unfinished(both)).after("1")
    }),
    ("more", |seat| seat.menu("6")),
    ("scores", |seat| seat.menu("61").given(Outcome::History(history()))),
    ("past_matches", |seat| seat.menu("61→").given(Outcome::History(history()))),
    ("options", |seat| seat.menu("62")),
    ("classes", class::classes),
    ("teach", class::form),
    ("together", |seat| seat.menu("11←↓Mum, Leo↓↓⏎↓↓→→→")),
    ("four_codes", |seat| seat.room(playing(4, Mode::Own, knuth()))),
    ("marks", class::marks),
    ("corrections", class::corrections),
    ("waiting_for_pupils", class::waiting_for_pupils),
    ("marks_of_lesson", class::lesson_marks),
    ("marks_of_pupil", class::pupil_marks),
    ("pupils", class::forgetting),
    ("names", class::door),
    ("teams", |seat| class::in_teams(seat, waiting(6)).after("→⏎↓↓↓")),
    ("teams_round", |seat| class::in_teams(seat, playing(4, Mode::Shared, piano()))),
    ("teams_podium", |seat| class::in_teams(seat, finished(4, 3)).after("↓")),
    ("practice_wrong", practice::wrong),
    ("practice_over", practice::over),
    ("practice_live", practice::live),
    ("help", |seat| seat.menu("63→")),
    ("connecting", |seat| seat.knock(nearby().place)),
    ("password", |seat| {
        seat.knock(nearby().place).given(refused(Refusal::PasswordNeeded)).after("abc")
    }),
    ("failure", |seat| seat.menu("3pc⏎").given(refused(Refusal::RoomLocked))),
    ("waiting", |seat| seat.room(waiting(3))),
    ("waiting_crowd", |seat| seat.room(watched(waiting(64)))),
    ("hangman_alone", |seat| seat.room(playing(1, Mode::Shared, piano()))),
    ("hangman_shared", |seat| {
        let timed = with(playing(4, Mode::Shared, word("hérisson", "EASTI")), |round| {
            round.prompts[0].ms_left = Some(42_000)
        });
        seat.room(timed).given(Outcome::Session(Event::Chat {
            from: "Owl".parse().unwrap(),
            text: "so close".into(),
        }))
    }),
    ("hangman_own", |seat| seat.room(turn_of(playing(6, Mode::Own, piano()), OWL, 1))),
    ("hangman_race", |seat| {
        seat.room(playing(64, Mode::Race, word("anticonstitutionnellement", "ENZ")))
    }),
    ("hangman_balloons", |seat| {
        let mut view = playing(1, Mode::Shared, word("arc-en-ciel", "EZ"));
        view.room.settings.hangman.picture = Picture::Balloons;
        seat.room(view).after("⏎arc")
    }),
    ("hangman_reveal", |seat| {
        let lost = playing(2, Mode::Shared, word("élève", "EZYXWKJQ"));
        seat.room(revealed(lost, Reveal::Word("élève".into()), BoardStatus::Lost))
    }),
    ("mastermind_alone", |seat| seat.room(playing(1, Mode::Own, knuth())).after("36")),
    ("mastermind_shared", |seat| seat.room(playing(3, Mode::Shared, knuth()))),
    ("mastermind_own", |seat| seat.room(playing(4, Mode::Own, knuth()))),
    ("mastermind_largest", |seat| seat.room(largest(64, Mode::Race))),
    ("mastermind_reveal", |seat| {
        seat.room(revealed(
            playing(2, Mode::Own, knuth()),
            Reveal::Code(code("3632")),
            BoardStatus::Solved(FOX),
        ))
    }),
    ("wordmind_alone", |seat| seat.room(playing(1, Mode::Shared, elder())).after("el")),
    ("wordmind_long", |seat| {
        let board = guesses("ELEPHANT", &["PAINTERS", "ALPHABET", "ELEVATOR"]);
        seat.room(playing(3, Mode::Shared, board))
    }),
    ("wordmind_own", |seat| seat.room(playing(4, Mode::Own, elder()))),
    ("secret_word", |seat| seat.room(choosing(piano())).after("piano⏎88 keys")),
    ("secret_code", |seat| seat.room(choosing(knuth())).after("36")),
    ("handover", |seat| seat.room(race_on_one_keyboard())),
    ("projector", |seat| seat.room(watched(playing(64, Mode::Race, knuth())))),
    ("chat", |seat| seat.room(playing(2, Mode::Shared, piano())).after("⇥well done")),
    ("room_menu", |seat| seat.room(playing(2, Mode::Shared, piano())).after("⎋")),
    ("owner_menu", |seat| seat.room(playing(2, Mode::Shared, piano())).after("⎋2")),
    ("all_scores", |seat| seat.room(playing(64, Mode::Shared, piano())).after("⎋4")),
    ("save", |seat| seat.room(playing(2, Mode::Shared, piano())).after("⎋5")),
    ("reconnecting", |seat| {
        seat.room(playing(2, Mode::Shared, piano()))
            .given(Outcome::Session(Event::Reconnecting { attempt: 2 }))
    }),
    ("host_stopped", |seat| {
        seat.room(playing(4, Mode::Shared, piano())).given(refused(Refusal::ServerStopping))
    }),
    ("continued", |seat| {
        let mut view = with(playing(3, Mode::Shared, piano()), |round| round.prompts.clear());
        view.room.paused = true;
        view.seats[1..].iter_mut().for_each(|seat| seat.presence = Presence::Offline);
        seat.room(view)
    }),
    ("review", reviews::shared),
    ("scorecard", daily::scorecard),
    ("podium", |seat| seat.room(finished(4, 3))),
    ("podium_alone", |seat| seat.room(finished(1, 3))),
    ("podium_hidden", |seat| {
        let mut view = watched(finished(4, 3));
        view.seats.iter_mut().for_each(|seat| seat.score = None);
        seat.room(view)
    }),
    ("podium_crowd", |seat| seat.room(finished(64, 99))),
    ("replay", |seat| seat.start(Start::Replay(Arc::new(Piano))).after("→→")),
];

/// The first three guesses at a word.
struct Piano;

impl Recording for Piano {
    fn steps(&self) -> usize {
        4
    }

    fn at(&self, step: usize) -> View {
        watched(playing(2, Mode::Shared, word("piano", &"AEP"[..step])))
    }

    fn review(&self, _: usize, _: SeatId) -> Option<Review> {
        None
    }
}

const MESSY: &str = "Semana 3;;\nPalabra;Pista;Tema\naño;365 días;tiempo\nniño;Un niño pequeño;gente\nR2D2;robot;cine\nAño;otra vez;tiempo\n";

pub(super) fn own_list() -> Outcome {
    let Outcome::Words(file) = word_file(TERM) else { unreachable!() };
    let list = file.to_list("Autumn", &Default::default()).unwrap();
    Outcome::List(Some(Selection::new(Some(hangmind_app::ListId(1)), list)))
}

const TERM: &str =
    "Word;Clue;Group\nbecause;Why so;Week 1\nfriend;A pal;Week 1\nisland;Land at sea;Week 2\n";

pub(super) fn word_file(text: &str) -> Outcome {
    let file = hangmind_app::RawWords::unnamed("week.csv".into(), text.into());
    Outcome::Words(Preview::new(file, Default::default(), Default::default()).unwrap().into())
}

pub(super) fn refused(refusal: Refusal) -> Outcome {
    Outcome::Session(Event::Ended(Ending::Refused(refusal)))
}

pub(super) fn nearby() -> Nearby {
    let room = ListedRoom {
        code: "KMTQ".parse().unwrap(),
        game: Games::Hangman,
        owner: "Owl".parse().ok(),
        taken: 2,
        size: 8,
        playing: false,
        password: false,
        open: true,
    };
    Nearby {
        lesson: false,
        outdated: None,
        name: "kitchen".into(),
        place: Place::Remote { address: "192.168.1.20".into(), server: None },
        rooms: vec![room],
    }
}

pub(super) fn unfinished() -> Unfinished {
    let date = "2026-03-14 15:09".parse().unwrap();
    let names = vec!["Fox".parse().unwrap()];
    Unfinished {
        key: UnfinishedKey::Match(1),
        class: None,
        hosted: None,
        date,
        games: Games::Mixed,
        round: 2,
        rounds: 3,
        names,
    }
}

pub(super) fn history() -> History {
    let view = finished(2, 3);
    let table: Vec<_> =
        view.table().into_iter().map(|(seat, score)| (seat.name.clone(), score)).collect();
    let player = |(name, _): &(hangmind_protocol::Name, _)| hangmind_app::Player {
        name: name.clone(),
        matches: 12,
        wins: 6,
        solved: 25,
    };
    let players = table.iter().map(player).collect();
    History {
        matches: vec![PastMatch {
            id: 1,
            date: unfinished().date,
            games: Games::Hangman,
            rounds: 3,
            is_daily: false,
            table,
        }],
        players,
    }
}

#[test]
fn every_screen_looks_as_it_should() {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for (name, scene) in SCENES {
        for &lang in Lang::ALL {
            let mut player = scene(&Seat::new(lang));
            let usual = player.screen();
            player.size = (40, 12);
            let name = format!("{name}.{}", lang.keyword());
            insta::assert_snapshot!(name, format!("{usual}\n{}", player.screen()));
        }
    }
}
