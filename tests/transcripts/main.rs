//! Every word of line mode and of the command line, in each language, as the screens have their
//! snapshots. `INSTA_UPDATE=always` accepts a change; read the diff.

mod terminal;

use std::process::Command;

use hangmind_app::{Door, Lang, text};
use hangmind_protocol::{
    Games, Hints, Keyword, Mode, NewRoom, OwnWord, Refusal, Scoring, Secrets, Settings, WordRules,
    WordSource, hangman, mastermind,
};
use hangmind_server::{Config, Server};

use crate::terminal::{Terminal, Who, play_out};

fn server() -> Server {
    let addresses = vec!["192.168.1.20".into()];
    Server::start(Config { seed: Some(1), addresses, ..Config::default() }, None)
}

fn room(mode: Mode, secrets: Secrets, size: Option<u8>) -> Door {
    let settings = Settings {
        rounds: Some(2),
        mode: Some(mode),
        secrets,
        hints: Hints::On,
        scoring: Scoring::Classic,
        turn_seconds: if size.is_some() { 0 } else { 60 },
        words: WordRules { clues: true, ..Default::default() },
        hangman: hangman::Rules { misses: 3, ..Default::default() },
        mastermind: mastermind::Rules { attempts: 2, ..Default::default() },
        ..Settings::new(Games::Mixed)
    };
    let words = vec![OwnWord { spelling: "île".into(), clue: Some("In the sea".into()) }];
    let words = WordSource::Own {
        name: "week.txt".into(),
        language: "en".into(),
        words,
        answers: Vec::new(),
    };
    Door::Create(Box::new(NewRoom { size, ..NewRoom::new(settings, words) }))
}

fn check(name: &str, lang: Lang, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(format!("{name}.{}", lang.keyword()), text));
}

#[tokio::test(start_paused = true)]
async fn two_people_on_one_keyboard() {
    for (&lang, &mode) in Lang::ALL.iter().flat_map(|l| Mode::ALL.iter().map(move |m| (l, m))) {
        for (who, name) in [(Who::Person, "keyboard"), (Who::Script, "script")] {
            let mut transcript = String::new();
            for &secrets in Secrets::ALL {
                let door = room(mode, secrets, Some(2));
                let mut both = Terminal::open(&server(), lang, who, "Fox,Owl", door).await;
                both.type_lines("/board|/hint|7").await;
                play_out(&mut [&mut both]).await;
                both.type_lines("/review Owl|maybe|n").await;
                transcript += &format!("=== secrets {}\n{}", secrets.keyword(), both.text());
            }
            check(&format!("{name}_{}", mode.keyword()), lang, &transcript);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_host_a_guest_a_latecomer_and_a_projector() {
    for (&lang, &mode) in Lang::ALL.iter().flat_map(|l| Mode::ALL.iter().map(move |m| (l, m))) {
        let server = server();
        let join = || Door::Join { room: None, password: None };
        let open =
            async |names, door| Terminal::open(&server, lang, Who::Person, names, door).await;
        let mut fox = open("Fox", room(mode, Secrets::Random, None)).await;
        let mut owl = open("Owl", join()).await;
        let projector = open("", join()).await;
        owl.type_lines("/help|/start|a|/say hello|/sing|/scores").await;
        fox.type_lines("/help|/rules misses 99|/rules misses 4 letters-only|/bot easy").await;
        fox.type_lines("/extra Owl 1|/start|/help|/pause|/resume").await;
        let mut bee = open("Bee", join()).await;
        fox.type_lines("/players|/lock|/ranks off|/ranks on").await;
        play_out(&mut [&mut fox, &mut owl, &mut bee]).await;
        owl.type_lines("/review|y").await;
        bee.type_lines("/quit").await;
        fox.type_lines("/rules|/kick Easy|/start|/endmatch").await;
        let all = [("Fox", fox), ("Owl", owl), ("Bee", bee), ("the projector", projector)];
        let texts = all.map(|(name, terminal)| format!("=== {name}\n{}", terminal.text()));
        check(&format!("network_{}", mode.keyword()), lang, &texts.concat());
    }
}

#[test]
fn every_refusal() {
    for &lang in Lang::ALL {
        let lines = Refusal::examples().into_iter().map(|why| text::refusal(lang, &why) + "\n");
        check("refusals", lang, &lines.collect::<String>());
    }
}

#[test]
fn the_command_line() {
    const COMMANDS: &str = "--help|play --help|host --help|serve --help|join --help|load --help|\
        scores --help|words check --help|solve mastermind --help|solve wordmind --help|solve hangman --help|ply|\
        play --mode all|play --pegs 9|play --seats 2|words|words check none.txt|\
        words check messy.txt|words check week.xlsx|words check nothing-playable.txt|\
        words check fr/animals|load messy.txt|scores|join a:b|solve mastermind --colors 2|credits";
    for &lang in Lang::ALL {
        let data = tempfile::tempdir().unwrap();
        let mut transcript = String::new();
        for arguments in COMMANDS.split('|') {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hangmind"));
            command.args(arguments.split(' ')).args(["--lang", lang.keyword()]);
            command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/words/tests/files"));
            command.env("HANGMIND_DATA_DIR", data.path()).env("HANGMIND_NO_DISCOVERY", "1");
            let output = command.env("COLUMNS", "100").output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            // The rest of the credits is other people's licences.
            let kept = if arguments == "credits" { 2 } else { usize::MAX };
            let printed: String = printed.split_inclusive('\n').take(kept).collect();
            transcript += &format!("$ hangmind {arguments}\n{printed}");
        }
        check("commands", lang, &transcript);
    }
}
