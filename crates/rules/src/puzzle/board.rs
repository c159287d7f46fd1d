//! The tiles and how they slide.

use std::cmp::Ordering;
use std::fmt;

use super::arrangement::{Arrangement, write_rows};
use super::homes::Homes;
use super::text::serde_as_text;
use super::{BoardError, Direction, Size};

/// An arrangement of tiles that can be solved. Written by rows, as `1 2 3/4 5 6/7 0 8`.
///
/// Cells are numbered from 0, row by row from the top. Tile `n` belongs in cell `n - 1`, and the
/// gap, written 0, in the last. Reading takes every form that a [`BoardReader`](super::BoardReader)
/// does.
///
/// ```
/// use teahouse_rules::puzzle::{Board, BoardError, Direction};
///
/// let mut board: Board = "1 2 3/4 5 6/7 0 8".parse()?;
/// assert!(board.slide(Direction::Up).is_err()); // No tile is below the gap.
/// board.slide(Direction::Left)?;
/// assert!(board.is_solved());
///
/// // Half of all arrangements cannot be solved, and none of them is a `Board`.
/// let swapped = "2 1 3/4 5 6/7 8 0".parse::<Board>();
/// assert_eq!(swapped, Err(BoardError::Unsolvable { swap: [1, 2] }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
    gap: usize,
}

/// A slide that is impossible because the gap is at the edge that the tile would come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tile can slide {direction}")]
#[non_exhaustive]
pub struct Blocked {
    /// The slide that was asked for.
    pub direction: Direction,
}

impl Board {
    /// The tiles in order, with the gap last.
    pub fn solved(size: Size) -> Self {
        let tiles = (1..size.cells() as u16).chain([0]).collect();
        Self { size, tiles, gap: size.cells() - 1 }
    }

    /// The board with these tiles, row by row, if each is there once and it can be solved.
    pub fn from_tiles(size: Size, tiles: Vec<u16>) -> Result<Self, BoardError> {
        let start = Arrangement::new(size, tiles)?;
        let gap = Homes::between(&start, Self::solved(size).tiles())?.gap();
        Ok(Self { size, tiles: start.tiles, gap })
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, with 0 for the gap.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The cell that is empty.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// Whether every tile is at home.
    pub fn is_solved(&self) -> bool {
        self.homes().all(|(cell, home)| cell == home)
    }

    /// The cell whose tile would slide this way, if there is one.
    pub fn mover(&self, direction: Direction) -> Option<usize> {
        self.size.mover(self.gap, direction)
    }

    /// Slides one tile into the gap. A blocked slide changes nothing.
    pub fn slide(&mut self, direction: Direction) -> Result<(), Blocked> {
        let mover = self.mover(direction).ok_or(Blocked { direction })?;
        self.move_gap(mover);
        Ok(())
    }

    /// The direction and number of slides that bring the gap to `cell`, if that holds a tile in
    /// the gap's row or column.
    pub fn slides_to(&self, cell: usize) -> Option<(Direction, usize)> {
        let ((row, column), gap) = (self.size.locate(cell), self.size.locate(self.gap));
        let direction = match (row.cmp(&gap.0), column.cmp(&gap.1)) {
            (Ordering::Greater, Ordering::Equal) if cell < self.tiles.len() => Direction::Up,
            (Ordering::Less, Ordering::Equal) => Direction::Down,
            (Ordering::Equal, Ordering::Greater) => Direction::Left,
            (Ordering::Equal, Ordering::Less) => Direction::Right,
            _ => return None,
        };
        Some((direction, self.size.steps(cell, self.gap)))
    }

    /// The smaller puzzle that is left, if the first line is finished and this is not 2x2.
    pub(super) fn without_first_line(&self) -> Option<Self> {
        let (line, size) = (self.size.first_line(), self.size.without_first_line()?);
        let rest = |cell| line.binary_search(&cell).err().map(|before| cell - before);
        let mut tiles = vec![0; size.cells()];
        for (cell, home) in
            self.homes().filter(|&(cell, home)| cell != home || rest(cell).is_some())
        {
            tiles[rest(cell)?] = rest(home)? as u16 + 1;
        }
        Some(Self { size, tiles, gap: rest(self.gap)? })
    }

    /// The sum of the tiles' steps from home. No solution is shorter.
    pub(super) fn steps_from_home(&self) -> usize {
        self.homes().map(|(cell, home)| self.size.steps(cell, home)).sum()
    }

    /// Slides the tile in `mover`, which must be beside the gap.
    pub(super) fn move_gap(&mut self, mover: usize) {
        debug_assert_eq!(self.size.steps(mover, self.gap), 1);
        self.tiles.swap(self.gap, mover);
        self.gap = mover;
    }

    /// Whether sliding the tile in `mover` into the gap takes it nearer to its home.
    pub(crate) fn leads_home(&self, mover: usize) -> bool {
        let home = usize::from(self.tiles[mover]) - 1;
        self.size.steps(self.gap, home) < self.size.steps(mover, home)
    }

    /// Each tile's cell, with the cell where it belongs.
    pub(super) fn homes(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let tiles = self.tiles.iter().enumerate();
        tiles.filter_map(|(cell, &tile)| Some((cell, usize::from(tile).checked_sub(1)?)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_rows(f, self.size, &self.tiles)
    }
}

serde_as_text!(Board);
