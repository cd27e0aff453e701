//! The rules of a room: what their form holds, how they are changed, and how they are told.

use hangmind_protocol::{Game, Order, Phase, Request, Settings, WordSource};

use super::Room;
use crate::rule::{Part, Rule, Rules};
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
    let rules = |part| Rule::of(part, settings).map(Line::Rule);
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

/// The request for new rules. A server of version 1 understands it, unless they need a later one.
pub(crate) fn change(before: Rules, after: Rules, words: Option<WordSource>) -> Request {
    let (Rules { settings, more }, words) = (after, words.map(Box::new));
    Request::Order(match more == before.more && more.changed().is_empty() {
        true => Order::SetRules(settings, words),
        false => Order::SetRulesWith(settings, words, more.to_extras()),
    })
}

impl Room {
    pub(crate) fn rules(&self) -> Rules {
        Rules::chosen(self.view.room.settings, self.facts.rules)
    }

    /// The rules in a few sentences.
    pub(crate) fn rules_told(&self, lang: Lang) -> String {
        let (room, taken) = (&self.view.room, self.view.seats.len());
        let expected = room.size.map_or(taken.max(2), usize::from);
        let seats = if self.view.phase == Phase::Waiting { expected } else { taken };
        let more = self.facts.rules.changed().into_iter();
        let more = more.map(|(name, _)| format!(" {}", lang.text(&format!("rule-{name}.told"))));
        text::rules(lang, &room.settings, &room.words, seats) + &String::from_iter(more)
    }
}
