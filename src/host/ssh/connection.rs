//! One socket, from the server's limits to the last packet.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hangmind_app::{message, text};
use hangmind_protocol::limits::HEARTBEAT;
use russh::keys::{PrivateKey, ssh_encoding};
use russh::server::{Config, Handle, start_stream};
use russh::{Disconnect, SshId};
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tracing::debug;

use super::handler::{self, Handler};
use super::play;
use super::shared::Shared;

const IDENTITY: &str = "SSH-2.0-hangmind";
/// Enough to read the question about a new host key, and to type a passphrase.
const LOGIN_TIME: Duration = Duration::from_secs(120);
/// How long keepalives may go unanswered. Longer than for hangmind's own client, since ssh does
/// not reconnect by itself.
const SILENCE: Duration = Duration::from_secs(30);
/// How long a client has to read its last packets and hang up.
const LINGER: Duration = Duration::from_secs(2);

pub(super) fn config(host_key: PrivateKey) -> Config {
    Config {
        server_id: SshId::Standard(IDENTITY.into()),
        keys: vec![host_key],
        methods: handler::methods(),
        // There is no password to guess.
        auth_rejection_time: Duration::ZERO,
        // russh would send keepalives during the login too, and OpenSSH gives up on one that comes
        // while a passphrase is typed. So `converse` keeps the time.
        keepalive_interval: None,
        inactivity_timeout: None,
        ..Config::default()
    }
}

pub(super) async fn serve(shared: Arc<Shared>, socket: TcpStream, peer: SocketAddr) {
    let _ = socket.set_nodelay(true);
    match shared.server.admit(peer.ip()) {
        Ok(_admission) => converse(shared, socket, peer).await,
        Err(refusal) => {
            debug!(%peer, why = refusal.code(), "ssh connection refused");
            let _ = timeout(LINGER, turn_away(socket, &text::refusal(shared.lang, &refusal))).await;
        }
    }
}

/// When the connection breaks, the client is dropped without leaving, so its seat is kept.
async fn converse(
    shared: Arc<Shared>,
    socket: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: SocketAddr,
) {
    let (announce, arrival) = oneshot::channel();
    let protocol = async {
        let (_, session) =
            start_stream(shared.config.clone(), socket, Handler::new(announce)).await?;
        session.await.inspect_err(|error| report_bad_name(&shared, error, peer))
    };
    let visit = async {
        let login = shared.stopping.run_until_cancelled(timeout(LOGIN_TIME, arrival));
        let Some(Ok(Ok(arrival))) = login.await else { return };
        let client = arrival.client.clone();
        tokio::select! {
            () = play::run(shared.clone(), arrival, peer) => sleep(LINGER).await,
            () = falls_silent(client) => {}
        }
    };
    tokio::select! {
        ended = Box::pin(protocol) => debug!(%peer, ?ended, "ssh connection ended"),
        () = Box::pin(visit) => debug!(%peer, "ssh connection cut"),
    }
}

/// russh ends a login whose user name is not UTF-8 before we hear of it, and with no word to the guest.
fn report_bad_name(shared: &Shared, error: &russh::Error, peer: SocketAddr) {
    if matches!(error, russh::Error::SshEncoding(ssh_encoding::Error::CharacterEncoding))
        && let Some(warn) = shared.on_bad_name.lock().take()
    {
        let ip = peer.ip().to_canonical();
        warn(message!("ssh-bad-name", ip));
    }
}

/// A keepalive is any request that must be answered. This one cancels what was never asked for.
async fn falls_silent(client: Handle) {
    while timeout(SILENCE, client.cancel_forward_tcpip(String::new(), 0)).await.is_ok() {
        sleep(HEARTBEAT).await;
    }
}

/// Says why before any key exchange, which a full server has no time for (RFC 4253, 6 and 11.1).
async fn turn_away(mut socket: TcpStream, why: &str) -> io::Result<()> {
    const DISCONNECT: u8 = 1;
    let number = |n: usize| (n as u32).to_be_bytes();
    let reason = number(Disconnect::TooManyConnections as usize);
    let message =
        [&[DISCONNECT][..], &reason, &number(why.len()), why.as_bytes(), &number(0)].concat();
    // At least four bytes, and up to a multiple of eight with the five that come first.
    let padding = vec![0; 4 + (8 - (message.len() + 9) % 8) % 8];
    let length = number(1 + message.len() + padding.len());
    let parts = [IDENTITY.as_bytes(), b"\r\n", &length, &[padding.len() as u8], &message, &padding];
    socket.write_all(&parts.concat()).await?;
    // Closing with unread bytes would reset the connection, and the message with it.
    io::copy(&mut socket, &mut io::sink()).await.map(drop)
}

#[cfg(test)]
mod tests {
    use hangmind_app::Lang;
    use hangmind_server::Server;
    use tokio::time::Instant;

    use super::*;
    use crate::host::ssh::Ssh;
    use crate::net;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_never_logs_in_is_cut_off() {
        let (listener, address) = net::listen("", Some(&"127.0.0.1".into()), 0).unwrap();
        let server = Server::start(hangmind_server::Config::default(), None);
        let ssh = Ssh::start(listener, server, None, Lang::English, drop);
        for says in ["", "SSH-2.0-idler\r\n"] {
            let (near, mut far) = io::duplex(1 << 16);
            let started = Instant::now();
            far.write_all(says.as_bytes()).await.unwrap();
            converse(ssh.shared.clone(), near, address).await;
            assert_eq!(started.elapsed().as_secs(), LOGIN_TIME.as_secs(), "{says:?}");
        }
    }
}
