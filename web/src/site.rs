//! The handle through which the program feeds and stops its pages.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hangmind_app::Stream;
use hangmind_protocol::Refusal;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::http::{self, Connection, Context};
use crate::visit::Visits;
use crate::{Config, Host, Pass};

/// The most that a request's headers take, and that waits for a slow reader.
const BUFFER: usize = 16 << 10;
/// How long a connection may neither send a request nor take any of a stream.
const IDLE: Duration = Duration::from_secs(30);
/// The same for one that no limit counts, and which is only told why.
const UNCOUNTED: Duration = Duration::from_secs(1);
/// How long a stopping server waits for its last words to go out.
const FAREWELL: Duration = Duration::from_secs(1);

/// The pages of one server. Clones are handles to the same ones.
#[derive(Clone)]
pub struct Site {
    context: Arc<Context>,
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Site {
    /// Until [`Site::open_host_page`], nobody can be the host.
    pub fn new(config: Config) -> Self {
        let stopping = CancellationToken::new();
        let visits = Visits::new(config.gate.clone(), stopping.clone());
        let context = Arc::new(Context::new(config, visits));
        Self { context, stopping, connections: TaskTracker::new() }
    }

    /// Starts the host's visit, on the current runtime. A second call does nothing.
    pub fn open_host_page(&self, host: Host) {
        self.context.host.get_or_init(|| (self.context.visits.host(&host), host));
    }

    /// What opens the host's page, as `/host?key=KEY`, for as long as this server runs.
    pub fn host_key(&self) -> &str {
        self.context.keys.key()
    }

    /// A key that opens it only once.
    pub fn host_ticket(&self) -> String {
        self.context.keys.new_ticket()
    }

    /// Serves one connection to its end. The visits that it opens run on the same runtime.
    pub async fn serve(self, stream: impl Stream, from: SocketAddr, pass: Result<Pass, Refusal>) {
        let _counted = self.connections.token();
        let refusal = pass.as_ref().err().cloned();
        let progress = Arc::new(Notify::new());
        let patience = if pass.is_ok() { IDLE } else { UNCOUNTED };
        let connection = Arc::new(Connection { from, refusal, progress: progress.clone() });
        let service = service_fn(|request| {
            // Boxed, so that a connection that only streams stays small.
            let reply = Box::pin(http::answer(self.context.clone(), connection.clone(), request));
            async { Ok::<_, Infallible>(reply.await) }
        });
        let mut http = http1::Builder::new();
        http.max_buf_size(BUFFER).keep_alive(pass.is_ok()).auto_date_header(false);
        let mut talk = pin!(http.serve_connection(TokioIo::new(stream), service));
        let mut stopped = false;
        loop {
            tokio::select! {
                _ = &mut talk => return,
                moved = timeout(patience, progress.notified()) => if moved.is_err() { return },
                () = self.stopping.cancelled(), if !stopped => {
                    stopped = true;
                    talk.as_mut().graceful_shutdown();
                }
            }
        }
    }

    /// Lets every page show that the server, which is stopped first, has gone.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.connections.close();
        let _ = timeout(FAREWELL, self.connections.wait()).await;
    }
}
