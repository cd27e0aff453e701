//! What the door shows.

use hangmind_protocol::{Refusal, RoomCode, limits};

use super::{DoorPage, Item, Stage, Wanted};
use crate::model::class;
use crate::pages::layout::{Control, Field, FieldKind, Layout, Row, Style, Target, Tone};
use crate::{Door, Lang, Place, t, text};

impl DoorPage {
    fn code(&self) -> Option<RoomCode> {
        match self.entrance.door {
            Door::Join { room, .. } => room,
            Door::Create(_) => None,
        }
    }

    fn title(&self, lang: Lang) -> String {
        match self.code() {
            _ if self.asks(Wanted::Name) && !self.known.pupils.is_empty() => {
                t!(lang, "class-who-are-you").into()
            }
            Some(code) => t!(lang, "web-room", code),
            None => "hangmind".into(),
        }
    }

    /// While there is nothing to answer.
    pub(super) fn progress(&self, lang: Lang) -> Layout<Item> {
        let mut layout = Layout::new(self.title(lang), Vec::new());
        layout.style = Style::Waiting;
        match (&self.stage, &self.entrance.place) {
            (Stage::Waiting(why), _) => layout.say(Tone::Notable, text::refusal(lang, why)),
            (_, Place::Remote { address, .. }) => {
                layout.say(Tone::Quiet, t!(lang, "entering-connecting", address));
            }
            _ => layout.say(Tone::Quiet, t!(lang, "entering-one-moment")),
        }
        layout
    }

    pub(super) fn question(&self, lang: Lang) -> Layout<Item> {
        let mut layout = Layout::new(self.title(lang), self.fields(lang));
        layout.style = Style::Prompt;
        layout.trouble = self.refusal.clone();
        if self.refusal.is_none() && self.asks(Wanted::Password) {
            layout.say(Tone::Plain, text::refusal(lang, &Refusal::PasswordNeeded));
        }
        if self.asks(Wanted::Code) {
            layout.rows.push(Row::new(Item::Join, t!(lang, "web-find-room"), Control::Submit));
            return layout;
        }
        for name in class::starting_like(&self.known.pupils, &self.typed.name) {
            layout.rows.push(Row::new(Item::Pupil(name.clone()), &**name, Control::Suggestion));
        }
        layout.focus = self.likely_pupil.clone().map(Item::Pupil);
        layout.rows.push(Row::new(Item::Join, t!(lang, "web-join"), Control::Submit));
        if self.is_lasting && !self.is_projector {
            layout.rows.extend(self.other_ways(lang));
        }
        layout
    }

    fn fields(&self, lang: Lang) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        if self.asks(Wanted::Code) {
            rows.push(Row::room_code(Item::Code, &self.typed.code, lang));
        }
        if self.asks(Wanted::Name) {
            let field = Field::new(&self.typed.name, limits::TEXT_CHARS).of(FieldKind::Name);
            let mut row = Row::field(Item::Name, t!(lang, "options-name"), field);
            if !self.known.pupils.is_empty() {
                row = row.about(t!(lang, "class-pick-or-type"));
            }
            rows.push(row);
        }
        if self.asks(Wanted::Password) {
            rows.push(Row::password(Item::Password, &self.typed.password, lang));
        }
        rows
    }

    /// Those who come by the Join page have chosen among these already.
    fn other_ways(&self, lang: Lang) -> Vec<Row<Item>> {
        let others = Field::new(&self.typed.others, limits::TEXT_CHARS);
        let mut rows = vec![
            Row::heading(t!(lang, "web-more-ways")),
            Row::field(Item::Others, t!(lang, "web-others-here"), others),
        ];
        if !self.known.is_lesson {
            let place = if self.known.is_full { 0 } else { rows.len() };
            rows.insert(place, Row::button(Item::Watch, t!(lang, "common-only-watch")));
        }
        if let Some(code) = self.code() {
            let link = Control::Link(Target::Projector(code));
            rows.push(Row::new(Item::Projector, t!(lang, "web-open-projector"), link));
        }
        rows
    }
}
