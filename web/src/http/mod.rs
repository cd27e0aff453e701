//! From a request to its reply.
//!
//! | Address | Gives |
//! |---|---|
//! | `/` | the room that keeps this browser a place, or the only open room, or else the list of rooms |
//! | `PAGE` | an empty page, for `/KMTQ`, `/KMTQ/screen` and `/host` |
//! | `PAGE/events`, `PAGE/do` | its HTML as it changes, and the way back for intents |
//! | `/KMTQ/qr` | the room's link as a picture |
//! | `/host?key=KEY` | the host's cookie, and the way on to `/host` |
//! | `/host/address` | takes the address that invitations show |
//! | `/host/marks`, `/host/marks.xlsx`, `/host/marks.csv` | a class's marks |
//! | `/host/words.csv` | a list of My words |
//! | `/host/words`, `/host/pupils`, `/options` | take a word file, a class's list, and a browser's options |
//! | `/assets/VERSION/NAME` | the script, the style and the icon |

mod assets;
mod browser;
mod guard;
mod key;
mod lists;
mod live;
mod marks;
mod patch;
mod reply;

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use hangmind_app::model::report::Format;
use hangmind_app::{Lang, Link, list_rooms, pages, t, text};
use hangmind_protocol::{Refusal, RoomCode};
use hyper::body::Incoming;
use hyper::{Method, Request, StatusCode};
use tokio::sync::{Notify, watch};

use self::browser::{Browser, Cookie};
use self::key::Keys;
use self::reply::{Refused, Reply};
use crate::options::{self, field};
use crate::route::Route;
use crate::view::{self, Viewer};
use crate::visit::{Device, Visit, Visits};
use crate::{Config, Host};

/// What all requests share.
pub(crate) struct Context {
    pub(crate) config: Config,
    pub(crate) visits: Visits,
    pub(crate) host: OnceLock<(Visit, Host)>,
    pub(crate) keys: Keys,
    /// The link that every page invites to, once the host has chosen one.
    chosen_site: watch::Sender<Option<String>>,
}

impl Context {
    pub(crate) fn new(config: Config, visits: Visits) -> Self {
        let chosen_site = watch::Sender::new(None);
        Self { config, visits, host: OnceLock::new(), keys: Keys::new(), chosen_site }
    }
}

/// What those on one connection share.
pub(crate) struct Connection {
    pub(crate) from: SocketAddr,
    /// Why the server has no room for it.
    pub(crate) refusal: Option<Refusal>,
    /// Told whenever the other end shows that it is there.
    pub(crate) progress: Arc<Notify>,
}

/// A request, all but its body.
struct Call<'a> {
    context: &'a Context,
    connection: &'a Connection,
    browser: &'a Browser,
    viewer: Viewer,
    query: &'a str,
}

pub(crate) async fn answer(
    context: Arc<Context>,
    connection: Arc<Connection>,
    request: Request<Incoming>,
) -> Reply {
    connection.progress.notify_one();
    let (head, body) = request.into_parts();
    let browser = Browser::of(&head.headers);
    let config = &context.config;
    let mut viewer = browser.viewer(guard::public_sites(config, &head.headers));
    viewer.invite_to(context.chosen_site.borrow().as_deref());
    let path = head.uri.path();
    let query = head.uri.query().unwrap_or_default();
    let call =
        Call { context: &context, connection: &connection, browser: &browser, viewer, query };
    let routed = async {
        guard::check(config, &head.headers, call.viewer.lang)?;
        if let Some(asset) = assets::find(path, browser.takes_gzip) {
            return Ok(asset);
        }
        match &connection.refusal {
            Some(refusal) => Err(Refused::by_server(call.viewer.lang, refusal)),
            None => call.route(&head.method, path, body).await,
        }
    };
    routed.await.unwrap_or_else(|Refused { status, why }| {
        if browser.wants_page {
            call.page(status, None, view::sorry(call.viewer.lang, &why, path))
        } else {
            reply::sentence(status, why)
        }
    })
}

