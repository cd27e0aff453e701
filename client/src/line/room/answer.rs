//! What a line of input does.

use hangmind_app::effect::RoomKind;
use hangmind_app::model::form::Words;
use hangmind_app::model::{self, Action, Handover, Peek, Question};
use hangmind_app::session::Parting;
use hangmind_app::{t, text};
use hangmind_protocol::{Hidden, Move, Phase, Refusal, Request, Task, Text, View};

use super::{Output, Room};
use crate::line::command::{self, Command};
use crate::line::{board, log, people};

/// Line mode cannot clear the screen, so it scrolls a private board out of sight.
const SCREENFUL: usize = 60;

impl Room {
    /// Takes a line that is not a command.
    pub(super) fn answer(&mut self, model: &mut model::Room, line: &str, asked: Option<Question>) {
        match asked {
            Some(Question::Move { seat, turn, task, .. }) => {
                let play = read_move(&model.view, task, line);
                match model.hesitate(&play, self.lang) {
                    Some(question) => self.say(question),
                    None => self.ask(Request::Play { seat, turn, play }),
                }
            }
            Some(Question::HandOver(_)) => self.change_hands(model, model::Room::hand_over),
            Some(Question::Back(_)) => self.ask(Request::Back),
            Some(Question::Again) => self.answer_again(model, line),
            None if line.is_empty() && model.can(Action::GoOn) => self.ask(Request::Ready),
            None if line.is_empty() => {}
            None => self.refuse_with(&model.why_not_now()),
        }
    }

    fn change_hands(&mut self, model: &mut model::Room, step: fn(&mut model::Room)) {
        step(model);
        self.behind = true;
        if matches!(model.keyboard.handover, Some(Handover::Curtain(_))) {
            self.say("\n".repeat(SCREENFUL));
        }
    }

    pub(super) fn show_peek(&mut self, model: &mut model::Room) {
        let lang = self.lang;
        match model.peek() {
            Some(Peek::Curtain(name)) => self.say(t!(lang, "line-peek", name)),
            Some(Peek::Secret(secret)) => {
                self.say(t!(lang, "status-secret-is", secrets = secret));
                if self.is_person() && model.view.you.seats.len() > 1 {
                    self.say(t!(lang, "line-hide-secret").into());
                } else {
                    model.end_peek();
                }
            }
            Some(Peek::AdultsCurtain) => {
                self.say(t!(lang, "voice-look-away").into());
                self.say(t!(lang, "voice-enter-to-show").into());
            }
            Some(Peek::Words(words)) => {
                self.say(t!(lang, "practice-to-read-out").into());
                self.say_all(words.iter().map(|word| format!("  {}", text::read_out(word))));
                if self.is_person() {
                    self.say(t!(lang, "line-hide-secret").into());
                } else {
                    model.end_peek();
                }
            }
            None => {}
        }
    }

    /// Takes a line while someone looks at a secret. Only a bare Enter lifts the curtain.
    pub(super) fn peek_on(&mut self, model: &mut model::Room, line: &str) {
        match model.peek() {
            Some(Peek::Curtain(_) | Peek::AdultsCurtain) if line.is_empty() => {
                model.lift_curtain();
                return self.show_peek(model);
            }
            Some(Peek::Secret(_) | Peek::Words(_)) => self.say("\n".repeat(SCREENFUL)),
            _ => {}
        }
        model.end_peek();
        self.behind = true;
    }

    fn answer_again(&mut self, model: &model::Room, line: &str) {
        let lang = self.lang;
        let said = |words: &str| words.split(' ').any(|word| word == line.to_lowercase());
        if said(t!(lang, "answer-yes")) {
            self.ask(Request::Sit(true));
        } else if !said(t!(lang, "answer-no")) {
            self.refuse(t!(lang, "line-yes-or-no"));
        } else if self.is_person() && model.others_depend_on_us() {
            self.say(t!(lang, "line-others-can-play").into());
            self.ask(Request::Sit(false));
        } else {
            self.end(Output::Leave);
        }
    }

