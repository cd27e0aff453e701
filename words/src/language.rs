//! The languages that had a built-in list in version 1.

/// A language that version 1 had words for. [`languages`](crate::builtin::languages) has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`
    English,
    /// `fr`
    French,
}

impl Language {
    /// Every language, in the order that menus show them.
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// The two-letter code, which also names the language's list.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }
}
