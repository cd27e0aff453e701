//! Today's program beside a released one, which `HANGMIND_RELEASED` names.
//! `scripts/check-releases` builds it and runs these.

use std::path::{Path, PathBuf};

use crate::process::{Process, folder_with};
use crate::program::command_of;

const PIANO: &str = "hangman --words words.txt --rounds 1 --no-pauses";
const SCORES: [&str; 2] = ["1. Owl 8 points, 1 of 1 solved", "2. Fox 3 points, 0 of 1 solved"];

struct Program(PathBuf);

fn released_and_today() -> [Program; 2] {
    let released = std::env::var_os("HANGMIND_RELEASED").expect("the path of a released program");
    [Program(released.into()), Program(env!("CARGO_BIN_EXE_hangmind").into())]
}

impl Program {
    fn start(&self, folder: &Path, arguments: &str) -> Process {
        Process::spawn(command_of(&self.0, folder).args(arguments.split_whitespace()))
    }

    /// Runs to the end of the comma-separated `lines`, without a complaint.
    fn run(&self, folder: &Path, arguments: &str, lines: &str) -> Process {
        let mut process = self.start(folder, arguments);
        process.type_lines(lines);
        assert_eq!(process.finish(), (Some(0), String::new()), "{arguments}");
        process
    }

    fn serve(&self, folder: &Path, rules: &str) -> (Process, String) {
        let mut server = self.start(folder, &format!("serve {rules} --bind 127.0.0.1:0"));
        let address = server.until("Listening on ").replace("Listening on ", "");
        (server, address)
    }

    fn join(&self, folder: &Path, address: &str, name: &str) -> Process {
        let mut player = self.start(folder, &format!("join {address} --name {name}"));
        player.until("Joined room ");
        player
    }
}

/// Fox plays with `client`, and Owl with the server's own version, which must agree.
fn play_every_mode(server: &Program, client: &Program) {
    for mode in ["shared", "own", "race"] {
        let folders = [(); 3].map(|()| folder_with("piano"));
        let rules = format!(
            "mixed --words words.txt --rounds 2 --seats 2 --attempts 2 --no-pauses --mode {mode}"
        );
        let (_server, address) = server.serve(folders[0].path(), &rules);
        let mut fox = client.join(folders[1].path(), &address, "Fox");
        let mut owl = server.join(folders[2].path(), &address, "Owl");
        fox.type_lines("7,/say hello");
        fox.until("Refused: \"7\" is not a letter");
        owl.until("Chat from Fox: \"hello\"");
        drop(fox);
        let mut fox = client.join(folders[1].path(), &address, "Fox");
        if mode == "race" {
            // Its prompt came before the chat.
            owl.type_line("piano");
        }
        std::thread::scope(|threads| {
            for (player, codes) in [(&mut fox, ["1122", "3344"]), (&mut owl, ["5566", "1234"])] {
                let mut codes = codes.into_iter();
                threads.spawn(move || {
                    player.play(|said| match said.iter().any(|line| line.starts_with("Round 2")) {
                        true => codes.next().expect("a code").into(),
                        false => "piano".into(),
                    });
                });
            }
        });
        assert_eq!((fox.final_scores().len(), fox.final_scores()), (2, owl.final_scores()));
        // The guest's history comes from the server's record.
        assert_eq!(fox.finish().0, Some(0));
        client.start(folders[1].path(), "scores").until(&owl.final_scores()[0]);
    }
}

#[test]
#[ignore = "needs a released program"]
fn its_client_plays_on_todays_server() {
    let [released, today] = released_and_today();
    play_every_mode(&today, &released);
}

#[test]
#[ignore = "needs a released program"]
fn todays_client_plays_on_its_server() {
    let [released, today] = released_and_today();
    play_every_mode(&released, &today);
}

#[test]
#[ignore = "needs a released program"]
fn its_history_unfinished_match_and_saves_open_today() {
    let ([released, today], folder) = (released_and_today(), folder_with("piano"));
    let (folder, play) = (folder.path(), format!("play {PIANO} --players Fox,Owl"));
    released.run(folder, &play, "a,e,p,i,n,o,/save done.txt");
    released.run(folder, &play, "a,e,p,/save half.txt");
    // The release goes first, since it cannot read a database that has been migrated.
    let commands = ["scores", "scores --csv", "replay done.txt"];
    for (command, before) in commands.map(|command| (command, released.run(folder, command, ""))) {
        assert!(before.said.iter().any(|line| line.contains("Owl")), "{command}");
        assert_eq!(today.run(folder, command, "").said, before.said);
    }
    assert_eq!(today.run(folder, "", "5,1,i,n,o").final_scores(), SCORES);
    assert_eq!(today.run(folder, "load half.txt", "i,n,o").final_scores(), SCORES);
}

#[test]
#[ignore = "needs a released program"]
fn a_match_that_its_killed_server_held_goes_on_today_with_the_same_seats() {
    let [released, today] = released_and_today();
    let [home, away] = [(); 2].map(|()| folder_with("piano"));
    let (server, address) = released.serve(home.path(), &format!("{PIANO} --seats 2"));
    let [mut fox, mut owl] = ["Fox", "Owl"].map(|name| released.join(away.path(), &address, name));
    fox.type_line("a");
    owl.type_line("e");
    fox.until("Owl played E");
    drop((server, fox, owl));

    let (_server, address) = today.serve(home.path(), "");
    let [mut fox, mut owl] = ["Fox", "Owl"].map(|name| today.join(away.path(), &address, name));
    fox.type_lines("p,n");
    owl.type_lines("i,o");
    fox.until("Play again?");
    assert_eq!(fox.final_scores(), SCORES);
}

#[test]
#[ignore = "needs a released program"]
fn a_new_rule_is_played_by_a_released_client_and_refused_by_a_released_server() {
    let ([released, today], folders) =
        (released_and_today(), [(); 2].map(|()| folder_with("piano")));
    let [host, guest] = folders.each_ref().map(|folder| folder.path());
    let all = "hangman --words words.txt --rounds all --order listed --no-pauses --seats 1";
    let (_server, address) = today.serve(host, all);
    let fox = released.run(guest, &format!("join {address} --name Fox"), "piano,/save a.txt");
    assert!(fox.final_scores()[0].ends_with("1 of 1 solved"));
    assert_eq!(released.run(guest, "replay a.txt", "").final_scores(), fox.final_scores());

    let (_server, address) = released.serve(guest, "");
    let (status, errors) = today.start(host, &format!("host {all} --on {address}")).finish();
    assert!(status == Some(1) && errors.contains("update hangmind there"), "{errors}");
    let mut owner = today.start(host, &format!("host --on {address}"));
    owner.type_lines("/rules rounds all,/rules rounds 7");
    assert!(owner.until("Refused: ").contains("update hangmind there"));
    owner.until("Rules: 7 rounds");
}
