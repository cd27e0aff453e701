//! The player's own choices. Each takes effect at once.

use hangmind_protocol::{Keyword, Name, limits};

use super::context::Context;
use super::layout::{Choice, Control, Field, Layout, OFF, ON, Row, Style};
use super::page::{Go, Page};
use crate::FrontEnd;
use crate::games::Picture;
use crate::{Lang, Phrase, Preferences, Theme, t, text};

/// One of the options. A browser keeps them itself, each under its keyword.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// The language.
    Lang,
    /// The colors.
    Theme,
    /// Pegs for color-blind players, which in a terminal are a theme.
    ColorBlind,
    /// What counts the misses.
    Picture,
    /// A browser's sound and buzz.
    Sound,
    /// Animations.
    Motion,
    /// A terminal's bell.
    Bell,
    /// Drawing with ASCII only.
    Ascii,
    /// Clicks in a terminal.
    Mouse,
    /// Wording for a screen reader.
    Speech,
}

impl Setting {
    /// Those that `front_end` has.
    pub fn all(front_end: FrontEnd) -> &'static [Self] {
        use Setting::*;
        match front_end {
            FrontEnd::Screen => &[Lang, Theme, Picture, Motion, Bell, Ascii, Mouse, Speech],
            FrontEnd::Lines => &[Lang, Speech],
            FrontEnd::Browser => &[Lang, Theme, ColorBlind, Picture, Sound, Motion],
        }
    }

    /// Its name in a browser's form and cookie.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Lang => "lang",
            Self::Theme => "theme",
            Self::ColorBlind => "color-blind",
            Self::Picture => "picture",
            Self::Sound => "sound",
            Self::Motion => "motion",
            Self::Bell => "bell",
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
            Self::Speech => "speech",
        }
    }

    /// Gives it one of the values of its row.
    pub fn set(self, value: &str, preferences: &mut Preferences) {
        let is_on = value != OFF;
        match self {
            Self::Lang => preferences.lang = Lang::from_keyword(value),
            Self::Theme => preferences.theme = Theme::from_keyword(value).unwrap_or(Theme::Auto),
            Self::Picture => preferences.picture = Picture::from_keyword(value),
            Self::ColorBlind => preferences.color_blind = value == ON,
            Self::Sound => preferences.sound = is_on,
            Self::Motion => preferences.animations = is_on,
            Self::Bell => preferences.bell = is_on,
            Self::Ascii => preferences.ascii = is_on,
            Self::Mouse => preferences.mouse = is_on,
            Self::Speech => preferences.speech = is_on,
        }
    }

    /// Its row, for someone who has `chosen` these and reads `lang`.
    pub fn row(self, chosen: &Preferences, front_end: FrontEnd, lang: Lang) -> Row<Self> {
        let switch = |label, is_on| Row::new(self, label, Control::Switch(is_on));
        match self {
            Self::Lang => {
                let all = languages(chosen.lang, front_end, lang);
                Row::choice(self, t!(lang, "options-language"), all)
            }
            Self::Theme => {
                let all = themes(chosen.theme, front_end, lang);
                Row::choice(self, t!(lang, "options-colors"), all)
            }
            Self::Picture => {
                Row::choice(self, t!(lang, "options-picture"), pictures(chosen.picture, lang))
                    .about(t!(lang, "options-what-counts-misses"))
            }
            Self::ColorBlind => switch(t!(lang, "web-color-blind"), chosen.color_blind),
            Self::Sound => switch(t!(lang, "web-sound"), chosen.sound),
            Self::Motion => switch(t!(lang, "options-animations"), chosen.animations),
            Self::Bell => switch(t!(lang, "options-bell"), chosen.bell)
                .about(t!(lang, "options-rings-when-turn")),
            Self::Ascii => switch(t!(lang, "options-ascii-only"), chosen.ascii)
                .about(t!(lang, "options-terminal-garbles-lines")),
            Self::Mouse => switch(t!(lang, "options-mouse"), chosen.mouse)
                .about(t!(lang, "options-about-mouse")),
            Self::Speech if front_end == FrontEnd::Lines => {
                switch(t!(lang, "options-speech"), chosen.speech)
            }
            Self::Speech => switch(t!(lang, "options-speech"), chosen.speech)
                .about(t!(lang, "options-about-speech")),
        }
    }
}

