//! Typing and clicking a word, and a board that fits.

use hangmind_protocol::{Mode, Refusal};

use super::english;
use super::views::{FOX, OWL, choosing, elder, guesses, playing, turn_of};

#[test]
fn a_word_is_typed_or_clicked_and_a_refused_one_stays_to_be_mended() {
    let mut fox = english().room(playing(1, Mode::Shared, elder())).after("⏎éldxx");
    assert_eq!(fox.guesses(), [""; 0]);
    fox.press("x");
    fox.sees("The word has 5 letters, not 6.");
    fox.press("⏎");
    assert_eq!(fox.guesses(), ["ELDXX"]);
    fox.answer_move(Err(Refusal::NotAWord { guess: "ELDXX".into() }));
    fox.sees("ELDXX is not in the dictionary");
    fox.press("⌫");
    // The first ▶ marks the row, and the second is the key that plays it.
    for key in ["←", "Q   W", "W  [E]", "▶    "] {
        fox.click(key);
    }
    assert_eq!(fox.guesses(), ["ELDQW"]);
}

#[test]
fn a_word_is_made_ready_while_others_play_and_only_its_turn_plays_it() {
    let view = playing(2, Mode::Shared, elder());
    let mut fox = english().room(turn_of(view.clone(), OWL, 1)).after("brace⏎");
    assert_eq!(fox.guesses(), [""; 0]);
    fox.see(turn_of(view, FOX, 2));
    fox.press("⏎");
    assert_eq!(fox.guesses(), ["BRACE"]);
}

#[test]
fn a_setter_is_told_the_length_before_the_clue() {
    let mut fox = english().room(choosing(elder())).after("owl");
    fox.sees("3 of 5 letters");
    fox.press("⏎");
    fox.sees("one word of 5 letters");
}

#[test]
fn six_rows_of_eight_letters_and_every_key_fit_the_usual_screen() {
    for (seats, mode) in [(1, Mode::Shared), (4, Mode::Shared), (4, Mode::Own), (30, Mode::Race)] {
        let board = guesses("ELEPHANT", &["ELEPHANS"; 5]);
        let screen = english().room(playing(seats, mode, board)).after("quickjug").screen();
        let rows = Vec::from_iter(screen.lines().map(|line| line.replace(' ', "")));
        let count = |text| rows.iter().filter(|row| row.contains(text)).count();
        assert!(count("[E][L][E][P][H][A][N]S") >= 5, "{screen}");
        assert!(screen.contains("[ ] exact  ( ) misplaced"), "{screen}");
        assert_eq!(["QUICKJUG", "QW[E]RTYUIO[P]", "ZXCVB[N]M"].map(count), [1; 3], "{screen}");
    }
}

#[test]
fn the_form_has_a_level_only_where_it_changes_the_words() {
    let form = |keys| english().menu(keys).at("All the rules", "⏎");
    form("11").sees("Word length");
    form("13").sees_no("Word length");
}
