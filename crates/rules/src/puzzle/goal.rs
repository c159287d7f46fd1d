//! Other orders that count as solved.

use std::fmt;

use super::arrangement::Arrangement;
use super::homes::Homes;
use super::{Board, BoardError, Direction, Size};

/// The order in which the tiles should end, read from one of these:
///
/// | Text | On 3x3 |
/// |---|---|
/// | `gap-last`, the default | `1 2 3/4 5 6/7 8 0` |
/// | `gap-first` | `0 1 2/3 4 5/6 7 8` |
/// | `spiral` | `1 2 3/8 0 4/7 6 5` |
/// | A board, with its tiles in any order | That board |
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goal(Order);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Order {
    #[default]
    GapLast,
    GapFirst,
    Spiral,
    Given(Arrangement),
}

/// A board with a [`Goal`] that it can reach, from [`Entry::towards`](super::Entry::towards). It is
/// displayed as the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    start: Arrangement,
    pub(super) homes: Homes,
}

impl Goal {
    /// The goal with this name, in either case.
    pub(super) fn named(name: &str) -> Option<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "gap-last" => Some(Self(Order::GapLast)),
            "gap-first" => Some(Self(Order::GapFirst)),
            "spiral" => Some(Self(Order::Spiral)),
            _ => None,
        }
    }

    pub(super) fn given(arrangement: Arrangement) -> Self {
        Self(Order::Given(arrangement))
    }

    /// The tile that belongs in each cell.
    pub(super) fn tiles(&self, size: Size) -> Result<Vec<u16>, BoardError> {
        match &self.0 {
            Order::GapLast => Ok(Board::solved(size).tiles().to_vec()),
            Order::GapFirst => Ok((0..size.cells() as u16).collect()),
            Order::Spiral => Ok(spiral(size)),
            Order::Given(goal) if goal.size == size => Ok(goal.tiles.clone()),
            Order::Given(goal) => Err(BoardError::WrongSize { found: size, expected: goal.size }),
        }
    }
}

/// Clockwise from the top left corner, with the gap at the end.
fn spiral(size: Size) -> Vec<u16> {
    // The tile that would slide left is the one to the right, and so on round.
    let turns = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
    let mut tiles = vec![0; size.cells()];
    let (mut cell, mut tile) = (0, 1);
    for direction in turns.into_iter().cycle().take(size.width() + size.height()) {
        while let Some(next) = size.mover(cell, direction).filter(|&next| tiles[next] == 0) {
            tiles[cell] = tile;
            (cell, tile) = (next, tile + 1);
        }
    }
    tiles
}

impl Task {
    pub(super) fn new(start: Arrangement, goal: &[u16]) -> Result<Self, BoardError> {
        Ok(Self { homes: Homes::between(&start, goal)?, start })
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.start.size
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.start.fmt(f)
    }
}