    /// Runs what follows a slash. The server says why one that cannot be done now is refused.
    pub(super) fn run(&mut self, model: &mut model::Room, line: &str) {
        let lang = self.lang;
        let view = &model.view;
        let ours = model.prompt().map(|prompt| prompt.seat).or(view.you.seats.first().copied());
        match Command::parse(line, model.view.room.settings) {
            Err(why) => self.refuse(why.get(lang)),
            Ok(Command::Help) => self.say_all(command::help(lang, model)),
            Ok(Command::Quit) => self.end(Output::Quit(Parting::Leave)),
            Ok(Command::Board) => self.show_boards(model),
            Ok(Command::Scores) => {
                self.say(text::standings(lang, view));
                self.say_all(people::contest(lang, model));
            }
            Ok(Command::Players) => {
                self.say_all(people::players(lang, view));
                self.say_all(people::teams(lang, model));
                self.invite(model);
            }
            Ok(Command::Rules) => self.say(log::rules(lang, model)),
            Ok(Command::Do(Action::PassKeyboard)) => {
                self.change_hands(model, model::Room::pass_keyboard)
            }
            Ok(Command::Do(Action::SeeSecret)) if model.can(Action::SeeSecret) => {
                model.begin_peek();
                self.show_peek(model);
            }
            Ok(Command::Do(Action::ReadOut)) if model.can(Action::ReadOut) => {
                model.begin_read_out();
                self.show_peek(model);
            }
            Ok(Command::Do(Action::ReadOut)) => self.refuse(t!(lang, "voice-no-words")),
            Ok(Command::Do(action)) => self.ask_or(model.request(action), &Refusal::NotYourTurn),
            Ok(Command::Review(name)) if name.is_empty() => {
                self.ask_or(ours.map(Request::Review), &Refusal::NothingToReview)
            }
            Ok(Command::Review(name)) => {
                let seat = view.seats.iter().find(|seat| seat.name.is(&name));
                let nobody = Refusal::NoSuchPlayer { name: Text::cut(&name, 30) };
                self.ask_or(seat.map(|seat| Request::Review(seat.id)), &nobody);
            }
            Ok(Command::Save(path)) => {
                self.saving_to = Some(path);
                self.ask(Request::Record);
            }
            Ok(Command::SetRules(rules, list)) => {
                let words =
                    list.map_or_else(|| Words::Kept(view.room.words.clone()), Words::BuiltIn);
                self.change_rules(RoomKind::of(model), rules, &words);
            }
            Ok(Command::RulesAndList(rules, name, group)) => {
                self.end(Output::FindList(name, group, rules));
            }
            Ok(Command::RulesAndFile(rules, path)) => self.end(Output::ReadWords(path, rules)),
            Ok(Command::Ask(request)) => self.ask(model.for_server(request, lang)),
        }
    }

    fn ask_or(&mut self, request: Option<Request>, why: &Refusal) {
        match request {
            Some(request) => self.ask(request),
            None => self.refuse_with(why),
        }
    }

    fn refuse_with(&mut self, why: &Refusal) {
        self.refuse(&text::refusal(self.lang, why));
    }

    fn show_boards(&mut self, model: &model::Room) {
        let mut view = model.view.clone();
        if let Phase::Playing(round) = &mut view.phase {
            let hidden = round.boards.iter_mut().filter(|board| !model.may_see(board));
            hidden.for_each(|board| board.face = None);
        }
        let lines = board::all(self.lang, &view, self.visit.speech);
        if lines.is_empty() {
            self.say(t!(self.lang, "line-no-board-play").into());
        }
        self.say_all(lines);
    }
}

fn read_move(view: &View, task: Task, line: &str) -> Move {
    if task == Task::Guess {
        return Move::Guess(line.into());
    }
    let is_word = view.round().is_some_and(|round| round.game.hides_words());
    let (text, clue) = line.split_once(':').filter(|_| is_word).unwrap_or((line, ""));
    let clue = Some(clue.trim()).filter(|clue| !clue.is_empty()).map(str::to_owned);
    Move::Secret { text: Hidden::new(text.trim()), clue }
}
