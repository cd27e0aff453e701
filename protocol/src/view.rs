//! Everything that one connection may know about its room.

use serde::{Deserialize, Serialize};

use crate::{
    A_TO_Z, BotLevel, Contest, Face, Name, News, PracticeView, Prompt, RoomCode, Round, SeatId,
    Settings, Team, Text, Unclued, Voice,
};

/// A room as one connection sees it. Each view replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The part that is about the viewer.
    pub you: You,
    /// The room and its rules.
    pub room: RoomView,
    /// In playing order.
    pub seats: Vec<SeatView>,
    /// How the teams stand, once a match has begun and as far as the viewer may know.
    pub contest: Option<Contest>,
    /// Where the match stands.
    pub phase: Phase,
    /// What happened since the view before.
    pub news: Vec<News>,
}

impl View {
    /// The seat called `id`.
    pub fn seat(&self, id: SeatId) -> Option<&SeatView> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The round in play, or the one being revealed.
    pub fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Playing(round) | Phase::Reveal { round, .. } => Some(round),
            Phase::Waiting | Phase::Final(_) => None,
        }
    }

    /// What the viewer's seats are asked to do, in playing order.
    pub fn your_prompts(&self) -> impl Iterator<Item = &Prompt> {
        let prompts = self.round().into_iter().flat_map(|round| &round.prompts);
        prompts.filter(|prompt| self.you.seats.contains(&prompt.seat))
    }

    /// The letters that `seat` makes its next move of: those of its board, or else the room's.
    pub fn keys_of(&self, seat: Option<SeatId>) -> &str {
        let board = seat.and_then(|seat| self.round()?.board_of(seat));
        let face = board.and_then(|board| board.face.as_ref());
        face.and_then(Face::keys).or(self.room.keys.as_deref()).unwrap_or(A_TO_Z)
    }

    /// The seats whose score is shown, best first.
    pub fn table(&self) -> Vec<(&SeatView, Score)> {
        let mut table: Vec<_> =
            self.seats.iter().filter_map(|seat| Some((seat, seat.score?))).collect();
        table.sort_by_key(|(_, score)| score.rank);
        table
    }
}

/// The viewer's place in the room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct You {
    /// Playing, about to, or watching.
    pub role: Role,
    /// The seats that this connection plays.
    pub seats: Vec<SeatId>,
    /// Whether it may give [`Order`](crate::Order)s.
    pub owner: bool,
    /// Whether it may send [`Request::Start`](crate::Request::Start).
    pub starter: bool,
    /// Whether the room waits for its answer to "Play again?".
    pub asked_again: bool,
    /// Whether it has the owner's [live view](crate::Order::Live).
    pub live: bool,
    /// Empty for anyone but the owner.
    pub conduct: Conduct,
    /// Its part in a room for practice, whose phase is always [`Phase::Waiting`].
    pub practice: Option<Box<PracticeView>>,
    /// What its voice has to do.
    pub voice: Voice,
    /// Set while there are words to spell that have no clue.
    pub unclued: Option<Box<Unclued>>,
}

/// What only the owner is told about the people in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conduct {
    /// Those who are kept out.
    pub removed: Vec<Name>,
    /// Those who may not talk.
    pub muted: Vec<Name>,
    /// What someone at the door asks for.
    pub claim: Option<Claim>,
    /// In a lesson's waiting room, those on the class's list who have not come.
    pub absent: Vec<Name>,
}

/// What only the owner can grant at the door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// This seat, whose player is not connected.
    Seat(Name),
    /// To show a lesson.
    Projector,
}

/// What a connection does in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Only watches.
    #[default]
    Spectator,
    /// Watches until the next round or match, then takes a seat if one is free.
    Latecomer,
    /// Holds seats.
    Seated,
}

