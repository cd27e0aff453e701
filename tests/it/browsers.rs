//! One port for terminals and browsers, the links to it, and the host's key.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::process::{Process, folder_with};
use crate::program::run_in;

fn send(address: &str, bytes: &[u8]) -> String {
    let mut socket = TcpStream::connect(address).expect("a server");
    let mut reply = Vec::new();
    socket.write_all(bytes).expect("an open socket");
    // Closing with bytes unread resets the connection.
    let _ = socket.read_to_end(&mut reply);
    String::from_utf8_lossy(&reply).into()
}

pub(crate) fn request(link: &str, method: &str, more: &str) -> String {
    let (address, path) = link.trim_start_matches("http://").split_once('/').expect("a link");
    let head = format!("{method} /{path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n");
    send(address, format!("{head}{more}\r\n").as_bytes())
}

/// The header with which a browser shows `key` to the server of `link`.
pub(crate) fn key_cookie(link: &str, key: &str) -> String {
    let port = link.split([':', '/']).nth(4).expect("a port");
    format!("Cookie: hangmind-key-{port}={key}\r\n")
}

pub(crate) fn link_in(line: &str) -> String {
    line[line.find("http://").expect("a link")..].into()
}

#[test]
fn serve_and_line_mode_print_a_link_that_leads_to_the_room() {
    let folder = folder_with("piano");
    let (mut server, address) = Process::serve(folder.path(), "hangman");
    let link = link_in(&server.until("In a browser: "));
    let mut fox = Process::join(folder.path(), &address, "Fox");
    fox.type_line("/players");
    assert_eq!(link_in(&fox.until("In a browser: ")), link);
    assert!(request(&link, "GET", "").contains("<!DOCTYPE html>"));
    let room = link.rsplit('/').next().expect("a code");
    assert!(request(&format!("{address}/"), "GET", "").contains(&format!("location: /{room}\r\n")));
    assert_eq!(send(&address, &[0x16, 3, 1]), "", "https is turned away at once");
}

#[test]
fn with_no_web_there_is_neither_a_page_nor_a_link() {
    let folder = folder_with("piano");
    let (_server, address) = Process::serve(folder.path(), "hangman --no-web");
    let reply = request(&format!("{address}/"), "GET", "");
    assert!(reply.contains("text/plain") && reply.contains("hangmind join"));
    let mut fox = Process::join(folder.path(), &address, "Fox");
    fox.type_lines("/players,/quit");
    fox.finish();
    assert!(fox.said.iter().any(|line| line.contains("hangmind join")));
    assert!(!fox.said.iter().any(|line| line.contains("http")));
}

#[test]
fn a_full_server_gives_a_browser_a_page() {
    let folder = folder_with("piano");
    let (_server, address) = Process::serve(folder.path(), "hangman --max-per-address 1");
    let _fox = Process::join(folder.path(), &address, "Fox");
    let reply = request(&format!("{address}/"), "GET", "Accept: text/html\r\n");
    assert!(
        reply.starts_with("HTTP/1.1 503") && reply.contains("<p>The server takes 1 "),
        "{reply}"
    );
}

#[test]
fn the_hosts_page_takes_its_key_even_from_loopback() {
    let folder = folder_with("piano");
    let start = |folder: &tempfile::TempDir| {
        let mut server = Process::start(folder.path(), "web --no-open --bind 127.0.0.1:0");
        let link = link_in(&server.until("Host page: "));
        let (page, key) = link.split_once("?key=").expect("a key");
        (server, page.to_owned(), key.to_owned())
    };
    // The key of the run before.
    let wrong = start(&folder).2;
    let (_server, page, key) = start(&folder);
    assert!(key != wrong && key.len() == 32);
    assert!(request(&format!("{page}?key={key}"), "GET", "").starts_with("HTTP/1.1 303"));
    let post = |key| key_cookie(&page, key) + "Content-Length: 8388609\r\n";
    assert!(request(&format!("{page}/words"), "POST", &post(&key)).contains("up to 8 MB"));
    let refused = [
        request(&page, "GET", ""),
        request(&format!("{page}?key={wrong}"), "GET", ""),
        request(&format!("{page}/events"), "GET", &key_cookie(&page, &wrong)),
        request(&format!("{page}/address"), "POST", &post(&wrong)),
        request(&format!("{page}/words"), "POST", &post(&wrong)),
        request(&format!("{page}/words.csv?list=1"), "GET", &key_cookie(&page, &wrong)),
        request(
            &format!("{page}/do"),
            "POST",
            "Content-Length: 27\r\n\r\n{\"id\":1,\"intent\":\"Leave\"}",
        ),
    ];
    for reply in refused {
        assert!(reply.starts_with("HTTP/1.1 403") && !reply.contains(&key), "{reply}");
    }
}

/// What a browser that opens the host's page is sent first.
fn host_page(link: &str) -> String {
    let (page, key) = link.split_once("?key=").expect("a key");
    let (address, path) = page.trim_start_matches("http://").split_once('/').expect("a link");
    let mut socket = TcpStream::connect(address).expect("a server");
    let head = format!("GET /{path}/events HTTP/1.1\r\nHost: {address}\r\n");
    write!(socket, "{head}{}\r\n", key_cookie(page, key)).expect("an open socket");
    let mut lines = BufReader::new(socket).lines().map_while(Result::ok);
    lines.find(|line| line.starts_with("data: ")).expect("an event")
}

#[track_caller]
pub(crate) fn wait_until(is_done: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !is_done() {
        assert!(Instant::now() < deadline, "it did not happen");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn an_upload_of_1_1_stays_in_its_form_and_a_guessed_encoding_is_told_once() {
    let folder = folder_with("piano");
    let store = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let settings = include_str!("../fixtures/v1/settings.toml").replace("lang = \"fr\"", "");
    store("settings.toml", settings.as_bytes());
    store("form.toml", b"[upload]\nname = 'tea.txt'\nkey = 'tea.txt'\n");
    store("form-words", b"voda\n\xe8aj\n");
    let told = || run_in(folder.path(), "words list", &[]).stderr;
    assert!(told().contains("guessed, and gives \"èaj\""));
    assert_eq!(told(), "");
    assert!(folder.path().join("form-words").exists(), "it may have to be read again");

    let mut server = Process::start(folder.path(), "web --no-open --bind 127.0.0.1:0");
    let link = link_in(&server.until("Host page: "));
    for (id, row) in [(1, "Host"), (2, "Game(Hangman)")] {
        let (page, key) = link.split_once("?key=").expect("a key");
        let body = format!(r#"{{"id":{id},"intent":{{"Press":{{"id":"{row}"}}}}}}"#);
        let head = format!("{}Content-Length: {}\r\n", key_cookie(page, key), body.len());
        request(&format!("{page}/do"), "POST", &format!("{head}\r\n{body}"));
    }
    wait_until(|| host_page(&link).contains("tea (2 words)"));
}
