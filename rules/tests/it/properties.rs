//! What holds at every point of a random match.

use std::collections::HashSet;
use std::mem::discriminant;

use hangmind_protocol::{Games, Phase, View};
use hangmind_rules::{Viewpoint, save};

use crate::chance::{Step, matches};
use crate::referee::Referee;
use crate::table::{classic, each_sight, view};

#[test]
fn turns_and_points_follow_the_written_rules() {
    let mut referee = Referee::new(classic(Games::Hangman));
    matches(40, |Step { before, happenings, after: game, .. }| {
        if before.entries().is_empty() {
            referee = Referee::new(*game.settings());
        }
        if happenings.is_some() {
            referee.note(game.entries().last().unwrap());
        }
        let record = || save::write(game);
        let mut movers: Vec<_> = game.turns().map(|turn| usize::from(turn.seat.0)).collect();
        movers.sort_unstable();
        let expected = (referee.movers(), referee.in_round(), referee.is_over());
        assert_eq!((movers, game.in_round(), game.is_over()), expected, "{}", record());
        if game.in_round() {
            return;
        }
        for seat in game.seat_views(Viewpoint::of(&[])) {
            let score = seat.score.unwrap();
            let player = &referee.players[usize::from(seat.id.0)];
            let ahead = (referee.players.iter())
                .filter(|other| (other.points, other.solved) > (player.points, player.solved));
            assert_eq!(
                (score.points, score.solved, score.played, score.rank),
                (player.points, player.solved, player.played, Some(ahead.count() as u8 + 1)),
                "{} in\n{}",
                seat.name,
                record()
            );
        }
    });
}

#[test]
fn a_refused_entry_changes_nothing() {
    let mut accepted = HashSet::new();
    let mut refused = HashSet::new();
    matches(20, |Step { before, entry, happenings, after }| {
        if happenings.is_some() {
            accepted.insert(discriminant(entry));
        } else {
            assert_eq!(before, after, "{entry:?}");
            refused.insert(discriminant(entry));
        }
    });
    assert_eq!((accepted.len(), refused.len()), (18, 18), "each kind of entry goes both ways");
}

#[test]
fn the_stamp_changes_whenever_the_marks_do() {
    matches(20, |Step { before, entry, after, .. }| {
        if before.marks_stamp() == after.marks_stamp() {
            assert_eq!(before.lesson(1).marks, after.lesson(1).marks, "{entry:?}");
        }
    });
}

#[test]
fn every_view_hangs_together() {
    matches(6, |Step { happenings, after: game, .. }| {
        let Some(happenings) = happenings else { return };
        each_sight(game, |viewpoint| {
            let view = view(game, viewpoint, happenings);
            assert_eq!(view.check(), Ok(()), "{view:#?}");
            if game.is_over() {
                assert_eq!(
                    View { phase: Phase::Final(game.results(viewpoint)), ..view }.check(),
                    Ok(())
                );
            }
        });
    });
}

#[test]
fn a_save_from_any_point_loads_as_the_same_match() {
    matches(3, |Step { happenings, after: game, .. }| {
        if happenings.is_some() && game.progress().0 > 0 {
            let text = save::write(game);
            assert_eq!(save::read(text.as_bytes()).as_ref(), Ok(game), "{text}");
        }
    });
}
