//! Refusals. Their English is in the protocol, which sends it to clients that lack the code.

use hangmind_protocol::Refusal;

use crate::Lang;

/// Why something was turned down, and what to try.
pub fn refusal(lang: Lang, refusal: &Refusal) -> String {
    match lang {
        Lang::English => refusal.to_string(),
        Lang::French => french(refusal),
    }
}

fn french(refusal: &Refusal) -> String {
    match refusal {
        Refusal::EmptyGuess => "La proposition est vide ; tapez une lettre.".into(),
        Refusal::NotALetter { typed } => {
            format!("« {typed} » n'est pas une lettre ; tapez-en une de A à Z.")
        }
        Refusal::WrongWordLength { typed, letters } => {
            format!("Cela fait {typed} lettres ; tapez une seule lettre, ou les {letters} du mot.")
        }
        Refusal::LettersOnly => {
            "Dans cette salle, on ne propose pas le mot entier ; tapez une lettre.".into()
        }
        Refusal::AlreadyTried { guess } => format!("{guess} a déjà été essayé."),
        Refusal::NotAColor { typed, colors } => {
            format!("« {typed} » n'est pas l'une des {colors} couleurs ; tapez leurs chiffres.")
        }
        Refusal::WrongPegCount { typed, pegs } => {
            format!("Un code a {pegs} pions, et non {typed}.")
        }
        Refusal::RepeatedColor { color } => {
            format!("La couleur {color} figure deux fois, et cette salle interdit les doublons.")
        }
        Refusal::BadSecretWord => {
            "Un mot secret a de 2 à 30 lettres, avec au besoin des traits d'union, des \
             apostrophes et des espaces."
                .into()
        }
        Refusal::BadSecretCode { pegs, colors } => {
            format!("Un code secret a {pegs} chiffres, pris parmi les {colors} couleurs.")
        }
        Refusal::SecretRepeats => {
            "Cette salle interdit deux fois la même couleur dans un code.".into()
        }
        Refusal::ClueTellsWord => "L'indice contient le mot lui-même ; écrivez-en un autre.".into(),
        Refusal::NotYourTurn => "Ce n'est pas votre tour ; attendez qu'il vienne.".into(),
        Refusal::TurnOver => "Ce tour est déjà terminé.".into(),
        Refusal::TurnMissed => {
            "Votre tour s'est terminé pendant la coupure : ce coup n'a pas été joué.".into()
        }
        Refusal::NotYourSeat => "Cette place n'est pas la vôtre.".into(),
        Refusal::Paused => "La partie est en pause ; attendez qu'elle reprenne.".into(),
        Refusal::NoHints => {
            "Cette salle ne donne pas de conseils ; son responsable peut les permettre \
             entre deux parties."
                .into()
        }
        Refusal::NothingToReview => {
            "Le bilan porte sur une grille terminée ; vous n'en avez pas encore.".into()
        }
        Refusal::OutOfRange { setting, min, max } => {
            format!("La valeur de {setting} doit aller de {min} à {max}.")
        }
        Refusal::TooFewColors { pegs, colors } => format!(
            "{pegs} pions ne peuvent pas être tous différents avec {colors} couleurs ; ajoutez \
             des couleurs, ou permettez les doublons."
        ),
        Refusal::NobodySeated => {
            "Personne n'a encore de place ; attendez un joueur, ou ajoutez un robot.".into()
        }
        Refusal::NeedsTwoSeats => {
            "Il faut au moins deux places pour choisir les secrets ; ajoutez un joueur ou \
             un robot."
                .into()
        }
        Refusal::UnknownList { name } => format!(
            "Aucune liste de mots ne s'appelle « {name} » ; essayez fr, en, ou un thème comme \
             fr/animals."
        ),
        Refusal::NoWords => "La liste n'a aucun mot jouable ; choisissez-en une autre.".into(),
        Refusal::NoEasyWords => {
            "La liste n'a aucun mot de 6 lettres ou moins ; choisissez le niveau \
             difficile (hard) ou tous (any)."
                .into()
        }
        Refusal::NoHardWords => {
            "La liste n'a aucun mot de 7 lettres ou plus ; choisissez le niveau facile \
             (easy) ou tous (any)."
                .into()
        }
        Refusal::BadName { max } => {
            format!("Un nom a de 1 à {max} caractères ; choisissez-en un autre.")
        }
        Refusal::NameTaken { name } => {
            format!("Le nom {name} est déjà pris dans cette salle ; choisissez-en un autre.")
        }
        Refusal::BadRoomCode { typed } => format!(
            "« {typed} » n'est pas un code de salle ; un code a quatre lettres, comme KMTQ."
        ),
        Refusal::UnknownRoom { code } => {
            format!("Ce serveur n'a pas de salle {code} ; vérifiez le code sur l'écran de l'hôte.")
        }
        Refusal::RoomFull { seats } => {
            format!("La salle est pleine (places : {seats}) ; vous pouvez tout de même regarder.")
        }
        Refusal::TooManySpectators { max } => {
            format!("La salle a déjà {max} spectateurs ; réessayez quand l'un d'eux sera parti.")
        }
        Refusal::RoomLocked => {
            "La salle est verrouillée ; demandez à son responsable de l'ouvrir.".into()
        }
        Refusal::PasswordNeeded => {
            "La salle a un mot de passe ; demandez-le à son responsable.".into()
        }
        Refusal::WrongPassword => {
            "Ce n'est pas le mot de passe de la salle ; demandez-le à son responsable.".into()
        }
        Refusal::TooManyPasswords => {
            "Trop de mots de passe erronés sont venus de votre adresse ; attendez une \
             minute."
                .into()
        }
        Refusal::NoSeatKept => {
            "Le serveur ne vous garde plus de place ; rejoignez de nouveau une salle.".into()
        }
        Refusal::TooManyRooms => {
            "Le serveur ne peut plus ouvrir de salle ; rejoignez-en une, ou réessayez \
             plus tard."
                .into()
        }
        Refusal::AlreadyInRoom => "Vous êtes déjà dans une salle ; quittez-la d'abord.".into(),
        Refusal::NotInRoom => "Vous n'êtes dans aucune salle ; rejoignez-en une d'abord.".into(),
        Refusal::NotOwner => "Seul le responsable de la salle peut faire cela.".into(),
        Refusal::MatchRunning => {
            "Une partie est en cours ; réessayez quand elle sera finie.".into()
        }
        Refusal::NoMatch => "Aucune partie n'est en cours.".into(),
        Refusal::NoSuchPlayer { name } => {
            format!("Personne ne s'appelle {name} dans la salle ; vérifiez l'orthographe.")
        }
        Refusal::KickYourself => {
            "Vous ne pouvez pas vous exclure ; quittez plutôt la salle.".into()
        }
        Refusal::KickHost { name } => {
            format!("{name} a ouvert cette salle, et on ne peut pas l'en exclure.")
        }
        Refusal::NotOnTurn { name } => format!("{name} n'a pas de tour à passer."),
        Refusal::NotAway { name } => {
            format!("{name} est toujours là ; seule la place d'un absent peut être donnée.")
        }
        Refusal::NotALatecomer { name } => {
            format!("{name} n'attend pas de place ; seul un retardataire peut en recevoir une.")
        }
        Refusal::NoMissedWords => "Aucun mot n'a été manqué dans la dernière partie.".into(),
        Refusal::NameNeeded => "Il faut un nom pour cela ; rejoignez la salle avec un nom.".into(),
        Refusal::ChatOff => "Le responsable de la salle a désactivé la discussion.".into(),
        Refusal::BadChat { max } => format!("Un message a de 1 à {max} caractères."),
        Refusal::SecretsInPlay => {
            "Seule la machine qui héberge une partie peut l'enregistrer en cours ; \
             enregistrez-la quand elle sera finie."
                .into()
        }
        Refusal::RanksHidden => {
            "Le classement est masqué : seul le responsable de la salle peut enregistrer \
             cette partie."
                .into()
        }
        Refusal::Busy => "Le serveur est occupé ; réessayez dans un instant.".into(),
        Refusal::ServerStopping => "Le serveur a été arrêté par son hôte.".into(),
        Refusal::ServerFull => {
            "Le serveur ne peut plus accepter de connexions ; réessayez plus tard.".into()
        }
        Refusal::AddressFull { max } => format!(
            "Le serveur limite à {max} les connexions d'une même adresse ; demandez à son hôte \
             d'en permettre plus."
        ),
        Refusal::Kicked => "Le responsable de la salle vous en a fait sortir.".into(),
        Refusal::Replaced => "Votre place a été reprise depuis une autre fenêtre.".into(),
        Refusal::RoomClosed => "La salle a été fermée ; rejoignez-en une autre.".into(),
        Refusal::TooFast { rate } => {
            format!("Le serveur limite à {rate} les messages par seconde ; envoyez-les moins vite.")
        }
        Refusal::FrameTooLarge { max } => {
            format!("Un message dépassait les {max} octets que le serveur accepte.")
        }
        Refusal::BadFrame => {
            "Le serveur n'a pas pu lire un message ; mettez hangmind à jour.".into()
        }
        Refusal::Unknown { english, .. } => english.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_gives_every_fact_that_english_gives() {
        for example in Refusal::examples() {
            let [english, french] = [Lang::English, Lang::French].map(|l| refusal(l, &example));
            assert_ne!(english, french);
            for fact in ['4', '5', '6'] {
                assert_eq!(english.contains(fact), french.contains(fact), "{french}");
            }
        }
    }
}
