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
    Step(Step),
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
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub id: i64,
    pub name: String,
    pub time: i64,
    pub online: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub id: TableId,
    pub game: Game,
    pub seats: Vec<Seat>,
    pub round: u32,
    pub recap: Option<Recap>,
    pub history: Vec<ServerMessage>,
}
