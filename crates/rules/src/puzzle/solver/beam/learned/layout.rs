//! The shape of a network, and where each of its weights is in a weights file.
//!
//! A network looks at the board through windows: every 2x2 block, row and column, of the cells and
//! of the homes. Each place of a window adds a vector, which its tile's offset chooses, to the
//! window's units. The positive units, weighted, are the window's share of the value.
//!
//! Windows of one shape share those vectors, and a board has the value of its transpose, so few
//! weights go a long way.

use super::position::{self, GAP, HOMES, Offset, REACH, ROW, SPAN};

/// The units of a window.
pub(crate) const UNITS: usize = 32;
/// Weights come in groups for half of the units. A block's second half sees its transpose.
pub(crate) const GROUP: usize = UNITS / 2;
/// A slot is a place within a shape of window. The last is for places outside a window, and its
/// vectors are zero. The number is odd so that one slot's vectors do not collide in the cache.
pub(crate) const SLOTS: usize = 2 * (4 + 7 + 7) + 1;
/// The numbers of all offsets, and of the gap.
const OFFSETS: usize = GAP as usize + 1;
/// The groups of one slot: for a tile's rows from home, for its columns, for both, and for the gap.
const SLOT_GROUPS: usize = 2 * SPAN + 3 * SPAN + 1;

/// What a step of one in a weights file is worth.
pub(crate) const WEIGHT_STEP: f32 = 1.0 / 32.0;
/// Output weights are kept this much larger than they are, because they need finer steps.
pub(crate) const OUTPUT_SCALE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Block,
    Row,
    Column,
}

pub(crate) struct Window {
    pub(super) shape: Shape,
    pub(crate) places: Vec<usize>,
    /// The slot of the first place. The others follow.
    pub(crate) slot: usize,
    /// The groups for each half of the units.
    pub(crate) bias: [usize; 2],
    pub(crate) output: [usize; 2],
}

/// The vector for an offset in a slot: the sum of three groups, for each half of the units.
pub(crate) struct Input {
    pub(crate) index: usize,
    pub(crate) groups: [[usize; 3]; 2],
}

pub(crate) struct Layout {
    pub(crate) side: usize,
    pub(crate) windows: Vec<Window>,
    pub(crate) inputs: Vec<Input>,
    /// The single weights that add to the value directly: a cell's place, an offset and the
    /// weight's number.
    pub(crate) direct: Vec<(usize, Offset, usize)>,
    /// The number of weights.
    pub(crate) weights: usize,
}

/// Where the vector for an offset in a slot is.
#[inline(always)]
pub(crate) fn input_index(slot: usize, offset: Offset) -> usize {
    usize::from(offset) * SLOTS + slot
}

impl Layout {
    pub(crate) fn new(side: usize) -> Self {
        let mut layout =
            Self { side, windows: Vec::new(), inputs: Vec::new(), direct: Vec::new(), weights: 0 };
        for (first_place, slot) in [(0, 0), (HOMES, SLOTS / 2)] {
            layout.add_blocks(first_place, slot);
            layout.add_lines(first_place, slot + 4);
        }
        layout.add_direct();
        layout
    }

