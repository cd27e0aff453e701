//! How to play.

use hangmind_protocol::{Game, Keyword};

use super::context::Context;
use super::layout::{Choice, Detail, Layout, Paragraph, Row, Style};
use super::page::{Go, Page};
use crate::FrontEnd;
use crate::{Lang, Phrase, games, t};

/// A part of the help.
pub struct Topic {
    /// Its name.
    pub title: &'static str,
    /// What it says.
    pub text: Vec<Paragraph>,
    /// What it adds for someone who has a keyboard.
    pub keys: Vec<Paragraph>,
}

impl Topic {
    /// Each game's, in the order of [`Game::ALL`], and then the others that suit `front_end`.
    pub fn all(front_end: FrontEnd, lang: Lang) -> Vec<Self> {
        let mut topics = Vec::from_iter(Game::ALL.iter().map(|&it| of_game(it, front_end, lang)));
        let rules = t!(lang, "help-together-rules");
        let text = match front_end {
            FrontEnd::Screen => paragraphs(&[
                t!(lang, "help-together-menu"),
                rules,
                t!(lang, "help-together-owner"),
            ]),
            FrontEnd::Lines => paragraphs(&[t!(lang, "help-together-menu"), rules]),
            FrontEnd::Browser => paragraphs(&[rules]),
        };
        topics.push(Self { title: t!(lang, "help-together"), text, keys: Vec::new() });
        if front_end == FrontEnd::Screen {
            let keys = paragraphs(&[t!(lang, "help-keys-page")]);
            topics.push(Self { title: t!(lang, "help-keys"), text: Vec::new(), keys });
        }
        topics
    }
}

fn of_game(game: Game, front_end: FrontEnd, lang: Lang) -> Topic {
    let game = games::of(game);
    let help = game.help(lang);
    let touch = help.touch.filter(|_| front_end == FrontEnd::Browser).unwrap_or_default();
    let keys = if front_end == FrontEnd::Lines { "" } else { help.keys };
    Topic {
        title: game.title(lang),
        text: paragraphs(&[help.rules, touch, help.points]),
        keys: paragraphs(&[keys]),
    }
}

/// In the catalogues, a paragraph is a line. One with a bar in it is a term and its meaning.
fn paragraphs(texts: &[&'static str]) -> Vec<Paragraph> {
    let paragraph = |line: &'static str| match line.split_once(" | ") {
        Some((term, text)) => Paragraph { term: Some(term), text },
        None => Paragraph { term: None, text: line },
    };
    let lines = texts.iter().flat_map(|text| text.lines());
    lines.filter(|line| !line.is_empty()).map(paragraph).collect()
}

#[derive(Debug)]
pub(super) struct TopicRow;

#[derive(Default)]
pub(super) struct HelpPage {
    /// A place in [`Topic::all`].
    topic: usize,
}

impl HelpPage {
    pub(super) fn of(game: Game) -> Self {
        Self { topic: Game::ALL.iter().position(|&it| it == game).unwrap_or(0) }
    }
}

impl Page for HelpPage {
    type Item = TopicRow;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<TopicRow> {
        let mut topics = Topic::all(cx.access.front_end, lang);
        let choice =
            |(index, it): (usize, &Topic)| Choice::new(index, it.title, index == self.topic);
        let row =
            Row::choice(TopicRow, t!(lang, "help-topic"), topics.iter().enumerate().map(choice));
        let Topic { text, keys, .. } = topics.swap_remove(self.topic);
        Layout {
            style: Style::Reading,
            details: vec![Detail::Text([text, keys].concat())],
            ..Layout::new(t!(lang, "common-how-to-play"), vec![row])
        }
    }

    fn press(&mut self, _: TopicRow, _: &mut Context) -> Result<Go, Phrase> {
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _: TopicRow, value: &str, _: &mut Context) {
        self.topic = value.parse().unwrap_or(0);
    }
}
