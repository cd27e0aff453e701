//! Full disks, read-only folders and power cuts. These mount file systems, so `.ci/run` runs them as
//! root in a mount namespace of their own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::forgetting::{assert_nowhere, holders};
use crate::process::{Process, folder_with};
use crate::program::command;
use crate::pupils::{PLAY, list, ok, run};
use crate::releases::files_in;

const PIANO: &str = "hangman --words words.txt --rounds 1 --no-pauses --players Fox,Owl";
const WINNER: &str = "1. Owl 4 points";

/// A data folder on a small file system of its own.
pub(crate) struct Disk(TempDir);

impl Disk {
    pub(crate) fn new() -> Self {
        let disk = Self(tempfile::tempdir().expect("a scratch folder"));
        disk.mount("size=2m");
        fs::write(disk.path().join("words.txt"), "piano").expect("a word file");
        disk
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn mount(&self, options: &str) {
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", options, "tmpfs"]).arg(self.path());
        assert!(mount.status().expect("the mount program").success());
    }

    pub(crate) fn fill(&self) {
        fs::write(self.path().join("filler"), vec![1; 2 << 20]).expect_err("too little space");
    }

    pub(crate) fn free(&self) {
        fs::remove_file(self.path().join("filler")).expect("a full disk");
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.path()).status();
    }
}

fn assert_scored(folder: &Path) {
    Process::start(folder, "scores").until(WINNER);
    Process::start(folder, "scores --csv").until(",Owl,guesser,piano,1,3,0,4");
}

#[test]
#[ignore = "needs root"]
fn a_match_finished_on_a_full_disk_is_stored_once_there_is_room() {
    for full_from_the_start in [false, true] {
        let disk = Disk::new();
        if full_from_the_start {
            disk.fill();
        }
        let mut host =
            Process::start(disk.path(), &format!("host {PIANO} --seats 2 --bind 127.0.0.1:0"));
        host.until("Fox, your guess:");
        if !full_from_the_start {
            disk.fill();
        }
        host.type_lines("a,e,p,i,n,o");
        host.until("Play again?");
        disk.free();
        host.until("being stored again");
        let warnings = host.said.iter().filter(|line| line.starts_with("Warning"));
        let [warning] = &warnings.collect::<Vec<_>>()[..] else { panic!("{:#?}", host.said) };
        assert!(warning.contains("is full") && warning.contains("free some space"), "{warning}");
        drop(host);
        assert_scored(disk.path());
    }
}

#[test]
#[ignore = "needs root"]
fn the_scores_are_read_from_a_full_or_read_only_folder_even_after_a_kill() {
    for (killed, read_only) in [(false, false), (false, true), (true, false), (true, true)] {
        let disk = Disk::new();
        let mut player = Process::start(disk.path(), &format!("play {PIANO}"));
        player.type_lines("a,e,p,i,n,o");
        player.until("Play again?");
        if killed {
            drop(player);
            fs::remove_file(disk.path().join("hangmind.db-shm")).unwrap();
        } else {
            player.finish();
        }
        if read_only {
            disk.mount("remount,ro")
        } else {
            disk.fill()
        }
        assert_scored(disk.path());
    }
}

#[test]
#[ignore = "needs root"]
fn a_server_that_starts_on_a_full_disk_has_its_matches_and_a_guest_there_is_warned() {
    let disk = Disk::new();
    let home = folder_with("");
    let guest = Disk::new();
    let rules = "hangman --words words.txt --rounds 1 --seats 1";
    let (mut server, address) = Process::serve(disk.path(), rules);
    let mut fox = Process::join(home.path(), &address, "Fox");
    fox.type_line("z");
    fox.until("Tried: Z");
    server.signal("TERM");
    server.finish();
    fox.finish();
    disk.fill();
    guest.fill();

    let (_server, address) = Process::serve(disk.path(), rules);
    Process::join(home.path(), &address, "Fox").until("Tried: Z");
    Process::start(guest.path(), &format!("join {address}")).until("will not get your seat back");
}

/// Compiles one of the C files beside this one into `folder`, to be preloaded.
fn build_library(name: &str, folder: &Path) -> PathBuf {
    let library = folder.join(name).with_extension("so");
    let source = format!("{}/tests/it/{name}.c", env!("CARGO_MANIFEST_DIR"));
    let built = Command::new("cc").args(["-shared", "-fPIC", &source, "-o"]).arg(&library).status();
    assert!(built.expect("a C compiler").success());
    library
}

/// Runs the program with `synced.c`, which copies each file to another folder whenever it is synced.
/// That folder is what a power cut would leave.
struct PowerCut {
    disk: TempDir,
    library: PathBuf,
}

impl PowerCut {
    fn new(folder: &Path) -> Self {
        Self { disk: folder_with(""), library: build_library("synced", folder) }
    }

    fn start(&self, folder: &Path, arguments: &str) -> Process {
        let mut command = command(folder);
        command.env("LD_PRELOAD", &self.library).env("SYNCED_FOLDER", self.disk.path());
        Process::spawn(command.args(arguments.split_whitespace()))
    }
}

