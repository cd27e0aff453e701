//! What differs from one operating system to the next.

use std::io::{IsTerminal, stdin};

use hangmind_app::{Lang, Phrase, message, t};
use hangmind_protocol::Name;
use tokio::runtime::{Builder, Runtime};

use crate::outcome::{self, refused};

pub(crate) fn runtime(builder: &mut Builder) -> Result<Runtime, Phrase> {
    builder.enable_all().build().map_err(|error| message!("system-start-failed", error))
}

/// The language.
pub(crate) fn lang() -> Lang {
    Lang::of_locale(&locale("LC_MESSAGES"))
}

/// The locale that says how numbers are written.
pub(crate) fn number_locale() -> String {
    locale("LC_NUMERIC")
}

/// The variables come first on every system, in the order that POSIX gives them.
fn locale(category: &str) -> String {
    let mut variables = ["LC_ALL", category, "LANG"].into_iter().flat_map(std::env::var);
    let locale = variables.find(|locale| !locale.is_empty());
    locale.or_else(sys_locale::get_locale).unwrap_or_default()
}

/// Only Windows has such a setting.
#[cfg(unix)]
pub(crate) fn list_separator() -> Option<String> {
    None
}

/// The one in the Region settings, by which Excel splits a CSV file. `LC_ALL` overrides it.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
pub(crate) fn list_separator() -> Option<String> {
    use windows_sys::Win32::Globalization::{GetLocaleInfoEx, LOCALE_SLIST};

    if std::env::var_os("LC_ALL").is_some_and(|locale| !locale.is_empty()) {
        return None;
    }
    let mut text = [0; 4];
    // SAFETY: a null name is the user's locale, and it writes no more than it is told there is room for.
    let written = unsafe { GetLocaleInfoEx(std::ptr::null(), LOCALE_SLIST, text.as_mut_ptr(), 4) };
    // The count includes a final zero.
    let length = usize::try_from(written - 1).ok()?;
    String::from_utf16(text.get(..length)?).ok()
}

/// What someone is called who has given no name. A script gets its account's, with a capital. A
/// person's may be `root`, or the school's.
pub(crate) fn stand_in_name(lang: Lang) -> Result<Name, Phrase> {
    let is_script = !std::io::stdin().is_terminal();
    let account = whoami::fallible::username().ok().filter(|_| is_script).unwrap_or_default();
    let mut letters = account.chars();
    let name: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    name.parse().or_else(|_| t!(lang, "system-player").parse()).map_err(refused)
}

/// Who asks the program to stop.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stop {
    /// A person, with Ctrl-C.
    Interrupt,
    System,
}

/// Completes on Ctrl-C or SIGTERM. They are caught from this call on, not from the first poll.
#[cfg(unix)]
pub(crate) fn stop_signal() -> impl Future<Output = Stop> {
    use tokio::signal::unix::{SignalKind, signal};
    let signals = signal(SignalKind::interrupt()).ok().zip(signal(SignalKind::terminate()).ok());
    async {
        let Some((mut interrupt, mut terminate)) = signals else {
            return std::future::pending().await;
        };
        tokio::select! {
            _ = interrupt.recv() => Stop::Interrupt,
            _ = terminate.recv() => Stop::System,
        }
    }
}

/// Completes on Ctrl-C, or when the window is closed.
#[cfg(windows)]
pub(crate) fn stop_signal() -> impl Future<Output = Stop> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let signals = ctrl_c().ok().zip(ctrl_close().ok());
    async {
        let Some((mut interrupt, mut close)) = signals else { return std::future::pending().await };
        tokio::select! {
            _ = interrupt.recv() => Stop::Interrupt,
            _ = close.recv() => Stop::System,
        }
    }
}

/// Shows or hides what is typed, in line mode.
#[cfg(unix)]
pub(crate) fn set_echo(on: bool) {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    if let Ok(mut modes) = tcgetattr(std::io::stdin()) {
        modes.local_modes.set(LocalModes::ECHO, on);
        let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &modes);
    }
}

/// Shows or hides what is typed, in line mode.
#[cfg(windows)]
pub(crate) fn set_echo(on: bool) {
    use crossterm_winapi::{ConsoleMode, Handle};
    const ECHO_INPUT: u32 = 0x4;
    if let Ok(console) = Handle::current_in_handle().map(ConsoleMode::from)
        && let Ok(mode) = console.mode()
    {
        let _ = console.set_mode(if on { mode | ECHO_INPUT } else { mode & !ECHO_INPUT });
    }
}

/// Whether the terminal understands the escape sequences of the full screen.
pub(crate) fn can_draw() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// A window that a double click opened closes with the program. Unless this is told that all went
/// well, it keeps the window open until the error or the panic in it has been read.
pub(crate) struct Window {
    lang: Lang,
    pub(crate) has_error: bool,
}

impl Window {
    pub(crate) fn new(lang: Lang) -> Self {
        Self { lang, has_error: true }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if self.has_error && stdin().is_terminal() && has_own_window() {
            outcome::note(t!(self.lang, "system-enter-closes"));
            let _ = stdin().read_line(&mut String::new());
        }
    }
}

#[cfg(unix)]
fn has_own_window() -> bool {
    false
}

/// No shell shares the console.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
fn has_own_window() -> bool {
    let mut processes = [0; 2];
    // SAFETY: it writes no more ids than it is told there is room for.
    unsafe {
        windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1
    }
}
