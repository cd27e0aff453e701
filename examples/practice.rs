//! Times the answers of a class that practises, over loopback and with the store.
//!
//! `practice PROGRAM` has that `hangmind` host a practice in a scratch folder. All the pupils
//! answer at the same instant, over and over. It exits with 1 if the target is missed.

#[expect(dead_code, reason = "only its client is needed")]
mod table;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use hangmind_protocol::{
    Cue, Move, Part, Question, Request, RoomCode, SeatId, ServerMessage, SittingView, Token,
    Visitor,
};
use tokio::time::{Instant, sleep_until};

use crate::table::{Client, Result, percentiles};

const PUPILS: usize = 30;
const ANSWERS: u32 = 100;
const PACE: Duration = Duration::from_millis(200);
const TARGET_MS: f64 = 50.0;
const WORDS: &str = "because friend island February rhythm enough people beautiful library answer \
    knight Wednesday thought different separate believe calendar special surprise weight";

/// The teacher's program, which ends with this.
struct Host(Child);

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Host {
    /// Also gives the port and the code of its room.
    fn start(program: &str, folder: &Path) -> Result<(Self, u16, RoomCode)> {
        let words = folder.join("words.txt");
        std::fs::write(&words, WORDS.replace(' ', "\n"))?;
        let mut command = Command::new(program);
        command.args("host --class 5B --practice --bind 127.0.0.1:0 --lang en".split(' '));
        command.arg("--words").arg(words).arg("--data-dir").arg(folder);
        command.env("HANGMIND_NO_DISCOVERY", "1").stdin(Stdio::null()).stdout(Stdio::piped());
        let mut host = Self(command.spawn()?);

        let mut lines = BufReader::new(host.0.stdout.take().ok_or("no pipe")?).lines();
        let way_in = lines.find_map(|line| {
            Some(line.ok()?.strip_prefix("To join: hangmind join 127.0.0.1:")?.to_owned())
        });
        let way_in = way_in.ok_or("it opened no room")?;
        let (port, code) = way_in.split_once(" --room ").ok_or("no code")?;
        // It goes on printing the class's progress.
        std::thread::spawn(|| lines.count());
        Ok((host, port.parse()?, code.parse()?))
    }
}

/// Reads up to the next view of a sitting that is `wanted`.
async fn hear(client: &mut Client, wanted: impl Fn(&SittingView) -> bool) -> Result<SittingView> {
    loop {
        client.read_frame().await?;
        if let ServerMessage::View(view) = client.message()?
            && let Some(Part::Learner(sitting)) = view.you.practice.map(|practice| practice.part)
            && wanted(&sitting)
        {
            return Ok(sitting);
        }
    }
}

fn is_asking(sitting: &SittingView) -> bool {
    matches!(sitting, SittingView::Asking(_))
}

/// One word in four is typed wrong.
fn answer_to(question: &Question) -> String {
    match (&question.cue, &question.last) {
        (Cue::Look(word), _) if rand::random_ratio(3, 4) => word.to_string(),
        (Cue::Copy, Some(last)) => last.word.to_string(),
        _ => "wrong".into(),
    }
}

/// Returns how long each answer took to bring its verdict.
async fn practise(
    number: usize,
    port: u16,
    room: RoomCode,
    start: Instant,
) -> Result<Vec<Duration>> {
    let names = vec![format!("Pupil {number}")];
    let visitor = Box::new(Visitor { token: Token(rand::random()), names, spectator: false });
    let mut client = Client::connect(port).await?;
    client.ask(Request::Join { visitor, room, password: None }).await?;
    let mut sitting = hear(&mut client, is_asking).await?;
    let mut times = Vec::new();
    while times.len() < ANSWERS as usize {
        let SittingView::Asking(question) = &sitting else {
            client.ask(Request::Practise { anyway: true }).await?;
            sitting = hear(&mut client, is_asking).await?;
            continue;
        };
        let turn = question.turn;
        let play = Move::Guess(answer_to(question));
        sleep_until(start + PACE * times.len() as u32).await;
        let sent = Instant::now();
        client.ask(Request::Play { seat: SeatId(0), turn, play }).await?;
        let is_next = |it: &SittingView| !matches!(it, SittingView::Asking(it) if it.turn == turn);
        sitting = hear(&mut client, is_next).await?;
        times.push(sent.elapsed());
        client.keep_alive(Instant::now()).await?;
    }
    Ok(times)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let program = std::env::args().nth(1).ok_or("usage: practice PROGRAM")?;
    let folder = tempfile::tempdir()?;
    let (_host, port, room) = Host::start(&program, folder.path())?;
    let start = Instant::now() + Duration::from_secs(1);
    let pupils = (1..=PUPILS).map(|number| tokio::spawn(practise(number, port, room, start)));
    let mut times = Vec::new();
    for pupil in Vec::from_iter(pupils) {
        times.extend(pupil.await??);
    }
    let count = times.len();
    let [p50, p99] = percentiles(times);
    println!("{count} answers of {PUPILS} pupils: median {p50:.1} ms, p99 {p99:.1} ms");
    Ok(if p99 <= TARGET_MS { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
