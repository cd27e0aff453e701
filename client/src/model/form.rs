//! What the form of the rules holds.

use hangmind_protocol::{Game, Settings};

use crate::rule::{Part, Rule};
use crate::{Lang, t, text};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    Heading(&'static str),
    /// Who plays, and where. That is not among the rules.
    Players,
    Words,
    Rule(Rule),
}

/// Only what applies to the games that `settings` play.
pub(crate) fn lines(settings: &Settings, lang: Lang) -> Vec<Line> {
    let rules = |part| Rule::of(part).map(Line::Rule);
    let mut lines: Vec<_> = rules(Part::Top).chain([Line::Players]).collect();
    for &game in settings.games.cycle() {
        lines.push(Line::Heading(text::game_title(lang, game)));
        lines.extend((game == Game::Hangman).then_some(Line::Words));
        lines.extend(rules(Part::Game(game)));
    }
    lines.push(Line::Heading(t!(lang, "setup-match")));
    lines.extend(rules(Part::Match));
    lines
}
