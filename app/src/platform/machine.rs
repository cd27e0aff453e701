//! What the client asks of the program around it.
//!
//! The client opens no file and no socket itself. An ssh guest's client gets a [`Machine`] that
//! only connects, so the host's files are out of its reach by construction.

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_protocol::{Hidden, ListedRoom, Name, ServerId, Text, Token};
use tokio::io::{AsyncRead, AsyncWrite};

use crate::{Computer, Outdated, Phrase, Place};

/// The app's only way to the world.
pub trait Machine: Send + Sync {
    /// Opens a stream to a server, starting it if it is this machine's.
    fn connect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>>;

    /// The token under which `name` sits on `server`: the same after a restart, where possible.
    fn token(&self, server: ServerId, name: &Name) -> Token;

    /// What to give at the door for `name`. A pupil's full name may have been cut to make it.
    fn name_at_door(&self, name: &Name) -> String {
        name.to_string()
    }

    /// Whether a later run will have the same [token](Machine::token). If not, hanging up gives the place up.
    fn keeps_token(&self, _server: ServerId, _name: &Name) -> bool {
        true
    }

    /// A token that stands for this client whatever its names, as a browser's does. With it, an
    /// [`Entrance`](crate::Entrance) needs no name to get a place back.
    fn device_token(&self) -> Option<Token> {
        None
    }

    /// What shows `server` that this is the teacher's own projector, if it may be.
    fn projector_pass(&self, _server: ServerId) -> Option<Hidden> {
        None
    }

    /// Looks for the server of `place` everywhere but at its address, where something else now
    /// answers. `None` if it cannot be looked for.
    fn search(&self, _place: &Place) -> Option<BoxFuture<'static, Option<Link>>> {
        None
    }

    /// The servers nearby: the whole list, each time it changes, until the stream is dropped.
    /// `None` if looking is turned off.
    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>>;

    /// The files and servers of the computer that the player sits at. A guest on someone else's
    /// has none, and is offered only [`Place::Here`] and the rooms of [`Machine::look`].
    fn computer(&self) -> Option<&dyn Computer> {
        None
    }
}

/// Bytes in both directions.
pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

/// An open stream to a server.
pub struct Link {
    /// The stream.
    pub stream: Box<dyn Stream>,
    /// Whether the server is the player's own, which takes a longer word list and keeps the
    /// history itself.
    pub own: bool,
}

/// A server that was found without an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    /// What it calls itself.
    pub name: Text,
    /// How to reach it.
    pub place: Place,
    /// Its rooms.
    pub rooms: Vec<ListedRoom>,
    /// Whether a lesson is on there, which is entered by its code.
    pub lesson: bool,
    /// Who must update before its rooms can be listed or joined.
    pub outdated: Option<Outdated>,
}
