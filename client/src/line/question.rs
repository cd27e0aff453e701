//! What the keyboard is asked. There is one question at a time, however many seats it holds.

use hangmind_protocol::{Game, Keyword, Mode, Presence, Prompt, SeatId, Task, View};

use super::board;
use super::people::name_of;
use crate::{Lang, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// One of the server's prompts, in the match numbered `matches`.
    Move { matches: u32, seat: SeatId, turn: u32, task: Task },
    /// To put this seat's private board away.
    Hide(SeatId),
    /// To give the keyboard to this seat.
    HandOver(SeatId),
    /// To come back from being away.
    Back(SeatId),
    /// Whether to play another match.
    Again,
}

impl Question {
    /// What `view` asks for. The question `shown` stays for as long as it is open.
    pub(super) fn of(view: &View, shown: Option<Self>) -> Option<Self> {
        let ask = |prompt: &Prompt| {
            let Prompt { seat, turn, task, .. } = *prompt;
            Self::Move { matches: view.room.matches, seat, turn, task }
        };
        let urgent = view.your_prompts().min_by_key(|prompt| prompt.ms_left.unwrap_or(u32::MAX));
        let away = view.you.seats.iter().copied().find(|&id| {
            view.round().is_some() && view.seat(id).is_some_and(|s| s.presence == Presence::Away)
        });
        (view.your_prompts().map(ask).find(|&open| Some(open) == shown))
            .or(urgent.map(ask))
            .or(view.you.asked_again.then_some(Self::Again))
            .or(away.map(Self::Back))
    }

    /// Puts a change of hands first, if this is about a board that `holder` must not see.
    pub(super) fn guarded(self, view: &View, holder: Option<SeatId>) -> Self {
        match (self, holder) {
            (Self::Move { seat, task: Task::Guess, .. }, _) if has_private_boards(view) => {
                match holder {
                    Some(holder) if holder == seat => self,
                    Some(holder) => Self::Hide(holder),
                    None => Self::HandOver(seat),
                }
            }
            _ => self,
        }
    }

    /// The question and what leads up to it. `recall` repeats what is known of the board.
    pub(super) fn lines(self, lang: Lang, view: &View, recall: bool) -> Vec<String> {
        let name = |seat| name_of(view, seat);
        vec![match self {
            Self::Move { seat, task: Task::Guess, .. } => return guess(lang, view, seat, recall),
            Self::Move { seat, task: Task::ChooseSecret, .. } => return secret(lang, view, seat),
            Self::Hide(seat) => t!(lang, "line-hide-board", name = name(seat)),
            Self::HandOver(seat) => t!(lang, "line-take-keyboard", name = name(seat)),
            Self::Back(seat) => t!(lang, "line-come-back", name = name(seat)),
            Self::Again => t!(lang, "line-play-again").to_owned(),
        }]
    }
}

/// Whether the people at this keyboard must not see each other's boards.
pub(super) fn has_private_boards(view: &View) -> bool {
    let racing = view.round().filter(|round| round.mode == Mode::Race);
    racing.is_some_and(|round| {
        view.you.seats.iter().filter(|&&seat| round.board_of(seat).is_some()).count() > 1
    })
}

fn guess(lang: Lang, view: &View, seat: SeatId, recall: bool) -> Vec<String> {
    let Some(board) = view.round().and_then(|round| round.board_of(seat)) else {
        return Vec::new();
    };
    let game = view.round().map_or("", |round| round.game.keyword());
    let mut lines = board::before_guess(lang, board, recall);
    lines.push(t!(
        lang,
        "prompt-guess",
        name = name_of(view, seat),
        game,
        count = view.seats.len()
    ));
    lines
}

fn secret(lang: Lang, view: &View, seat: SeatId) -> Vec<String> {
    let mut lines = Vec::new();
    if view.round().is_some_and(|round| round.game == Game::Hangman) {
        lines.push(t!(lang, "line-type-word").to_owned());
    }
    let name = name_of(view, seat);
    lines.push(t!(lang, "line-choose-secret", name));
    lines
}
