//! What each side can send after the hello.

use serde::{Deserialize, Serialize};

use crate::{
    BotLevel, Class, Games, Hidden, Name, Practice, Refusal, Review, RoomCode, SeatId, ServerId,
    Settings, Team, Text, Token, View,
};

/// A frame from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// Sent every [`HEARTBEAT`](crate::limits::HEARTBEAT).
    Ping,
    /// Gets exactly one [`ServerMessage::Answer`], after any views that it causes.
    Ask {
        /// Any number; the answer repeats it.
        id: u32,
        /// What is asked.
        request: Request,
    },
}

/// A frame from a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The first frame after the hello, unless that is a [`ServerMessage::Bye`].
    Welcome(Welcome),
    /// The answer to a ping.
    Pong,
    /// The room has changed.
    View(Box<View>),
    /// The answer to a [`ClientMessage::Ask`].
    Answer {
        /// The number of the request.
        id: u32,
        /// A refused request has changed nothing.
        result: Result<Reply, Refusal>,
    },
    /// Someone in the room spoke.
    Chat {
        /// Who.
        from: Name,
        /// What.
        text: Text,
    },
    /// The last frame: why the server is closing the connection.
    Bye(Refusal),
}

/// A server introduces itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The same after a restart or a change of address.
    pub server: ServerId,
    /// What people call it.
    pub name: Text,
    /// What others can type to reach it, the likeliest first. Empty if it has no port.
    pub addresses: Vec<Text>,
    /// Where it lets players in with ssh.
    pub ssh: Option<SshDoor>,
    /// Whether its port also takes browsers.
    pub web: bool,
}

/// Where a stock ssh client reaches a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SshDoor {
    /// Its port.
    pub port: u16,
    /// Its host, if that is not the one in [`Welcome::addresses`].
    pub host: Option<Text>,
}

/// Something that a client asks for. Unless it says otherwise, the reply is [`Reply::Done`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Lists the rooms: [`Reply::Rooms`].
    Rooms,
    /// Opens a room, and enters it as its owner. A view comes before the answer.
    Create(Box<Visitor>, Box<NewRoom>),
    /// Enters a room. A visitor whose token the room knows gets its place back.
    Join {
        /// Who.
        visitor: Box<Visitor>,
        /// Where.
        room: RoomCode,
        /// If the room has one.
        password: Option<Hidden>,
    },
    /// Goes back to the last room that this token entered, if it still has a place there.
    Resume(Box<Token>),
    /// Leaves the room. Seats in a running match are kept, and marked away.
    Leave,
    /// Starts the match, or the rematch.
    Start,
    /// Answers "Play again?". At other times, `true` asks for a seat and `false` gives one up.
    Sit(bool),
    /// Answers a [`Prompt`](crate::Prompt).
    Play {
        /// The prompt's seat.
        seat: SeatId,
        /// The prompt's turn.
        turn: u32,
        /// The move.
        play: Move,
    },
    /// Brings this connection's away seats back.
    Back,
    /// Has seen the reveal. The match goes on once every seated person has.
    Ready,
    /// Says something to the room.
    Say(String),
    /// Asks for the expert's move, which comes in the seat's prompt and in the news.
    Hint(SeatId),
    /// Looks again at the seat's board in the last finished round: [`Reply::Review`].
    Review(SeatId),
    /// Asks for the match as the text of a save: [`Reply::Record`].
    Record,
    /// Runs the room.
    Order(Order),
    /// [`Request::Join`], for someone who may have to pick their name. A lesson that has
    /// free names, or is given none, lets in only those that it keeps a place for, and gives
    /// [`Reply::Pupils`].
    Knock {
        /// Who.
        visitor: Box<Visitor>,
        /// Where.
        room: RoomCode,
        /// If the room has one.
        password: Option<Hidden>,
    },
    /// The secret that stands if the setter's clock runs out, as it may over a clue.
    Draft {
        /// Whose.
        seat: SeatId,
        /// The prompt's.
        turn: u32,
        /// As it was typed.
        text: Hidden,
    },
    /// While nobody else is in the room, each reveal waits for [`Request::Ready`].
    Linger,
    /// Says which of this connection's seats has the keyboard. Its name signs the chat, and the
    /// turn clocks of the others stand still until it has moved.
    Hold(SeatId),
    /// Enters a lesson as the teacher's projector.
    Project {
        /// Who. It gets no seat.
        visitor: Box<Visitor>,
        /// `None` is the lesson that is on.
        room: Option<RoomCode>,
        /// What the program that runs the server gives its own windows.
        pass: Hidden,
    },
    /// Whether a person can see this connection's views, as they can when it enters. A pupil who
    /// cannot gets a blank, and not a miss.
    Showing(bool),
    /// In a practice, begins another sitting, or the test that its learner was briefed for. Its
    /// words are answered with [`Request::Play`], for seat 0, where an empty guess says "I don't
    /// know".
    Practise {
        /// Whether to go on even if no word is due.
        anyway: bool,
    },
    /// Whether this connection can say the room's words aloud, which it cannot when it enters. Its
    /// views then have the [`Voice`](crate::Voice)'s words, if it may hold them.
    Voice(bool),
}

