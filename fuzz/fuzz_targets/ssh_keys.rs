//! What an ssh guest's terminal sends.

#![no_main]

#[path = "../../src/host/ssh/keyboard.rs"]
mod keyboard;

use std::io::Cursor;

use futures_util::StreamExt;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_time().start_paused(true).build().expect("a runtime");
    let keys = runtime.block_on(keyboard::keys(Cursor::new(bytes.to_vec())).count());
    assert!(keys <= bytes.len());
});
