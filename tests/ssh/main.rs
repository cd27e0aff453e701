//! Guests, through the real `ssh` program over loopback: `cargo test --test ssh -- --ignored`.
#![cfg(all(unix, feature = "ssh"))]

mod fences;
mod host;
mod playing;
#[expect(dead_code, reason = "the terminal's own tests use the rest")]
#[path = "../terminal/window.rs"]
mod window;
