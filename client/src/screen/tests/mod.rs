//! Keys in, screens and effects out.

mod chaos;
mod class;
mod daily;
mod encodings;
mod family;
mod fit;
mod flows;
mod forms;
mod inviting;
mod keyboard;
mod looks;
mod matches;
mod pages;
mod practice;
mod reviews;
mod scenes;
#[path = "../../../../app/src/model/tests/views.rs"]
mod views;
mod wordmind;

use std::time::Duration;

use hangmind_app::Invitation;
use hangmind_app::effect::{Effect, Outcome};
use hangmind_app::session::Event;
use hangmind_app::{Access, FrontEnd};
use hangmind_app::{Door, Entrance, Lang, Launch, Place, Preferences, Start};
use hangmind_protocol::{Move, Reply, Request, SshDoor, View};
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::app::App;
use super::context::Input;
use super::key::Key;
use super::paint::Drawn;
use crate::Colors;

/// Somebody in front of the app.
struct Player {
    app: App,
    now: Duration,
    size: (u16, u16),
}

/// Who sits down, and at what terminal.
#[derive(Clone, Debug)]
struct Seat {
    lang: Lang,
    guest: bool,
    term: &'static str,
    preferences: Preferences,
}

impl Seat {
    fn new(lang: Lang) -> Self {
        Self { lang, guest: false, term: "xterm-256color", preferences: Preferences::default() }
    }

    fn start(&self, start: Start) -> Player {
        let name = "Fox".parse().unwrap();
        let preferences = self.preferences.clone();
        let launch = Launch { start, lang: self.lang, name, preferences, notices: Vec::new() };
        let colors = Colors::detect(|name| (name == "TERM").then(|| self.term.to_owned()));
        let app = App::new(
            launch,
            Access {
                front_end: FrontEnd::Screen,
                script: false,
                guest: self.guest,
                ssh: !self.guest,
                gradebook: !self.guest,
                host_page: !self.guest,
                firewall: false,
                stand_in_name: "Fox".parse().ok(),
            },
            colors,
        );
        Player { app, now: Duration::ZERO, size: (80, 24) }
    }

    fn menu(&self, keys: &str) -> Player {
        self.start(Start::Menu).after(keys)
    }

    fn knock(&self, place: Place) -> Player {
        let door = Door::Join { room: None, password: None };
        let names = vec!["Fox".parse().unwrap()];
        self.start(Start::Enter(Entrance { place, door, names, spectator: false }))
    }

    /// In a room of its own, which is on the network if others sit there.
    fn room(&self, view: View) -> Player {
        let alone = view.seats.len() == view.you.seats.len();
        let mut player = self.knock(if alone { Place::Here } else { Place::Host { ssh: true } });
        let invitation = Invitation {
            web: false,
            addresses: vec!["192.168.1.20".into()],
            ssh: Some(SshDoor { port: 2222, host: None }),
        };
        player.hear(Event::Entered(if alone { Invitation::default() } else { invitation }));
        player.see(view);
        player.effects();
        player
    }
}

fn english() -> Seat {
    Seat::new(Lang::English)
}

impl Player {
    fn input(&mut self, input: Input) {
        self.app.update(input, self.now);
    }

    fn given(mut self, outcome: Outcome) -> Self {
        self.receive(outcome);
        self
    }

    fn receive(&mut self, outcome: Outcome) {
        self.input(Input::Outcome(outcome));
    }

    /// Goes down to the row called `label`, and types `keys` there.
    #[track_caller]
    fn at(mut self, label: &str, keys: &str) -> Self {
        for _ in 0..50 {
            if self.screen().contains(&format!("▶ {label}")) {
                return self.after(keys);
            }
            self.press("↓");
        }
        panic!("no row is called {label:?} in\n{}", self.screen());
    }

    /// Clicks on the first place where `text` shows.
    fn click(&mut self, text: &str) {
        let screen = self.screen();
        let (row, before) = screen
            .lines()
            .enumerate()
            .find_map(|(row, it)| Some((row, it.split_once(text)?.0)))
            .expect(text);
        self.input(Input::Click(before.chars().count() as u16, row as u16));
    }

    fn hear(&mut self, event: Event) {
        self.receive(Outcome::Session(event));
    }

    fn see(&mut self, view: View) {
        view.check().unwrap();
        self.hear(Event::View(Box::new(view)));
    }

    /// Types `keys`, in which a symbol stands for each key that has no character.
    fn press(&mut self, keys: &str) {
        for c in keys.chars() {
            self.input(Input::Key(match c {
                '⏎' => Key::Enter,
                '⎋' => Key::Esc,
                '⇥' => Key::Tab,
                '⌫' => Key::Backspace,
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⇟' => Key::PageDown,
                c => Key::Char(c),
            }));
        }
    }

    fn after(mut self, keys: &str) -> Self {
        self.press(keys);
        self
    }

    fn effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.app.next_effect()).collect()
    }

    fn requests(&mut self) -> Vec<Request> {
        let asked = |effect| match effect {
            Effect::Ask(request) => Some(request),
            Effect::ChangeRules(change) => Some(change.request()),
            _ => None,
        };
        self.effects().into_iter().filter_map(asked).collect()
    }

    /// The guesses sent since the last look.
    fn guesses(&mut self) -> Vec<String> {
        let guess = |request| match request {
            Request::Play { play: Move::Guess(guess), .. } => Some(guess),
            _ => None,
        };
        self.requests().into_iter().filter_map(guess).collect()
    }

    fn answer_move(&mut self, answer: Result<Reply, hangmind_protocol::Refusal>) {
        let request = Request::Play { seat: views::FOX, turn: 0, play: Move::Guess(String::new()) };
        self.hear(Event::Answered(request, answer));
    }

    fn draw(&mut self) -> (TestBackend, Drawn) {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let mut drawn = Drawn::default();
        terminal.draw(|frame| drawn = self.app.draw(frame.buffer_mut(), self.now)).unwrap();
        self.app.follow_frame(&drawn);
        (terminal.backend().clone(), drawn)
    }

    fn screen(&mut self) -> String {
        let (backend, _) = self.draw();
        let rows = backend.buffer().content.chunks(self.size.0.into());
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        rows.map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not in\n{screen}");
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is in\n{screen}");
    }
}
