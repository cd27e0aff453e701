//! The menu, and the games that are one key away from it.

use hangmind_protocol::{Game, NewRoom};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::difficulty::Difficulty;
use super::setup::Purpose;
use super::{Go, Help, Join, Options, Page, Resume, Scores, Setup, Topic, Words};
use crate::screen::context::Context;
use crate::screen::key::Key;
use crate::screen::menu::{Menu, Row};
use crate::screen::paint::{Canvas, Hint, Pixels, Tone, cells, centered, take_top};
use crate::screen::stage::game_title;
use crate::{Door, Entrance, Lang, Place, tr};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Quick(Game),
    Setup(Purpose),
    Join,
    Continue,
    Scores,
    Options,
    Help,
    Quit,
}

#[derive(Default)]
pub(crate) struct Home(Menu<Item>);

impl Home {
    fn rows(cx: &Context) -> Vec<Row<Item>> {
        let t = |english, french| cx.lang.pick(english, french);
        let game = |game| Row::item(Item::Quick(game), game_title(cx.lang, game));
        let mut rows = vec![
            game(Game::Hangman)
                .about(t("Find the word, letter by letter.", "Trouvez le mot, lettre par lettre.")),
            game(Game::Mastermind)
                .about(t("Crack the code of colors.", "Percez le code de couleurs.")),
            Row::item(Item::Setup(Purpose::Play), t("Custom game", "Partie sur mesure")).about(t(
                "Your rules, bots, or several people on this keyboard.",
                "Vos règles, des robots, ou plusieurs personnes sur ce clavier.",
            )),
            Row::item(Item::Setup(Purpose::Host), t("Host a game", "Héberger une partie")).about(
                t(
                    "Open a room that others join from their own computers.",
                    "Ouvrez une salle que d'autres rejoignent depuis leur ordinateur.",
                ),
            ),
            Row::item(Item::Join, t("Join a game", "Rejoindre une partie"))
                .about(t("Play or watch in a room nearby.", "Jouez ou regardez dans une salle.")),
        ];
        if !cx.access.guest {
            rows.push(Row::item(Item::Continue, t("Continue", "Continuer")).about(t(
                "Go on with an unfinished or saved match.",
                "Reprenez une partie inachevée ou enregistrée.",
            )));
            rows.push(Row::item(Item::Scores, "Scores").about(t(
                "Past matches, and the all-time table.",
                "Les parties passées et le classement général.",
            )));
        }
        rows.extend([
            // In the other language too, for whoever cannot read this one.
            Row::item(Item::Options, "Options")
                .about(t("Name, colors, language (français).", "Nom, couleurs, langue (English).")),
            Row::item(Item::Help, t("How to play", "Comment jouer"))
                .about(t("The rules and the keys.", "Les règles et les touches.")),
            Row::item(Item::Quit, t("Quit", "Quitter")),
        ]);
        rows
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let item = match key {
            Key::Char('q' | 'Q') => Item::Quit,
            Key::Char('?') | Key::F1 => Item::Help,
            // One Esc too many must not end the program.
            Key::Esc => {
                self.0.select(Item::Quit);
                return Go::Nowhere;
            }
            _ => match self.0.key(key, &Self::rows(cx)) {
                Some((item, _)) => item,
                None => return Go::Nowhere,
            },
        };
        Go::to(match item {
            Item::Quick(game) => Page::Quick(Quick { game, menu: Menu::default() }),
            Item::Setup(purpose) => Page::Setup(Setup::new(purpose, cx)),
            Item::Join => Page::Join(Join::new(&[], false, None, cx)),
            Item::Continue => Page::Resume(Resume::new(cx)),
            Item::Scores => Page::Scores(Scores::new(cx)),
            Item::Options => Page::Options(Options::new(cx, true)),
            Item::Help => Page::Help(Help(Topic::Hangman)),
            Item::Quit => return Go::Back,
        })
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, name, rows) = (cx.lang, &cx.name, Self::rows(cx));
        let area = canvas.page(&tr!(lang, "Hello, {name}", "Bonjour, {name}"), Tone::Dim);
        let area = draw_logo(canvas, area, "HANGMIND", cells(rows.len()) + 3);
        self.0.draw_with_about(canvas, area, &rows, None);
        canvas.hints(vec![
            Hint::enter(lang, "open", "ouvrir"),
            Hint::new("↑↓", lang.pick("move", "choisir")),
            Hint::new("1-9", lang.pick("shortcut", "raccourci")),
            Hint::new("q", lang.pick("quit", "quitter")),
        ]);
    }
}

/// Draws `word` as large as leaves `below` rows under it, and returns those.
fn draw_logo(canvas: &mut Canvas, area: Rect, word: &str, below: u16) -> Rect {
    const HUES: [usize; 8] = [0, 4, 1, 2, 6, 3, 5, 7];
    let (palette, spare) = (canvas.palette, area.height.saturating_sub(below));
    let hue = |n: usize| HUES[n % HUES.len()];
    let logo = Pixels::largest(word, area.width, spare.saturating_sub(2), |n| palette.hue(hue(n)));
    let logo = logo.filter(|_| !canvas.ascii);
    let height = logo.as_ref().map_or(1, Pixels::rows);
    let gap = spare.saturating_sub(height).min(if spare > 9 { 2 } else { 1 });
    let mut area = centered(area, area.width, height + gap + below);
    let top = take_top(&mut area, height);
    match logo {
        Some(logo) => logo.draw(canvas, top),
        None => {
            let tile = |(n, c)| Span::styled(format!(" {c} "), palette.peg(hue(n)));
            canvas.center(top, Line::from_iter(word.chars().enumerate().map(tile)));
        }
    }
    take_top(&mut area, gap);
    area
}

/// How hard a game should be, for someone who plays alone at once.
pub(crate) struct Quick {
    game: Game,
    /// `None` leads to the form.
    menu: Menu<Option<Difficulty>>,
}

impl Quick {
    fn rows(&self, lang: Lang) -> Vec<Row<Option<Difficulty>>> {
        let row = |level: Difficulty| {
            Row::item(Some(level), level.name(lang)).about(level.about(lang, self.game))
        };
        let more = Row::item(None, lang.pick("Choose the rules…", "Choisir les règles…"));
        Difficulty::ALL.into_iter().map(row).chain([more]).collect()
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let Some((level, _)) = self.menu.key(key, &self.rows(cx.lang)) else { return Go::Nowhere };
        let Some(level) = level else {
            let mut setup = Setup::new(Purpose::Play, cx);
            setup.settings.games = Difficulty::Classic.settings(self.game).games;
            return Go::to(Page::Setup(setup));
        };
        let room = NewRoom {
            settings: level.settings(self.game),
            words: Words::usual_source(cx),
            size: Some(1),
            bots: Vec::new(),
            password: None,
        };
        let (door, names) = (Door::Create(Box::new(room)), vec![cx.name.clone()]);
        Go::enter(Entrance { place: Place::Here, door, names, spectator: false }, cx)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (lang, rows) = (canvas.lang, self.rows(canvas.lang));
        let title = game_title(lang, self.game);
        let area = canvas.page(title, Tone::Dim);
        let area = draw_logo(canvas, area, &title.to_uppercase(), cells(rows.len()) + 3);
        self.menu.draw_with_about(canvas, area, &rows, None);
        canvas.hints(self.menu.hints(lang, &rows, Hint::enter(lang, "play", "jouer")));
    }
}
