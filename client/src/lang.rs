//! The two languages. Every text is written in both at once, so a missing one does not compile.

use hangmind_protocol::Keyword;
use serde::{Deserialize, Serialize};

/// The interface's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    /// English.
    #[serde(rename = "en")]
    English,
    /// French.
    #[serde(rename = "fr")]
    French,
}

impl Lang {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    /// The language of a locale such as `fr_CA.UTF-8`; English for all others.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.']).next().unwrap_or_default();
        Self::from_keyword(&language.to_lowercase()).unwrap_or(Self::English)
    }

    /// A number and its noun, each language given as singular and plural.
    ///
    /// ```
    /// # use hangmind_client::Lang;
    /// let (english, french) = (["word", "words"], ["mot", "mots"]);
    /// assert_eq!(Lang::English.count(0, english, french), "0 words");
    /// assert_eq!(Lang::French.count(0, english, french), "0 mot");
    /// ```
    pub fn count(self, n: usize, english: [&str; 2], french: [&str; 2]) -> String {
        let plural = self.pick(n != 1, n > 1);
        format!("{n} {}", self.pick(english, french)[usize::from(plural)])
    }
}

impl Keyword for Lang {
    const ALL: &'static [Self] = &[Self::English, Self::French];

    fn keyword(self) -> &'static str {
        self.pick("en", "fr")
    }
}

/// Formats the one of two texts that is in a [`Lang`]: `tr!(lang, "Room {code}", "Salle {code}")`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::English => format!($english $(, $argument)*),
            $crate::Lang::French => format!($french $(, $argument)*),
        }
    };
}

/// Makes a [`Phrase`] from two format strings.
#[macro_export]
macro_rules! phrase {
    ($($texts:tt)*) => {
        $crate::Phrase::new(|lang| $crate::tr!(lang, $($texts)*))
    };
}

/// A message in both languages, from code that does not know which one the player reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: String,
    french: String,
}

impl Phrase {
    /// Words the message once in each language.
    pub fn new(word: impl Fn(Lang) -> String) -> Self {
        Self { english: word(Lang::English), french: word(Lang::French) }
    }

    /// The message in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.french)
    }
}
