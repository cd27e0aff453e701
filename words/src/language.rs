//! The languages that have a built-in list.

/// A language that hangmind has words for.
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
