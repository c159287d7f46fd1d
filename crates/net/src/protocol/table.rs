//! Tables, as both sides describe them.

use serde::{Deserialize, Serialize};

use crate::games::Game;

/// A table's number, from 1.
pub type TableId = u32;

/// A table as the whole room sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listing {
    /// Its number.
    pub id: TableId,
    /// What is played there. [`Game::capacity`] is the number of seats.
    pub game: Game,
    /// Who is seated, the host first.
    pub players: Vec<String>,
    /// Who is watching.
    pub watchers: Vec<String>,
    /// How far the game is.
    pub phase: Phase,
}

/// How far a table's game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Seats can be taken.
    Waiting,
    /// A round is running.
    Playing,
    /// The round is over, and a rematch may follow.
    Finished,
}

impl Phase {
    /// `is_over` is about the table's round, if it has one.
    pub(crate) fn of(is_over: Option<bool>) -> Self {
        match is_over {
            None => Self::Waiting,
            Some(false) => Self::Playing,
            Some(true) => Self::Finished,
        }
    }
}

/// A taken seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// Who took it.
    pub name: String,
    /// Whether they are connected now.
    pub connected: bool,
    /// They have left the table. The seat stays until the next round, to keep the numbering.
    pub left: bool,
    /// They have voted for a rematch.
    pub rematch: bool,
}

impl Seat {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), connected: true, left: false, rematch: false }
    }

    /// The number of the seat that a person holds.
    pub(crate) fn find(seats: &[Self], name: &str) -> Option<usize> {
        seats.iter().position(|seat| seat.name == name && !seat.left)
    }
}
