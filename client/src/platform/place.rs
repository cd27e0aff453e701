//! Servers and rooms, and the ways into them.

use hangmind_protocol::{
    Hidden, MoreRules, Name, NewRoom, RoomCode, ServerId, SshDoor, Text, WordSource,
};

/// Where a server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// In this process, with no port. For a guest, the server that it came through.
    Here,
    /// In this process, open to the network.
    Host {
        /// Whether it also lets players in with ssh.
        ssh: bool,
    },
    /// On the network.
    Remote {
        /// `host`, `host:port` or an IPv6 address.
        address: Text,
        /// If it is known, the server is also looked for at other addresses.
        server: Option<ServerId>,
    },
}

/// A way into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrance {
    /// Which server.
    pub place: Place,
    /// Which room.
    pub door: Door,
    /// Everyone at this keyboard. A projector has no name.
    pub names: Vec<Name>,
    /// Whether to stay without a seat.
    pub spectator: bool,
}

/// Which room of a server to enter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Door {
    /// A new one.
    Create(Box<NewRoom>),
    /// One that exists.
    Join {
        /// `None` is the room that keeps a seat for us, or else the only open one.
        room: Option<RoomCode>,
        /// If the room has one.
        password: Option<Hidden>,
    },
    /// A new one, with the rules that a [`NewRoom`] has no field for.
    CreateWith(Box<NewRoom>, MoreRules),
}

impl Door {
    /// A new room. A server of version 1 can open it if `more` changes nothing.
    pub fn create(room: NewRoom, more: MoreRules) -> Self {
        let is_plain = more.changed().is_empty();
        if is_plain { Self::Create(room.into()) } else { Self::CreateWith(room.into(), more) }
    }

    /// Gives a new room other words, and the rules that go with them.
    pub(crate) fn set_words(&mut self, words: WordSource, more: MoreRules) {
        if let Self::Create(room) | Self::CreateWith(room, _) = self {
            *self = Self::create(NewRoom { words, ..*room.clone() }, more);
        }
    }

    pub(crate) fn take_password(&mut self) -> Option<Hidden> {
        match self {
            Self::Create(room) | Self::CreateWith(room, _) => room.password.take(),
            Self::Join { password, .. } => password.take(),
        }
    }
}

/// How others can come to this server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// What to type after `hangmind join`, the likeliest first. Empty on one keyboard.
    pub addresses: Vec<Text>,
    pub(crate) ssh: Option<SshDoor>,
}
