//! The requests that reach a visit: its stream, and what the player does.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::stream;
use hangmind_app::effect::Outcome;
use hangmind_app::model::preview::Preview;
use hangmind_app::{RawWords, t};
use hangmind_protocol::{Refusal, Settings, Text};
use http_body_util::{BodyExt, Limited};
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use serde::Deserialize;
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use super::browser::Cookie;
use super::patch::Shown;
use super::reply::{self, Refused, Reply};
use super::{Call, assets};
use crate::route::Route;
use crate::view::{self, Viewer};
use crate::visit::{Intent, Message, State, Visit};

/// The largest body, but for the host's files and lists.
pub(super) const BODY: usize = 4 << 10;
const WORD_FILE: usize = 8 << 20;
/// The longest that a stream is silent. A page that hears nothing for longer connects again.
const HEARTBEAT: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Posted {
    /// The same each time that a page sends it.
    id: u64,
    intent: Intent,
}

/// A page that listens to its visit.
struct Listener {
    state: watch::Receiver<State>,
    chosen_site: watch::Receiver<Option<String>>,
    viewer: Viewer,
    shown: Shown,
    progress: Arc<Notify>,
}

impl Listener {
    /// `None` once the visit has ended.
    async fn next_frame(&mut self) -> Option<Bytes> {
        self.progress.notify_one();
        tokio::select! {
            biased;
            changed = self.state.changed() => changed.ok()?,
            Ok(()) = self.chosen_site.changed() => {}
            () = sleep(HEARTBEAT) => return Some(frame(None)),
        }
        self.viewer.invite_to(self.chosen_site.borrow_and_update().as_deref());
        let html = view::draw(&self.state.borrow_and_update(), &self.viewer, assets::folder());
        Some(frame(html.and_then(|html| self.shown.advance(&html.0))))
    }
}

fn frame(patch: Option<String>) -> Bytes {
    format!("data: {}\n\n", patch.as_deref().unwrap_or("null")).into()
}

impl Call<'_> {
    fn visit(&self, page: Route) -> Result<Visit, Refused> {
        let lang = self.lang();
        let from = self.connection.from;
        let (room, projector) = match page {
            Route::Room(room) => (room, false),
            Route::Projector(room) => (room, true),
            Route::Host => return Ok(self.host(self.browser.key.as_deref())?.0.clone()),
        };
        let no_cookie = || Refused::new(StatusCode::FORBIDDEN, t!(lang, "web-needs-cookies"));
        let device = self.browser.device.ok_or_else(no_cookie)?;
        let visit = self.context.visits.guest(device, room, projector, from, lang);
        visit.map_err(|refusal| Refused::by_server(lang, &refusal))
    }

    /// A page is drawn when its connection can take it, so a slow one skips ahead and has no backlog.
    pub(super) fn events(&self, page: Route) -> Result<Reply, Refused> {
        let visit = self.visit(page)?;
        let mut state = visit.watch();
        state.mark_changed();
        visit.tell(Message::Wake(self.lang()));
        let mut viewer = self.viewer.clone();
        if page != Route::Host {
            viewer.sites = Vec::new();
        }
        let listener = Listener {
            state,
            chosen_site: self.context.chosen_site.subscribe(),
            viewer,
            shown: Shown::default(),
            progress: self.connection.progress.clone(),
        };
        let frames = stream::unfold(listener, |mut listener| async {
            let frame = listener.next_frame().await?;
            Some((frame, listener))
        });
        Ok(reply::events(frames))
    }

    pub(super) async fn intent(&self, page: Route, body: Incoming) -> Result<Reply, Refused> {
        // The host may paste a whole list into a field.
        let is_host = page == Route::Host && self.host(self.browser.key.as_deref()).is_ok();
        let most = if is_host { WORD_FILE } else { BODY };
        let Ok(Posted { id, intent }) = serde_json::from_slice(&self.read(body, most).await?)
        else {
            return Err(Refused::new(
                StatusCode::BAD_REQUEST,
                t!(self.lang(), "web-not-understood"),
            ));
        };
        let name = intent.name();
        let taken = self.pass_on(&self.visit(page)?, Message::Intent(id, self.lang(), intent))?;
        Ok(match name {
            Some(name) => Cookie::Name(name).set(taken),
            None => taken,
        })
    }

    pub(super) async fn words(&self, body: Incoming) -> Result<Reply, Refused> {
        let (visit, _) = self.host(self.browser.key.as_deref())?;
        let bytes = self.read(body, WORD_FILE).await?;
        let name = self.asked("name").unwrap_or(t!(self.lang(), "mine-typed").into());
        let file = RawWords::unnamed(Text::cut(&name, 80), bytes.into());
        let read = || Preview::for_list(file, Default::default(), Settings::default());
        let words = tokio::task::spawn_blocking(read).await;
        let words = words.map_err(|_| Refused::by_server(self.lang(), &Refusal::Busy))?;
        let outcome = words.map_or_else(Outcome::Failed, |file| Outcome::Words(file.into()));
        self.pass_on(visit, Message::Upload(outcome))
    }

    pub(super) async fn pupils(&self, body: Incoming) -> Result<Reply, Refused> {
        let (visit, _) = self.host(self.browser.key.as_deref())?;
        let name = Text::cut(&self.asked("name").unwrap_or_default(), 80);
        let file = RawWords::unnamed(name, self.read(body, WORD_FILE).await?.into());
        self.pass_on(visit, Message::Upload(Outcome::ClassList(file.into())))
    }

    fn pass_on(&self, visit: &Visit, message: Message) -> Result<Reply, Refused> {
        let busy = || Refused::by_server(self.lang(), &Refusal::Busy);
        if visit.tell(message) { Ok(reply::done()) } else { Err(busy()) }
    }

    pub(super) async fn read(&self, body: Incoming, most: usize) -> Result<Bytes, Refused> {
        if body.size_hint().lower() <= most as u64
            && let Ok(whole) = Limited::new(body, most).collect().await
        {
            return Ok(whole.to_bytes());
        }
        let why = match most {
            WORD_FILE => t!(self.lang(), "web-file-too-large", size = WORD_FILE >> 20),
            _ => t!(self.lang(), "web-too-large", size = most >> 10),
        };
        Err(Refused::new(StatusCode::PAYLOAD_TOO_LARGE, why))
    }
}
