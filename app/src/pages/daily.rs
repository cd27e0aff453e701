//! The daily game: the way into it, and how it went.

use hangmind_protocol::{Name, limits};

use super::context::Context;
use super::layout::{Control, Detail, Field, Layout, Row, Style, Tone};
use super::page::{Exit, Go, Page};
use crate::effect::{Effect, Outcome};
use crate::model::{Daily, DailyResult, Day, Finisher};
use crate::{FrontEnd, Lang, Phrase, t, text};

#[derive(Debug)]
pub(super) enum Item {
    Copy,
    Start,
    Player,
}

#[derive(Default)]
pub(super) struct DailyPage {
    /// As it was typed.
    player: String,
    /// Whether the run is for this page alone.
    is_command: bool,
    /// The day of the game that the player has just finished.
    finished: Option<Day>,
    daily: Option<Box<Daily>>,
    result: Option<Box<DailyResult>>,
    is_copied: bool,
}

impl DailyPage {
    /// A streak goes with a name, so a newcomer is asked for theirs.
    pub(super) fn new(cx: &Context) -> Self {
        cx.given_name().map(Self::of).unwrap_or_default()
    }

    fn of(player: &Name) -> Self {
        Self { player: player.to_string(), ..Self::default() }
    }

    /// For `hangmind daily`. Scripts rely on line mode asking nothing first.
    pub(super) fn for_command(cx: &mut Context) -> Self {
        if cx.given_name().is_none() && !cx.access.script {
            return Self { is_command: true, ..Self::default() };
        }
        if cx.access.front_end == FrontEnd::Lines {
            cx.emit(Effect::PlayDaily(cx.name.clone(), cx.lang));
        }
        Self { is_command: true, ..Self::of(&cx.name) }
    }

    pub(super) fn after(finisher: &Finisher, is_command: bool) -> Self {
        Self { is_command, finished: Some(finisher.day), ..Self::of(&finisher.name) }
    }

    fn can_start(&self) -> bool {
        !self.daily.as_ref().is_some_and(|daily| daily.is_done())
    }

    /// What stands under a result.
    fn remarks(&self, result: &DailyResult, lang: Lang) -> [(Tone, String); 2] {
        let first = if self.is_copied {
            (Tone::Good, t!(lang, "daily-sent").into())
        } else {
            (Tone::Quiet, t!(lang, "daily-about-par").into())
        };
        let second = if self.can_start() {
            (Tone::Notable, t!(lang, "daily-new-day").into())
        } else {
            (Tone::Quiet, t!(lang, "daily-next", twist = result.day.next().twist(lang)))
        };
        [first, second]
    }
}

fn invite(daily: &Daily, layout: &mut Layout<Item>, lang: Lang) {
    let date = daily.day.date();
    layout.say(Tone::Quiet, t!(lang, "daily-today", date, twist = daily.day.twist(lang)));
    if daily.streak > 0 {
        layout.say(Tone::Good, t!(lang, "daily-streak", count = daily.streak));
    }
    if daily.is_overdue {
        layout.say(Tone::Notable, t!(lang, "daily-overdue"));
    }
}

impl Page for DailyPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let mut layout = Layout::new(t!(lang, "daily-title"), Vec::new());
        if let Some(daily) = &self.daily {
            layout.title = t!(lang, "daily-of", name = daily.name);
        }
        if let Some(result) = &self.result {
            layout.style = Style::ForCopying;
            layout.details.push(Detail::Scorecard(result.scorecard(lang).into()));
            for (tone, remark) in self.remarks(result, lang) {
                layout.say(tone, remark);
            }
            // A browser copies by itself, since only a tap may write to its clipboard.
            if !cx.access.is_browser() {
                layout.rows.push(Row::button(Item::Copy, t!(lang, "daily-copy")));
            }
        } else if self.can_start() {
            layout.say(Tone::Plain, t!(lang, "daily-about"));
            if let Some(daily) = &self.daily {
                invite(daily, &mut layout, lang);
            }
        }
        if self.can_start() {
            layout.rows.push(Row::new(Item::Start, t!(lang, "common-start"), Control::Submit));
        }
        let player = Field::new(&self.player, limits::TEXT_CHARS);
        layout.rows.push(Row::field(Item::Player, t!(lang, "daily-who"), player));
        layout.focus = self.player.is_empty().then_some(Item::Player);
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        if let (Item::Copy, Some(result)) = (item, &self.result) {
            cx.to_copy = Some(result.shared(cx.lang).join("\n"));
            self.is_copied = true;
        } else {
            let player: Name = self.player.parse().map_err(|why| text::refused(&why))?;
            if cx.given_name().is_none() && !cx.access.script {
                cx.rename(player.clone());
            }
            cx.emit(Effect::PlayDaily(player, cx.lang));
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _player: Item, value: &str, cx: &mut Context) {
        *self = Self { player: value.into(), is_command: self.is_command, ..Self::default() };
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.effects.extend(self.player.parse().map(Effect::ReadDaily));
    }

    fn receive(&mut self, outcome: Outcome, cx: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::Daily(daily) => {
                let daily = daily?;
                match daily.is_done().then_some(daily.day).or(self.finished) {
                    Some(day) => cx.emit(Effect::ReadDailyResult(daily.name.clone(), day)),
                    None => self.result = None,
                }
                self.daily = Some(daily);
            }
            Outcome::DailyResult(Some(result)) if self.is_command && cx.access.script => {
                let mut lines = result.scorecard(cx.lang).lines(cx.lang);
                lines.extend(self.remarks(&result, cx.lang).map(|(_, remark)| remark));
                return Ok(Go::Out(Exit::Listing(lines)));
            }
            Outcome::DailyResult(result) => self.result = result,
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}
