//! What a line of input does.

use hangmind_protocol::{
    Game, Hidden, Move, Phase, Refusal, Request, Role, SeatId, SeatKind, Task, Text, View,
};

use super::{Effect, Room};
use crate::line::command::{self, Command};
use crate::line::question::{Question, has_private_boards};
use crate::line::{board, people, story};
use crate::session::Parting;
use crate::{t, text};

/// Line mode cannot clear the screen, so it scrolls a private board out of sight.
const SCREENFUL: usize = 60;

impl Room {
    /// Takes a line that is not a command.
    pub(super) fn answer(&mut self, view: &View, line: &str, question: Option<Question>) {
        match question {
            Some(Question::Move { seat, turn, task, .. }) => {
                self.holder = Some(seat);
                self.ask(Request::Play { seat, turn, play: read_move(view, task, line) });
            }
            Some(Question::Hide(_)) => {
                self.holder = None;
                self.say("\n".repeat(SCREENFUL));
            }
            Some(Question::HandOver(seat)) => {
                self.holder = Some(seat);
                self.briefed.insert(seat);
                // The seat whose clock is nearest its end may be another by now.
                self.shown = view.your_prompts().find(|prompt| prompt.seat == seat).map(|prompt| {
                    let (matches, turn, task) = (view.room.matches, prompt.turn, prompt.task);
                    Question::Move { matches, seat, turn, task }
                });
                self.say_all(
                    self.shown
                        .into_iter()
                        .flat_map(|q| q.lines(self.lang, view, true))
                        .collect::<Vec<_>>(),
                );
            }
            Some(Question::Back(_)) => self.ask(Request::Back),
            Some(Question::Again) => self.answer_again(view, line),
            None => self.out_of_turn(view, line),
        }
    }

    fn answer_again(&mut self, view: &View, line: &str) {
        let lang = self.lang;
        let mut guests = view.seats.iter().filter(|seat| !view.you.seats.contains(&seat.id));
        let said = |words: &str| words.split(' ').any(|word| word == line.to_lowercase());
        match (said(t!(lang, "answer-yes")), said(t!(lang, "answer-no"))) {
            (true, _) => self.ask(Request::Sit(true)),
            (_, true) => {
                if self.person && self.hosting && guests.any(|s| s.kind == SeatKind::Person) {
                    self.say(t!(lang, "line-others-can-play").to_owned());
                    self.ask(Request::Sit(false));
                } else {
                    self.end(Effect::Leave);
                }
            }
            _ => self.refuse(t!(lang, "line-yes-or-no")),
        }
    }

    fn out_of_turn(&mut self, view: &View, line: &str) {
        let refusal = match view.phase {
            Phase::Reveal { .. } if line.is_empty() && view.you.role == Role::Seated => {
                return self.ask(Request::Ready);
            }
            _ if line.is_empty() => return,
            Phase::Waiting | Phase::Final(_) => Refusal::NoMatch,
            _ if view.room.paused => Refusal::Paused,
            _ => Refusal::NotYourTurn,
        };
        self.refuse(&text::refusal(self.lang, &refusal));
    }

    /// Runs what follows a slash, typed while `question` was open.
    pub(super) fn run(&mut self, view: &View, line: &str, question: Option<Question>) {
        let lang = self.lang;
        let asked = match question {
            Some(Question::Move { seat, .. }) => Some(seat),
            _ => None,
        };
        let first = view.you.seats.first().copied();
        match Command::parse(line, view.room.settings) {
            Err(why) => self.refuse(why.get(lang)),
            Ok(Command::Help) => self.say_all(command::help(lang, view, self.is_networked())),
            Ok(Command::Quit) => self.end(Effect::Quit(Parting::Leave)),
            Ok(Command::Board) => self.show_boards(view),
            Ok(Command::Scores) => self.say(text::standings(lang, view)),
            Ok(Command::Players) => {
                self.say_all(people::players(lang, view));
                self.invite(view);
            }
            Ok(Command::Rules) => self.say(story::rules(lang, view)),
            Ok(Command::Hint) if question.is_some() && asked.is_none() => {
                self.refuse(&text::refusal(lang, &Refusal::NotYourTurn));
            }
            Ok(Command::Hint) => self.ask_for(asked.or(first), Request::Hint, Refusal::NotYourTurn),
            Ok(Command::Review(name)) if name.is_empty() => {
                self.ask_for(asked.or(first), Request::Review, Refusal::NothingToReview);
            }
            Ok(Command::Review(name)) => {
                let seat = view.seats.iter().find(|seat| seat.name.is(&name)).map(|seat| seat.id);
                let nobody = Refusal::NoSuchPlayer { name: Text::cut(&name, 30) };
                self.ask_for(seat, Request::Review, nobody);
            }
            Ok(Command::Save(path)) => {
                self.saving_to = Some(path);
                self.ask(Request::Record);
            }
            Ok(Command::RulesAndFile(rules, path)) => self.end(Effect::ReadWords(path, rules)),
            Ok(Command::Ask(request)) => self.ask(request),
        }
    }

    fn ask_for(&mut self, seat: Option<SeatId>, request: fn(SeatId) -> Request, or: Refusal) {
        match seat {
            Some(seat) => self.ask(request(seat)),
            None => self.refuse(&text::refusal(self.lang, &or)),
        }
    }

    fn show_boards(&mut self, view: &View) {
        let mut view = view.clone();
        let private = self.person && has_private_boards(&view);
        if let Phase::Playing(round) = &mut view.phase {
            let others = round.boards.iter_mut().filter(|board| board.seat != self.holder);
            others.filter(|_| private).for_each(|board| board.face = None);
        }
        let lines = board::all(self.lang, &view);
        if lines.is_empty() {
            self.say(t!(self.lang, "line-no-board-play").to_owned());
        }
        self.say_all(lines);
    }
}

fn read_move(view: &View, task: Task, line: &str) -> Move {
    if task == Task::Guess {
        return Move::Guess(line.into());
    }
    let is_word = view.round().is_some_and(|round| round.game == Game::Hangman);
    let (text, clue) = line.split_once(':').filter(|_| is_word).unwrap_or((line, ""));
    let clue = Some(clue.trim()).filter(|clue| !clue.is_empty()).map(str::to_owned);
    Move::Secret { text: Hidden::new(text.trim()), clue }
}
