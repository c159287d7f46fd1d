//! The seven tetrominoes.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

/// The four cells of a piece, each as `(x, y)`.
pub type Cells = [(i32, i32); 4];

/// A tetromino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named after the letter that it resembles")]
pub enum Piece {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl Piece {
    /// Every piece. Seeded bags are shuffled from this order, so it never changes.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z];

    /// The cells as the piece spawns, relative to its pivot.
    #[inline]
    pub const fn cells(self) -> Cells {
        match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        }
    }

    pub(super) fn letter(self) -> char {
        b"IOTJLSZ"[self as usize].into()
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
