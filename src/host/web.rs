//! Players in a browser: the pages, on the game's own port.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};

use hangmind_app::Stream;
use hangmind_protocol::{Refusal, Text, Token};
use hangmind_server::{Caller, Server};
use hangmind_web::{Config, Gate, Host, Pass, Site};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;
use tokio_util::task::LocalPoolHandle;

/// The browsers' side of a server.
pub(crate) struct Web {
    site: Site,
    address: SocketAddr,
}

/// All that a guest's page can reach of the server.
struct Guests {
    server: Server,
    /// Where the server's rooms run.
    rooms: Handle,
}

impl Gate for Guests {
    fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        Ok(Box::new(self.server.admit(address)?))
    }

    fn keeps_place(&self, token: &Token) -> bool {
        self.server.keeps_place(token)
    }

    fn connect(&self, address: SocketAddr) -> Box<dyn Stream> {
        let _rooms = self.rooms.enter();
        Box::new(self.server.connect_guest(address))
    }
}

impl Web {
    /// Has `server` listen to `listener`, which is at `address`, for players of both kinds.
    pub(super) fn start(
        server: &Server,
        listener: TcpListener,
        address: SocketAddr,
        aliases: Vec<Text>,
    ) -> Self {
        let welcome = server.welcome();
        let site = Site::new(Config {
            gate: Arc::new(Guests { server: server.clone(), rooms: Handle::current() }),
            addresses: welcome.addresses.clone(),
            machine: welcome.name.clone(),
            aliases,
        });
        // From the first browser on, drawing has a thread of its own, so that no room waits for it.
        let thread = Arc::new(LazyLock::new(|| LocalPoolHandle::new(1)));
        let pages = site.clone();
        server.listen_with_browsers(
            listener,
            move |Caller { socket, address, admission, .. }| {
                let (Ok(socket), pages, alive) = (socket.into_std(), pages.clone(), thread.clone())
                else {
                    return;
                };
                thread.spawn_pinned(move || async move {
                    // The thread ends with its last handle, and the listener's goes first.
                    let _alive = alive;
                    let Ok(socket) = TcpStream::from_std(socket) else { return };
                    pages.serve(socket, address, admission.map(|it| Box::new(it) as Pass)).await;
                });
            },
        );
        Self { site, address }
    }

    /// Opens the host's page, and gives its link.
    pub(crate) fn open_host_page(&self, host: Host) -> String {
        self.site.open_host_page(host);
        self.host_link(self.site.host_key())
    }

    /// A link to it that works once, and so is of no use in a browser's history.
    pub(crate) fn single_use_link(&self) -> String {
        self.host_link(&self.site.host_ticket())
    }

    fn host_link(&self, key: &str) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}/host?key={key}")
    }

    pub(super) async fn stop(self) {
        self.site.stop().await;
    }
}
