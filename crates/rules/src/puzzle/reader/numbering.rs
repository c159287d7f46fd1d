//! Lists in which each board follows its line's number.

use super::cell::{Cell, Row, tiles};
use super::grid;
use super::heading::Shape;
use crate::puzzle::BoardError;
use crate::puzzle::arrangement::{Arrangement, check_each_once};

/// The fewest cells on a numbered board. A stray number before a smaller one is as likely a typo.
const FEWEST_CELLS: usize = 6;

/// Reads boards that stand on one line, and follows their numbers.
#[derive(Debug, Default)]
pub(super) struct Numbering {
    last: Option<u16>,
}

impl Numbering {
    /// The board with these rows, or else the one that is left without the first number.
    pub(super) fn read(
        &mut self,
        rows: &[Row],
        shape: Option<Shape>,
        first_number_is_marked: bool,
    ) -> Result<Arrangement, BoardError> {
        let last = self.last.take();
        let whole = grid::arrangement(rows, shape);
        let Some(number) = rows.first().and_then(|row| tiles(row).next()) else { return whole };
        if !matches!(
            whole,
            Err(BoardError::NotSquare { .. }
                | BoardError::WrongCount { .. }
                | BoardError::Ragged { .. })
        ) {
            return whole;
        }
        self.last = Some(number);
        let is_marked =
            first_number_is_marked || last.is_some_and(|last| number.checked_sub(1) == Some(last));
        let mut rest = rows.to_vec();
        let first = rest[0].iter().take_while(|&cell| *cell != Cell::Tile(number)).count();
        rest[0].drain(..=first);
        match grid::arrangement(&rest, shape) {
            Ok(board) if is_marked => Ok(board),
            // Where rows are written out, one that is too long is more likely a typo.
            Ok(board) if rows.len() > 1 || board.tiles.len() < FEWEST_CELLS => whole,
            Ok(_) if starts_with_board(&rows[0]) => Err(BoardError::UnclearNumber),
            Ok(board) => Ok(board),
            Err(error @ (BoardError::Duplicate { .. } | BoardError::Missing { .. }))
                if is_marked =>
            {
                Err(error)
            }
            Err(error @ BoardError::UnclearShape) => Err(error),
            Err(_) => whole,
        }
    }
}

/// Whether the list is a board of another shape, or a board with a number after it.
fn starts_with_board(row: &Row) -> bool {
    let all: Vec<u16> = tiles(row).collect();
    let is_oblong = (2..all.len()).any(|width| all.len().is_multiple_of(width));
    is_oblong && check_each_once(&all).is_ok() || check_each_once(&all[..all.len() - 1]).is_ok()
}
