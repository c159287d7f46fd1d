//! Mirrors a puzzle so that goals which are alike share their tables.

use crate::puzzle::homes::Homes;
use crate::puzzle::{Direction, Size};

/// A puzzle that is no wider than it is high, with the gap's home as near the last cell as
/// mirroring can bring it. Every goal with its gap in a corner so becomes the usual one.
pub(super) struct Canonical {
    pub(super) homes: Homes,
    flips_rows: bool,
    flips_columns: bool,
    is_transposed: bool,
}

impl Canonical {
    pub(super) fn new(homes: &Homes) -> Self {
        let size = homes.size();
        let (bottom, right) = size.locate(size.cells() - 1);
        let (row, column) = size.locate(homes.gap_home());
        let (flips_rows, flips_columns) = (2 * row < bottom, 2 * column < right);
        let flipped = |cell| {
            let (row, column) = size.locate(cell);
            let row = if flips_rows { bottom - row } else { row };
            row * size.width() + if flips_columns { right - column } else { column }
        };
        let mut homes = homes.moved(size, flipped);
        let is_transposed = is_better_transposed(size, homes.gap_home());
        if is_transposed {
            homes = homes.transposed();
        }
        Self { homes, flips_rows, flips_columns, is_transposed }
    }

    /// What a slide here is on the puzzle as it was given.
    pub(super) fn original_direction(&self, direction: Direction) -> Direction {
        let direction = if self.is_transposed { direction.transposed() } else { direction };
        let is_flipped = match direction {
            Direction::Up | Direction::Down => self.flips_rows,
            Direction::Left | Direction::Right => self.flips_columns,
        };
        if is_flipped { direction.opposite() } else { direction }
    }
}

fn is_better_transposed(size: Size, gap_home: usize) -> bool {
    let is_square = size.width() == size.height();
    size != size.upright() || is_square && size.transpose(gap_home) > gap_home
}
