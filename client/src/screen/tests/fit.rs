//! At 80x24 nothing that matters is cut off. The model says what must show, and the screen is
//! searched for it, so a cut that leaves no ellipsis is found too.

use hangmind_app::games::hangman::{Cell, cells, face_of};
use hangmind_app::games::mastermind::{marks, rows_of};
use hangmind_app::games::wordmind;
use hangmind_app::model::{self, Log};
use hangmind_app::session::Event;
use hangmind_app::{Door, Entrance, Invitation, Lang, Place, Start, games, t};
use hangmind_protocol::{Board, Face, Game, Keyword, Mark, Mode, Phase, Role, View};

use super::matches::{ENDS, Plan, SCRIPTS, STARTS, Script, Viewer};
use super::{Player, Seat};

/// Someone who has just been sent `view`, with the model of their room.
fn looking_at(view: &View, viewer: Viewer, seat: &Seat) -> (Player, model::Room) {
    let entrance = Entrance {
        place: Place::Remote { address: "192.168.1.20".into(), server: None },
        door: Door::Join { room: None, password: None },
        names: Vec::from_iter((viewer != Viewer::Projector).then(|| view.seats[0].name.clone())),
        spectator: view.you.role == Role::Spectator,
    };
    let mut player = seat.start(Start::Enter(entrance));
    let addresses = vec!["192.168.1.20".into()];
    player.hear(Event::Entered(Invitation { addresses, ssh: None, web: true }));
    player.see(view.clone());
    (player, model::Room::enter(view.clone(), Default::default(), seat.lang))
}

/// The screen, and each further one that Page Down leads to.
fn pages(player: &mut Player) -> Vec<String> {
    let mut pages = vec![player.screen()];
    loop {
        player.press("⇟");
        let page = player.screen();
        if pages.last() == Some(&page) {
            return pages;
        }
        pages.push(page);
    }
}

/// `text` as it reads, whatever its spacing, lines and frames.
fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !('─'..='▟').contains(c)).collect()
}

fn has(screen: &str, text: &str) -> bool {
    squeezed(screen).contains(&squeezed(text))
}

/// What is wrong with the screens of one view.
struct Inspection {
    room: model::Room,
    lang: Lang,
    pages: Vec<String>,
    faults: Vec<String>,
}

impl Inspection {
    fn require(&mut self, holds: bool, fault: impl Into<String>) {
        if !holds {
            self.faults.push(fault.into());
        }
    }

    fn names_are_whole(&mut self) {
        let mut text = self.pages.concat();
        for seat in &self.room.view.seats {
            text = text.replace(&*seat.name, "");
        }
        for &game in Game::ALL {
            text = text.replace(games::of(game).secret_being_chosen(self.lang), "");
        }
        self.require(!text.contains('…'), "an ellipsis");
        let pieces = STARTS.map(|start| &start[..3]).into_iter().chain(ENDS.map(|end| &end[1..]));
        for piece in pieces {
            self.require(!text.contains(piece), format!("a piece of a name: {piece}"));
        }
    }

    /// Those who are not on the first screen are counted there, and a key leads to them.
    fn everyone_is_reached(&mut self, scores: &str) {
        let seats = self.room.view.seats.clone();
        let first = &self.pages[0];
        let missing = seats.iter().filter(|seat| !first.contains(&*seat.name)).count();
        let says = |more| has(first, &t!(self.lang, "seats-more", more));
        self.require(missing == 0 || (missing..seats.len()).any(says), "no count of the others");
        let all = self.pages.concat() + scores;
        self.require(seats.iter().all(|seat| all.contains(&*seat.name)), "someone never shows");
    }

