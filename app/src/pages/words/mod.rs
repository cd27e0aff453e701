//! My words, and choosing the words of a form.
//!
//! | Module | Job |
//! |---|---|
//! | `shelf` | My words: the lists that there are |
//! | `list` | one list: the ways to use it, and its rows |
//! | `row`, `group`, `options` | changing a row; renaming or removing a group; a list's name and letters, exporting and removing it |
//! | `choice` | a form's words: a list of one's own and its group, or a built-in one |
//! | `bring`, `file` | the rows that lead to new words |
//! | `typing`, `typed` | the page where words are typed, and how they are read |
//! | `preview` | correcting how those or a file are read |
//! | `keeper` | storing what those two give |

mod bring;
mod choice;
mod file;
mod group;
mod keeper;
mod list;
mod options;
mod preview;
mod row;
mod shelf;
mod typed;
mod typing;

pub(super) use self::choice::WordsPage;
pub(super) use self::preview::PreviewPage;
pub(super) use self::shelf::MyWords;
