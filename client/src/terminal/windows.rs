//! The Windows console.

use std::io;

use crossterm::ExecutableCommand;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture, Event};
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
use tokio::sync::mpsc::Sender;
use tokio_util::task::AbortOnDropHandle;

use super::alt_codes::AltCodes;
use super::{HANG_UP, QUIT};

/// Sends what happens to the process as events, until the handle is dropped.
pub(super) fn watch(events: Sender<Option<Event>>) -> io::Result<AbortOnDropHandle<()>> {
    // Asking is also what turns escape sequences on.
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let mut interrupt = ctrl_c()?;
    let mut stop = ctrl_break()?;
    let mut close = ctrl_close()?;
    Ok(AbortOnDropHandle::new(tokio::spawn(async move {
        let event = tokio::select! {
            _ = interrupt.recv() => QUIT,
            _ = stop.recv() => QUIT,
            _ = close.recv() => HANG_UP,
        };
        let _ = events.send(event).await;
    })))
}

/// What waits for the next event.
pub(super) fn reader() -> impl FnMut() -> Option<Event> {
    let mut codes = AltCodes::default();
    move || crossterm::event::read().ok().map(|event| codes.mend(event))
}

/// The console reports clicks by a mode of its own, whatever escape sequences ask.
pub(super) fn take_mouse(is_wanted: bool) {
    let mut out = io::stdout();
    let _ =
        if is_wanted { out.execute(EnableMouseCapture) } else { out.execute(DisableMouseCapture) };
}

/// Windows has no job control.
pub(super) fn suspend() {}