    fn status_is_whole(&mut self) {
        let lang = self.lang;
        let first = self.pages[0].clone();
        let (_, headline) = self.room.headline(lang, false);
        let latest = Log::new(&self.room.view, 1).latest().and_then(|item| item.words(lang));
        let remark = self.room.remark(lang).map(|(_, words)| words).or(latest);
        let is_over = matches!(self.room.view.phase, Phase::Final(_));
        let verdict = is_over.then(|| self.room.verdict(lang));
        let secrets = self.room.secrets_told(lang).map(String::from);
        for words in [Some(headline), remark, verdict, secrets].into_iter().flatten() {
            self.require(has(&first, &words), format!("a status: {words}"));
        }
        let podium = self.room.podium(lang).into_iter().filter(|_| is_over);
        for name in podium.flat_map(|step| step.names) {
            self.require(first.contains(&name), format!("on the podium: {name}"));
        }
    }

    fn cards_are_whole(&mut self) {
        let lines = Vec::from_iter(self.pages.iter().flat_map(|page| page.lines()));
        let is_whole = |card: &model::Card| {
            let near_name = |lines: &[&str]| {
                let text = lines.concat();
                let parts = [&self.room.tag(card.seat, self.lang), &glimpse(card.board)];
                text.contains(&*card.seat.name) && parts.iter().all(|part| has(&text, part))
            };
            lines.windows(4).any(near_name)
        };
        self.require(self.room.cards().iter().all(is_whole), "a pupil's card");
    }

    fn board_is_whole(&mut self, viewer: Viewer) {
        let view = &self.room.view;
        let Some(round) = view.round().filter(|_| self.room.cards().is_empty()) else { return };
        let last_mover = Log::new(view, 1).last_mover;
        let main = self.room.boards(last_mover).map(|boards| boards.main);
        // At the end of a crowd's race, a projector shows the secret in place of a board.
        let is_summary = viewer == Viewer::Projector && round.mode == Mode::Race;
        let first = &self.pages[0];
        let face = main.map_or(round.opening.as_ref(), |board| board.face.as_ref());
        let mut faults = Vec::new();
        if let Some(Face::Hangman(face)) = face {
            faults.extend((!shows_word(first, &cells(main, face, 1.0))).then(|| "a tile".into()));
        }
        let clue = match face {
            Some(Face::Hangman(face)) => face.clue.as_deref(),
            Some(Face::Wordmind(face)) => face.clue.as_deref(),
            Some(Face::Mastermind(_)) | None => None,
        };
        let lost = clue.unwrap_or_default().split(' ').filter(|word| !first.contains(word));
        faults.extend(lost.map(|word| format!("the clue: {word}")));
        let rows = main.into_iter().filter(|_| !is_summary).flat_map(rows);
        faults.extend(rows.filter(|row| !has(first, row)).map(|row| format!("a row: {row}")));
        self.faults.extend(faults);
    }
}

/// Whether the letters that are known read in order, and each cell has its tile or its blank.
fn shows_word(screen: &str, cells: &[Cell]) -> bool {
    let letters = String::from_iter(cells.iter().filter_map(|cell| letter(*cell)));
    let stage = screen.lines().filter_map(|line| line.split('│').nth(1));
    let stage = Vec::from_iter(stage).join(" ");
    let count = |token| stage.split(' ').filter(|it| *it == token).count();
    let has_places = count("▀▀▀") >= cells.len() || count("_") >= cells.len() - letters.len();
    has_places && has(&stage.replace('_', ""), &letters)
}

fn letter(cell: Cell) -> Option<char> {
    match cell {
        Cell::Found(letter, _) | Cell::Missed(letter) | Cell::Mark(letter) => Some(letter),
        Cell::Hidden => None,
    }
}

/// Each guess on `board` with its marks, where guesses stand in rows.
fn rows(board: &Board) -> Vec<String> {
    let sign = |mark| match mark {
        Mark::Exact => '●',
        Mark::Misplaced => '○',
        Mark::Absent => '·',
    };
    let codes = rows_of(board).iter().map(|row| {
        let marks = marks(&row.feedback, row.guess.pegs().len());
        row.guess.to_string() + &String::from_iter(marks.into_iter().map(sign))
    });
    let tile = |(letter, mark)| match mark {
        Mark::Exact => format!("[{letter}]"),
        Mark::Misplaced => format!("({letter})"),
        Mark::Absent => format!("{letter}"),
    };
    let words = wordmind::face_of(board).into_iter().flat_map(|face| &face.rows);
    codes.chain(words.map(|row| row.tiles().map(tile).collect())).collect()
}

