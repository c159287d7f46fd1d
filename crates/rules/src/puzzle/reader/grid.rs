//! Rows of cells, as a board.

use super::cell::{self, Cell, Row};
use super::heading::Shape;
use crate::puzzle::arrangement::{Arrangement, check_each_once};
use crate::puzzle::{BoardError, Size};

/// The board with these rows. A single row is a flat list.
pub(super) fn arrangement(rows: &[Row], shape: Option<Shape>) -> Result<Arrangement, BoardError> {
    let rows = tiles(rows)?;
    let size = match rows.as_slice() {
        [] => return Err(BoardError::Empty),
        [flat] => size_of_list(flat.len(), shape)?,
        rows => Size::new(width(rows)?, rows.len())?,
    };
    match shape {
        // Rows leave no doubt which way up a size was meant.
        Some(Shape::Stated(expected)) if expected.upright() != size.upright() => {
            Err(BoardError::WrongSize { found: size, expected })
        }
        _ => Arrangement::new(size, rows.concat()),
    }
}

fn size_of_list(cells: usize, shape: Option<Shape>) -> Result<Size, BoardError> {
    if let Some(size) = shape.and_then(|shape| shape.size_of_list(cells)) {
        return Ok(size);
    }
    let side = square_side(cells).ok_or(BoardError::NotSquare { found: cells })?;
    let square = Size::new(side, side)?;
    match shape {
        Some(shape) if shape.makes_ambiguous(square) => Err(BoardError::UnclearShape),
        _ => Ok(square),
    }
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

/// Whether a line that reads as prose is one more row of this grid, with words around it or in
/// place of one tile. To skip it could leave a whole smaller board.
pub(super) fn is_damaged_row(grid: &[Row], prose: &Row) -> bool {
    let Some(width) = grid.iter().map(|row| cell::filled(row).count()).max() else { return false };
    let numbers: Vec<u16> = cell::tiles(prose).take(Size::MAX_SIDE + 1).collect();
    let is_next = |&number: &u16| {
        usize::from(number) < (grid.len() + 1) * width
            && grid.iter().flat_map(cell::tiles).all(|tile| tile != number)
    };
    numbers.len() > 1 && (width - 1..=width).contains(&numbers.len()) && numbers.iter().all(is_next)
}

fn square_side(cells: usize) -> Option<usize> {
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
