//! Tables, as both sides describe them.

use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::limits::NAME_CHARS;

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
    /// Whether it takes an invitation to come.
    #[serde(default)]
    pub locked: bool,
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
    /// Where they sit, from 0 to below the game's [capacity](Game::capacity). A round numbers the
    /// seats in this order.
    #[serde(default)]
    pub place: usize,
    /// A waiting table may start with them. A client that cannot say so is always ready.
    #[serde(default = "always")]
    pub ready: bool,
    /// The rounds that they have won since the table last waited for players.
    #[serde(default)]
    pub wins: u32,
}

fn always() -> bool {
    true
}

/// The level of the computer, if this is the name that it has at a table.
pub fn computer_level(name: &str) -> Option<u8> {
    let level = name.strip_prefix("Computer (level ")?.split_once(',')?.0;
    level.parse().ok().filter(|_| name.chars().count() > NAME_CHARS)
}

impl Seat {
    pub(crate) fn new(name: &str, place: usize, ready: bool) -> Self {
        let name = name.to_owned();
        Self { name, connected: true, left: false, rematch: false, place, ready, wins: 0 }
    }

    /// Its name is too long for a person to take, and tells an older client what it is.
    pub(crate) fn computer(level: u8, place: usize) -> Self {
        Self::new(&format!("Computer (level {level}, seat {})", place + 1), place, true)
    }

    pub(crate) fn is_computer(&self) -> bool {
        computer_level(&self.name).is_some()
    }

    /// Gives places to the seats of a server or a database from before there were any.
    pub(crate) fn fill_in_places(seats: &mut [Self]) {
        if seats.len() > 1 && seats.iter().all(|seat| seat.place == 0) {
            seats.iter_mut().enumerate().for_each(|(place, seat)| seat.place = place);
        }
    }

    /// The number of the seat that a person holds.
    pub(crate) fn find(seats: &[Self], name: &str) -> Option<usize> {
        seats.iter().position(|seat| seat.name == name && !seat.left)
    }
}
