//! The bots, played against the real rules.

mod books;
mod hangman;
mod levels;
mod reviews;
mod solvers;
mod table;
