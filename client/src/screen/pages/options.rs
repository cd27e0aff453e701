//! The player's own choices. Each takes effect at once.

use hangmind_protocol::{Name, limits};

use super::Go;
use super::rules::picture_name;
use crate::screen::context::Context;
use crate::screen::field::Field;
use crate::screen::key::Key;
use crate::screen::menu::{Act, Menu, Row, step, step_optional};
use crate::screen::paint::{Canvas, Hint, Tone, take_bottom};
use crate::screen::stage::sample;
use crate::{Preferences, Theme, text};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Lang,
    Name,
    Theme,
    Picture,
    Animations,
    Bell,
    Ascii,
}

pub(crate) struct Options {
    /// `None` inside a room, where it is too late to change it.
    name: Option<Field>,
    menu: Menu<Item>,
}

impl Options {
    pub(crate) fn new(cx: &Context, with_name: bool) -> Self {
        let name = with_name.then(|| Field::new(&cx.name, limits::NAME_WIDTH));
        Self { name, menu: Menu::default() }
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Item>> {
        let (lang, Preferences { theme, picture, animations, bell, ascii, .. }) =
            (cx.lang, &cx.preferences);
        let t = |english, french| lang.pick(english, french);
        let theme = match theme {
            Theme::Auto => t("automatic", "automatiques"),
            Theme::Dark => t("on dark", "sur fond sombre"),
            Theme::Light => t("on light", "sur fond clair"),
            Theme::ColorBlind => t("color-blind", "daltonisme"),
            Theme::Mono => t("none", "aucune"),
        };
        let picture = picture.map_or(t("the room's", "de la salle"), |own| picture_name(lang, own));
        let mut rows =
            vec![Row::choice(Item::Lang, t("Language", "Langue"), t("English", "français"))];
        rows.extend(self.name.iter().map(|name| Row::text(Item::Name, t("Name", "Nom"), name)));
        rows.extend([
            Row::choice(Item::Theme, t("Colors", "Couleurs"), theme),
            Row::choice(Item::Picture, t("Picture", "Dessin"), picture).about(t(
                "What counts the misses in hangman.",
                "Ce qui compte les erreurs au pendu.",
            )),
            Row::switch(Item::Animations, "Animations", lang, *animations),
            Row::switch(Item::Bell, t("Bell", "Sonnerie"), lang, *bell)
                .about(t("Rings when your turn comes.", "Sonne quand vient votre tour.")),
            Row::switch(Item::Ascii, t("ASCII only", "ASCII seul"), lang, *ascii).about(t(
                "For a terminal that garbles lines and symbols.",
                "Pour un terminal qui affiche mal les traits et les symboles.",
            )),
        ]);
        rows
    }

    pub(crate) fn key(&mut self, key: &Key, cx: &mut Context) -> Go {
        let Some((item, act)) = self.menu.key(key, &self.rows(cx)) else { return Go::Nowhere };
        let by = match (act, &mut self.name) {
            (Act::Step(by), _) => by,
            (Act::Edit, Some(field)) => {
                field.key(key);
                field.text().parse().into_iter().for_each(|name| cx.rename(name));
                return Go::Nowhere;
            }
            _ => return Go::Back,
        };
        // Each stores the value that is shown: the stored one may differ, because of a flag.
        let Preferences { mut theme, mut picture, animations, bell, ascii, .. } = cx.preferences;
        match item {
            Item::Lang => {
                step(&mut cx.lang, by);
                let lang = cx.lang;
                cx.prefer(move |stored| stored.lang = Some(lang));
            }
            Item::Theme => {
                step(&mut theme, by);
                cx.prefer(move |stored| stored.theme = theme);
            }
            Item::Picture => {
                step_optional(&mut picture, by);
                cx.prefer(move |stored| stored.picture = picture);
            }
            Item::Animations => cx.prefer(move |stored| stored.animations = !animations),
            Item::Bell => cx.prefer(move |stored| stored.bell = !bell),
            Item::Ascii => cx.prefer(move |stored| stored.ascii = !ascii),
            Item::Name => {}
        }
        Go::Nowhere
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (lang, rows) = (cx.lang, self.rows(cx));
        let refusal = self.name.as_ref().and_then(|name| name.text().parse::<Name>().err());
        let trouble = refusal.map(|refusal| text::refusal(lang, &refusal));
        let mut area = canvas.page("Options", Tone::Dim);
        if !canvas.is_compact() {
            canvas.center(take_bottom(&mut area, 3), sample(canvas.palette));
        }
        self.menu.draw_with_about(canvas, area, &rows, trouble.as_deref());
        canvas.hints(self.menu.hints(lang, &rows, Hint::enter(lang, "done", "terminé")));
    }
}
