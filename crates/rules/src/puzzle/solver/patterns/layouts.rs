//! Which cells a pattern's tiles fill, and where among them the gap can go.

use std::ops::Range;

use super::orders::Orders;
use crate::puzzle::Size;

/// The most pairs of neighbouring cells on a board of up to 16 cells.
const BORDERS: usize = 24;

/// Every *layout* of some number of tiles: the cells that they fill, and the connected region of
/// other cells that holds the gap. The gap moves within its region for free.
pub(super) struct Layouts {
    pub(super) orders: Orders,
    /// Filled cells and region, as sets of cells, sorted by [`key`].
    layouts: Vec<(u16, u16)>,
    /// How many layouts have an even number of tiles on the dark cells of a chessboard. Every
    /// slide changes that parity.
    even: usize,
    /// What a slide across each border does to each layout.
    steps: Vec<[Step; BORDERS]>,
    size: Size,
    dark_cells: u16,
}

/// The effect of one slide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) layout: u16,
    pub(super) jump: u16,
}

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) layout: u16,
    pub(super) order: u16,
}

impl Step {
    const IMPOSSIBLE: Self = Self { layout: u16::MAX, jump: Orders::STAY };
}

impl Layouts {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let dark = |&cell: &usize| size.steps(0, cell) % 2 == 1;
        let dark_cells = (0..size.cells()).filter(dark).map(|cell| 1 << cell).sum();
        let everywhere = u16::MAX >> (16 - size.cells());
        let mut layouts = Vec::new();
        for filled in (0..=everywhere).filter(|filled| filled.count_ones() as usize == tiles) {
            layouts.extend(regions(size, everywhere & !filled).map(|region| (filled, region)));
        }
        layouts.sort_by_key(|&(filled, _)| key(filled, dark_cells));
        let even = layouts.partition_point(|&(filled, _)| !key(filled, dark_cells).0);
        let orders = Orders::new(tiles, size.width() - 1);
        let mut all = Self { orders, layouts, even, steps: Vec::new(), size, dark_cells };
        all.steps = all.find_steps();
        all
    }

    fn find_steps(&self) -> Vec<[Step; BORDERS]> {
        let mut first_with = vec![0; 1 << self.size.cells()];
        for (layout, &(filled, _)) in self.layouts.iter().enumerate().rev() {
            first_with[usize::from(filled)] = layout;
        }
        let borders = borders(self.size);
        let steps_of = |&(filled, region): &(u16, u16)| {
            let mut steps = [Step::IMPOSSIBLE; BORDERS];
            for (step, &(a, b)) in steps.iter_mut().zip(&borders) {
                let (from, to) = if has(filled, a) { (a, b) } else { (b, a) };
                if has(filled, from) && has(region, to) {
                    let after = filled ^ (1 << from | 1 << to);
                    let layout = self.with_gap(first_with[usize::from(after)], from);
                    let jump = self.orders.jump(rank(filled, from), rank(after, to));
                    *step = Step { layout, jump };
                }
            }
            steps
        };
        self.layouts.iter().map(steps_of).collect()
    }

    /// The first layout from `first` on whose region holds `gap`.
    fn with_gap(&self, first: usize, gap: usize) -> u16 {
        let others = self.layouts[first..].iter().take_while(|&&(_, region)| !has(region, gap));
        (first + others.count()) as u16
    }

    pub(super) fn count(&self) -> usize {
        self.layouts.len()
    }

    /// The two runs of layouts between which every slide goes.
    pub(super) fn halves(&self) -> [Range<usize>; 2] {
        [0..self.even, self.even..self.count()]
    }

    /// The words in a set of one bit for each order.
    pub(super) fn words_each(&self) -> usize {
        self.orders.count().div_ceil(64)
    }

    /// The place of tiles given as their cells, in ascending order, each with its home.
    pub(super) fn place(&self, tiles: impl Iterator<Item = (usize, usize)>, gap: usize) -> Place {
        let (cells, homes): (Vec<usize>, Vec<usize>) = tiles.unzip();
        let wanted = key(cells.iter().map(|cell| 1 << cell).sum(), self.dark_cells);
        let first =
            self.layouts.partition_point(|&(other, _)| key(other, self.dark_cells) < wanted);
        Place { layout: self.with_gap(first, gap), order: Orders::number(&homes) }
    }

    /// Every slide that a layout allows.
    pub(super) fn steps(&self, layout: usize) -> impl Iterator<Item = Step> {
        self.steps[layout].into_iter().filter(|&step| step != Step::IMPOSSIBLE)
    }

    pub(super) fn take(&self, place: Place, step: Step) -> Place {
        Place { layout: step.layout, order: *self.orders.after(step.jump, place.order) }
    }

    /// The effect of sliding one of the tiles across a border.
    pub(super) fn step(&self, place: Place, border: u8) -> &Step {
        &self.steps[usize::from(place.layout)][usize::from(border)]
    }
}

/// Each pair of neighbouring cells, the lower first. A border's number is its place in this list.
pub(super) fn borders(size: Size) -> Vec<(usize, usize)> {
    let from = |cell| size.movers(cell).map(move |(_, other)| (cell, other));
    (0..size.cells()).flat_map(from).filter(|(cell, other)| cell < other).collect()
}

fn key(filled: u16, dark_cells: u16) -> (bool, u16) {
    ((filled & dark_cells).count_ones() % 2 == 1, filled)
}

fn has(cells: u16, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

fn rank(cells: u16, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// The connected parts of a set of cells.
fn regions(size: Size, mut free: u16) -> impl Iterator<Item = u16> {
    let width = size.width();
    let left_edge: u16 = (0..size.height()).map(|row| 1 << (row * width)).sum();
    std::iter::from_fn(move || {
        let (mut region, mut grown) = (0, free & free.wrapping_neg());
        while grown != region {
            region = grown;
            let sideways = (region << 1 & !left_edge) | (region & !left_edge) >> 1;
            grown |= (sideways | region << width | region >> width) & free;
        }
        free &= !region;
        (region != 0).then_some(region)
    })
}
