//! Players with nothing installed: the client runs here, and they see it through ssh.
//!
//! | Module | Job |
//! |---|---|
//! | `connection` | one socket: the limits, the time to log in, and silence |
//! | `doorman` | what the ssh client may ask for, which is the game and nothing else |
//! | `play` | the client, over a channel |
//! | `guest` | the machine that this client gets |
//! | `keyboard`, `dumb` | a terminal's bytes, as keys or as lines |
//! | `secrets` | the host key, and what guests' tokens are derived from |

mod connection;
mod doorman;
mod dumb;
mod guest;
mod keyboard;
mod play;
mod secrets;

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hangmind_client::{Lang, Phrase};
use hangmind_server::Server;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{LocalPoolHandle, TaskTracker};

use self::secrets::Secrets;

/// Out of file descriptors, `accept` fails at once and for ever. This keeps it from spinning.
const AFTER_FAILURE: Duration = Duration::from_millis(250);
/// How long a stopping server waits for its guests to get their terminals back.
const FAREWELL: Duration = Duration::from_secs(1);

/// The ssh side of a server.
pub(crate) struct Ssh {
    house: Arc<House>,
    /// Key exchanges and drawing have a thread of their own, so that no room waits for them.
    _thread: LocalPoolHandle,
}

type Warn = Box<dyn FnOnce(Phrase) + Send>;

/// What every guest shares.
struct House {
    server: Server,
    /// Where the server's rooms run.
    rooms: Handle,
    config: Arc<russh::server::Config>,
    /// What tokens are derived from.
    secret: Vec<u8>,
    /// For a guest who names no language.
    lang: Lang,
    /// Tells the host of the first guest whose name could not be read.
    on_bad_name: Mutex<Option<Warn>>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Ssh {
    /// Lets in whoever connects to `listener`. With no `data_dir`, the host key lasts for this run.
    pub(crate) fn start(
        listener: TcpListener,
        server: Server,
        data_dir: Option<&Path>,
        lang: Lang,
        warn: impl Fn(Phrase) + Send + 'static,
    ) -> Self {
        let kept = data_dir.and_then(|folder| Secrets::kept_in(folder).map_err(&warn).ok());
        let Secrets { host_key, secret } = kept.unwrap_or_else(Secrets::fresh);
        let house = Arc::new(House {
            server,
            rooms: Handle::current(),
            config: Arc::new(connection::config(host_key)),
            secret,
            lang,
            on_bad_name: Mutex::new(Some(Box::new(warn))),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        });
        let accept =
            house.stopping.clone().run_until_cancelled_owned(accept(house.clone(), listener));
        let (thread, accept) = (LocalPoolHandle::new(1), house.connections.track_future(accept));
        thread.spawn_pinned(|| accept);
        Self { house, _thread: thread }
    }

    /// Tells every guest, and closes the port.
    pub(crate) async fn stop(self) {
        self.house.stopping.cancel();
        self.house.connections.close();
        let _ = timeout(FAREWELL, self.house.connections.wait()).await;
    }
}

async fn accept(house: Arc<House>, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                house.connections.spawn(connection::serve(house.clone(), socket, peer));
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept an ssh connection");
                sleep(AFTER_FAILURE).await;
            }
        }
    }
}
