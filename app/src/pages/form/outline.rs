//! Which rows the form shows: the few that everyone needs, and the rest under "All the rules".

use hangmind_protocol::{Level, Settings};

use super::{Form, Item, Purpose};
use crate::model::form::{self, Line};
use crate::model::together::Company;
use crate::pages::context::Context;
use crate::pages::layout::{Control, Row};
use crate::rule::{Rule, guesses};
use crate::{Lang, t};

/// Above "All the rules".
const MOST_ROWS: usize = 5;
/// The rules that make no difference to someone who plays alone.
const FOR_SEVERAL: [&str; 3] = ["mode", "teams", "secrets"];

impl Form {
    /// The large choices and the names, the button that sends the form, and then what few people change.
    pub(super) fn rows(&self, cx: &Context, lang: Lang) -> Vec<Row<Item>> {
        let mut first = self.first_items();
        first.retain(|&item| item != Item::Names || self.asks_name);
        let mut rows = self.rows_of(first, lang);
        rows.truncate(MOST_ROWS);
        self.add_extras(&mut rows, lang);
        let is_asked =
            |row: &&Row<Item>| matches!(row.control, Control::LargeChoice(_) | Control::Field(_));
        let asked = rows.iter().take_while(is_asked).count();
        rows.insert(asked, self.submit_row(cx, lang));
        let all_rules = Control::Disclosure(self.shows_all);
        rows.push(Row::new(Item::AllRules, t!(lang, "teach-all-rules"), all_rules));
        if self.shows_all {
            self.add_other_rows(&mut rows, cx, lang);
        }
        rows
    }

    fn rows_of(&self, items: Vec<Item>, lang: Lang) -> Vec<Row<Item>> {
        items.into_iter().filter_map(|item| self.row(item, lang)).collect()
    }

    /// The most needed first. Only a room that others join needs a name.
    fn first_items(&self) -> Vec<Item> {
        use Item::{BotLevel, Difficulty, Extras, Names, Players, Plays, Rule, Way, Words};
        let rounds = Rule("rounds");
        match self.purpose {
            Purpose::Play(Company::Alone) => vec![Item::Company, Difficulty, Words, rounds],
            Purpose::Play(Company::Bot) => vec![Item::Company, BotLevel, Difficulty, Words, rounds],
            Purpose::Play(Company::Together) => vec![Item::Company, Players, Extras, Words, rounds],
            Purpose::Host => vec![Way, Names, Words, Rule("preset"), Plays, rounds],
            Purpose::Teach(_) => vec![Rule("game"), Words, Rule("preset"), rounds, Rule("teams")],
            Purpose::Change(_) => vec![Rule("game"), Way, Words, Rule("preset"), rounds],
        }
    }

    /// A row for each of the players, if those have been asked for.
    fn add_extras(&self, rows: &mut Vec<Row<Item>>, lang: Lang) {
        if self.shows_extras
            && let Some(place) = rows.iter().position(|row| row.id == Some(Item::Extras))
            && let Ok(party) = self.party()
        {
            let extras = (0..party.players.len()).map(Item::Extra).collect();
            rows.splice(place + 1..place + 1, self.rows_of(extras, lang));
        }
    }

    fn add_other_rows(&self, rows: &mut Vec<Row<Item>>, cx: &Context, lang: Lang) {
        for line in form::lines(&self.rules, lang) {
            let items = match line {
                Line::Heading(title) => {
                    rows.push(Row::heading(title));
                    continue;
                }
                Line::Rule(rule) if rule.name() == guesses::RULES[0] => vec![Item::Guesses],
                Line::Rule(rule) if rule.name() == guesses::RULES[1] => continue,
                Line::Rule(rule) if self.is_idle(rule) => continue,
                Line::Rule(rule) => vec![Item::Rule(rule.name())],
                Line::Words => continue,
                Line::Players => self.seat_items(cx),
            };
            let mut others = self.rows_of(items, lang);
            others.retain(|other| rows.iter().all(|row| row.id != other.id));
            if line == Line::Players && others.len() > 1 {
                rows.push(Row::heading(t!(lang, "common-players")));
            }
            rows.extend(others);
        }
    }

    /// One that was remembered at another value still shows, so that it can be put back.
    fn is_idle(&self, rule: Rule) -> bool {
        if rule.name() == "level" {
            return !self.level_matters();
        }

        self.purpose == Purpose::Play(Company::Alone)
            && self.bots == 0
            && FOR_SEVERAL.contains(&rule.name())
            && rule.word(&self.rules) == rule.word(&Settings::new(self.rules.games))
    }

    /// Whether any of the games is dealt other words at another level.
    fn level_matters(&self) -> bool {
        let words = self.words.view();
        let dealt = |game, level| {
            let mut rules = self.rules;
            rules.words.level = level;
            rules.dealt_in(game, &words)
        };
        self.rules
            .games
            .cycle()
            .iter()
            .any(|&game| dealt(game, Level::Easy) != dealt(game, Level::Hard))
    }

    /// Who else plays, and how they come in.
    fn seat_items(&self, cx: &Context) -> Vec<Item> {
        let mut items = match self.purpose {
            Purpose::Play(Company::Together) => vec![Item::Bots, Item::BotLevel],
            Purpose::Play(_) => vec![Item::Names, Item::Bots, Item::BotLevel],
            Purpose::Host => {
                vec![Item::Names, Item::Bots, Item::BotLevel, Item::Password, Item::Seats]
            }
            Purpose::Teach(_) => vec![Item::Names],
            Purpose::Change(_) => Vec::new(),
        };
        if self.purpose == Purpose::Host && cx.access.ssh {
            items.push(Item::Ssh);
        }
        items
    }
}
