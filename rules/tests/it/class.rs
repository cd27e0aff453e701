//! What a class needs of a race: private marks, and the words that it found hard.

use hangmind_protocol::{Face, Games, Mode, Name, Settings};
use hangmind_rules::{Entry, Match, Performance, Viewpoint, save};

use crate::chance::{Step, matches};
use crate::table::{Table, rules, view};

fn race(names: &str, misses: u8) -> Table {
    let mut settings = Settings { rounds: Some(1), ..rules(Games::Hangman, Mode::Race) };
    settings.hangman.misses = misses;
    Table::playing(settings, names, &["été"])
}

#[test]
fn with_the_ranks_hidden_nobody_can_tell_which_racer_did_what() {
    let told = |solver: &str, loser: &str, stuck: &str| {
        let mut table = race("Fox Owl Elk Bee", 2);
        let mut told = Vec::new();
        let guess = |name, typed: &str| Entry::Guess(table.id(name), typed.into());
        let moves = [(solver, "E"), (loser, "X"), (stuck, "Q"), (solver, "T"), (loser, "Y")];
        let entries = moves.map(|(name, typed)| guess(name, typed));
        for entry in entries.into_iter().chain([Entry::Pass(table.id(stuck)), Entry::EndRound]) {
            let happenings = table.enter(entry);
            for seats in [&[table.id("Fox")][..], &[]] {
                let game = &table.game;
                let viewpoint = Viewpoint { all_scores: false, ..Viewpoint::of(seats) };
                told.push((view(game, viewpoint, &happenings), game.results(viewpoint)));
            }
        }
        told
    };
    let first = told("Owl", "Elk", "Bee");
    assert_eq!(first, told("Bee", "Owl", "Elk"));
    let (projected, _) = first.last().unwrap();
    let board = &projected.round().unwrap().boards[0];
    assert!(projected.check().is_ok() && board.reveal.is_some());
    let Some(Face::Hangman(face)) = &board.face else { panic!("no word shows") };
    assert_eq!(face.tiles.as_deref(), Some("ÉTÉ"));
    assert_eq!(first[9].0.round().unwrap().finished, Some(2));
}

#[test]
fn a_word_comes_back_if_over_a_third_of_those_there_did_not_find_it() {
    let missed = |moves: &str, away: &[&str]| {
        let mut table = race("Fox Owl Elk Bee", 1);
        away.iter().for_each(|name| drop(table.does(name, Entry::Away)));
        table.play(moves);
        let _ = table.game.apply(Entry::EndRound);
        table.game.results(Viewpoint::of(&[])).missed_words.len() == 1
    };
    assert!(!missed("Fox ete, Owl ete, Elk ete, Bee X", &[]), "one pupil lost it");
    assert!(missed("Fox ete, Owl ete, Elk X, Bee X", &[]));
    assert!(missed("Fox ete, Owl E", &[]), "the owner ended the round");
    assert!(!missed("Fox ete, Owl ete", &["Elk", "Bee"]), "the others were not there");
}

#[test]
fn a_pupils_part_has_their_marks_and_nobody_elses() {
    let marks = |game: &Match, name: &Name| {
        let guessed = |it: &Performance| it.name == *name && !it.setter && it.guesses > 0;
        let own = game.performances().into_iter().filter(guessed);
        Vec::from_iter(own.map(|it| (it.secret, it.solved, it.guesses, it.hints, it.points)))
    };
    let grades = |game: &Match, name: &Name| {
        let lesson = game.lesson(1);
        let seat = lesson.pupils.iter().find(|pupil| *pupil.name == **name).map(|it| it.seat);
        let own = lesson.marks.into_iter().filter(|mark| Some(mark.seat) == seat);
        Vec::from_iter(own.map(|mark| (mark.secret, mark.grade)))
    };
    let mut compared = 0;
    matches(8, |Step { after: game, .. }| {
        let is_race = game.is_over() && game.settings().mode == Some(Mode::Race);
        for name in game.seats().filter(|it| is_race && it.is_person()).map(|it| &it.name) {
            let part = game.part_of(std::slice::from_ref(name));
            assert_eq!(
                part.as_ref().map(|it| marks(it, name)).unwrap_or_default(),
                marks(game, name)
            );
            if let Some(part) = part {
                assert!(part.is_over() && part.seats().map(|it| &it.name).eq([name]));
                assert_eq!(grades(&part, name), grades(game, name), "{}", save::write(game));
                assert_eq!(save::read(save::write(&part).as_bytes()), Ok(part));
                compared += 1;
            }
        }
    });
    assert!(compared > 20, "{compared}");
}
