//! From server to client.

use serde::{Deserialize, Serialize};

use super::{Listing, Refusal, Seat, TableId};
use crate::games::{Game, Recap, Step};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    Welcome(Welcome),
    /// A part of the list of people who are connected.
    People {
        names: Vec<String>,
        /// One for each name.
        #[serde(default)]
        marks: Vec<String>,
    },
    Digest(Digest),
    Room(RoomNews),
    Invited {
        name: String,
        mark: String,
        table: TableId,
        game: Game,
        key: Option<String>,
    },
    /// The client now has the whole state of the room.
    Ready,
    Said(Said),
    Joined(Notice),
    Left(Notice),
    Listing(Listing),
    Unlisted {
        table: TableId,
    },
    /// The whole state of the table that this client is at.
    Table(Box<Snapshot>),
    Seats {
        seats: Vec<Seat>,
    },
    Details(Details),
    Step(Step),
    /// The round's time has been set back, because the server stood still.
    Clock {
        elapsed: u64,
    },
    NoTable,
    Ack {
        seq: u32,
    },
    Error {
        #[serde(flatten)]
        refusal: Refusal,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        seq: Option<u32>,
    },
}

impl ServerMessage {
    pub fn error(refusal: Refusal, seq: Option<u32>) -> Self {
        Self::Error { message: refusal.to_string(), refusal, seq }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub name: String,
    pub token: String,
    /// The last request that was handled under this token.
    pub seq: u32,
    pub online: usize,
    pub history: Vec<ServerMessage>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Said {
    pub id: i64,
    pub name: String,
    pub text: String,
    pub time: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub mark: String,
    /// Not a `QuickPhrase`, so that a line with one that this version lacks is still read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phrase: Option<serde_json::Value>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub id: i64,
    pub name: String,
    pub time: i64,
    pub online: usize,
    #[serde(default)]
    pub mark: String,
}

/// Replaces the lists of people and tables.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Digest {
    pub online: usize,
    pub open_tables: usize,
    /// The lists are only a part, and no news of them follows but the next digest.
    pub partial: bool,
    pub names: Vec<String>,
    pub marks: Vec<String>,
    pub tables: Vec<Listing>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoomNews {
    /// What an invitation needs, while the room is locked.
    pub key: Option<String>,
    pub owner: bool,
    /// Only for the owner.
    pub banned: Vec<String>,
    /// In milliseconds.
    pub closes_in: Option<u64>,
}

/// What changes at a table, apart from its round and its chat.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Details {
    pub seats: Vec<Seat>,
    #[serde(default)]
    pub watchers: Vec<String>,
    /// What an invitation needs, while the table is locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The seat that asks to take a move back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub take_back: Option<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub id: TableId,
    pub game: Game,
    #[serde(flatten)]
    pub details: Details,
    pub round: u32,
    /// The round is the last one again, with a move taken back.
    #[serde(default)]
    pub taken_back: bool,
    pub recap: Option<Recap>,
    pub history: Vec<ServerMessage>,
}
