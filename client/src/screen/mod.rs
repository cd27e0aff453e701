//! The full screen. [`app`] is a pure update and a pure draw; only [`run`] touches the world.
//!
//! | Module | Job |
//! |---|---|
//! | `run`, `output`, `console` | the loop, the bytes that it writes, and the terminal's colors |
//! | `app`, `context`, `key` | the stack of pages; what comes in and what is asked for |
//! | `page_view` | the app's pages: keys to intents, and a layout to cells |
//! | `pages` | what only this screen has: a room's door, a replay, the marks, options and help |
//! | `room` | what is being typed or chosen in a room, and what each key does there |
//! | `draw` | the drawing of a room: boards, scores and podium |
//! | `room::games`, `draw::games` | each game's keys, and its boards |
//! | `menu`, `field`, `text_area` | lists, forms and typed text |
//! | `paint` | the canvas, its colors and its big letters |

mod app;
mod console;
mod context;
mod draw;
mod events;
mod field;
mod key;
mod menu;
mod output;
mod page_view;
mod pages;
mod paint;
mod room;
mod run;
#[cfg(test)]
mod tests;
mod text_area;

pub use console::{Colors, Console};
pub(crate) use output::LEAVE;
pub use run::run_screen;
pub(crate) use run::{Client, Stop};
