//! The two places at the table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A player's place at the table. Either may start, and the flips decide its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// The seat by rank 1.
    South,
    /// The seat by rank 12.
    North,
}

impl Seat {
    /// Both seats.
    pub const ALL: [Self; 2] = [Self::South, Self::North];

    /// The seat across the table.
    pub const fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// Its place in [`Seat::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::South => "south",
            Self::North => "north",
        })
    }
}
