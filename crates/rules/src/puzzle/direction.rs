//! One move.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// The way that a tile slides into the gap. Written `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// The tile below the gap slides up.
    #[serde(rename = "U")]
    Up,
    /// The tile above the gap slides down.
    #[serde(rename = "D")]
    Down,
    /// The tile right of the gap slides left.
    #[serde(rename = "L")]
    Left,
    /// The tile left of the gap slides right.
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The slide that undoes this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The same slide once rows and columns are exchanged.
    pub(super) const fn transposed(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        }
    }

    pub(super) const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}
