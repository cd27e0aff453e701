//! What an ssh client may ask for: one session, with or without a terminal, that runs the game.
//!
//! russh itself refuses every other kind of channel, port forwarding and the agent.

use std::collections::HashMap;

use futures_util::FutureExt;
use russh::keys::{Algorithm, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, Error, MethodKind, MethodSet, Pty};
use tokio::io::{AsyncWriteExt, DuplexStream};
use tokio::sync::{oneshot, watch};
use tokio::task::unconstrained;
use tokio_util::sync::CancellationToken;

/// The bytes that may wait for the game to read them. ssh cannot be told to slow down.
const TYPED_AHEAD: usize = 256 << 10;
/// The variables that are kept, and how long one may be.
const VARIABLES: [&str; 9] = [
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
    "TERM",
    "COLORTERM",
    "COLORFGBG",
    "NO_COLOR",
    "HANGMIND_ROOM",
    "HANGMIND_PASSWORD",
];
const VALUE_BYTES: usize = 1024;

/// Who logged in, and what their ssh said about their side.
#[derive(Default)]
pub(super) struct Caller {
    pub(super) user: String,
    /// A key that they proved to hold.
    pub(super) key: Option<PublicKey>,
    pub(super) variables: HashMap<&'static str, String>,
}

/// A caller who has asked to play.
pub(super) struct Arrival {
    pub(super) caller: Caller,
    /// The columns and rows of their terminal, if they have one.
    pub(super) window: Option<watch::Receiver<(u16, u16)>>,
    pub(super) input: DuplexStream,
    pub(super) channel: ChannelWriteHalf<Msg>,
    /// The connection as a whole.
    pub(super) client: Handle,
    /// Cancelled when they close the session.
    pub(super) gone: CancellationToken,
}

pub(super) struct Handler {
    caller: Caller,
    /// Taken by the one session that a connection may open.
    announce: Option<oneshot::Sender<Arrival>>,
    /// That session, until the game starts.
    opened: Option<(oneshot::Sender<Arrival>, ChannelWriteHalf<Msg>)>,
    window: Option<watch::Sender<(u16, u16)>>,
    input: Option<DuplexStream>,
    gone: CancellationToken,
}

/// Everyone gets in. But a client tries `none` before its keys, so that is refused: a key is
/// what gets a seat back. One that has no key goes on to a dialogue that asks nothing.
pub(super) fn methods() -> MethodSet {
    MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..])
}

fn try_another() -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods()), partial_success: false }
}

fn size(columns: u32, rows: u32) -> (u16, u16) {
    (columns.try_into().unwrap_or(u16::MAX), rows.try_into().unwrap_or(u16::MAX))
}

impl Handler {
    pub(super) fn new(announce: oneshot::Sender<Arrival>) -> Self {
        Self {
            caller: Caller::default(),
            announce: Some(announce),
            opened: None,
            window: None,
            input: None,
            gone: CancellationToken::new(),
        }
    }

    fn let_in(&mut self, user: &str, key: Option<&PublicKey>) -> Auth {
        self.caller = Caller { user: user.to_owned(), key: key.cloned(), ..Caller::default() };
        Auth::Accept
    }

    /// Keeps a variable, and says whether it did.
    fn keep(&mut self, name: &str, value: &str) -> bool {
        let name = VARIABLES.into_iter().find(|known| *known == name && value.len() <= VALUE_BYTES);
        name.map(|name| self.caller.variables.insert(name, value.to_owned())).is_some()
    }
}

impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, _: &str) -> Result<Auth, Error> {
        Ok(try_another())
    }

    /// A signature that cannot be checked would end the connection, so it is not asked for.
    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        Ok(match offer.algorithm {
            Algorithm::Ed25519 | Algorithm::Ecdsa { .. } => Auth::Accept,
            _ => try_another(),
        })
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.let_in(user, Some(key.public_key)))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.let_in(user, None))
    }

    /// A `reply` that is dropped is a refusal.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(announce) = self.announce.take() {
            self.opened = Some((announce, channel.split().1));
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.opened.is_none() {
            return session.channel_failure(id);
        }
        self.keep("TERM", term);
        self.window = Some(watch::Sender::new(size(columns, rows)));
        session.channel_success(id)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(window) = &self.window {
            window.send_replace(size(columns, rows));
        }
        Ok(())
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        if self.keep(name, value) {
            session.channel_success(id)
        } else {
            session.channel_failure(id)
        }
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let Some((announce, channel)) = self.opened.take() else {
            return session.channel_failure(id);
        };
        let (near, input) = tokio::io::duplex(TYPED_AHEAD);
        self.input = Some(near);
        let _ = announce.send(Arrival {
            caller: std::mem::take(&mut self.caller),
            window: self.window.as_ref().map(watch::Sender::subscribe),
            input,
            channel,
            client: session.handle(),
            gone: self.gone.clone(),
        });
        session.channel_success(id)
    }

    /// This never waits for the game, which may itself be waiting to write.
    async fn data(&mut self, _: ChannelId, data: &[u8], _: &mut Session) -> Result<(), Error> {
        let Some(input) = &mut self.input else { return Ok(()) };
        let fits = unconstrained(input.write_all(data)).now_or_never().is_some();
        // A person loses the rest of a huge paste. A script is better ended than read with a hole.
        if !fits && self.window.is_none() {
            self.input = None;
        }
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.input = None;
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.gone.cancel();
        Ok(())
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }
}
