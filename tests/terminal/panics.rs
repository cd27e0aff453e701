//! No input makes the program panic, so these tests run the client on a machine that does.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use hangmind_app::{Lang, Launch, Link, Machine, Nearby, Phrase, Place, Preferences, Start};
use hangmind_client::run_terminal;
use hangmind_protocol::{Name, ServerId, Token};

use crate::window::Window;

struct Broken;

impl Machine for Broken {
    fn connect<'a>(&'a self, _: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
        let _ = std::thread::spawn(|| panic!("a task broke")).join();
        Box::pin(std::future::pending())
    }

    fn token(&self, _: ServerId, _: &Name) -> Token {
        Token([0; 32])
    }

    fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
        panic!("the screen broke")
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "the other tests here run it, in a pseudo-terminal"]
async fn broken_client() {
    if !std::env::args().any(|argument| argument == "--exact") {
        return;
    }
    let name = "Fox".parse().unwrap();
    let preferences = Preferences::default();
    let launch =
        Launch { start: Start::Menu, lang: Lang::English, name, preferences, notices: Vec::new() };
    run_terminal(Arc::new(Broken), launch).await.unwrap();
}

fn broken_window() -> Window {
    let tests = std::env::current_exe().expect("this program").display().to_string();
    let mut window =
        Window::open(&tests, &["panics::broken_client", "--exact", "--ignored", "--nocapture"]);
    window.sees("q quit").is_taken();
    window
}

#[test]
fn a_panic_of_the_screen_restores_the_terminal_and_can_be_read() {
    let mut window = broken_window();
    assert_ne!(window.press("3").ends_restored(), 0);
    window.sees("the screen broke");
}

#[test]
fn a_panic_elsewhere_leaves_the_screen_up_and_is_told_at_the_end() {
    let mut window = broken_window();
    window.press("11\r").sees("One moment").press("\x1b").sees("Classic").is_taken();
    assert!(!window.contents().contains("broke"));
    assert_eq!(window.press("\x03").ends_restored(), 0);
    window.sees("a task broke");
}
