//! The shape of a board.

use std::fmt;
use std::str::FromStr;

use super::Direction;
use super::text::{excerpt, normalise, serde_as_text};

/// A board's width and height, each from 2 to 20. Written `4x3`, width first.
///
/// ```
/// use teahouse_rules::puzzle::Size;
///
/// let size: Size = "4x3".parse()?;
/// assert_eq!((size.width(), size.height(), size.cells()), (4, 3, 12));
/// assert!(Size::new(1, 5).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why something is not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is shorter than [`Size::MIN_SIDE`].
    #[error("{width}x{height} is too small: a board is at least 2x2")]
    TooSmall {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("{width}x{height} is too big: a board is at most 20x20")]
    TooBig {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// The text is not two numbers around an `x`.
    #[error("{text:?} is not a size: write the width and height as 4x4")]
    Malformed {
        /// The start of the text.
        text: String,
    },
}

impl Size {
    /// The shortest side of any board.
    pub const MIN_SIDE: usize = 2;
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 20;

    /// The size with these sides, if both are within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width.max(height) > Self::MAX_SIDE {
            Err(SizeError::TooBig { width, height })
        } else if width.min(height) < Self::MIN_SIDE {
            Err(SizeError::TooSmall { width, height })
        } else {
            Ok(Self { width: width as u8, height: height as u8 })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells, the gap included.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The size with width and height exchanged.
    pub(super) fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// This size or its transpose, whichever is no wider than it is high.
    pub(super) fn upright(self) -> Self {
        self.min(self.transposed())
    }

    /// Where a cell is once rows and columns are exchanged.
    pub(super) fn transpose(self, cell: usize) -> usize {
        let (row, column) = self.locate(cell);
        column * self.height() + row
    }

    /// The cells that are finished first, in order: the top row, or on a wide board the left column.
    pub(super) fn first_line(self) -> Vec<usize> {
        if self.height >= self.width {
            (0..self.width()).collect()
        } else {
            (0..self.cells()).step_by(self.width()).collect()
        }
    }

    /// What is left without the first line, unless this is 2x2.
    pub(super) fn without_first_line(self) -> Option<Self> {
        let is_tall = usize::from(self.height >= self.width);
        Self::new(self.width() + is_tall - 1, self.height() - is_tall).ok()
    }

    /// A cell's row and column.
    pub(super) fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// The number of steps between two cells.
    pub(super) fn steps(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.locate(from), self.locate(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cell whose tile would slide this way into `gap`.
    pub(super) fn mover(self, gap: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.locate(gap);
        match direction {
            Direction::Up => (row + 1 < self.height()).then(|| gap + self.width()),
            Direction::Down => (row > 0).then(|| gap - self.width()),
            Direction::Left => (column + 1 < self.width()).then(|| gap + 1),
            Direction::Right => (column > 0).then(|| gap - 1),
        }
    }

    /// Every slide into `gap`, with the cell that it comes from.
    pub(super) fn movers(self, gap: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.mover(gap, way)?)))
    }
}

/// The classic 4x4.
impl Default for Size {
    fn default() -> Self {
        Self { width: 4, height: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let typed: String = text.chars().filter_map(normalise).collect();
        let sides = typed.split_once(['x', 'X', '*']).and_then(|(width, height)| {
            Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
        });
        let (width, height) = sides.ok_or_else(|| SizeError::Malformed { text: excerpt(text) })?;
        Self::new(width, height)
    }
}

serde_as_text!(Size);
