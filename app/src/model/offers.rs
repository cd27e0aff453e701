//! Which actions stand where, and what they are called.

use hangmind_protocol::{Claim, Order, Phase};

use super::Action::{self, *};
use super::{Room, teams};
use crate::{Lang, t};

/// An action that can be done now, and its label.
pub type Offer = (Action, &'static str);

impl Room {
    fn offer(&self, actions: &[Offer]) -> Vec<Offer> {
        actions.iter().copied().filter(|&(action, _)| self.can(action)).collect()
    }

    /// Those in plain sight in the waiting room, on the podium and in a match that was stopped.
    pub fn buttons(&self, lang: Lang) -> Vec<Offer> {
        let rules = (ChangeRules, t!(lang, "common-rules"));
        let read_out = (ReadOut, t!(lang, "voice-read-out"));
        match self.view.phase {
            Phase::Final(_) => self.offer(&[
                if self.can(PlayAgain) {
                    (PlayAgain, t!(lang, "menu-play-again"))
                } else if self.view.room.class.is_some() {
                    // Nobody else is asked, so nobody is being waited for.
                    (Start, t!(lang, "menu-play-again"))
                } else {
                    (Start, t!(lang, "menu-start-now"))
                },
                read_out,
                (PlayMissed, t!(lang, "missed-words")),
                (Watch, t!(lang, "menu-watch-rematch")),
                rules,
            ]),
            _ => self.offer(&[
                (WaitForHost, t!(lang, "menu-wait-host")),
                (Start, t!(lang, "common-start")),
                read_out,
                if self.can(Arrange) {
                    (Arrange, t!(lang, "teams-arrange"))
                } else {
                    (AddBot, t!(lang, "menu-add-bot"))
                },
                rules,
            ]),
        }
    }

    /// What any player's menu offers now.
    pub fn player_menu(&self, lang: Lang) -> Vec<Offer> {
        let mut offers = self.offer(&[
            (PassKeyboard, t!(lang, "menu-pass-keyboard")),
            (SeeSecret, t!(lang, "menu-see-secret")),
            (ReadOut, t!(lang, "voice-read-out")),
            (Sit, t!(lang, "menu-take-seat")),
            (Watch, t!(lang, "menu-only-watch")),
            (Review, t!(lang, "menu-review-last-round")),
            (Scores, t!(lang, "menu-all-scores")),
            (Invite, t!(lang, "menu-invite")),
            (Save, t!(lang, "common-save")),
        ]);
        if self.plays_alone() {
            // There is no room to run, and no turn to skip.
            offers.extend(self.owner_menu(lang).into_iter().filter(|&(action, _)| action != Skip));
        }
        offers
    }

    /// What only the owner's menu offers now.
    pub fn owner_menu(&self, lang: Lang) -> Vec<Offer> {
        let [admit, turn_away] = self.claim_answers(lang);
        self.offer(&[
            admit,
            turn_away,
            (ChangeRules, t!(lang, "menu-change-rules")),
            (DealTeams, t!(lang, "teams-deal")),
            (Pause, t!(lang, "menu-pause")),
            (Resume, t!(lang, "menu-resume")),
            (Skip, t!(lang, "menu-skip-turn")),
            (EndRound, t!(lang, "menu-end-round")),
            (EndMatch, t!(lang, "menu-end-match")),
            (SwitchLive, self.live_label(lang)),
        ])
    }

    /// Yes and no to the claim at the door.
    pub fn claim_answers(&self, lang: Lang) -> [Offer; 2] {
        if self.view.you.conduct.claim == Some(Claim::Projector) {
            [(Admit, t!(lang, "claim-let-in")), (TurnAway, t!(lang, "claim-keep-out"))]
        } else {
            [(Admit, t!(lang, "claim-yes")), (TurnAway, t!(lang, "claim-no"))]
        }
    }

    fn live_label(&self, lang: Lang) -> &'static str {
        if self.view.you.live { t!(lang, "menu-cover-live") } else { t!(lang, "menu-show-live") }
    }

    /// The owner's switches, each with whether it is on.
    pub fn switches(&self, lang: Lang) -> impl Iterator<Item = (Offer, bool)> {
        let room = &self.view.room;
        let switches = [
            ((if room.locked { Unlock } else { Lock }, t!(lang, "menu-locked")), room.locked),
            ((SwitchChat, t!(lang, "menu-chat")), room.chat),
            ((SwitchRanks, t!(lang, "menu-ranks-hidden")), room.ranks_hidden),
        ];
        switches.into_iter().filter(|&((action, _), _)| self.can(action))
    }
}

/// The label of one of [`Room::orders_about`].
pub fn order_label(lang: Lang, order: &Order) -> String {
    match order {
        Order::Extra { attempts: 0, .. } => t!(lang, "menu-no-extra-attempts").into(),
        Order::Extra { .. } => t!(lang, "menu-one-more-attempt").into(),
        Order::Reseat { to, .. } => t!(lang, "menu-give-seat", to),
        Order::Skip(_) => t!(lang, "menu-skip-their-turn").into(),
        Order::Rename { .. } => t!(lang, "menu-rename").into(),
        Order::Mute(_, true) => t!(lang, "menu-mute").into(),
        Order::Mute(_, false) => t!(lang, "menu-unmute").into(),
        Order::Team(_, team) => t!(lang, "teams-move", team = teams::name(lang, *team)),
        Order::Readmit(_) => t!(lang, "menu-readmit").into(),
        _ => t!(lang, "menu-remove-from-room").into(),
    }
}
