//! Rows of cells, as a board.

use super::line::{Cell, Row};
use crate::puzzle::board::check_each_once;
use crate::puzzle::{Board, BoardError, Size};

/// The board with these rows. A single row is a flat list.
pub(super) fn board(rows: &[Row]) -> Result<Board, BoardError> {
    let rows = tiles(rows)?;
    let size = match rows.as_slice() {
        [] => return Err(BoardError::Empty),
        [flat] => {
            let side =
                square_side(flat.len()).ok_or(BoardError::NotSquare { found: flat.len() })?;
            Size::new(side, side)?
        }
        rows => Size::new(width(rows)?, rows.len())?,
    };
    Board::from_tiles(size, rows.concat())
}

/// Whether these rows hold every tile of a board once, solvable or not.
pub(super) fn is_complete(rows: &[Row]) -> bool {
    tiles(rows).is_ok_and(|rows| {
        let has_shape = match rows.as_slice() {
            [] => false,
            [flat] => square_side(flat.len()).is_some(),
            rows => width(rows).is_ok(),
        };
        has_shape && check_each_once(&rows.concat()).is_ok()
    })
}

pub(super) fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && cells > 1)
}

/// The length that all rows have. If they differ, the rows of the commonest length are right.
fn width(rows: &[Vec<u16>]) -> Result<usize, BoardError> {
    let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let commonest = lengths.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
    let expected = commonest.map_or(0, |run| run[0]);
    match rows.iter().position(|row| row.len() != expected) {
        Some(odd) => Err(BoardError::Ragged { row: odd + 1, found: rows[odd].len(), expected }),
        None => Ok(expected),
    }
}

/// Empty cells are padding where the gap is written out. Where it is not, those inside the
/// rectangle of the tiles stand for it.
fn tiles(rows: &[Row]) -> Result<Vec<Vec<u16>>, BoardError> {
    let has_gap = rows.iter().flatten().any(|cell| *cell == Cell::Tile(0));
    let filled = |cell: &Cell| *cell != Cell::Empty;
    let first = rows.iter().filter_map(|row| row.iter().position(filled)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.iter().rposition(filled)).max().unwrap_or(0);
    // A flat list has no other rows to show where it starts and ends.
    let is_bare_list = matches!(rows, [flat] if square_side(flat.len()).is_some());
    let is_gap = |column| !has_gap && (is_bare_list || (first..=last).contains(&column));
    let tile = |(column, cell): (usize, &Cell)| match cell {
        Cell::Tile(tile) => Some(Ok(*tile)),
        Cell::Empty => is_gap(column).then_some(Ok(0)),
        Cell::Word(text) => Some(Err(BoardError::NotATile { text: text.clone() })),
    };
    rows.iter().map(|row| row.iter().enumerate().filter_map(tile).collect()).collect()
}
