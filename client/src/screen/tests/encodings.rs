//! A word file whose encoding is a guess is shown before it is kept.

use hangmind_app::RawWords;
use hangmind_app::effect::ListEffect;
use hangmind_app::model::preview::Preview;
use hangmind_words::own::Change;

use super::{Effect, Outcome, Player, english};

/// Of `čaj` in Windows-1250, which is too short to be told from Windows-1252.
fn preview() -> Player {
    let file = RawWords::unnamed("tea.txt".into(), b"voda\n\xe8aj\n".into());
    let file = Preview::for_list(file, Default::default(), Default::default()).unwrap();
    english().menu("4").given(Outcome::Words(file.into()))
}

/// The second word of the list that is to be stored, if one is.
fn kept_word(mut player: Player) -> Option<String> {
    player.effects().into_iter().find_map(|effect| {
        let Effect::Lists(ListEffect::Change(change)) = effect else { return None };
        let Change::Create(list) = *change else { return None };
        Some(list.rows[1].word.spelling().into())
    })
}

#[test]
fn a_guess_is_shown_and_can_be_confirmed() {
    let mut player = preview();
    player.sees("guessed: Windows-1252, which gives \"èaj\"");
    assert_eq!(kept_word(player.after("⏎")).as_deref(), Some("èaj"));
}

#[test]
fn another_encoding_can_be_chosen_there() {
    let mut player = preview().at("Encoding", "→→→");
    player.sees("čaj");
    assert_eq!(kept_word(player.after("⏎")).as_deref(), Some("čaj"));
}

#[test]
fn leaving_the_preview_keeps_nothing() {
    assert_eq!(kept_word(preview().after("⎋")), None);
}