fn languages(chosen: Option<Lang>, front_end: FrontEnd, lang: Lang) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut chosen = chosen;
    if front_end == FrontEnd::Browser {
        choices.push(Choice::new("", t!(lang, "web-language-auto"), chosen.is_none()));
    } else {
        // A flag or the system may have chosen it.
        chosen = Some(lang);
    }
    for &other in Lang::ALL {
        let name = t!(other, "options-this-language");
        choices.push(Choice::new(other.keyword(), name, chosen == Some(other)));
    }
    choices
}

fn themes(chosen: Theme, front_end: FrontEnd, lang: Lang) -> Vec<Choice> {
    let all = match front_end {
        FrontEnd::Browser => &[Theme::Auto, Theme::Light, Theme::Dark],
        FrontEnd::Screen | FrontEnd::Lines => Theme::ALL,
    };
    let choice = |&theme: &Theme| {
        let label = lang.text(&format!("colors-{}", theme.keyword()));
        Choice::new(theme.keyword(), label, theme == chosen)
    };
    all.iter().map(choice).collect()
}

fn pictures(chosen: Option<Picture>, lang: Lang) -> Vec<Choice> {
    let mut choices = vec![Choice::new("", t!(lang, "options-room"), chosen.is_none())];
    for &picture in Picture::ALL {
        let label = t!(lang, "rule-picture.value", value = picture.keyword());
        choices.push(Choice::new(picture.keyword(), &label, chosen == Some(picture)));
    }
    choices
}

#[derive(Debug)]
pub(super) enum Item {
    Name,
    Setting(Setting),
}

pub(super) struct OptionsPage {
    /// As it is typed. `None` inside a room, where it is too late to change it.
    name: Option<String>,
}

impl OptionsPage {
    pub(super) fn new(cx: &Context) -> Self {
        Self { name: Some(cx.given_name().map(ToString::to_string).unwrap_or_default()) }
    }

    pub(super) fn in_room() -> Self {
        Self { name: None }
    }
}

impl Page for OptionsPage {
    type Item = Item;

    fn layout(&self, cx: &Context, lang: Lang) -> Layout<Item> {
        let front_end = cx.access.front_end;
        // Speech takes a new start of the full screen, and a guest's choices are not kept.
        let is_in_vain =
            |it| it == Setting::Speech && cx.access.guest && front_end == FrontEnd::Screen;
        let offered = Setting::all(front_end).iter().filter(|&&it| !is_in_vain(it));
        let rows = offered.map(|it| it.row(&cx.preferences, front_end, lang)).collect();
        let mut layout = Layout::new(t!(lang, "common-options"), rows).map(|&it| Item::Setting(it));
        layout.style = Style::Options;
        if let Some(name) = &self.name {
            let field = Field::new(name, limits::NAME_WIDTH);
            layout.rows.insert(1, Row::field(Item::Name, t!(lang, "options-name"), field));
            let mistake = name.parse::<Name>().err().filter(|_| !name.is_empty());
            layout.warning = mistake.map(|why| text::refusal(lang, &why));
        }
        layout
    }

    fn press(&mut self, _: Item, _: &mut Context) -> Result<Go, Phrase> {
        Ok(Go::Nowhere)
    }

    fn set(&mut self, item: Item, value: &str, cx: &mut Context) {
        match item {
            Item::Name => {
                self.name = Some(value.into());
                if let Ok(name) = value.parse() {
                    cx.rename(name);
                }
            }
            Item::Setting(setting) => {
                let value = value.to_owned();
                cx.prefer(move |preferences| setting.set(&value, preferences));
                if setting == Setting::Lang {
                    cx.lang = cx.preferences.lang.unwrap_or(cx.lang);
                }
            }
        }
    }
}
