//! The numbers of the format, which the reader and the writer share.

use crate::tetris::{Cell, Field, Piece};

/// Our limits on what is read. The format itself has none.
pub(super) const MAX_BYTES: usize = 100_000;
pub(super) const MAX_PAGES: usize = 2000;

/// A page has this many rows, and a garbage row under them.
pub(super) const HEIGHT: usize = 23;
pub(super) const WIDTH: usize = Field::WIDTH as usize;
pub(super) const CELLS: usize = (HEIGHT + 1) * WIDTH;

/// The cells, by their codes.
pub(super) const CODES: [Cell; 9] = [
    Cell::Empty,
    Cell::Piece(Piece::I),
    Cell::Piece(Piece::L),
    Cell::Piece(Piece::O),
    Cell::Piece(Piece::Z),
    Cell::Piece(Piece::T),
    Cell::Piece(Piece::J),
    Cell::Piece(Piece::S),
    Cell::Grey,
];

/// A run stores the change of its cells' codes plus this.
pub(super) const UNCHANGED: usize = 8;

/// The pieces and facings that an action can have in each cell.
pub(super) const POSES: usize = 8 * 4;
/// An action is a piece, a facing and a place, below this number, plus its flags times it.
pub(super) const FLAG_UNIT: usize = POSES * CELLS;
pub(super) const RISE: usize = 1;
pub(super) const MIRROR: usize = 2;
pub(super) const GUIDELINE_COLOURS: usize = 4;
pub(super) const COMMENT: usize = 8;
pub(super) const NO_LOCK: usize = 16;

pub(super) fn code(cell: Cell) -> usize {
    CODES.iter().take_while(|&&other| other != cell).count()
}
