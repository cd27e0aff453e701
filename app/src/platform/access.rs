//! Who is in front of the app, and what they may use.

use hangmind_protocol::Name;

use crate::{Lang, Machine, t};

/// What draws the pages. Each is offered only what it can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrontEnd {
    /// The terminal's full screen.
    Screen,
    /// Line mode.
    Lines,
    /// A browser.
    Browser,
}

/// What this player can use.
#[derive(Clone, Debug)]
pub struct Access {
    /// What they sit in front of.
    pub front_end: FrontEnd,
    /// Whether a script types, which is asked nothing on its way into a room.
    pub script: bool,
    /// Whether they are on someone else's computer.
    pub guest: bool,
    /// Whether a room can let players in with ssh.
    pub ssh: bool,
    /// Whether they can carry on in a browser.
    pub host_page: bool,
    /// Whether marks, lists and daily games can be kept.
    pub gradebook: bool,
    /// Whether the system asks about its firewall when a port is opened.
    pub firewall: bool,
    /// What they are called until they give a name.
    pub stand_in_name: Option<Name>,
}

impl Access {
    /// What `machine` gives to someone at `front_end`.
    pub fn new(machine: &dyn Machine, front_end: FrontEnd) -> Self {
        let Some(computer) = machine.computer() else { return Self::of_guest(front_end) };
        let is_terminal = front_end != FrontEnd::Browser;
        Self {
            front_end,
            script: false,
            guest: false,
            ssh: is_terminal && computer.has_ssh(),
            host_page: is_terminal && computer.has_host_page(),
            gradebook: computer.gradebook().is_some(),
            firewall: cfg!(windows) && is_terminal,
            stand_in_name: computer.stand_in_name(),
        }
    }

    /// Nothing but the server that they came through.
    pub fn of_guest(front_end: FrontEnd) -> Self {
        Self {
            front_end,
            script: false,
            guest: true,
            ssh: false,
            host_page: false,
            gradebook: false,
            firewall: false,
            stand_in_name: None,
        }
    }

    pub(crate) fn is_browser(&self) -> bool {
        self.front_end == FrontEnd::Browser
    }

    /// What to say beside a row that opens a port, if the next thing seen is the firewall.
    pub(crate) fn before_hosting(&self, lang: Lang) -> Option<&'static str> {
        Some(t!(lang, "host-firewall")).filter(|_| self.firewall)
    }

    /// Whether files can be named by their path.
    pub(crate) fn has_paths(&self) -> bool {
        !self.guest && !self.is_browser()
    }
}
