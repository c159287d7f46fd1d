//! A board as the network reads it.

use crate::puzzle::{Board, Direction};

/// How far a tile's home is from its cell: the rows times [`SPAN`] plus the columns, both counted
/// from `-REACH`.
pub(crate) type Offset = u8;
/// The most rows or columns that a tile can be from home.
pub(super) const REACH: isize = 6;
pub(super) const SPAN: usize = 2 * REACH as usize + 1;
pub(super) const AT_HOME: Offset = offset(0, 0);
/// What the gap has for an offset.
pub(super) const GAP: Offset = (SPAN * SPAN) as Offset;

/// A place is a row times this plus a column. Those of homes follow those of cells, at [`HOMES`].
pub(super) const ROW: usize = 8;
pub(super) const HOMES: usize = ROW * ROW;
pub(crate) const PLACES: usize = 2 * HOMES;

/// The steps from home for each offset, and none for the gap.
const STEPS: [u8; 256] = {
    let (mut steps, mut offset) = ([0; 256], 0);
    while offset < GAP {
        let (rows, columns) = rows_and_columns(offset);
        steps[offset as usize] = (rows.abs() + columns.abs()) as u8;
        offset += 1;
    }
    steps
};

pub(super) const fn offset(rows: isize, columns: isize) -> Offset {
    ((rows + REACH) * SPAN as isize + columns + REACH) as Offset
}

pub(super) const fn rows_and_columns(offset: Offset) -> (isize, isize) {
    ((offset as usize / SPAN) as isize - REACH, (offset as usize % SPAN) as isize - REACH)
}

pub(super) fn steps(offset: Offset) -> u16 {
    STEPS[usize::from(offset)].into()
}

/// Each tile's offset twice: at the place of its cell, and at the place of its home.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Position([Offset; PLACES]);

/// One tile's slide, in places and offsets.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    pub(super) from: u8,
    pub(super) to: u8,
    /// The place of its direction in [`Direction::ALL`].
    pub(super) direction: u8,
    pub(super) before: Offset,
    pub(super) after: Offset,
}

impl Position {
    pub(crate) fn new(board: &Board) -> Self {
        let mut offsets = [AT_HOME; PLACES];
        let (row, column) = board.size().locate(board.gap());
        offsets[row * ROW + column] = GAP;
        for (cell, home) in board.homes() {
            let [cell, home] = [cell, home].map(|index| board.size().locate(index));
            let offset =
                offset(home.0 as isize - cell.0 as isize, home.1 as isize - cell.1 as isize);
            offsets[cell.0 * ROW + cell.1] = offset;
            offsets[HOMES + home.0 * ROW + home.1] = offset;
        }
        Self(offsets)
    }

    #[inline(always)]
    pub(crate) fn at(&self, place: usize) -> Offset {
        self.0[place % PLACES]
    }

    pub(super) fn gap(&self) -> u8 {
        self.0.iter().position(|&offset| offset == GAP).expect("a board has a gap") as u8
    }

    /// The sum of the tiles' steps from home.
    pub(crate) fn steps(&self) -> u16 {
        self.0[..HOMES].iter().copied().map(steps).sum()
    }

    /// The slide into `gap` in a direction. It means nothing if the gap is at that edge.
    #[inline(always)]
    pub(super) fn slide(&self, gap: u8, direction: u8) -> Slide {
        let (rows, columns) = mover_from_gap(Direction::ALL[usize::from(direction % 4)]);
        let from = gap.wrapping_add_signed(rows * ROW as i8 + columns);
        let before = self.at(from.into());
        let after = before.wrapping_add_signed(rows * SPAN as i8 + columns);
        Slide { from, to: gap, direction, before, after }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, slide: Slide) {
        self.0[usize::from(slide.from) % HOMES] = GAP;
        self.0[usize::from(slide.to) % HOMES] = slide.after;
        self.0[HOMES + slide.home()] = slide.after;
    }
}

impl Slide {
    /// The place of the cell where the tile belongs.
    #[inline(always)]
    pub(super) fn home(self) -> usize {
        let (rows, columns) = rows_and_columns(self.before);
        usize::from(self.from).wrapping_add_signed(rows * ROW as isize + columns) % HOMES
    }
}

/// The rows and columns from the gap to the tile that slides this way.
#[inline(always)]
pub(super) fn mover_from_gap(direction: Direction) -> (i8, i8) {
    [(1, 0), (-1, 0), (0, 1), (0, -1)][direction as usize]
}
