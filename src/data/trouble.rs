//! What is said when the store cannot be used.

use hangmind_app::{Lang, Phrase, message, t};
use hangmind_protocol::Text;
use hangmind_store::{DataFolder, FileError, Notice, StoreError};

use super::time::local_time;
use crate::outcome::shown;

/// What is wrong and what to try, as the end of a sentence.
pub(crate) fn cause(folder: &DataFolder, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        t!(lang, "store-refused", cause, way_out)
    })
}

/// `None` for a loss, which is told with the cause that came before it.
pub(super) fn sentence(folder: &DataFolder, notice: &Notice) -> Option<Phrase> {
    let name = name_of(folder);
    Some(match notice {
        Notice::Delayed(error) => Phrase::new(|lang| {
            let (cause, way_out) = cause_and_way_out(lang, folder, error);
            t!(lang, "store-delayed", cause, way_out)
        }),
        Notice::CaughtUp => message!("store-caught-up"),
        Notice::Stopped(error) => Phrase::new(|lang| {
            let (cause, way_out) = cause_and_way_out(lang, folder, error);
            t!(lang, "store-stopped", cause, way_out)
        }),
        Notice::Lost => return None,
        Notice::Unreadable(Some(began)) => {
            message!("store-damaged-match-of", name, date = local_time(*began))
        }
        Notice::Unreadable(None) => message!("store-damaged-match", name),
        Notice::LogLost => message!("store-log-lost", name),
        Notice::Upgraded(copy) => message!("store-upgraded", copy = shown(copy)),
    })
}

/// For a client whose token will end with it.
pub(crate) fn no_secret(folder: &DataFolder, failed: &FileError) -> Phrase {
    message!("store-no-secret", name = name_of(folder), why = failed.error.kind())
}

fn name_of(folder: &DataFolder) -> Text {
    Text::new(&folder.display().to_string())
}

/// For the scores, which cannot do without it.
pub(crate) fn history_trouble(folder: &DataFolder, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        t!(lang, "store-scores-cannot-read", cause, way_out)
    })
}

pub(crate) fn class_trouble(folder: &DataFolder, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        match error {
            StoreError::Unscrubbed(_) => t!(lang, "class-unscrubbed", cause, way_out),
            _ => t!(lang, "class-not-changed", cause, way_out),
        }
    })
}

pub(crate) fn lists_unread(folder: &DataFolder, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        t!(lang, "mine-unread", cause, way_out)
    })
}

pub(crate) fn lists_unchanged(folder: &DataFolder, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        t!(lang, "mine-unchanged", cause, way_out)
    })
}

fn cause_and_way_out(lang: Lang, data: &DataFolder, error: &StoreError) -> (String, &'static str) {
    let folder = name_of(data);
    let another = t!(lang, "store-try-another-data");
    match error {
        StoreError::InUse => {
            (t!(lang, "store-another-hangmind-server", folder), t!(lang, "store-stop-use-another"))
        }
        StoreError::Newer => (t!(lang, "store-newer", folder), t!(lang, "store-update-hangmind")),
        StoreError::Damaged => {
            (t!(lang, "store-database-damaged", folder), t!(lang, "store-move-hangmind-db"))
        }
        StoreError::DiskFull => {
            (t!(lang, "store-disk-full", folder), t!(lang, "store-free-some-space"))
        }
        StoreError::ReadOnly if data.is_shared_without_locks() => {
            (t!(lang, "store-no-locks", folder), t!(lang, "store-use-local-folder"))
        }
        StoreError::ReadOnly => (t!(lang, "store-read-only", folder), another),
        StoreError::Outdated => (t!(lang, "class-outdated").into(), t!(lang, "class-look-again")),
        StoreError::Unscrubbed(cause) => cause_and_way_out(lang, data, cause),
        StoreError::Other(why) => {
            let why = Text::new(why);
            (t!(lang, "store-database-failed", folder, why), t!(lang, "store-close-other-program"))
        }
    }
}