    /// The places of the board's cells.
    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| row * ROW..row * ROW + side)
    }

    /// The first line of a weights file, which names what the weights are for.
    pub(crate) fn heading(&self) -> String {
        let side = self.side;
        format!(
            "{side}x{side}; windows: blocks and lines of cells, then of homes; {UNITS} units; \
            inputs: rows from home, columns, both, gap; direct: tile by cell; {} weights\n",
            self.weights
        )
    }

    /// The weights in a file, unless it was made for another layout.
    pub(crate) fn read(&self, file: &[u8]) -> Result<Vec<f32>, String> {
        let heading = self.heading();
        match file.strip_prefix(heading.as_bytes()) {
            Some(bytes) if bytes.len() == self.weights => {
                Ok(bytes.iter().map(|byte| f32::from(byte.cast_signed()) * WEIGHT_STEP).collect())
            }
            _ => Err(format!("these are not the weights for {}", heading.trim_end())),
        }
    }

    /// Makes room for groups of weights, and returns the number of the first.
    fn add_groups(&mut self, count: usize) -> usize {
        self.weights += count * GROUP;
        self.weights / GROUP - count
    }

    fn add_blocks(&mut self, first_place: usize, slot: usize) {
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
        let first = self.add_groups(4 * SLOT_GROUPS);
        for (row, column) in corners {
            self.add_inputs(slot + 2 * row + column, |half, offset| {
                let (corner, offset) = match half {
                    0 => (2 * row + column, offset),
                    _ => (2 * column + row, transposed(offset)),
                };
                Some(slot_groups(offset, 2, 2).map(|group| first + corner * SLOT_GROUPS + group))
            });
        }
        let count = self.side - 1;
        let [bias, output] = [(); 2].map(|()| self.add_groups(count * count));
        for (row, column) in square(count) {
            let halves = [row * count + column, column * count + row];
            let place = |(down, right)| first_place + (row + down) * ROW + column + right;
            self.windows.push(Window {
                shape: Shape::Block,
                places: corners.map(place).into(),
                slot,
                bias: halves.map(|half| bias + half),
                output: halves.map(|half| output + half),
            });
        }
    }

    /// A column has the weights of the row that it becomes in the transpose.
    fn add_lines(&mut self, first_place: usize, slot: usize) {
        let side = self.side;
        let first = self.add_groups(2 * side * SLOT_GROUPS);
        let [bias, output] = [(); 2].map(|()| self.add_groups(2 * side));
        for (shape, slot, across, along) in
            [(Shape::Row, slot, ROW, 1), (Shape::Column, slot + side, 1, ROW)]
        {
            for index in 0..side {
                self.add_inputs(slot + index, |half, offset| {
                    let offset = if shape == Shape::Row { offset } else { transposed(offset) };
                    // An offset leads from a cell to a home, and back from a home to a cell.
                    let columns = position::rows_and_columns(offset).1;
                    let columns = if first_place == HOMES { -columns } else { columns };
                    let fits = index.checked_add_signed(columns).is_some_and(|end| end < side);
                    let first = first + (half * side + index) * SLOT_GROUPS;
                    (fits || offset == GAP)
                        .then(|| slot_groups(offset, 1, REACH).map(|group| first + group))
                });
                let place = |step| first_place + index * across + step * along;
                self.windows.push(Window {
                    shape,
                    places: (0..side).map(place).collect(),
                    slot,
                    bias: [0, 1].map(|half| bias + 2 * index + half),
                    output: [0, 1].map(|half| output + 2 * index + half),
                });
            }
        }
    }

    /// `groups` takes a half and an offset, and gives `None` if the slot never has that offset.
    fn add_inputs(&mut self, slot: usize, groups: impl Fn(usize, Offset) -> Option<[usize; 3]>) {
        for offset in 0..OFFSETS as Offset {
            let (rows, columns) = position::rows_and_columns(offset);
            let fits = rows.unsigned_abs().max(columns.unsigned_abs()) < self.side;
            let is_possible = if offset == GAP { slot < SLOTS / 2 } else { fits };
            if is_possible && let (Some(low), Some(high)) = (groups(0, offset), groups(1, offset)) {
                self.inputs.push(Input { index: input_index(slot, offset), groups: [low, high] });
            }
        }
    }

    fn add_direct(&mut self) {
        for (row, column) in square(self.side).filter(|(row, column)| row <= column) {
            let homes = square(self.side).map(|home| {
                position::offset(home.0 as isize - row as isize, home.1 as isize - column as isize)
            });
            for offset in homes.chain([GAP]) {
                if row < column || offset <= transposed(offset) {
                    self.direct.push((row * ROW + column, offset, self.weights));
                    if row < column || offset != transposed(offset) {
                        self.direct.push((column * ROW + row, transposed(offset), self.weights));
                    }
                    self.weights += 1;
                }
            }
        }
    }
}

/// Which of a slot's groups an offset uses. The group for both rows and columns tells them apart
/// only up to these limits.
fn slot_groups(offset: Offset, max_rows: isize, max_columns: isize) -> [usize; 3] {
    if offset == GAP {
        return [SLOT_GROUPS - 1; 3];
    }
    let (rows, columns) = position::rows_and_columns(offset);
    let both = (rows.clamp(-max_rows, max_rows) + max_rows) * (2 * max_columns + 1)
        + (columns.clamp(-max_columns, max_columns) + max_columns);
    [(rows + REACH) as usize, SPAN + (columns + REACH) as usize, 2 * SPAN + both as usize]
}

fn transposed(offset: Offset) -> Offset {
    let (rows, columns) = position::rows_and_columns(offset);
    if offset == GAP { GAP } else { position::offset(columns, rows) }
}

/// The rows and columns of a square's cells.
fn square(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side * side).map(move |cell| (cell / side, cell % side))
}
