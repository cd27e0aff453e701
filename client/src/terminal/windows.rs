//! The Windows console.

use std::io;

use crossterm::event::Event;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
use tokio::sync::mpsc::Sender;
use tokio_util::task::AbortOnDropHandle;

use super::QUIT;

/// Sends what happens to the process as events, until the handle is dropped.
pub(super) fn watch(events: Sender<Event>) -> io::Result<AbortOnDropHandle<()>> {
    // Asking is also what turns escape sequences on.
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let (mut interrupt, mut stop, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(AbortOnDropHandle::new(tokio::spawn(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = stop.recv() => {}
            _ = close.recv() => {}
        }
        let _ = events.send(QUIT).await;
    })))
}

/// Windows has no job control.
pub(super) fn suspend() {}
