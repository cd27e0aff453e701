//! What one browser prefers. It keeps that itself, in a cookie spelled like the form of its options.

use hangmind_app::pages::Setting;
use hangmind_app::{FrontEnd, Preferences};

fn given(form: &[u8]) -> impl Iterator<Item = (Setting, String)> {
    let all = Setting::all(FrontEnd::Browser).iter();
    all.filter_map(|&setting| Some((setting, field(form, setting.keyword())?)))
}

/// Whatever is missing or unknown has its default.
pub(crate) fn read(form: &[u8]) -> Preferences {
    let mut preferences = Preferences::default();
    for (setting, value) in given(form) {
        setting.set(&value, &mut preferences);
    }
    preferences
}

/// The options in `form` and nothing else, escaped so that they are safe in a cookie.
pub(crate) fn cookie(form: &[u8]) -> String {
    let pairs = given(form).map(|(setting, value)| (setting.keyword(), value));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

/// One field of a form or a query.
pub(crate) fn field(form: &[u8], name: &str) -> Option<String> {
    form_urlencoded::parse(form).find(|(key, _)| key == name).map(|(_, value)| value.into())
}
