//! The languages, and the messages in `locales/`. `tests/it/catalogues.rs` checks each use of one.

mod catalogue;

use std::fmt::Display;
use std::sync::OnceLock;

use hangmind_protocol::Keyword;
use serde::{Deserialize, Serialize};

use self::catalogue::Catalogue;

/// Declares each language by the name of its folder in `locales/`.
macro_rules! languages {
    ($($name:ident = $code:literal,)*) => {
        /// The interface's language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Lang {
            $(#[doc = concat!(stringify!($name), ".")] #[serde(rename = $code)] $name,)*
        }

        impl Keyword for Lang {
            const ALL: &'static [Self] = &[$(Self::$name),*];

            fn keyword(self) -> &'static str {
                [$($code),*][self as usize]
            }
        }

        const SOURCES: [&str; Lang::ALL.len()] = [$(catalogue::source!($code)),*];
    };
}

languages! {
    English = "en",
    French = "fr",
    Spanish = "es",
}

impl Lang {
    /// What [`t!`](crate::t) calls. An `id` may name an attribute after a dot.
    #[doc(hidden)]
    pub fn text(self, id: &str) -> &'static str {
        self.catalogue().text(id)
    }

    /// The same for a message with arguments. `count` is a number, and all others are text.
    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        self.catalogue().format(id, arguments)
    }

    pub(crate) fn has(self, id: &str) -> bool {
        self.catalogue().pattern(id).is_some()
    }

    fn catalogue(self) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; SOURCES.len()] = [const { OnceLock::new() }; _];
        LOADED[self as usize].get_or_init(|| Catalogue::new(self.keyword(), SOURCES[self as usize]))
    }

    /// `french` in French, and `english` in any other language.
    pub fn pick<T>(self, english: T, french: T) -> T {
        if self == Self::French { french } else { english }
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

/// A message from the catalogue: `t!(lang, "id")` is a `&'static str`, and
/// `t!(lang, "id", name, count = 3)` a `String`.
#[doc(hidden)]
#[macro_export]
macro_rules! t {
    ($lang:expr, $id:literal) => { $lang.text($id) };
    ($lang:expr, $id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        $lang.format($id, &[$((stringify!($name), &$crate::t!(@ $name $($value)?))),+])
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// The same as a [`Phrase`].
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($($what:tt)*) => { $crate::Phrase::new(|lang| $crate::t!(lang, $($what)*).into()) };
}

/// Formats one of two texts, as [`Lang::pick`] chooses: `tr!(lang, "Room {code}", "Salle {code}")`.
/// It is for programs outside this workspace, which have no catalogue.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::French => format!($french $(, $argument)*),
            _ => format!($english $(, $argument)*),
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

/// A message in every language, from code that does not know which one the player reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase([String; SOURCES.len()]);

impl Phrase {
    /// Words the message once in each language.
    pub fn new(word: impl Fn(Lang) -> String) -> Self {
        Self(std::array::from_fn(|index| word(Lang::ALL[index])))
    }

    /// The message in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}
