//! Other sites, the limits, and requests that make no sense.

use hangmind_server::Limits;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::Instant;

use crate::net::{Lan, room_of, wait};

const DEVICE: &str = "Cookie: other=é; hangmind-device=1";
const LEAVE: &str = r#"{"id":1,"intent":"Leave"}"#;

fn lan() -> Lan {
    Lan::new(room_of("piano", |_| {}))
}

#[tokio::test(start_paused = true)]
async fn only_the_names_of_this_server_are_answered() {
    let lan = lan();
    let ours = ["10.1.2.3", "[::1]:9", "localhost:9", "attic", "ATTIC.local.:9", "attic.lan"];
    for host in ours.into_iter().chain(["games.example"]) {
        assert_eq!(lan.ask("GET /", &[&format!("Host: {host}")], "").await.0, 303, "{host}");
    }
    for host in ["evil.example", "attic.evil.example", "10.1.2.3.evil.example", "evil@attic", ""] {
        let (status, reply) = lan.ask("GET /", &[&format!("Host: {host}")], "").await;
        assert!(status == 403 && reply.contains("--web-host"), "{host}");
    }
}

#[tokio::test(start_paused = true)]
async fn only_our_own_pages_may_post() {
    let lan = lan();
    let origins = [
        ("http://192.0.2.1:4264", 204),
        ("https://games.example", 204),
        ("http://192.0.2.1:80", 403),
        ("http://192.0.2.66:4264", 403),
        ("http://evil.example", 403),
        ("null", 403),
    ];
    for (origin, wanted) in origins {
        let line = format!("POST {}/do", lan.room);
        let header = format!("Origin: {origin}");
        assert_eq!(lan.ask(&line, &[DEVICE, &header], LEAVE).await.0, wanted, "{origin}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_page_has_a_strict_policy_and_a_cookie_that_scripts_cannot_read() {
    let lan = lan();
    let (_, page) = lan.ask(&format!("GET {}", lan.room), &[], "").await;
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("; HttpOnly; SameSite=Lax") && !page.contains("unsafe-"));
}

#[tokio::test(start_paused = true)]
async fn the_qr_code_has_an_address_that_others_can_reach() {
    let lan = lan();
    let code = async |host| lan.ask(&format!("GET {}/qr", lan.room), &[host], "").await.1;
    let own = code("Host: 192.0.2.1:4264").await;
    assert_eq!(code("Host: 127.0.0.1:4264").await, own);
    assert_eq!(code("Host: attic.local:4264").await, own);
    assert_ne!(code("Host: games.example").await, own);
}

#[tokio::test(start_paused = true)]
async fn each_bad_request_gets_its_sentence() {
    let lan = lan();
    let post = format!("POST {}/do", lan.room);
    let long = "x".repeat(4097);
    let cases = [
        ("GET /nowhere", DEVICE, "", 404, "no such page"),
        ("GET /assets/../../etc/passwd", DEVICE, "", 404, "no such page"),
        ("DELETE /", "Accept-Language: de, fr-CA;q=0.8, en;q=0.5", "", 404, "n'existe pas"),
        ("GET /host?key=", DEVICE, "", 403, "the host's"),
        ("POST /host/words", DEVICE, "piano", 403, "the host's"),
        (&post, "Cookie: hangmind-device=zz", LEAVE, 403, "allow cookies"),
        (&post, DEVICE, "{", 400, "load the page again"),
        (&post, DEVICE, &long, 413, "4 KB"),
        (&post, "Content-Length: 999999999999", "", 413, "4 KB"),
        (&post, "Transfer-Encoding: chunked", &format!("1001\r\n{long}\r\n0\r\n\r\n"), 413, "4 KB"),
        ("GET /", &format!("Padding: {}", long.repeat(4)), "", 431, "Too Large"),
        ("POST /options", DEVICE, "back=//evil.example", 303, "location: /\r\n"),
    ];
    for (line, header, body, wanted, words) in cases {
        let (status, reply) = lan.ask(line, &[header], body).await;
        assert!(status == wanted && reply.contains(words), "{line}: {reply}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_guest_can_do_nothing_that_is_the_hosts_or_the_owners() {
    let lan = lan();
    let outsider = lan.open(3, "").await;
    outsider.intend(json!({ "Press": { "id": "Host" } })).await;
    assert!(outsider.shows("id=\"prompt\""));
    let fox = lan.join(1, "Fox").await;
    let _owl = lan.join(2, "Owl").await;
    fox.intend(json!({ "Act": "Save" })).await;
    fox.intend(json!({ "Order": "EndRound" })).await;
    assert!(fox.shows("Only the room's owner") && !fox.bytes().contains("piano"));
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_says_nothing_more_is_closed_after_30_seconds() {
    let lan = lan();
    for start in
        ["", "GET / HT", "POST /options HTTP/1.1\r\nHost: attic\r\nContent-Length: 9\r\n\r\n"]
    {
        let mut idle = lan.connect();
        let since = Instant::now();
        idle.write_all(start.as_bytes()).await.unwrap();
        idle.read_to_end(&mut Vec::new()).await.unwrap();
        assert_eq!(since.elapsed().as_secs(), 30);
    }
}

#[tokio::test(start_paused = true)]
async fn sessions_count_as_connections_and_a_full_server_says_so_in_a_page() {
    let lan =
        Lan::limited(room_of("piano", |_| {}), Limits { per_address: 4, ..Limits::default() });
    let tabs = [lan.open(1, "").await, lan.open(2, "").await];
    let (status, page) = lan.ask("GET /", &["Accept: text/html"], "").await;
    assert!(status == 503 && page.contains("<p>The server takes 4 connections"), "{page}");
    drop(tabs);
    wait(0).await;
    let third = lan.open(3, "").await;
    assert_eq!(lan.ask("GET /", &[], "").await.0, 503);
    // The first two never came in, so their sessions are soon given up.
    wait(75).await;
    assert_eq!(lan.ask("GET /", &[], "").await.0, 303);
    assert!(third.shows("Join"));
}