/// What is the same about a room for everyone in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// What people type to join.
    pub code: RoomCode,
    /// The rules of the match in play, or of the next one.
    pub settings: Settings,
    /// The length of that match. Before it begins, this can change with the number of seats.
    pub rounds: u8,
    /// Where its words come from.
    pub words: WordsView,
    /// The letters of its list, unless they are A to Z. A board can have more.
    pub keys: Option<Text>,
    /// The class that the room is a lesson for.
    pub class: Option<Name>,
    /// The match starts by itself when this many seats are taken, and takes no more. It waits for
    /// the owner if there are words to read out.
    pub size: Option<u8>,
    /// How many matches have begun here.
    pub matches: u32,
    /// Who runs the room; `None` where the rules are fixed.
    pub owner: Option<Name>,
    /// Those who wait for a seat.
    pub latecomers: Vec<Name>,
    /// Those who will play their next round or match in another team than their seat's.
    pub next_teams: Vec<(Name, Team)>,
    /// How many only watch.
    pub spectators: u16,
    /// Whether joining takes a password.
    pub password: bool,
    /// Whether newcomers are turned away.
    pub locked: bool,
    /// Whether chat is on.
    pub chat: bool,
    /// Whether each player sees only their own points.
    pub ranks_hidden: bool,
    /// Whether moves and clocks are stopped.
    pub paused: bool,
}

impl RoomView {
    /// A room that is no more than its first match: it has no owner, no chat and nobody watching.
    pub fn bare(settings: Settings, words: WordsView) -> Self {
        Self {
            code: RoomCode::nth(0),
            settings,
            rounds: settings.rounds_for(1),
            words,
            keys: None,
            class: None,
            size: None,
            matches: 1,
            owner: None,
            latecomers: Vec::new(),
            next_teams: Vec::new(),
            spectators: 0,
            password: false,
            locked: false,
            chat: false,
            ranks_hidden: false,
            paused: false,
        }
    }
}

/// A room's word list, without its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordsView {
    /// Such as `en` or `fr/animals`.
    BuiltIn(Text),
    /// Somebody's own.
    Own {
        /// Its file's name.
        name: Text,
        /// The language, such as `fr`, in which bots choose words beside it.
        language: Text,
        /// How many words it has.
        count: u32,
    },
}

impl WordsView {
    /// What the list is called.
    pub fn name(&self) -> &Text {
        let (Self::BuiltIn(name) | Self::Own { name, .. }) = self;
        name
    }

    /// The code of the language that the words are in, such as `fr`.
    pub fn language(&self) -> &str {
        let (Self::BuiltIn(name) | Self::Own { language: name, .. }) = self;
        name.split('/').next().unwrap_or(name)
    }
}

/// One seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    /// How boards and prompts refer to it.
    pub id: SeatId,
    /// No two seats have the same.
    pub name: Name,
    /// A person or a bot.
    pub kind: SeatKind,
    /// Whether its player is there.
    pub presence: Presence,
    /// `None` unless the match has teams.
    pub team: Option<Team>,
    /// Attempts that it has on top of everyone's.
    pub extra: u8,
    /// Matches won in this room; 0 when its score is hidden.
    pub wins: u16,
    /// `None` before the match, and when the ranks are hidden and the seat is not the viewer's.
    pub score: Option<Score>,
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatKind {
    /// Someone at a keyboard.
    Person,
    /// The server.
    Bot(BotLevel),
}

/// Whether a seat's player is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// Playing.
    Here,
    /// Without a connection, but not yet for long enough to be skipped.
    Offline,
    /// Skipped until its player reconnects or sends [`Request::Back`](crate::Request::Back).
    Away,
    /// Removed by the owner. It keeps its points.
    Gone,
}

/// A seat's line in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Counted from 1, and shared by equal seats; `None` when the ranks are hidden.
    pub rank: Option<u8>,
    /// Points in this match.
    pub points: u32,
    /// Boards solved.
    pub solved: u8,
    /// Rounds played to their end.
    pub played: u8,
}

/// Where a room's match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// It has not begun.
    Waiting,
    /// A round is in play.
    Playing(Round),
    /// A round has ended, and its secrets are shown.
    Reveal {
        /// The round.
        round: Round,
        /// Milliseconds until the match goes on, unless it is paused.
        ms_left: Option<u32>,
    },
    /// It is over.
    Final(Results),
}

/// The end of a match. The totals are in [`SeatView::score`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// Points by round, for the seats whose score is shown.
    pub by_round: Vec<SeatRounds>,
    /// The words to play again, the hardest first, as many as a match can have rounds.
    pub missed_words: Vec<Text>,
    /// Those who said yes to a rematch.
    pub again: Vec<Name>,
    /// Those who have not answered.
    pub undecided: Vec<Name>,
    /// Milliseconds until the rematch starts without them.
    pub ms_left: Option<u32>,
}

/// One seat's points in each round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRounds {
    /// Who.
    pub seat: SeatId,
    /// `None` for a round that it was not in.
    pub points: Vec<Option<u16>>,
}
