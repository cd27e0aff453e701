//! What is said when the store cannot be used.

use std::path::Path;

use hangmind_client::{Lang, Phrase, tr};
use hangmind_protocol::Text;
use hangmind_server::store::StoreError;

use crate::outcome::shown;

/// For a game, which goes on without the store unless another server has it.
pub(crate) fn store_trouble(folder: &Path, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, &shown(folder), error);
        match error {
            StoreError::InUse => tr!(lang, "{cause}; {way_out}.", "{cause} ; {way_out}."),
            _ => tr!(
                lang,
                "Warning: {cause}, so the game goes on without being stored; {way_out}.",
                "Attention : {cause} ; le jeu continue sans être enregistré ; {way_out}."
            ),
        }
    })
}

/// For the scores, which cannot do without it.
pub(super) fn history_trouble(folder: &Path, error: &StoreError) -> Phrase {
    Phrase::new(|lang| {
        let (cause, way_out) = cause_and_way_out(lang, &shown(folder), error);
        tr!(
            lang,
            "The scores cannot be read: {cause}; {way_out}.",
            "Les scores ne peuvent pas être lus : {cause} ; {way_out}."
        )
    })
}

fn cause_and_way_out(lang: Lang, folder: &Text, error: &StoreError) -> (String, &'static str) {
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
                another,
            )
        }
    }
}