#[test]
#[ignore = "waits two real seconds"]
fn a_power_cut_loses_no_move_that_is_two_seconds_old() {
    let folder = folder_with("piano");
    let power = PowerCut::new(folder.path());
    let mut player = power.start(folder.path(), &format!("play {PIANO}"));
    player.type_lines("a,e,p");
    player.until("Fox played P");
    std::thread::sleep(Duration::from_secs(2));
    drop(player);
    let mut again = Process::start(power.disk.path(), "");
    again.type_lines("1,i,n,o");
    again.until(WINNER);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_power_cut_loses_no_finished_match_even_while_another_program_has_the_database_open() {
    let folder = folder_with("piano");
    let power = PowerCut::new(folder.path());
    let mut other = power.start(folder.path(), "serve --bind 127.0.0.1:0");
    other.until("Listening on");
    let mut player = power.start(folder.path(), &format!("play {PIANO}"));
    player.type_lines("a,e,p,i,n,o");
    player.until("The word was piano");
    drop((player, other));
    assert_scored(power.disk.path());
}

const FORGET: &str = "pupils forget Quentin --class 5B --yes";

/// A folder with Quentin in a lesson, in an unfinished one, in what Amy typed, in the settings and
/// in the copy from before an upgrade.
fn with_quentin() -> TempDir {
    let folder = folder_with("lapin\npiano");
    let path = folder.path();
    ok(path, &format!("{PLAY} Quentin,Amy"), "lapin,quentin,lapin,piano,piano");
    ok(path, &format!("{PLAY} Quentin,Amy"), "lapin,quentin,lapin");
    fs::write(path.join("settings.toml"), "version = 3\nname = \"Quentin\"\n").expect("a file");
    fs::copy(path.join("hangmind.db"), path.join("hangmind-v2.db")).expect("a copy");
    folder
}

fn copy_files(from: &Path, to: &Path) {
    for file in files_in(from).iter().filter(|file| file.parent() == Some(from)) {
        fs::copy(file, to.join(file.file_name().expect("a name"))).expect("a copy");
    }
}

/// After one more start, nothing has changed since the report was `before`, or all is forgotten.
/// Returns true if it is.
#[track_caller]
fn is_whole_or_forgotten(folder: &Path, before: &str) -> bool {
    if list(folder) == "Amy" {
        assert_nowhere(folder, &["quentin"]);
        return true;
    }
    assert_eq!(ok(folder, "report --class 5B", ""), before);
    assert_eq!(holders(folder, &["name = \"quentin\""]), [folder.join("settings.toml")]);
    assert!(folder.join("hangmind-v2.db").exists());
    false
}

#[test]
#[ignore = "needs a C compiler"]
fn forgetting_that_is_killed_at_any_point_has_done_nothing_or_is_finished_at_the_next_start() {
    let original = with_quentin();
    let before = ok(original.path(), "report --class 5B", "");
    let tools = folder_with("");
    let library = build_library("killed", tools.path());
    let mut outcomes = Vec::new();
    // Most changes are one more page of the same write, so not each is tried by default.
    let stride = if std::env::var_os("HANGMIND_KILLS").is_some() { 1 } else { 5 };
    for point in (1..).step_by(stride) {
        let folder = folder_with("");
        copy_files(original.path(), folder.path());
        let mut forget = command(folder.path());
        forget.env("LD_PRELOAD", &library).env("KILL_AT", point.to_string());
        let (status, _) = Process::spawn(forget.args(FORGET.split(' '))).finish();
        outcomes.push(is_whole_or_forgotten(folder.path(), &before));
        if status.is_some() {
            break;
        }
    }
    println!("{} kills", outcomes.len() - 1);
    assert!(outcomes.is_sorted() && !outcomes[0] && outcomes[outcomes.len() / 2], "{outcomes:?}");
}

#[test]
#[ignore = "needs root"]
fn forgetting_on_a_nearly_full_disk_says_truly_how_far_it_got() {
    let original = with_quentin();
    let before = ok(original.path(), "report --class 5B", "");
    let mut endings = Vec::new();
    for free_kib in (0..).step_by(16) {
        let disk = Disk::new();
        copy_files(original.path(), disk.path());
        // Its space would be enough for the rest.
        fs::write(disk.path().join("hangmind-v2.db"), "Quentin").unwrap();
        disk.fill();
        let filler = fs::File::options().write(true).open(disk.path().join("filler")).unwrap();
        filler.set_len(filler.metadata().unwrap().len() - (free_kib << 10)).unwrap();
        drop(filler);
        let (status, said) = run(disk.path(), FORGET, "");
        disk.free();
        let ending = ["was not changed", "The next start", "is forgotten"]
            .iter()
            .position(|it| said.contains(it));
        assert_eq!(is_whole_or_forgotten(disk.path(), &before), ending.expect(&said) > 0, "{said}");
        endings.extend(ending);
        if status == Some(0) {
            break;
        }
        assert!(said.contains("is full"), "{said}");
    }
    endings.dedup();
    assert_eq!(endings, [0, 1, 2]);
}