/// What a card shows of `board`.
fn glimpse(board: &Board) -> String {
    match face_of(board) {
        Some(face) => face.cells.replace('_', "·"),
        None => rows(board).pop().unwrap_or_default(),
    }
}

fn inspect(view: &View, viewer: Viewer, lang: Lang) -> Inspection {
    let (mut player, room) = looking_at(view, viewer, &Seat::new(lang));
    let mut pages = pages(&mut player);
    let mut scores = Vec::new();
    if view.round().is_some() && view.seats.len() > 8 && room.cards().is_empty() {
        if player.screen().contains("  =") {
            player.press("=");
        } else {
            player.press("⎋");
            player.click(t!(lang, "menu-all-scores"));
        }
        scores = self::pages(&mut player);
    }
    let mut inspection = Inspection { room, lang, pages: pages.clone(), faults: Vec::new() };
    inspection.everyone_is_reached(&scores.concat());
    inspection.status_is_whole();
    inspection.cards_are_whole();
    inspection.board_is_whole(viewer);
    pages.extend(scores);
    inspection.pages = pages;
    inspection.names_are_whole();
    inspection
}

fn plans(script: Script) -> Vec<Plan> {
    let mut plans = Vec::new();
    for &mode in Mode::ALL {
        for viewer in [Viewer::Player, Viewer::Setter, Viewer::Projector, Viewer::Teacher] {
            for (players, teams) in [(2, 0), (2, 2), (8, 0), (8, 3), (35, 0), (35, 4)] {
                plans.push(Plan { script, mode, players, teams, viewer });
            }
        }
    }
    plans
}

/// Inspects each view in the languages that `is_read` picks for the nth.
fn inspect_all(is_read: impl Fn(usize, Lang) -> bool) {
    assert!(Game::ALL.iter().all(|game| SCRIPTS.iter().any(|script| script.0 == *game)));
    let mut seen = 0;
    let mut failures = Vec::new();
    let plans = SCRIPTS.into_iter().flat_map(plans);
    let views = plans.flat_map(|plan| plan.views().into_iter().map(move |view| (plan, view)));
    for (n, (plan, view)) in views.enumerate() {
        for &lang in Lang::ALL.iter().filter(|&&lang| is_read(n, lang)) {
            let Inspection { faults, pages, .. } = inspect(&view, plan.viewer, lang);
            seen += 1;
            if !faults.is_empty() {
                failures.push(format!("{plan:?} {lang:?}: {faults:?}\n{}", pages[0]));
            }
        }
    }
    let count = failures.len();
    assert!(count == 0, "{count} of {seen} views are cut, the first being {}", failures[0]);
}

/// The stride shares no factor with the counts of moments, sizes, viewers or languages.
#[test]
fn nothing_is_cut_off_in_a_sample_of_the_usual_windows() {
    inspect_all(|n, lang| (n * Lang::ALL.len() + lang as usize).is_multiple_of(11));
}

#[test]
#[ignore = "slow; scripts/before-release runs it"]
fn nothing_is_cut_off_in_any_usual_window() {
    inspect_all(|_, _| true);
}

#[test]
fn a_teachers_cards_are_whole_with_the_longest_secret_for_each() {
    for plan in plans(SCRIPTS[3]) {
        if plan.mode == Mode::Own && plan.viewer == Viewer::Teacher {
            let Inspection { faults, pages, .. } =
                inspect(&plan.views()[1], plan.viewer, Lang::Spanish);
            assert!(faults.is_empty(), "{faults:?}\n{}", pages[0]);
        }
    }
}
