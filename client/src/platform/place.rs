//! Servers and rooms, and the ways into them.

use hangmind_protocol::{
    Class, Hidden, MoreRules, Name, NewRoom, RoomCode, ServerId, SshDoor, Text, WordSource,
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
    /// A new one, with the rules that a [`NewRoom`] has no field for. With a class, it is a lesson.
    CreateWith(Box<NewRoom>, MoreRules, Option<Box<Class>>),
}

impl Door {
    /// A new room. A server of version 1 can open it if `more` changes nothing and it has no class.
    pub fn create(room: NewRoom, more: MoreRules, class: Option<Class>) -> Self {
        match class.is_none() && more.changed().is_empty() {
            true => Self::Create(room.into()),
            false => Self::CreateWith(room.into(), more, class.map(Box::new)),
        }
    }

    /// Gives a new room other words, and the rules that go with them.
    pub(crate) fn set_words(&mut self, words: WordSource, more: MoreRules) {
        let (room, class) = match self {
            Self::Create(room) => (room, None),
            Self::CreateWith(room, _, class) => (room, class.take().map(|class| *class)),
            Self::Join { .. } => return,
        };
        *self = Self::create(NewRoom { words, ..*room.clone() }, more, class);
    }

    pub(crate) fn take_password(&mut self) -> Option<Hidden> {
        match self {
            Self::Create(room) | Self::CreateWith(room, ..) => room.password.take(),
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
