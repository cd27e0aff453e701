//! Opening the store, and what is said when it cannot be used.

use std::io;
use std::path::Path;

use hangmind_client::{Lang, Phrase, phrase, tr};
use hangmind_protocol::Text;
use hangmind_server::store::{Doors, Notice, Store, StoreError, is_shared_without_locks};

use super::time::local_time;
use crate::outcome::shown;

/// The store for a game, which goes on without one unless another server has it.
pub(crate) fn open_store(
    data_dir: Option<&Path>,
    doors: Option<Doors>,
    warn: impl Fn(Phrase) + Clone + Send + 'static,
) -> Result<Option<Store>, Phrase> {
    let Some(folder) = data_dir else { return Ok(None) };
    let (later, named) = (warn.clone(), folder.to_owned());
    match Store::open(folder, doors, move |news| later(notice(&named, &news))) {
        Ok(store) => Ok(Some(store)),
        Err(error @ StoreError::InUse) => Err(Phrase::new(|lang| {
            let (cause, way_out) = cause_and_way_out(lang, folder, &error);
            tr!(lang, "{cause}; {way_out}.", "{cause} ; {way_out}.")
        })),
        Err(error) => {
            warn(notice(folder, &Notice::Stopped(error)));
            Ok(None)
        }
    }
}

pub(crate) fn notice(folder: &Path, notice: &Notice) -> Phrase {
    let name = shown(folder);
    Phrase::new(|lang| match notice {
        Notice::Delayed(error) => {
            let (cause, way_out) = cause_and_way_out(lang, folder, error);
            tr!(
                lang,
                "Warning: {cause}, so the game is not stored for now; {way_out}, and it will catch up.",
                "Attention : {cause} ; le jeu n'est pas enregistré pour l'instant ; {way_out}, et il le sera."
            )
        }
        Notice::CaughtUp => tr!(
            lang,
            "The game is being stored again, and nothing was lost.",
            "Le jeu est de nouveau enregistré, et rien n'a été perdu."
        ),
        Notice::Stopped(error) => {
            let (cause, way_out) = cause_and_way_out(lang, folder, error);
            tr!(
                lang,
                "Warning: {cause}, so the game goes on without being stored; {way_out}.",
                "Attention : {cause} ; le jeu continue sans être enregistré ; {way_out}."
            )
        }
        Notice::Unreadable(Some(began)) => tr!(
            lang,
            "Warning: the match of {} is damaged in {name}, and was left out.",
            "Attention : la partie du {} est abîmée dans {name}, et a été laissée de côté.",
            local_time(*began)
        ),
        Notice::Unreadable(None) => tr!(
            lang,
            "Warning: a match is damaged in {name}, and was left out.",
            "Attention : une partie est abîmée dans {name}, et a été laissée de côté."
        ),
        Notice::LogLost => tr!(
            lang,
            "Warning: hangmind was killed, and hangmind.db-wal has since gone from {name}, so the \
             last moves may be missing; always keep that file with hangmind.db.",
            "Attention : hangmind a été interrompu, puis hangmind.db-wal a disparu de {name} ; les \
             derniers coups peuvent manquer. Gardez toujours ce fichier avec hangmind.db."
        ),
    })
}

/// For a client whose token will end with it.
pub(crate) fn no_secret(folder: &Path, error: io::Error) -> Phrase {
    let (name, why) = (shown(folder), error.kind());
    phrase!(
        "Warning: the file \"secret\" cannot be kept in {name} ({why}), so you will not get your \
         seat back if hangmind is closed; free some space, or try another --data-dir.",
        "Attention : le fichier « secret » ne peut pas être gardé dans {name} ({why}) ; vous ne \
         retrouverez pas votre place si hangmind est fermé. Libérez de la place, ou essayez un \
         autre --data-dir."
    )
}

/// For the scores, which cannot do without it.
pub(crate) fn history_trouble(folder: &Path, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, folder, error);
        tr!(
            lang,
            "The scores cannot be read: {cause}; {way_out}.",
            "Les scores ne peuvent pas être lus : {cause} ; {way_out}."
        )
    })
}

fn cause_and_way_out(lang: Lang, path: &Path, error: &StoreError) -> (String, &'static str) {
    let folder = shown(path);
    let another = lang.pick("try another --data-dir", "essayez un autre --data-dir");
    match error {
        StoreError::InUse => (
            tr!(
                lang,
                "Another hangmind server is already using the data folder {folder}",
                "Un autre serveur hangmind utilise déjà le dossier de données {folder}"
            ),
            lang.pick(
                "stop it, or use another --data-dir or --no-store",
                "arrêtez-le, ou utilisez un autre --data-dir ou --no-store",
            ),
        ),
        StoreError::Newer => (
            tr!(
                lang,
                "the database in {folder} comes from a newer hangmind",
                "la base de données de {folder} vient d'un hangmind plus récent"
            ),
            lang.pick("update hangmind", "mettez hangmind à jour"),
        ),
        StoreError::Damaged => (
            tr!(
                lang,
                "the database in {folder} is damaged",
                "la base de données de {folder} est abîmée"
            ),
            lang.pick(
                "move hangmind.db elsewhere to start a new one",
                "déplacez hangmind.db pour en commencer une autre",
            ),
        ),
        StoreError::DiskFull => (
            tr!(
                lang,
                "the disk that holds {folder} is full",
                "le disque qui contient {folder} est plein"
            ),
            lang.pick("free some space", "libérez de la place"),
        ),
        StoreError::ReadOnly if is_shared_without_locks(path) => (
            tr!(
                lang,
                "{folder} is on a network drive without locks, where a database is not safe",
                "{folder} est sur un lecteur réseau sans verrous, où une base de données est en danger"
            ),
            lang.pick(
                "name a folder on this computer with --data-dir",
                "indiquez un dossier de cet ordinateur avec --data-dir",
            ),
        ),
        StoreError::ReadOnly => (
            tr!(
                lang,
                "the folder {folder} cannot be written",
                "le dossier {folder} est protégé en écriture"
            ),
            another,
        ),
        StoreError::Other(why) => {
            let why = Text::new(why);
            (
                tr!(
                    lang,
                    "the database in {folder} failed ({why})",
                    "la base de données de {folder} a échoué ({why})"
                ),
                lang.pick(
                    "close any other program that has it open",
                    "fermez tout autre programme qui l'utilise",
                ),
            )
        }
    }
}