impl Call<'_> {
    async fn route(&self, method: &Method, path: &str, body: Incoming) -> Result<Reply, Refused> {
        let reads = matches!(*method, Method::GET | Method::HEAD);
        match (reads, *method == Method::POST, path, Route::of(path)) {
            (true, _, "/", _) => self.lobby().await,
            (true, _, _, Some((Route::Host, ""))) => self.host_page(),
            (true, _, _, Some((page, ""))) => Ok(self.guest_page(page)),
            (true, _, _, Some((page, "events"))) => self.events(page),
            (true, _, _, Some((Route::Room(code), "qr"))) => Ok(self.qr(code)),
            (true, _, _, Some((Route::Host, "marks"))) => self.marks_page().await,
            (true, _, _, Some((Route::Host, "marks.xlsx"))) => self.marks_file(Format::Xlsx).await,
            (true, _, _, Some((Route::Host, "marks.csv"))) => self.marks_file(Format::Csv).await,
            (true, _, _, Some((Route::Host, "words.csv"))) => self.list_file().await,
            (_, true, _, Some((Route::Host, "pupils"))) => self.pupils(body).await,
            (_, true, _, Some((Route::Host, "address"))) => self.choose_site(body).await,
            (_, true, _, Some((page, "do"))) => self.intent(page, body).await,
            (_, true, _, Some((Route::Host, "words"))) => self.words(body).await,
            (_, true, "/options", _) => self.set_options(body).await,
            _ => Err(Refused::new(StatusCode::NOT_FOUND, t!(self.lang(), "web-no-such-page"))),
        }
    }

    fn lang(&self) -> Lang {
        self.viewer.lang
    }

    fn asked(&self, name: &str) -> Option<String> {
        field(self.query.as_bytes(), name)
    }

    fn page(&self, status: StatusCode, live: Option<Route>, content: maud::Markup) -> Reply {
        let page = view::shell(&self.viewer, assets::folder(), live, content);
        reply::html(status, page, self.browser.takes_gzip)
    }

    async fn lobby(&self) -> Result<Reply, Refused> {
        let typed = self.asked("room");
        let mistake = match typed.as_deref().map(str::parse) {
            Some(Ok(code)) => return Ok(reply::redirect(&Route::Room(code).to_string())),
            Some(Err(refusal)) => Some(text::refused(&refusal)),
            None => None,
        };
        let stream = self.context.config.gate.connect(self.connection.from);
        let rooms = list_rooms(Link { stream, own: false }).await.and_then(Result::ok);
        let rooms = rooms.ok_or(Refused::by_server(self.lang(), &Refusal::ServerStopping))?;
        let wants_list = typed.is_some() || self.asked("all").is_some();
        Ok(match self.own_room().or(rooms.only_room(false)).filter(|_| !wants_list) {
            Some(code) => reply::redirect(&Route::Room(code).to_string()),
            None => {
                let layout = pages::room_list(&rooms, mistake, self.lang());
                self.page(StatusCode::OK, None, view::lobby(&layout, &self.viewer))
            }
        })
    }

    /// It also gives the browser the cookie that its stream will need.
    fn guest_page(&self, page: Route) -> Reply {
        let reply = Cookie::Device(self.device()).set(self.empty_page(page));
        let Route::Room(code) = page else { return reply };
        let mut rooms = self.browser.rooms.clone();
        rooms.retain(|&room| room != code);
        rooms.insert(0, code);
        Cookie::Rooms { rooms, port: self.browser.port }.set(reply)
    }

    /// What its cookie says that this browser is, or else what it is to be from now on.
    fn device(&self) -> Device {
        self.browser.device.unwrap_or_else(rand::random)
    }

    /// The latest room that keeps a place for this browser.
    fn own_room(&self) -> Option<RoomCode> {
        let device = self.browser.device?;
        self.browser.rooms.iter().copied().find(|&room| self.context.visits.has_place(device, room))
    }

    /// A key in the link becomes a cookie, so that no page ever has it in its address.
    fn host_page(&self) -> Result<Reply, Refused> {
        let keys = &self.context.keys;
        let in_link = self.asked("key");
        if !in_link.as_deref().is_some_and(|shown| keys.admits(shown)) {
            self.host(self.browser.key.as_deref())?;
        }
        if in_link.is_none() {
            let (_, host) = self.host(self.browser.key.as_deref())?;
            let device = self.device();
            self.context.visits.trust(device, host);
            return Ok(Cookie::Device(device).set(self.empty_page(Route::Host)));
        }
        let cookie = Cookie::Key { key: keys.key().into(), port: self.browser.port };
        Ok(cookie.set(reply::redirect(&Route::Host.to_string())))
    }

    fn empty_page(&self, page: Route) -> Reply {
        self.page(StatusCode::OK, Some(page), view::loading(self.lang()))
    }

    fn host(&self, key: Option<&str>) -> Result<&(Visit, Host), Refused> {
        let fits = key.is_some_and(|key| self.context.keys.is_key(key));
        let refused = || Refused::new(StatusCode::FORBIDDEN, t!(self.lang(), "web-needs-key"));
        self.context.host.get().filter(|_| fits).ok_or_else(refused)
    }

    fn qr(&self, code: RoomCode) -> Reply {
        reply::whole(StatusCode::OK, "image/svg+xml", view::qr(&self.viewer.link(code)).0)
    }

    async fn choose_site(&self, body: Incoming) -> Result<Reply, Refused> {
        self.host(self.browser.key.as_deref())?;
        let wanted = self.read(body, live::BODY).await?;
        let Some(site) = self.viewer.sites.iter().find(|site| site.as_bytes() == wanted) else {
            let why = t!(self.lang(), "web-not-understood");
            return Err(Refused::new(StatusCode::BAD_REQUEST, why));
        };
        self.context.chosen_site.send_replace(Some(site.clone()));
        Ok(reply::done())
    }

    async fn set_options(&self, body: Incoming) -> Result<Reply, Refused> {
        let form = self.read(body, live::BODY).await?;
        let back = field(&form, "back").and_then(|path| Some(Route::of(&path)?.0.to_string()));
        Ok(Cookie::Options(options::cookie(&form))
            .set(reply::redirect(back.as_deref().unwrap_or("/"))))
    }
}
