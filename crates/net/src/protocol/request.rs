//! From client to server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{QuickPhrase, Refusal, TableId, VERSION};
use crate::games::{Game, Play};

/// Something that a person asks of the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Say a line to the whole room.
    Say {
        /// The line.
        text: String,
    },
    /// Say a line to the players and watchers at one's table.
    SayAtTable {
        /// The line.
        text: String,
    },
    /// Open a table and take its first seat.
    Create {
        /// What is played there.
        game: Game,
    },
    /// Take a seat at a waiting table. The game starts once every seat is taken and
    /// [ready](crate::Seat::ready).
    Join {
        /// Which table.
        table: TableId,
    },
    /// Watch a table.
    Watch {
        /// Which table.
        table: TableId,
    },
    /// Leave one's table, resigning a game that is running.
    Leave,
    /// Start before every seat is taken. For the first person seated, once there are two players
    /// and the others are ready. [`Game::Siguo`] needs every seat.
    Start,
    /// Vote for another round. It starts when all who remain have voted, and a player who remains
    /// alone waits for new ones.
    Rematch,
    /// Act in the running game.
    Play {
        /// The act.
        play: Play,
    },
    /// Say a ready-made line.
    SayPhrase {
        /// The line.
        phrase: QuickPhrase,
        /// To one's table, and not to the whole room.
        #[serde(default)]
        at_table: bool,
    },
    /// Follow an invitation: sit at the table if it has a free seat, and otherwise watch.
    Follow {
        /// Which table.
        table: TableId,
        /// The table's key, if it is locked.
        key: Option<String>,
    },
    /// Invite somebody to one's table.
    Invite {
        /// Who.
        name: String,
    },
    /// Move to a free [place](crate::Seat::place) at one's waiting table.
    TakePlace {
        /// Which place.
        place: usize,
    },
    /// Say whether one is ready to start.
    Ready {
        /// Whether one is.
        ready: bool,
    },
    /// Put the computer in a free place at one's waiting table.
    SeatComputer {
        /// Which place.
        place: usize,
        /// How well it plays, from 1 to 5, or to 4 in [`Game::Siguo`].
        level: u8,
    },
    /// Send the computer away from one's table, while no round is running.
    DismissComputer {
        /// Its place.
        place: usize,
    },
    /// Junqi: ask to take one's last move back, with any reply to it.
    AskTakeBack,
    /// Junqi: answer the other player's request. Agreeing starts a new
    /// [round](crate::Table::round) from the earlier position.
    AnswerTakeBack {
        /// Whether one agrees.
        agree: bool,
    },
    /// Let only those with an invitation come to a table, or let everybody again. For its players
    /// and the room's owner.
    LockTable {
        /// Which table.
        table: TableId,
        /// Whether to lock it.
        locked: bool,
    },
    /// In a crowded room, list the people and tables that match, until the text is empty again.
    Find {
        /// A part of a name, or a table's number.
        text: String,
    },
    /// For the room's owner: send somebody out, which resigns their game.
    Remove {
        /// Who.
        name: String,
        /// Whether to keep them out.
        #[serde(default)]
        ban: bool,
    },
    /// For the room's owner: lift a ban.
    Unban {
        /// The name that they were banned under.
        name: String,
    },
    /// For the room's owner: let in only those who are here, those with a new invitation, and
    /// those who know the password, if there is one.
    LockRoom {
        /// The password.
        password: Option<String>,
    },
    /// For the room's owner: let everybody in.
    UnlockRoom,
    /// For the room's owner: tell everybody, and then end the server.
    CloseRoom {
        /// How long from now, up to an hour.
        seconds: u32,
    },
}

impl From<Play> for Request {
    fn from(play: Play) -> Self {
        Self::Play { play }
    }
}

/// A request with its sequence number, by which the server skips one that it has already handled.
#[derive(Serialize)]
pub(crate) struct Numbered<'a> {
    #[serde(flatten)]
    pub request: &'a Request,
    pub seq: u32,
}

/// The first and last messages of a connection.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum SessionMessage<'a> {
    Hello(&'a Hello),
    Bye,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: u32,
    pub name: String,
    pub password: Option<String>,
    pub token: Option<String>,
    /// Whether to send the lists of people and tables.
    #[serde(default)]
    pub lobby: bool,
    /// From an invitation, or the owner's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub understands: Vec<String>,
}

/// The additions to the protocol that a client has said it understands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Understands {
    /// Being ready, move timers and taking back, with `details` in place of `seats`.
    pub seats: bool,
    /// A `digest` in place of the news of a crowded room.
    pub digest: bool,
    /// `room` and `invited`.
    pub room: bool,
    /// The tables of hidden and four-player Junqi.
    pub siguo: bool,
}

impl Understands {
    pub const ALL: [&str; 4] = ["seats", "digest", "room", "siguo"];

    pub fn read(words: &[String]) -> Self {
        let [seats, digest, room, siguo] = Self::ALL.map(|word| words.iter().any(|it| it == word));
        Self { seats, digest, room, siguo }
    }

    /// Refuses a game that the client cannot show, by a code that every client knows.
    pub fn check(self, game: Game) -> Result<(), Refusal> {
        if matches!(game, Game::Siguo { .. }) && !self.siguo {
            return Err(Refusal::illegal("this table's game needs a newer version of Teahouse"));
        }
        Ok(())
    }
}

impl Hello {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let message = read_json(text).map_err(Refusal::malformed)?;
        if message["type"] != "hello" {
            return Err(Refusal::HelloFirst);
        }
        // Another version's hello may have any shape, so this comes before reading the rest.
        if message["version"].is_number() && message["version"] != VERSION {
            return Err(Refusal::OtherVersion { version: VERSION });
        }
        Self::deserialize(message).map_err(Refusal::malformed)
    }
}

/// A message after the hello, as the server reads it.
pub(crate) enum Incoming {
    Request { seq: Option<u32>, request: Result<Request, Refusal> },
    Bye,
}

impl Incoming {
    pub fn read(text: &str) -> Self {
        let numbered = read_json(text)
            .and_then(|message| Ok((Option::<u32>::deserialize(&message["seq"])?, message)));
        match numbered {
            Ok((_, message)) if message["type"] == "bye" => Self::Bye,
            Ok((seq, message)) => Self::Request {
                seq,
                request: Request::deserialize(message).map_err(Refusal::malformed),
            },
            Err(error) => Self::Request { seq: None, request: Err(Refusal::malformed(error)) },
        }
    }
}

/// Reads a message, in which a field that is `null` counts as absent.
fn read_json(text: &str) -> serde_json::Result<Value> {
    fn drop_nulls(value: &mut Value) {
        let Value::Object(fields) = value else { return };
        fields.retain(|_, field| !field.is_null());
        // A play is a choice and has no optional fields: `{"resign":null}` is one way to write it.
        fields.iter_mut().filter(|(name, _)| *name != "play").for_each(|(_, it)| drop_nulls(it));
    }
    let mut message = serde_json::from_str(text)?;
    drop_nulls(&mut message);
    Ok(message)
}
