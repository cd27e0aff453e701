//! A server that is open to the network, with its store.

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;

use hangmind_client::{Lang, Phrase, tr};
use hangmind_protocol::limits::DEFAULT_PORT;
use hangmind_protocol::{Name, RoomCode, Settings};
use hangmind_server::store::{Kept, Store, StoreError};
use hangmind_server::{Config, Limits, Server};

use crate::cli::Listen;
use crate::native::store_trouble;
use crate::network;

/// This file is in the data folder from a server's start to its clean stop.
const RUNNING: &str = "running";

/// How this run hosts.
#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) listen: Listen,
    pub(crate) limits: Limits,
    /// `None` keeps nothing on disk.
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) discovery: bool,
}

pub(crate) struct Hosting {
    pub(crate) server: Server,
    pub(crate) address: SocketAddr,
    /// The match that the host was in when the last server here was killed.
    pub(crate) interrupted: Option<Interrupted>,
    running: Option<PathBuf>,
}

pub(crate) struct Interrupted {
    pub(crate) room: RoomCode,
    pub(crate) names: Vec<Name>,
    pub(crate) settings: Settings,
}

impl Hosting {
    /// Starts the server, inside a tokio runtime. Trouble with the store goes to `warn`, and the
    /// game goes on without it.
    pub(crate) fn start(
        options: &Options,
        warn: impl Fn(Phrase) + Clone + Send + 'static,
    ) -> Result<Self, Phrase> {
        // The usual limit of 1,024 files is far below the server's own.
        let _ = rlimit::increase_nofile_limit(u64::from(options.limits.connections) * 2);
        let (listener, address) =
            network::listen("--bind", options.listen.bind.as_ref(), DEFAULT_PORT)?;
        let store = open_store(options, warn)?;
        let running = options
            .data_dir
            .as_ref()
            .filter(|_| store.is_some())
            .map(|folder| folder.join(RUNNING));
        let killed = running.as_ref().is_some_and(|file| fs::File::create_new(file).is_err());
        let kept = store.iter().filter(|_| killed).flat_map(Store::kept);
        let interrupted = kept.rev().find_map(Interrupted::of);
        let config = Config {
            name: whoami::fallible::hostname().unwrap_or_default().into(),
            addresses: network::ways_to(address),
            ssh_port: None,
            limits: options.limits,
            seed: None,
        };
        let server = Server::start(config, store);
        server.listen(listener);
        Ok(Self { server, address, interrupted, running })
    }

    /// What others can type, the likeliest first.
    pub(crate) fn invitations(&self, lang: Lang) -> Vec<String> {
        let addresses = self.server.welcome().addresses.iter();
        addresses
            .map(|address| {
                tr!(
                    lang,
                    "To join: hangmind join {address}",
                    "Pour jouer : hangmind join {address}"
                )
            })
            .collect()
    }

    pub(crate) async fn stop(self) {
        if let Some(file) = self.running {
            let _ = fs::remove_file(file);
        }
        self.server.stop().await;
    }
}

impl Interrupted {
    fn of(kept: &Kept) -> Option<Self> {
        let names = kept.host_names().filter(|_| !kept.game.is_over())?.to_vec();
        Some(Self { room: kept.hosted()?, names, settings: *kept.game.settings() })
    }
}

fn open_store(
    options: &Options,
    warn: impl Fn(Phrase) + Clone + Send + 'static,
) -> Result<Option<Store>, Phrase> {
    let Some(folder) = options.data_dir.clone() else { return Ok(None) };
    let (later, named) = (warn.clone(), folder.clone());
    match Store::for_server(&folder, move |error| later(store_trouble(&named, &error))) {
        Ok(store) => Ok(Some(store)),
        Err(error @ StoreError::InUse) => Err(store_trouble(&folder, &error)),
        Err(error) => {
            warn(store_trouble(&folder, &error));
            Ok(None)
        }
    }
}
