//! What each key does in a room.

use std::time::Duration;

use hangmind_protocol::{Face, Game, Order, Phase, Refusal, Request, Role, Task};

use super::{Action, Entry, Link, Overlay, Room, Sheet};
use crate::screen::context::Context;
use crate::screen::field::is_accent;
use crate::screen::key::Key;
use crate::screen::menu::Menu;
use crate::screen::pages::{Go, Help, Page, Topic};
use crate::screen::paint::{Scroll, Tone};
use crate::t;

/// For this long, Enter on the podium was meant for the reveal before it, and starts no rematch.
const SETTLING: Duration = Duration::from_millis(700);

impl Room {
    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        // Any key skips an animation, and still does its work.
        let just_began = self.began.take().is_some_and(|began| cx.now < began + SETTLING);
        if just_began
            && matches!(
                (&self.view.phase, key, &self.overlay),
                (Phase::Final(_), Key::Enter | Key::Char(' '), None)
            )
        {
            return Go::Nowhere;
        }
        if let Some(overlay) = self.overlay.take() {
            return self.overlay_key(overlay, key, cx);
        }
        self.refusal = None;
        let entry = self.turn.entry(&self.view);
        let typing = entry.is_some_and(Entry::takes_text);
        match (key, entry) {
            (Key::Esc, Some(Entry::Word(_))) | (Key::Tab, Some(Entry::SecretWord { .. })) => {
                self.play(key, cx)
            }
            (Key::Esc, _) => return self.act(Action::Open(Sheet::Main), cx),
            (Key::F1, _) => return self.act(Action::Help, cx),
            (Key::Char('?'), _) if !typing => return self.act(Action::Help, cx),
            (Key::Tab, _) if self.can_chat() => self.open(Overlay::Chat, cx),
            (Key::Char(' '), _) if self.is_away() && !typing => cx.ask(Request::Back),
            (Key::PageUp | Key::PageDown, _) => cx.scroll.key(key),
            _ => return self.phase_key(key, cx),
        }
        Go::Nowhere
    }

    fn phase_key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let is_arrow = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        match (&self.view.phase, key) {
            (_, Key::Enter) if self.can_resume() => cx.ask(Request::Order(Order::Pause(false))),
            (Phase::Reveal { .. } | Phase::Final(_), Key::Char('r' | 'R')) => {
                if let Some(review) = self.review() {
                    return self.act(review, cx);
                }
            }
            (_, Key::Left | Key::Right | Key::Enter | Key::Char(' ')) if self.has_buttons() => {
                let key = match key {
                    Key::Left => &Key::Up,
                    Key::Right => &Key::Down,
                    key => key,
                };
                if let Some((action, _)) = self.buttons.key(key, &self.button_rows(cx)) {
                    return self.act(action, cx);
                }
            }
            _ if self.is_stopped() => cx.scroll.key(key),
            (Phase::Reveal { .. }, Key::Enter | Key::Char(' '))
                if self.view.you.role == Role::Seated =>
            {
                cx.ask(Request::Ready);
            }
            (Phase::Playing(_), Key::Enter) if self.turn.handover.is_some() => {
                self.turn.hand_over(&self.view);
                self.keep_private();
            }
            (Phase::Playing(_), _) => match self.turn.entry(&self.view) {
                None | Some(Entry::Letter { .. }) if is_arrow => cx.scroll.key(key),
                _ => self.play(key, cx),
            },
            _ => cx.scroll.key(key),
        }
        Go::Nowhere
    }

    /// Gives a key to the move that is being typed. Out of turn it is dropped, never kept.
    pub(super) fn play(&mut self, key: &Key, cx: &mut Context) {
        let is_move = matches!(key, Key::Char(c) if *c != ' ' && !is_accent(*c));
        if is_move && matches!(self.link, Link::Down { .. }) {
            let unsent = t!(cx.lang, "menu-connection-down");
            cx.tell(Tone::Bad, unsent);
        }
        let (Some(round), Link::Up) = (self.view.round(), self.link) else { return };
        let Some(prompt) = self.turn.prompt(&self.view) else {
            if is_move && self.view.you.role == Role::Seated && self.turn.handover.is_none() {
                self.refusal = Some(if self.view.room.paused {
                    Refusal::Paused
                } else {
                    Refusal::NotYourTurn
                });
            }
            return;
        };
        if self.turn.hold_back(key) {
            return;
        }
        let Some(entry) = self.turn.entry_mut(&self.view) else { return };
        if *key == Key::Char('*') && prompt.task == Task::Guess && !entry.takes_text() {
            return cx.ask(Request::Hint(prompt.seat));
        }
        let last_guess = match round.board_of(prompt.seat).and_then(|board| board.face.as_ref()) {
            Some(Face::Mastermind(face)) => face.rows.last().map(|row| row.guess),
            _ => None,
        };
        match entry.key(key, last_guess) {
            Ok(Some(play)) => self.turn.send(play).into_iter().for_each(|request| cx.ask(request)),
            Ok(None) => {}
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// The overlay closes unless it is put back.
    fn overlay_key(&mut self, mut overlay: Overlay, key: &Key, cx: &mut Context) -> Go {
        match (&mut overlay, key) {
            (Overlay::Sheet(sheet, _), Key::Esc) => {
                self.overlay = sheet.parent().map(|parent| Overlay::Sheet(parent, Menu::default()));
            }
            (Overlay::Sheet(sheet, menu), _) => {
                let chosen = menu.key(key, &self.sheet_rows(sheet, cx));
                self.overlay = Some(overlay);
                if let Some((action, _)) = chosen {
                    return self.act(action, cx);
                }
            }
            (_, Key::Esc)
            | (Overlay::Chat, Key::Tab)
            | (Overlay::Review(_) | Overlay::Table, Key::Enter) => {
                cx.scroll = Scroll::default();
            }
            (Overlay::Chat, Key::Enter) => {
                if let Some(said) = self.chat.filled() {
                    cx.ask(Request::Say(said.to_owned()));
                }
                self.chat.clear();
            }
            (Overlay::Save(path), Key::Enter) if path.filled().is_some() => {
                self.saving = path.to_path();
                cx.ask(Request::Record);
            }
            (open, _) => {
                match open {
                    Overlay::Chat => self.chat.key(key),
                    Overlay::Save(path) => path.key(key),
                    _ => cx.scroll.key(key),
                }
                self.overlay = Some(overlay);
            }
        }
        Go::Nowhere
    }

    pub(super) fn help(&self) -> Go {
        let next = self.view.room.settings.games.cycle()[0];
        Go::to(Page::Help(Help(match self.view.round().map_or(next, |round| round.game) {
            Game::Hangman => Topic::Hangman,
            Game::Mastermind => Topic::Mastermind,
        })))
    }
}
