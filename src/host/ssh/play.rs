//! The client, over a channel: the full screen on a terminal that can show it, or else line mode.

use std::net::SocketAddr;
use std::sync::Arc;

use crossterm::event::Event;
use futures_util::{StreamExt, stream};
use hangmind_app::{
    Door, Entrance, Lang, Launch, Phrase, Place, Preferences, RoomList, Start, message, t,
};
use hangmind_client::{Colors, Console, Typist, read_lines, run_lines, run_screen};
use hangmind_protocol::{Hidden, Name, Refusal, Text};
use tokio::io::{AsyncWrite, DuplexStream};
use tokio::sync::watch;

use super::guest::Guest;
use super::handler::{Arrival, Caller};
use super::shared::Shared;
use super::{dumb, keyboard};
use crate::outcome::refused;

/// ssh's number for the standard error stream.
const STDERR: u32 = 1;

/// Plays, then ends the session as the program would end: a sentence on failure, and a status.
pub(super) async fn run(shared: Arc<Shared>, arrival: Arrival, peer: SocketAddr) {
    let Arrival { caller, window, input, channel, gone, .. } = arrival;
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(|name| caller.variable(name));
    let lang = locale.map_or(shared.lang, Lang::of_locale);
    let line_end = if window.is_some() { "\r\n" } else { "\n" };
    let guest = Arc::new(Guest::new(shared.clone(), peer, caller.key.as_ref()));
    let output = Box::pin(channel.make_writer());
    let game = async {
        let rooms = guest.rooms().await.unwrap_or_default();
        let is_dumb = caller.variable("TERM") == Some("dumb");
        let launch = caller.launch(lang, &rooms, window.is_some() && !is_dumb)?;
        match window {
            Some(_) if is_dumb => dumb::run(guest, launch, input, output).await,
            Some(window) => {
                let colors = Colors::detect(|name| caller.variables.get(name).cloned());
                screen(&shared, guest, launch, colors, window, input, output).await
            }
            None => run_lines(guest, launch, read_lines(input), output, Typist::Piped).await,
        }
    };
    let Some(outcome) = gone.run_until_cancelled(game).await else { return };
    if let Err(why) = &outcome {
        let _ = channel.extended_data_bytes(STDERR, format!("{}{line_end}", why.get(lang))).await;
    }
    let _ = channel.exit_status(outcome.is_err().into()).await;
    let _ = channel.eof().await;
    let _ = channel.close().await;
}

async fn screen(
    shared: &Shared,
    guest: Arc<Guest>,
    launch: Launch,
    colors: Colors,
    mut window: watch::Receiver<(u16, u16)>,
    input: DuplexStream,
    output: impl AsyncWrite + Send + Unpin,
) -> Result<(), Phrase> {
    let (columns, rows) = *window.borrow_and_update();
    let events = stream::unfold((keyboard::keys(input), window), |(mut keys, mut window)| async {
        let event = tokio::select! {
            key = keys.next() => key?,
            Ok(()) = window.changed() => {
                let (columns, rows) = *window.borrow_and_update();
                Event::Resize(columns, rows)
            }
            // The server tells those in a room, but not those in a menu or at a podium.
            () = shared.stopping.cancelled() => return None,
        };
        Some((event, (keys, window)))
    });
    run_screen(guest, launch, Console { columns, rows, colors }, events.boxed(), output).await?;
    if shared.stopping.is_cancelled() { Err(refused(Refusal::ServerStopping)) } else { Ok(()) }
}

impl Caller {
    fn variable(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn launch(&self, lang: Lang, list: &RoomList, screen: bool) -> Result<Launch, Phrase> {
        let room = self.variable("HANGMIND_ROOM").map(str::parse).transpose().map_err(refused)?;
        let password = self.variable("HANGMIND_PASSWORD").map(Hidden::new);
        let launch = |name, start, notice: Option<Phrase>| Launch {
            start,
            lang,
            name,
            preferences: Preferences::default(),
            notices: Vec::from_iter(notice),
        };
        let name: Name = match self.user.parse() {
            Ok(name) => name,
            // The list of rooms has a field for the name.
            Err(refusal) if screen => {
                let name = shortened(&self.user, lang)?;
                let start = Start::Browse { names: Vec::new(), spectator: false, password };
                return Ok(launch(name, start, Some(refused(refusal))));
            }
            Err(refusal) => return Err(refused(refusal)),
        };
        let RoomList { rooms, lesson } = list;
        if screen && rooms.is_empty() && !lesson {
            return Ok(launch(name, Start::Menu, None));
        }
        let open = rooms.iter().filter(|room| room.open).count();
        let must_choose = room.is_none() && (*lesson || (rooms.len() > 1 && open != 1));
        let locked = password.is_none() && rooms.iter().any(|room| room.password);
        let notice = (!screen && (must_choose || locked)).then(|| message!("ssh-how-to-name-room"));
        let door = Door::Join { room, password };
        let names = vec![name.clone()];
        let entrance = Entrance { place: Place::Here, door, names, spectator: false };
        Ok(launch(name, Start::Enter(entrance), notice))
    }
}

/// As much of `user` as makes a name.
fn shortened(user: &str, lang: Lang) -> Result<Name, Phrase> {
    let mut text = Text::new(user).to_string();
    while text.pop().is_some() {
        if let Ok(name) = text.parse() {
            return Ok(name);
        }
    }
    t!(lang, "ssh-guest").parse().map_err(refused)
}
