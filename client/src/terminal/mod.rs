//! The process's own terminal: taken for the full screen, and given back after every ending.

#[cfg(any(windows, test))]
mod alt_codes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::{panic, thread};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use futures_util::stream;
use hangmind_app::session::Parting;
use hangmind_app::{Launch, Machine, Phrase, message};
use tokio::sync::mpsc;

use crate::screen::{Client, LEAVE, Stop};
use crate::{Colors, Console};

/// What a signal that a person sends is turned into: the key that quits without asking.
const QUIT: Option<Event> =
    Some(Event::Key(KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::CONTROL)));
/// What a closed window and a system that shuts down are turned into: the end of the events.
const HANG_UP: Option<Event> = None;
/// How many panics of other threads are kept, to be printed at the end.
const KEPT_PANICS: usize = 10;

/// Runs the full-screen client on this process's terminal. Call it once, on the main thread.
///
/// # Errors
///
/// When there is no terminal, or a run that did not start from the menu is refused or loses its
/// server. The terminal has been restored by then.
pub async fn run_terminal(machine: Arc<dyn Machine>, launch: Launch) -> Result<(), Phrase> {
    let (sender, mut receiver) = mpsc::channel(64);
    let _watch = system::watch(sender.clone()).map_err(unusable)?;
    terminal::enable_raw_mode().map_err(unusable)?;
    let panics = catch_panics();
    // A thread of its own, because crossterm's reader spins forever on a closed terminal.
    let mut read = system::reader();
    thread::spawn(move || while sender.blocking_send(read()).is_ok() {});
    let mut events = stream::poll_fn(|context| receiver.poll_recv(context).map(Option::flatten));

    let (columns, rows) = terminal::size().unwrap_or_default();
    let colors = Colors::detect(|name| std::env::var(name).ok());
    let mouse = launch.preferences.mouse;
    let mut client = Client::new(machine, launch, Console { columns, rows, colors });
    let outcome = loop {
        system::take_mouse(mouse);
        let stop = client.show(&mut events, &mut tokio::io::stdout()).await;
        system::take_mouse(false);
        let _ = terminal::disable_raw_mode();
        if let Stop::Ended(outcome) = stop {
            break outcome;
        }
        system::suspend();
        if let Err(error) = terminal::enable_raw_mode() {
            break Err(unusable(error));
        }
        let (columns, rows) = terminal::size().unwrap_or_default();
        client.resize(columns, rows);
    };
    client.close(Parting::HangUp).await;
    for message in panics.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        let _ = writeln!(io::stderr(), "{message}");
    }
    outcome
}

/// A panic on this thread restores the terminal before it is printed. One on another thread is
/// caught there and the game goes on, so its message waits until the screen is given back.
fn catch_panics() -> Arc<Mutex<Vec<String>>> {
    let messages = Arc::new(Mutex::new(Vec::new()));
    let kept = Arc::clone(&messages);
    let screen = thread::current().id();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !terminal::is_raw_mode_enabled().unwrap_or(false) {
            print(info);
        } else if thread::current().id() == screen {
            let _ = io::stdout().write_all(LEAVE.as_bytes()).and_then(|()| io::stdout().flush());
            let _ = terminal::disable_raw_mode();
            print(info);
        } else {
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.push(info.to_string());
            kept.truncate(KEPT_PANICS);
        }
    }));
    messages
}

fn unusable(error: io::Error) -> Phrase {
    message!("system-terminal-cannot-show", error)
}
