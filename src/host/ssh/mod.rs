//! Players with nothing installed: the client runs here, and they see it through ssh.
//!
//! | Module | Job |
//! |---|---|
//! | `connection` | one socket: the limits, the time to log in, and silence |
//! | `handler` | what the ssh client may ask for, which is the game and nothing else |
//! | `play` | the client, over a channel |
//! | `guest` | the machine that this client gets |
//! | `keyboard`, `dumb` | a terminal's bytes, as keys or as lines |
//! | `shared` | what every guest shares |
//! | `secrets` | the host key, and what guests' tokens are derived from |

mod connection;
mod dumb;
mod guest;
mod handler;
mod keyboard;
mod play;
mod secrets;
mod shared;

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use hangmind_app::{Lang, Phrase};
use hangmind_server::Server;
use hangmind_store::DataFolder;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{LocalPoolHandle, TaskTracker};

use self::secrets::Secrets;
use self::shared::Shared;

/// Out of file descriptors, `accept` fails at once and for ever. This keeps it from spinning.
const AFTER_FAILURE: Duration = Duration::from_millis(250);
/// How long a stopping server waits for its guests to get their terminals back.
const FAREWELL: Duration = Duration::from_secs(1);

/// The ssh side of a server.
pub(crate) struct Ssh {
    shared: Arc<Shared>,
    /// Key exchanges and drawing have a thread of their own, so that no room waits for them.
    _thread: LocalPoolHandle,
}

impl Ssh {
    /// Lets in whoever connects to `listener`. With no `data_dir`, the host key lasts for this run.
    pub(crate) fn start(
        listener: TcpListener,
        server: Server,
        data_dir: Option<&DataFolder>,
        lang: Lang,
        warn: impl Fn(Phrase) + Send + 'static,
    ) -> Self {
        let kept = data_dir.and_then(|folder| Secrets::kept_in(folder).map_err(&warn).ok());
        let Secrets { host_key, secret } = kept.unwrap_or_else(Secrets::fresh);
        let shared = Arc::new(Shared {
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
            shared.stopping.clone().run_until_cancelled_owned(accept(shared.clone(), listener));
        let thread = LocalPoolHandle::new(1);
        let accept = shared.connections.track_future(accept);
        thread.spawn_pinned(|| accept);
        Self { shared, _thread: thread }
    }

    /// Tells every guest, and closes the port.
    pub(crate) async fn stop(self) {
        self.shared.stopping.cancel();
        self.shared.connections.close();
        let _ = timeout(FAREWELL, self.shared.connections.wait()).await;
    }
}

async fn accept(shared: Arc<Shared>, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => {
                shared.connections.spawn(connection::serve(shared.clone(), socket, peer));
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept an ssh connection");
                sleep(AFTER_FAILURE).await;
            }
        }
    }
}
