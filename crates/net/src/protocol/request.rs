//! From client to server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Refusal, TableId, VERSION};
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
    /// Take a seat at a waiting table. Taking the last one starts the game.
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
    /// Start before every seat is taken. For the first seat, once there are two players.
    Start,
    /// Vote for another round. It starts when all who remain have voted, and a player who remains
    /// alone waits for new ones.
    Rematch,
    /// Act in the running game.
    Play {
        /// The act.
        play: Play,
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

#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: u32,
    pub name: String,
    pub password: Option<String>,
    pub token: Option<String>,
    /// Whether to send the lists of people and tables.
    #[serde(default)]
    pub lobby: bool,
}

impl Hello {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let message: Value = serde_json::from_str(text).map_err(Refusal::malformed)?;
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
        let numbered = serde_json::from_str::<Value>(text)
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
