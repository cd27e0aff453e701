//! What a browser says of itself, and the cookies that it is given.

use hangmind_app::{Lang, Preferences};
use hangmind_protocol::{Keyword, Name, RoomCode};
use hyper::HeaderMap;
use hyper::header::{ACCEPT, ACCEPT_ENCODING, ACCEPT_LANGUAGE, COOKIE, SET_COOKIE};

use super::guard;
use super::reply::Reply;
use crate::options::{self, field};
use crate::view::Viewer;
use crate::visit::Device;

const DEVICE: &str = "hangmind-device";
const NAME: &str = "hangmind-name";
const OPTIONS: &str = "hangmind-options";
/// How many rooms a browser remembers having been at.
const ROOMS: usize = 4;
const YEAR: u32 = 365 * 24 * 3600;

/// A browser has one set of cookies for all of a machine's ports, so each server names its own.
fn key_cookie(port: u16) -> String {
    format!("hangmind-key-{port}")
}

fn rooms_cookie(port: u16) -> String {
    format!("hangmind-rooms-{port}")
}

pub(super) struct Browser {
    pub(super) device: Option<Device>,
    pub(super) key: Option<String>,
    pub(super) port: u16,
    /// The rooms whose pages it has opened, the latest first.
    pub(super) rooms: Vec<RoomCode>,
    /// Its first language, with any region: `es-MX`.
    pub(super) locale: String,
    pub(super) takes_gzip: bool,
    /// Whether a person will see the reply. Otherwise the page's script does.
    pub(super) wants_page: bool,
    name: Option<Name>,
    options: Preferences,
    lang: Lang,
}

impl Browser {
    pub(super) fn of(headers: &HeaderMap) -> Self {
        let header = |name| headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let cookie = |name: &str| {
            // Other programs on the same address may have left cookies that are not ASCII.
            let lines = headers.get_all(COOKIE).into_iter();
            let all = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
            let mut all = all.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='));
            all.find(|(key, _)| *key == name).map(|(_, value)| value)
        };
        let options = options::read(cookie(OPTIONS).unwrap_or_default().as_bytes());
        // Browsers list their languages best first.
        let known =
            |tag: &str| Lang::from_keyword(&tag.split(['-', ';']).next()?.trim().to_lowercase());
        let spoken = header(ACCEPT_LANGUAGE).split(',').find_map(known);
        let first = header(ACCEPT_LANGUAGE).split([',', ';']).next().map(str::trim);
        let port = guard::port(headers);
        let rooms = cookie(&rooms_cookie(port)).unwrap_or_default().split('-');
        Self {
            device: cookie(DEVICE).and_then(|digits| Device::from_str_radix(digits, 16).ok()),
            key: cookie(&key_cookie(port)).map(Into::into),
            port,
            rooms: rooms.filter_map(|code| code.parse().ok()).take(ROOMS).collect(),
            locale: first.unwrap_or_default().into(),
            takes_gzip: header(ACCEPT_ENCODING).contains("gzip"),
            wants_page: header(ACCEPT).contains("text/html"),
            name: cookie(NAME).and_then(|form| field(form.as_bytes(), "name")?.parse().ok()),
            lang: options.lang.or(spoken).unwrap_or(Lang::English),
            options,
        }
    }

    pub(super) fn viewer(&self, sites: Vec<String>) -> Viewer {
        let site = sites.first().cloned().unwrap_or_default();
        Viewer {
            lang: self.lang,
            options: self.options.clone(),
            name: self.name.clone(),
            site,
            sites,
        }
    }
}

pub(super) enum Cookie {
    Device(Device),
    Name(Name),
    Options(String),
    Key { key: String, port: u16 },
    Rooms { rooms: Vec<RoomCode>, port: u16 },
}

impl Cookie {
    pub(super) fn set(self, mut reply: Reply) -> Reply {
        let lasting = |name: &str, value| format!("{name}={value}; Path=/; Max-Age={YEAR}");
        let cookie = match self {
            Self::Device(device) => lasting(DEVICE, format!("{device:032x}")),
            Self::Name(name) => {
                let escaped = String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()));
                lasting(NAME, format!("name={escaped}"))
            }
            Self::Options(options) => lasting(OPTIONS, options),
            Self::Rooms { rooms, port } => {
                let codes = Vec::from_iter(rooms.iter().take(ROOMS).map(ToString::to_string));
                lasting(&rooms_cookie(port), codes.join("-"))
            }
            // It goes when the browser closes.
            Self::Key { key, port } => format!("{}={key}; Path=/host", key_cookie(port)),
        };
        // Strict would leave it out when a camera opens the link, and a second scan would be a
        // second player.
        let cookie = format!("{cookie}; HttpOnly; SameSite=Lax");
        reply.headers_mut().extend(cookie.parse().ok().map(|cookie| (SET_COOKIE, cookie)));
        reply
    }
}
