//! What a terminal can show.

/// The terminal at the other end of a byte stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Console {
    /// Its width.
    pub columns: u16,
    /// Its height.
    pub rows: u16,
    /// Its colors.
    pub colors: Colors,
}

/// How many colors a terminal has, and on what background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    pub(super) depth: Depth,
    /// `None` if the terminal does not say.
    pub(super) light: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    None,
    Sixteen,
    Many,
}

impl Colors {
    /// Reads `NO_COLOR`, `TERM`, `COLORTERM` and `COLORFGBG` through `env`.
    ///
    /// ```
    /// # use hangmind_client::Colors;
    /// let colors = Colors::detect(|name| std::env::var(name).ok());
    /// ```
    pub fn detect(env: impl Fn(&str) -> Option<String>) -> Self {
        const MODERN: [&str; 7] =
            ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
        let is_set = |name| env(name).is_some_and(|value| !value.is_empty());
        let depth = match env("TERM").as_deref() {
            _ if is_set("NO_COLOR") => Depth::None,
            _ if is_set("COLORTERM") => Depth::Many,
            // Windows sets no TERM.
            None => Depth::Many,
            Some(term) if MODERN.iter().any(|sign| term.contains(sign)) => Depth::Many,
            Some(term) if term == "dumb" || term.starts_with("vt") => Depth::None,
            Some(_) => Depth::Sixteen,
        };
        let background = env("COLORFGBG").and_then(|pair| pair.rsplit(';').next()?.parse().ok());
        Self { depth, light: background.map(|color: u8| color == 7 || color > 8) }
    }
}
