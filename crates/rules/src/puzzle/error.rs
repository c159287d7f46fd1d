//! Why a board is refused.

use super::text::MAX_LINE;
use super::{Size, SizeError};

/// Why some tiles, or some text, are not a [`Board`](super::Board). In the fields, tile 0 is the gap.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text holds no board.
    #[error("there is no board: write its rows from the top, as 1 2 3/4 5 6/7 0 8")]
    Empty,
    /// The text holds several boards where one was wanted.
    #[error("there is more than one board")]
    Several,
    /// A line is longer than [`BoardReader::MAX_LINE`](super::BoardReader::MAX_LINE).
    #[error("the line is longer than {} MB", MAX_LINE >> 20)]
    LineTooLong,
    /// Something is neither a tile's number nor a sign for the gap.
    #[error("{text:?} is not a tile: use whole numbers, and 0 for the gap")]
    NotATile {
        /// The start of what was found.
        text: String,
    },
    /// The rows differ in length.
    #[error("row {row} has {found} cells where {expected} were expected")]
    Ragged {
        /// The odd row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// A list without rows does not fill a square.
    #[error("{found} cells do not make a square board: put / between the rows")]
    NotSquare {
        /// The length of the list.
        found: usize,
    },
    /// The board is too small or too big.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The number of tiles does not match the size.
    #[error("there are {found} cells where {expected} were expected")]
    WrongCount {
        /// The number given.
        found: usize,
        /// The number of cells on the board.
        expected: usize,
    },
    /// One tile appears twice, and so another is missing.
    #[error("{} appears twice and {} is missing", name(*tile), name(*missing))]
    Duplicate {
        /// The repeated tile.
        tile: u16,
        /// The lowest tile that is absent.
        missing: u16,
    },
    /// A number too high for the board stands in for a missing tile.
    #[error("{} is missing, and tile {found} is too high for this board", name(*missing))]
    Missing {
        /// The lowest tile that is absent.
        missing: u16,
        /// The number that is too high.
        found: u16,
    },
    /// No moves lead from this arrangement to the solved one.
    #[error(
        "the board is unsolvable: its tiles are an odd number of swaps from any solvable order; \
         swap tiles {} and {}", swap[0], swap[1]
    )]
    Unsolvable {
        /// Two tiles whose exchange makes it solvable.
        swap: [u16; 2],
    },
    /// The board is not of the size that the text states, or that its goal has.
    #[error("the board is {found} where {expected} was expected")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the rows.
        found: Size,
        /// The size that was asked for.
        expected: Size,
    },
    /// A list fills a square, but its spacing or the text round it suggests another shape.
    #[error("the board's shape is unclear: put / between the rows, or a size such as 8x2: first")]
    UnclearShape,
    /// The first number of a list can be read both as a tile and as the line's number.
    #[error(
        "the first number may be a tile or the line's number: \
         put / between the rows, and a colon after a line's number"
    )]
    UnclearNumber,
    /// The text calls this board the goal, and the goal in use is another.
    #[error("this board is marked as the goal, but the goal in use is another")]
    OtherGoal,
}

fn name(tile: u16) -> String {
    if tile == 0 { "the gap".to_owned() } else { format!("tile {tile}") }
}
