//! A review beside its board.

use hangmind_app::session::Event;
use hangmind_protocol::{BoardStatus, Game, Mode, Reply, Request, Reveal, Review, ReviewStep};

use super::views::*;
use super::{Outcome, Player, Seat, english};

/// Of a shared board, while the next round is being played.
pub(super) fn shared(seat: &Seat) -> Player {
    let step = |guess: &str, possible, contradicts, expert: &str| ReviewStep {
        guess: guess.into(),
        possible,
        contradicts,
        expert: expert.into(),
    };
    let steps = vec![
        step("1 1 2 2", 256, false, "1 1 2 3"),
        step("1 3 4 4", 44, true, "1 3 4 5"),
        step("3 5 2 6", 7, false, "3 5 2 6"),
    ];
    let secret = Reveal::Code(code("3632"));
    let ended = revealed(playing(2, Mode::Shared, knuth()), secret, BoardStatus::Abandoned);
    let board = ended.round().unwrap().boards[0].clone();
    let review = Review { game: Game::Mastermind, board, possible: 1296, is_counted: true, steps };

    let mut view = playing(2, Mode::Shared, piano());
    view.seats[0].name = "Bartholomew Feathers".parse().unwrap();
    let answer = Event::Answered(Request::Review(FOX), Ok(Reply::Review(review)));
    seat.room(view).given(Outcome::Session(answer))
}

#[test]
fn it_shows_its_verdict_its_board_whole_names_and_whose_turn_it_is() {
    let mut player = shared(&english());
    for size in [(80, 24), (60, 30), (160, 45)] {
        player.size = size;
        for text in ["left 7 possible codes", "Bartholomew Feathers", "your turn"] {
            player.sees(text);
        }
        let screen = player.screen();
        assert!(screen.replace(' ', "").contains("3632"), "the code is not in\n{screen}");
    }
}
