//! What depends on the machine: its region, and the browser that it opens.

use std::fs;
use std::path::Path;

use crate::browsers::{key_cookie, link_in, request};
use crate::process::{Process, folder_with};
use crate::program::command;

/// Runs the program with `variables` in place of the usual locale, and gives what it printed.
fn run_under(folder: &Path, variables: &str, arguments: &str) -> String {
    let mut command = command(folder);
    for name in ["LC_ALL", "LC_NUMERIC", "LC_MESSAGES", "LANG", "LANGUAGE"] {
        command.env_remove(name);
    }
    command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
    let output = command.args(arguments.split(' ')).output().expect("a run");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn separator(csv: &str) -> Option<char> {
    csv.chars().find(|c| matches!(c, ',' | ';'))
}

fn teach(folder: &Path) {
    let lesson =
        "hangman --class 5B --mode race --words words.txt --rounds 1 --seats 1 --no-pauses";
    let (mut server, _) = Process::serve(folder, lesson);
    let home = folder_with("");
    let mut pupil = Process::start(home.path(), &format!("{} --name Amy", server.invitation()));
    pupil.type_line("piano");
    pupil.until("Final scores");
}

#[test]
fn a_csv_file_is_split_as_the_region_expects_unless_a_language_is_named() {
    let folder = folder_with("piano");
    let folder = folder.path();
    teach(folder);
    let mut cases = vec![
        ("LC_ALL=de_DE.UTF-8", "", ';'),
        ("LC_ALL=es_MX.UTF-8", "", ','),
        ("LC_ALL=es_ES@euro", "", ';'),
        ("LC_ALL=fr_CA", "", ';'),
        ("LC_ALL=en_CA", "", ','),
        ("LC_ALL=en_DK", "", ';'),
        ("LC_ALL=C.UTF-8", "", ','),
        ("LC_ALL=de_DE", " --lang en", ','),
        ("LC_ALL=en_US", " --lang fr", ';'),
    ];
    if cfg!(unix) {
        cases.push(("LANG=en_GB LC_NUMERIC=nl_NL", "", ';'));
    }
    for (variables, flag, expected) in cases {
        let scores = run_under(folder, variables, &format!("scores --csv{flag}"));
        // Each report replaces the last, whatever that was split by.
        run_under(folder, variables, &format!("report --output marks.csv{flag}"));
        let marks = fs::read_to_string(folder.join("marks.csv")).expect("a report");
        assert_eq!([&scores, &marks].map(|csv| separator(csv)), [Some(expected); 2], "{variables}");
    }
}

#[test]
fn a_download_is_split_as_the_browsers_region_expects() {
    let folder = folder_with("piano");
    teach(folder.path());
    let mut server = Process::start(folder.path(), "web --no-open --bind 127.0.0.1:0");
    let link = link_in(&server.until("Host page: "));
    let (page, key) = link.split_once("?key=").expect("a key");
    let cases =
        [("de-DE,en;q=0.8", ';'), ("es-419,es", ','), ("es", ';'), ("sr-Latn-US", ','), ("*", ',')];
    for (languages, expected) in cases {
        let headers = format!("{}Accept-Language: {languages}\r\n", key_cookie(page, key));
        let reply = request(&format!("{page}/marks.csv"), "GET", &headers);
        let (_, csv) = reply.split_once('\u{feff}').expect("a file");
        assert_eq!(separator(csv), Some(expected), "{languages}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_link_that_stays_in_the_browsers_history_works_once() {
    let folder = folder_with("piano");
    let opener = folder.path().join("xdg-open");
    fs::write(&opener, "#!/bin/sh\necho \"$1\" >opened\n").unwrap();
    fs::set_permissions(&opener, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut web = command(folder.path());
    web.args(["web", "--bind", "127.0.0.1:0"]).env("PATH", folder.path());
    let mut server = Process::spawn(&mut web);
    let shown = link_in(&server.line().unwrap());
    let (page, key) = shown.split_once("?key=").unwrap();
    let opened = || fs::read_to_string(folder.path().join("opened")).unwrap_or_default();
    crate::browsers::wait_until(|| opened().ends_with('\n'));
    let visit = |link: &str, headers: &str| request(link.trim(), "GET", headers);

    let first = visit(&opened(), "");
    assert!(first.contains("location: /host\r\n") && first.contains(key), "{first}");
    assert!(visit(&opened(), "").starts_with("HTTP/1.1 403"));
    assert!(visit(&opened(), &key_cookie(page, key)).starts_with("HTTP/1.1 303"));
    assert!(visit(&shown, "").starts_with("HTTP/1.1 303"));
}
