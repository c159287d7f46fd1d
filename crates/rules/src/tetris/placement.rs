//! A piece at a place.

use super::{Cells, Piece};

/// Which way a piece points. It spawns facing north, and a clockwise turn makes that east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the points of the compass")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(super) fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }

    /// Where an offset from the pivot of a piece facing north ends up.
    #[inline]
    pub const fn orient(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self {
            Self::North => (x, y),
            Self::East => (y, -x),
            Self::South => (-x, -y),
            Self::West => (-y, x),
        }
    }
}

/// A turn, numbered in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "named after the buttons")]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// A piece, its facing and the place of its pivot.
///
/// ```
/// use teahouse_rules::tetris::{Facing, Piece, Placement};
///
/// let t = Placement { piece: Piece::T, facing: Facing::South, x: 4, y: 1 };
/// assert_eq!(t.cells(), [(5, 1), (4, 1), (3, 1), (4, 0)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Which piece it is.
    pub piece: Piece,
    /// Which way it points.
    pub facing: Facing,
    /// The pivot's column.
    pub x: i32,
    /// The pivot's row.
    pub y: i32,
}

impl Placement {
    /// The cells that the piece covers.
    #[inline]
    pub fn cells(self) -> Cells {
        self.piece.cells().map(|offset| self.locate(offset))
    }

    /// The cell at an offset from the pivot, given as if the piece faced north.
    #[inline]
    pub(super) fn locate(self, offset: (i32, i32)) -> (i32, i32) {
        let (x, y) = self.facing.orient(offset);
        (self.x + x, self.y + y)
    }

    /// Whether the two leave the same blocks, even with another facing or pivot.
    pub(super) fn covers(self, other: Self) -> bool {
        let cells = self.cells();
        // Check the pivot first: computing the cells of one far off the field could overflow.
        self.piece == other.piece
            && cells.contains(&(other.x, other.y))
            && other.cells().iter().all(|it| cells.contains(it))
    }

    pub(super) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
