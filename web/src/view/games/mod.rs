//! The games as HTML. Each implements [`Painter`].

mod hangman;
mod mastermind;
mod rows;
mod secret_word;
mod wordmind;

use hangmind_protocol::{Board, Game, Round};
use maud::{Markup, html};

use super::Scene;
use crate::visit::Turn;

/// Draws one game.
pub(super) trait Painter {
    /// The board in the middle of the page. There is none to see in other people's race.
    fn stage(&self, scene: Scene, board: Option<&Board>) -> Markup;

    /// About how many tiles wide `board` is, if it is a column of rows with room at its sides.
    fn column_width(&self, _scene: Scene, _board: &Board) -> Option<usize> {
        None
    }

    /// What a guess is made with.
    fn keys(&self, scene: Scene, round: &Round) -> Markup;

    /// The middle of the page while a secret is chosen. `lead` says what to do.
    fn secret_stage(&self, scene: Scene, turn: Turn, lead: Markup) -> Markup;

    /// What a secret is made with, unless that is on the stage.
    fn secret_keys(&self, _scene: Scene, _round: &Round) -> Markup {
        html! {}
    }

    /// A board in one line, beside its player's name.
    fn glimpse(&self, scene: Scene, board: &Board) -> Markup;
}

pub(super) fn of(game: Game) -> &'static dyn Painter {
    match game {
        Game::Hangman => &hangman::Hangman,
        Game::Mastermind => &mastermind::Mastermind,
        Game::Wordmind => &wordmind::Wordmind,
    }
}
