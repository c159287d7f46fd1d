//! The four places at the board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A player's place, written `S`, `E`, `N` or `W`. On the small board south is red and north blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Seat {
    /// Green in QQ.
    #[serde(rename = "S")]
    South,
    /// Blue in QQ.
    #[serde(rename = "E")]
    East,
    /// Yellow in QQ.
    #[serde(rename = "N")]
    North,
    /// Purple in QQ.
    #[serde(rename = "W")]
    West,
}

impl Seat {
    /// Every seat, in the order of play.
    pub const ALL: [Self; 4] = [Self::South, Self::East, Self::North, Self::West];

    /// Its place in [`Seat::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The next seat in the order of play, whether or not anyone sits there.
    pub const fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % 4]
    }

    /// The seat across the board: the ally among four players, and the enemy among two.
    pub const fn opposite(self) -> Self {
        self.next().next()
    }

    pub(super) const fn letter(self) -> char {
        ['S', 'E', 'N', 'W'][self.index()]
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.letter() == letter)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Text that names no seat.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a seat: the seats are S, E, N and W")]
#[non_exhaustive]
pub struct SeatError {
    /// What was read.
    pub text: String,
}

impl FromStr for Seat {
    type Err = SeatError;

    fn from_str(text: &str) -> Result<Self, SeatError> {
        (text.to_ascii_uppercase().parse().ok().and_then(Self::from_letter))
            .ok_or_else(|| SeatError { text: text.to_owned() })
    }
}
