//! The field and its notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cells, Facing, Piece, Placement};

/// What a place on the field holds. It is written as `_`, `X` or the piece's letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A block in the colour of this piece.
    Piece(Piece),
    /// A block that was never part of a piece.
    Grey,
}

impl From<Cell> for char {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => '_',
            Cell::Piece(piece) => piece.letter(),
            Cell::Grey => 'X',
        }
    }
}

impl TryFrom<char> for Cell {
    type Error = FieldError;

    fn try_from(letter: char) -> Result<Self, FieldError> {
        match letter {
            '_' => Ok(Self::Empty),
            'X' => Ok(Self::Grey),
            _ => Piece::from_letter(letter).map(Self::Piece).ok_or(FieldError::NotACell(letter)),
        }
    }
}

pub(super) type Row = [Cell; Field::WIDTH as usize];
pub(super) const EMPTY_ROW: Row = [Cell::Empty; _];

/// A full row, as it was just before it cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedRow {
    /// Where it was.
    pub y: i32,
    /// Its cells, from the left.
    pub cells: Row,
}

/// The locked blocks. It is written as its rows from the highest block down, with `/` between
/// them: `T_________/TTXXXX_XXX`.
///
/// ```
/// use teahouse_rules::tetris::{Facing, Field, Piece, Placement};
///
/// let field: Field = "X_________/XXXXXX____".parse()?;
/// let flat_i = Placement { piece: Piece::I, facing: Facing::North, x: 7, y: 0 };
/// let (after, rows) = field.after_lock(flat_i).expect("the piece fits");
/// assert_eq!(rows, 1);
/// assert_eq!(after.to_string(), "X_________");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Field {
    pub(super) rows: [Row; Self::HEIGHT as usize],
}

/// Why some text is not a [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// This character stands for no cell.
    #[error("{0:?} is not a cell: use _, X or a piece's letter")]
    NotACell(char),
    /// A row has this many cells.
    #[error("a row has {0} cells instead of {width}", width = Field::WIDTH)]
    WrongWidth(usize),
    /// There are more than [`Field::HEIGHT`] rows.
    #[error("a field has at most {} rows", Field::HEIGHT)]
    TooHigh,
}

impl Field {
    /// The number of columns.
    pub const WIDTH: i32 = 10;
    /// The number of rows, hidden ones included.
    pub const HEIGHT: i32 = 40;
    pub(super) const VISIBLE_HEIGHT: i32 = 20;

    /// The cell at a place. Walls, floor and ceiling are grey.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        if Self::contains(x, y) { self.rows[y as usize][x as usize] } else { Cell::Grey }
    }

    /// The field after a piece locks and full rows clear, and how many did. It is `None` if the
    /// piece does not fit.
    pub fn after_lock(&self, at: Placement) -> Option<(Self, u32)> {
        if !Self::contains(at.x, at.y) || !self.fits(at.cells()) {
            return None;
        }
        let mut field = self.clone();
        field.place(at.piece, at.cells());
        let rows = field.clear_full_rows().len() as u32;
        Some((field, rows))
    }

    pub(super) fn contains(x: i32, y: i32) -> bool {
        (0..Self::WIDTH).contains(&x) && (0..Self::HEIGHT).contains(&y)
    }

    pub(super) fn set(&mut self, x: i32, y: i32, cell: Cell) {
        self.rows[y as usize][x as usize] = cell;
    }

    /// The number of rows up to the highest block.
    pub(super) fn stack_height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != EMPTY_ROW).map_or(0, |y| y + 1)
    }

    pub(super) fn fits(&self, cells: Cells) -> bool {
        cells.iter().all(|&(x, y)| self.cell(x, y) == Cell::Empty)
    }

    /// Where a new piece appears: just above the visible rows, or one row lower if there is room.
    pub(super) fn spawn_placement(&self, piece: Piece) -> Placement {
        let high = Placement { piece, facing: Facing::North, x: 4, y: Self::VISIBLE_HEIGHT };
        let low = high.moved(0, -1);
        if self.fits(high.cells()) && self.fits(low.cells()) { low } else { high }
    }

    /// Where a piece stops if it keeps moving by `(dx, dy)`.
    pub(super) fn slide_end(&self, mut at: Placement, dx: i32, dy: i32) -> Placement {
        while self.fits(at.moved(dx, dy).cells()) {
            at = at.moved(dx, dy);
        }
        at
    }

    pub(super) fn place(&mut self, piece: Piece, cells: Cells) {
        for (x, y) in cells {
            self.set(x, y, Cell::Piece(piece));
        }
    }

    /// Removes the full rows and returns them, lowest first.
    pub(super) fn clear_full_rows(&mut self) -> Vec<ClearedRow> {
        let mut cleared = Vec::new();
        for y in 0..self.stack_height() {
            let cells = std::mem::replace(&mut self.rows[y], EMPTY_ROW);
            if cells.contains(&Cell::Empty) {
                self.rows[y - cleared.len()] = cells;
            } else {
                cleared.push(ClearedRow { y: y as i32, cells });
            }
        }
        cleared
    }

    /// Pushes a row in from below, and returns the one that leaves at the top.
    pub(super) fn raise(&mut self, row: Row) -> Row {
        self.rows.rotate_right(1);
        std::mem::replace(&mut self.rows[0], row)
    }

    /// Removes the lowest rows, and lets the rest come down.
    pub(super) fn sink(&mut self, rows: usize) {
        self.rows[..rows].fill(EMPTY_ROW);
        self.rows.rotate_left(rows);
    }
}

impl Default for Field {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; _] }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows[..self.stack_height()].iter().rev().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            row.iter().try_for_each(|&cell| f.write_char(cell.into()))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({self})")
    }
}

impl FromStr for Field {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        let mut field = Self::default();
        for (y, row) in text.rsplit_terminator('/').enumerate() {
            let cells: Vec<_> = row.chars().map(Cell::try_from).collect::<Result<_, _>>()?;
            let row = Row::try_from(cells).map_err(|cells| FieldError::WrongWidth(cells.len()))?;
            *field.rows.get_mut(y).ok_or(FieldError::TooHigh)? = row;
        }
        Ok(field)
    }
}

impl From<Field> for String {
    fn from(field: Field) -> Self {
        field.to_string()
    }
}

impl TryFrom<String> for Field {
    type Error = FieldError;

    fn try_from(text: String) -> Result<Self, FieldError> {
        text.parse()
    }
}