/// What a request got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// It was done.
    Done,
    /// The rooms, open ones first.
    Rooms {
        /// At most [`LISTED_ROOMS`](crate::limits::LISTED_ROOMS).
        rooms: Vec<ListedRoom>,
        /// How many there are in all.
        total: u32,
        /// Whether a lesson is on. It is not listed, and is entered only by its code.
        lesson: bool,
    },
    /// The review.
    Review(Review),
    /// The text of a save. It is for a file: it is not safe to print.
    Record(String),
    /// The visitor is still outside. These names on the class's list are free to join with.
    Pupils(Vec<Name>),
}

/// A move, as it was typed. The server reads it, so every client is refused in the same words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// A letter, a word or a code.
    Guess(String),
    /// The word or code that others will look for.
    Secret {
        /// The word or code.
        text: Hidden,
        /// Shown from the start, with a word.
        clue: Option<String>,
    },
}

/// Someone at the door of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    /// Gets the place back later.
    pub token: Token,
    /// Everyone at this keyboard. A spectator needs no name. A pupil may give their full name,
    /// their seat's or a former one, and views have only the seat's.
    pub names: Vec<String>,
    /// Whether to stay without a seat.
    pub spectator: bool,
}

/// A room to open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    /// Its rules.
    pub settings: Settings,
    /// Its words.
    pub words: WordSource,
    /// See [`RoomView::size`](crate::RoomView::size). Bots count.
    pub size: Option<u8>,
    /// Seated from the start.
    pub bots: Vec<BotLevel>,
    /// Asked of everyone else.
    pub password: Option<Hidden>,
    /// With a class, the room is a lesson.
    pub class: Option<Class>,
    /// With this, the room plays no match, and gives no marks.
    pub practice: Option<Practice>,
}

impl NewRoom {
    /// A room that anyone may join, and that its owner starts.
    pub fn new(settings: Settings, words: WordSource) -> Self {
        Self {
            settings,
            words,
            size: None,
            bots: Vec::new(),
            password: None,
            class: None,
            practice: None,
        }
    }
}

/// Where a room's words come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordSource {
    /// Such as `en` or `fr/animals`.
    BuiltIn(String),
    /// The player's own list.
    Own {
        /// Its file's name.
        name: String,
        /// The language, such as `fr`, in which bots choose words beside it.
        language: String,
        /// Its entries.
        words: Vec<OwnWord>,
        /// Words that are never dealt, each with a clue to which it is a right answer too.
        // A room that 1.1 stored has none.
        #[serde(default)]
        answers: Vec<OwnWord>,
    },
}

/// An entry of a player's own list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnWord {
    /// In its true spelling.
    pub spelling: String,
    /// Its clue.
    pub clue: Option<String>,
}

/// What only a room's owner may do. People are named as on the screen, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Changes the rules between matches, and the words unless they are `None`.
    SetRules(Settings, Option<Box<WordSource>>),
    /// Seats a bot, from the next round if a match is running.
    AddBot(BotLevel),
    /// Removes a bot, or a person, whose device is then kept out.
    Kick(String),
    /// Stops moves and clocks, or lets them go on.
    Pause(bool),
    /// Passes this seat's turn or, with `None`, every open one.
    Skip(Option<String>),
    /// Ends the round. Open boards score for nobody.
    EndRound,
    /// Ends the round and the match.
    EndMatch,
    /// Turns newcomers away, or lets them in.
    Lock(bool),
    /// Turns chat on or off.
    Chat(bool),
    /// Shows each player only their own points, or everyone's.
    HideRanks(bool),
    /// Sets a seat's extra attempts.
    Extra {
        /// Whose.
        name: String,
        /// How many.
        attempts: u8,
    },
    /// Gives an away seat, with its points, to a latecomer.
    Reseat {
        /// The away seat.
        seat: String,
        /// The latecomer.
        to: String,
    },
    /// After a match, starts another with just the words that were missed.
    PlayMissed,
    /// Undoes the [`Order::Kick`] of a person.
    Readmit(String),
    /// Gives someone another name.
    Rename {
        /// Whom.
        name: String,
        /// The new one.
        to: String,
    },
    /// Stops someone's chat, or allows it again.
    Mute(String, bool),
    /// Shows every board and secret to whoever opened the room and does not play, or
    /// covers them again.
    Live(bool),
    /// Puts someone in a team.
    Team(String, Team),
    /// Between matches, deals even teams at random.
    DealTeams,
    /// Grants or refuses the claim to this seat.
    Admit(String, bool),
    /// Lets the projector that is at a lesson's door in, or turns it away.
    AdmitProjector(bool),
    /// In a class's test, shows the words to each pupil who finishes, and turns newcomers away.
    ShowAnswers,
}

/// A room, seen from the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    /// What to join.
    pub code: RoomCode,
    /// What it plays.
    pub game: Games,
    /// Who runs it.
    pub owner: Option<Name>,
    /// Seats that are taken or waited for.
    pub taken: u8,
    /// How many it can hold.
    pub size: u8,
    /// Whether a match is running.
    pub playing: bool,
    /// Whether joining takes a password.
    pub password: bool,
    /// Whether a newcomer would get to play: it is not locked, full or deserted.
    pub open: bool,
}
