//! Teams: their turns, their points and their saves.

use hangmind_protocol::{Contest, Games, Mode, Secrets, Settings, Team};
use hangmind_rules::{Entry, Turn, Viewpoint, save};

use crate::table::{Table, rules};

fn in_teams(teams: u8, mode: Mode, names: &str) -> Table {
    Table::new(Settings { rounds: Some(2), teams, ..rules(Games::Hangman, mode) }, names)
}

fn contest(table: &Table, all_scores: bool) -> Option<Contest> {
    table.game.contest_view(Viewpoint { all_scores, ..Viewpoint::of(&[]) })
}

fn tenths(table: &Table) -> Vec<(Team, u8, u32)> {
    let Some(Contest::Teams(scores)) = contest(table, true) else { panic!("no teams") };
    scores.iter().map(|it| (it.team, it.rank, it.tenths.unwrap())).collect()
}

#[test]
fn turns_alternate_between_teams_however_they_sit() {
    let mut table = in_teams(2, Mode::Shared, "Fox Owl Elk Bee");
    table.does("Owl", |seat| Entry::Team(seat, Team::Red));
    table.does("Elk", |seat| Entry::Team(seat, Team::Blue));
    table.round(&["piano"]);
    let turns = ["P", "I", "A", "N"].map(|letter| {
        let name = table.on_turn();
        table.play(&format!("{name} {letter}"));
        name
    });
    assert_eq!(turns, ["Fox", "Elk", "Owl", "Bee"]);
}

#[test]
fn a_team_scores_its_mean_and_a_latecomer_joins_the_smallest_without_lowering_it() {
    let mut table = in_teams(2, Mode::Race, "Fox Owl Elk");
    table.round(&["piano"]);
    table.play("Fox piano, Owl piano, Elk X, Elk Y, Elk Z, Elk piano");
    assert_eq!(table.points(), [7, 7, 4]);
    let before = tenths(&table);
    assert_eq!(before, [(Team::Blue, 1, 70), (Team::Red, 2, 55)]);
    table.seat("Bee");
    assert_eq!(table.game.seat(table.id("Bee")).unwrap().team, Some(Team::Blue));
    assert_eq!(tenths(&table), before);
    assert_eq!(save::read(save::write(&table.game).as_bytes()).unwrap(), table.game);
}

#[test]
fn one_team_plays_against_the_game() {
    let mut table = in_teams(1, Mode::Shared, "Fox Owl");
    table.round(&["piano"]);
    table.play("Fox piano");
    table.round(&["ox"]);
    for letter in "ABCDEFG".chars() {
        table.play(&format!("{} {letter}", table.on_turn()));
    }
    assert_eq!(contest(&table, true), Some(Contest::Together { won: 1, lost: 1 }));
    assert!(table.game.is_over() && table.game.winners().is_empty());
}

#[test]
fn with_the_ranks_hidden_teams_tell_only_their_order_and_only_if_they_hide_their_members() {
    let told = |names: &str| {
        let mut table = in_teams(2, Mode::Race, names);
        table.round(&["piano"]);
        table.play("Fox piano");
        table.enter(Entry::EndRound);
        assert_eq!(contest(&table, false), None);
        table.enter(Entry::EndMatch);
        contest(&table, false)
    };
    assert_eq!(told("Fox Owl Elk Bee"), None);
    let Some(Contest::Teams(scores)) = told("Fox Owl Elk Bee Ant Cat") else { panic!("no podium") };
    assert_eq!(
        Vec::from_iter(scores.iter().map(|it| (it.team, it.tenths))),
        [(Team::Red, None), (Team::Blue, None)]
    );
}

fn setting(mode: Mode, names: &str) -> Table {
    let rules = rules(Games::Hangman, mode);
    Table::new(Settings { rounds: None, teams: 2, secrets: Secrets::Players, ..rules }, names)
}

#[test]
fn uneven_teams_set_equally_often_and_a_setters_teammates_do_not_guess() {
    let mut table = setting(Mode::Race, "Fox Owl Elk");
    let mut rounds = Vec::new();
    while !table.game.is_over() {
        table.enter(Entry::Round);
        let setter = table.on_turn();
        table.choose(&setter, "piano");
        let name = |turn: Turn| table.game.seat(turn.seat).unwrap().name.to_string();
        let guessers = Vec::from_iter(table.game.turns().map(name));
        for guesser in &guessers {
            table.play(&format!("{guesser} piano"));
        }
        rounds.push(format!("{setter}: {}", guessers.join(" ")));
    }
    assert_eq!(rounds, ["Fox: Owl", "Owl: Fox Elk", "Elk: Owl", "Owl: Fox Elk"]);
    assert!(tenths(&table).iter().all(|&(_, rank, _)| rank == 1));
    assert_eq!(save::read(save::write(&table.game).as_bytes()).unwrap(), table.game);
}

#[test]
fn with_a_board_each_nobody_sets_for_a_teammate() {
    let mut table = setting(Mode::Own, "Fox Owl Elk");
    table.enter(Entry::Round);
    let setters = Vec::from_iter(table.game.turns().map(|turn| turn.seat));
    assert_eq!(setters, [table.id("Fox"), table.id("Owl")]);
}

#[test]
fn in_a_match_of_an_earlier_release_a_setters_teammate_still_guesses() {
    let text = "hangmind save 2\nsecrets players\nmode race\nrule teams 2\n\
        seat Fox\nseat Owl\nseat Elk\nround\nchoose 1 word piano\nguess 3 PIANO\nend\n";
    assert_eq!(save::read(text.as_bytes()).map(|game| game.turns().count()).ok(), Some(1));
}
