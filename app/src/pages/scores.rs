//! The all-time table, past matches and personal bests.

use super::context::Context;
use super::layout::{Choice, Detail, Layout, Row, Tone};
use super::page::{Go, Page};
use crate::effect::{Effect, Outcome};
use crate::model::Bests;
use crate::{History, Lang, PastMatch, Phrase, Player, t, text};

/// How many of its players a past match names. Its replay has them all.
const NAMED: usize = 3;

#[derive(Debug)]
pub(super) enum Item {
    Tab,
    /// The past match with this id.
    Replay(u64),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    AllTime,
    Past,
    Bests,
}

impl Tab {
    const ALL: [Self; 3] = [Self::AllTime, Self::Past, Self::Bests];

    fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::AllTime => t!(lang, "history-all-time"),
            Self::Past => t!(lang, "common-past-matches"),
            Self::Bests => t!(lang, "bests-title"),
        }
    }
}

#[derive(Default)]
pub(super) struct Scores {
    tab: Tab,
    history: Option<History>,
    /// Empty until they are shown, since every match is read for them.
    bests: Vec<Bests>,
}

impl Page for Scores {
    type Item = Item;

    fn layout(&self, _: &Context, lang: Lang) -> Layout<Item> {
        let tabs = Tab::ALL.map(|tab| Choice::new(tab as usize, tab.title(lang), tab == self.tab));
        let tabs = Row::choice(Item::Tab, t!(lang, "report-show"), tabs).large();
        let mut layout = Layout::new(t!(lang, "common-scores"), vec![tabs]);
        let Some(history) = &self.history else { return layout };
        match self.tab {
            _ if history.matches.is_empty() => {
                layout.say(Tone::Plain, t!(lang, "history-no-match-finished"));
            }
            Tab::AllTime => layout.details.push(all_time(&history.players, lang)),
            Tab::Past => layout.rows.extend(history.matches.iter().map(|it| past_row(it, lang))),
            Tab::Bests => layout.details.extend(self.bests.iter().map(|bests| Detail::List {
                title: bests.name.to_string(),
                lines: bests.lines(lang),
            })),
        }
        layout
    }

    fn press(&mut self, item: Item, cx: &mut Context) -> Result<Go, Phrase> {
        if let Item::Replay(id) = item {
            cx.emit(Effect::ReadRecording(id));
        }
        Ok(Go::Nowhere)
    }

    fn set(&mut self, _tab: Item, value: &str, cx: &mut Context) {
        self.tab = Tab::ALL[value.parse().unwrap_or(0)];
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.emit(Effect::ReadHistory);
        if self.tab == Tab::Bests {
            cx.emit(Effect::ReadBests);
        }
    }

    fn receive(&mut self, outcome: Outcome, _: &mut Context) -> Result<Go, Phrase> {
        match outcome {
            Outcome::History(history) => self.history = Some(history),
            Outcome::Bests(bests) => self.bests = bests,
            _ => {}
        }
        Ok(Go::Nowhere)
    }
}

fn all_time(players: &[Player], lang: Lang) -> Detail<Item> {
    let heads = vec![
        t!(lang, "options-name"),
        t!(lang, "history-matches"),
        t!(lang, "common-wins"),
        t!(lang, "common-solved"),
    ];
    let row = |Player { name, matches, wins, solved }: &Player| {
        vec![name.to_string(), matches.to_string(), wins.to_string(), solved.to_string()]
    };
    Detail::of_text(heads, players.iter().map(row).collect())
}

fn past_row(past: &PastMatch, lang: Lang) -> Row<Item> {
    let rounds = t!(lang, "count-rounds", count = past.rounds);
    let title = if past.is_daily {
        format!("{}  {}", past.date, t!(lang, "daily-title"))
    } else {
        format!("{}  {}, {rounds}", past.date, text::games_title(lang, past.games))
    };
    let best = past.table.iter().take(NAMED);
    let mut table = Vec::from_iter(best.map(|(name, score)| format!("{name} ({})", score.points)));
    if let others @ 1.. = past.table.len() - table.len() {
        table.push(format!("+{others}"));
    }
    let table = table.join(", ");
    let about = t!(lang, "history-replay", table);
    Row::button(Item::Replay(past.id), title).note(table).about(about)
}
