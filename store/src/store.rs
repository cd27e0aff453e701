//! The database as one server holds it.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use hangmind_protocol::ServerId;

use crate::database::Opener;
use crate::drive::Drive;
use crate::{
    DataFolder, Database, Learner, Lease, Notice, Recalled, StoreError, StoredRoom, database,
    lease, rooms, scrub,
};

/// Where a server listens, by the name that the program gives each way in.
pub type Doors = BTreeMap<String, SocketAddr>;

/// A database that one server writes its matches to.
pub struct Store {
    pub(crate) folder: DataFolder,
    pub(crate) holder: String,
    /// `None` until the disk has room for it.
    pub(crate) database: Option<Database>,
    /// The same. It is dropped after the database is closed.
    lease: Option<Lease>,
    server_id: Option<ServerId>,
    doors: Doors,
    rooms: Vec<StoredRoom>,
    usable: bool,
    pub(crate) notify: Box<dyn Fn(Notice) + Send>,
}

impl Store {
    /// For the one network server of `folder`, which listens at `doors` and gets its identity and
    /// its matches back. Without `doors` it is for a server that has no port, and any number of
    /// those can share `folder`.
    ///
    /// A full disk is no error: `notify` hears of it, and writing starts once there is room.
    pub fn open(
        folder: &DataFolder,
        doors: Option<Doors>,
        notify: impl Fn(Notice) + Send + 'static,
    ) -> Result<Self, StoreError> {
        let networked = doors.is_some();
        let mut store = Self {
            folder: folder.clone(),
            holder: if networked { lease::SERVER.into() } else { lease::unique(lease::KEYBOARD) },
            doors: doors.unwrap_or_default(),
            usable: true,
            ..Self::unusable(notify)
        };
        scrub::wait_for_rewrite(folder.path(), || {});
        let to_read = match store.connect(database::BUSY) {
            Ok(()) => None,
            Err(error) if error.may_pass() => {
                let to_read = Database::open_to_read(folder.path())?;
                (store.notify)(Notice::Delayed(error));
                to_read
            }
            Err(error) => return Err(error),
        };
        if !networked {
            return Ok(store);
        }
        match store.database.as_ref().or(to_read.as_ref()) {
            Some(database) => {
                store.server_id = Some(database.server_id()?);
                let is_ours = |holder: &str| store.lease.is_some() && holder == lease::SERVER;
                store.rooms = database.rooms(is_ours)?;
                database.take_notices().into_iter().for_each(&store.notify);
            }
            None => store.server_id = Some(ServerId(rand::random())),
        }
        Ok(store)
    }

    /// Stands in for one that could not be opened. It writes nothing, and `notify` hears at the
    /// end if that has lost anything.
    pub fn unusable(notify: impl Fn(Notice) + Send + 'static) -> Self {
        Self {
            folder: DataFolder::new(""),
            holder: String::new(),
            database: None,
            lease: None,
            server_id: None,
            doors: Doors::new(),
            rooms: Vec::new(),
            usable: false,
            notify: Box::new(notify),
        }
    }

    /// Whether it writes, now or once the disk has room.
    pub fn is_usable(&self) -> bool {
        self.usable
    }

    /// Opens the database for writing, waiting at most `patience` for another program's lock.
    pub(crate) fn connect(&mut self, patience: Duration) -> Result<(), StoreError> {
        let own_lease = self.lease.is_some().then_some(&*self.holder);
        let opened = Database::open_on(
            &self.folder,
            Drive::of(self.folder.path()),
            patience,
            Opener::Server(own_lease),
        );
        if self.lease.is_none() && opened.as_ref().err().is_none_or(StoreError::may_pass) {
            self.lease = Some(Lease::wait_for(self.folder.path(), &self.holder)?);
        }
        let mut database = opened?;
        // Clients already know the identity that was made up while there was no database.
        if let Some(id) = self.server_id {
            database.set_server_id(id)?;
        }

        database.begin_writing();
        database.take_notices().into_iter().for_each(&self.notify);
        self.database = Some(database);
        Ok(())
    }

    /// What it has of `learner`. On a full disk it can still be read.
    pub(crate) fn recall(&self, learner: Learner) -> Recalled {
        let found = match &self.database {
            Some(database) => database.recall(&learner),
            None if !self.usable => Ok(None),
            None => Database::open_to_read(self.folder.path())
                .and_then(|opened| opened.map_or(Ok(None), |database| database.recall(&learner))),
        };
        let found = found.unwrap_or_else(|error| {
            tracing::warn!(%error, "a learner's progress could not be read");
            None
        });
        found.unwrap_or_else(|| Recalled::nothing(learner))
    }

    /// What makes the network server of this folder the same one after a restart.
    pub fn server_id(&self) -> Option<ServerId> {
        self.server_id
    }

    /// Where its server listens.
    pub fn doors(&self) -> Doors {
        self.doors.clone()
    }

    /// The rooms that the server is to bring back, the latest last. One that is no `R` is told of
    /// as damaged.
    pub fn take_rooms<R: TryFrom<StoredRoom>>(&mut self) -> Vec<R> {
        rooms::convert(std::mem::take(&mut self.rooms), &self.notify)
    }
}
