//! Replies, and the headers that all of them carry.

use std::cell::RefCell;
use std::convert::Infallible;

use bytes::Bytes;
use flate2::{Compress, Compression, FlushCompress, Status};
use futures_util::{Stream, StreamExt};
use hangmind_app::{Lang, text};
use hangmind_protocol::Refusal;
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full, StreamBody};
use hyper::body::Frame;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};
use maud::Markup;

/// Nothing inline, and nothing from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

type Body = UnsyncBoxBody<Bytes, Infallible>;
pub(crate) type Reply = Response<Body>;

/// A request that was turned down, and the sentence that says why.
pub(super) struct Refused {
    pub(super) status: StatusCode,
    pub(super) why: String,
}

impl Refused {
    pub(super) fn new(status: StatusCode, why: impl Into<String>) -> Self {
        Self { status, why: why.into() }
    }

    pub(super) fn by_server(lang: Lang, refusal: &Refusal) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, text::refusal(lang, refusal))
    }
}

pub(super) fn set(reply: &mut Reply, name: HeaderName, value: &'static str) {
    reply.headers_mut().insert(name, HeaderValue::from_static(value));
}

fn new(status: StatusCode, kind: &'static str, body: Body) -> Reply {
    let mut reply = Response::new(body);
    *reply.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        // Only the connection that carries moves is worth its memory.
        (header::CONNECTION, "close"),
    ];
    for (name, value) in headers {
        set(&mut reply, name, value);
    }
    if kind.starts_with("text/html") || kind.starts_with("image/svg") {
        set(&mut reply, header::CONTENT_SECURITY_POLICY, POLICY);
        // With no referrer at all, a form would be posted with no origin.
        set(&mut reply, header::REFERRER_POLICY, "same-origin");
    }
    reply
}

pub(super) fn whole(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Reply {
    new(status, kind, Full::new(body.into()).boxed_unsync())
}

pub(super) fn html(status: StatusCode, page: Markup, takes_gzip: bool) -> Reply {
    let kind = "text/html; charset=utf-8";
    match takes_gzip.then(|| gzip(&page.0)).flatten() {
        Some(bytes) => zipped(whole(status, kind, bytes)),
        None => whole(status, kind, page.0),
    }
}

/// `None` if it would be longer than `text`.
pub(super) fn gzip(text: &str) -> Option<Vec<u8>> {
    thread_local! {
        /// Kept, since glibc is slow to reuse the 380 KB that each new one would take.
        static GZIP: RefCell<Compress> = Compress::new_gzip(Compression::best(), 15).into();
    }
    GZIP.with_borrow_mut(|gzip| {
        gzip.reset();
        let mut bytes = Vec::with_capacity(text.len());
        let status = gzip.compress_vec(text.as_bytes(), &mut bytes, FlushCompress::Finish);
        matches!(status, Ok(Status::StreamEnd)).then_some(bytes)
    })
}

pub(super) fn zipped(mut reply: Reply) -> Reply {
    set(&mut reply, header::CONTENT_ENCODING, "gzip");
    reply
}

pub(super) fn sentence(status: StatusCode, words: String) -> Reply {
    whole(status, "text/plain; charset=utf-8", words)
}

pub(super) fn redirect(path: &str) -> Reply {
    let mut reply = sentence(StatusCode::SEE_OTHER, String::new());
    reply.headers_mut().extend(path.parse().ok().map(|path| (header::LOCATION, path)));
    reply
}

pub(super) fn done() -> Reply {
    let mut reply = Reply::default();
    *reply.status_mut() = StatusCode::NO_CONTENT;
    reply
}

pub(super) fn events(frames: impl Stream<Item = Bytes> + Send + 'static) -> Reply {
    let body = StreamBody::new(frames.map(|frame| Ok(Frame::data(frame))));
    let mut reply = new(StatusCode::OK, "text/event-stream", body.boxed_unsync());
    // Or nginx would hold each move back until it has a buffer full.
    set(&mut reply, HeaderName::from_static("x-accel-buffering"), "no");
    reply
}

/// A file that the browser saves as `name`.
pub(super) fn download(name: &str, kind: &'static str, bytes: Vec<u8>) -> Reply {
    let mut reply = whole(StatusCode::OK, kind, bytes);
    let name = String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()));
    if let Ok(saved_as) = format!("attachment; filename*=UTF-8''{name}").parse() {
        reply.headers_mut().insert(hyper::header::CONTENT_DISPOSITION, saved_as);
    }
    reply
}

#[cfg(test)]
mod tests {
    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn each_page_is_zipped_afresh_even_after_one_that_was_not_worth_it() {
        for page in ["<li>a", "<p>b"].map(|line| line.repeat(100)) {
            let zipped = gzip(&page).unwrap();
            assert_eq!(std::io::read_to_string(GzDecoder::new(&*zipped)).unwrap(), page);
            assert_eq!(gzip("<p>"), None);
        }
    }
}
