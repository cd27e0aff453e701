//! Save files, and what is said about one that cannot be used.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hangmind_client::{Lang, Phrase, Replay, phrase, text, tr};
use hangmind_rules::Match;
use hangmind_rules::save::{self, Fault, SaveError};
use parking_lot::Mutex;

use super::files;
use crate::outcome::shown;

pub(crate) fn read(path: &Path) -> Result<Match, Phrase> {
    let name = shown(path);
    let bytes = files::read_bounded(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => phrase!(
            "There is no file {name}; check its name and its folder.",
            "Le fichier {name} n'existe pas ; vérifiez son nom et son dossier."
        ),
        _ => phrase!(
            "{name} cannot be read ({error}); choose a file that hangmind saved.",
            "{name} ne peut pas être lu ({error}) ; choisissez un fichier enregistré par hangmind."
        ),
    })?;
    save::read(&bytes).map_err(|SaveError { line, fault }| {
        Phrase::new(|lang| {
            tr!(lang, "{name}, line {line}: {}", "{name}, ligne {line} : {}", explain(lang, &fault))
        })
    })
}

fn explain(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::NotASave | Fault::TooLarge => tr!(
            lang,
            "this is not a hangmind save; choose a file that hangmind saved.",
            "ce n'est pas une sauvegarde de hangmind ; choisissez un fichier enregistré par hangmind."
        ),
        Fault::Newer(version) => tr!(
            lang,
            "this save is of version {version}, newer than this program reads; update hangmind.",
            "cette sauvegarde est en version {version}, trop récente pour ce programme ; mettez hangmind à jour."
        ),
        Fault::Unreadable => tr!(
            lang,
            "this line is damaged; mend it in a text editor, or use another copy.",
            "cette ligne est abîmée ; corrigez-la dans un éditeur de texte, ou prenez une autre copie."
        ),
        Fault::Impossible => tr!(
            lang,
            "the rules do not allow this at that point of the match; undo the change, or use another copy.",
            "les règles ne permettent pas cela à ce moment de la partie ; annulez la modification, ou prenez une autre copie."
        ),
        Fault::CutShort => tr!(
            lang,
            "the save stops before its last line, \"end\"; copy it again.",
            "la sauvegarde s'arrête avant sa dernière ligne, « end » ; copiez-la de nouveau."
        ),
        Fault::Settings(refusal) => text::refusal(lang, refusal),
    }
}

/// Writes a record that a server sent. It is played through first, so that what reaches the disk
/// is a save and nothing else.
pub(crate) fn write(path: &Path, record: &str) -> Result<PathBuf, Phrase> {
    let game = save::read(record.as_bytes()).map_err(|_| {
        phrase!(
            "The server's record of the match cannot be read; update hangmind.",
            "Le relevé de la partie envoyé par le serveur est illisible ; mettez hangmind à jour."
        )
    })?;
    let is_save = |old: Vec<u8>| {
        let fault = save::read(&old).err().map(|error| error.fault);
        old.is_empty() || !matches!(fault, Some(Fault::NotASave | Fault::TooLarge))
    };
    files::replace(path, save::write(&game).as_bytes(), is_save)?;
    Ok(std::path::absolute(path).unwrap_or_else(|_| path.into()))
}

pub(crate) fn replay(path: &Path) -> Result<Replay, Phrase> {
    let replay = hangmind_server::Replay::new(read(path)?);
    let (steps, replay) = (replay.steps(), Mutex::new(replay));
    Ok(Replay { steps, view: Arc::new(move |step| replay.lock().view(step)) })
}
