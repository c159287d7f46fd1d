//! A network in whole numbers, which tells what a slide does to a board's value.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::layout::{GROUP, Layout, OUTPUT_SCALE, SLOTS, Shape, UNITS, input_index};
use super::position::{self, GAP, HOMES, Offset, Position, ROW, Slide};
use crate::puzzle::Direction;

/// Points of value for one move.
pub(crate) const MOVE: i32 = 1 << 9;
/// What 1.0 is in a unit, and in an output weight.
const UNIT_ONE: i32 = 1 << 9;
const OUTPUT_ONE: i32 = 1 << 10;
/// Any byte may be an offset, a slot or a window's number, so that no look-up needs a check.
const BYTES: usize = 256;
const NO_SLOT: u8 = SLOTS as u8 - 1;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Vector([i16; UNITS]);

/// A window that a slide changes. The default is one that adds nothing.
#[derive(Clone, Copy, Default)]
struct Changed {
    /// The window's number, from 1.
    window: u8,
    first_place: u8,
    /// The distance between the places of a line.
    stride: u8,
    first_slot: u8,
    /// The slots of the places that the tile leaves and reaches. Among homes they are the same.
    from: u8,
    to: u8,
}

/// The windows that a slide changes. Their number is fixed, so that no branch depends on it.
#[derive(Clone, Copy)]
struct Changes<const BLOCKS: usize, const LINES: usize> {
    blocks: [Changed; BLOCKS],
    lines: [Changed; LINES],
}

/// Estimates the moves that the boards of one size need. Only differences are worked out.
pub(crate) struct Network {
    pub(super) side: usize,
    inputs: Box<[Vector; BYTES * (SLOTS + 1)]>,
    biases_and_outputs: Box<[[Vector; 2]; BYTES]>,
    /// The value of each offset in each cell.
    direct: Box<[[i16; BYTES]; HOMES]>,
    /// By the gap's place and the direction, and by the tile's home.
    cell_changes: Box<[[Changes<6, 3>; 4]; HOMES]>,
    home_changes: Box<[Changes<4, 2>; HOMES]>,
    /// One bit for each direction that a tile can slide into each place.
    pub(super) directions: [u8; HOMES],
}

impl Network {
    pub(crate) fn new(layout: &Layout, weights: &[f32]) -> Self {
        let mut network = Self {
            side: layout.side,
            inputs: filled(Vector::default()),
            biases_and_outputs: filled([Vector::default(); 2]),
            direct: filled([0; BYTES]),
            cell_changes: filled([Changes::none(); 4]),
            home_changes: filled(Changes::none()),
            directions: [0; HOMES],
        };
        for place in layout.cells() {
            let (row, column) = (place / ROW, place % ROW);
            network.home_changes[place] = Changes::new(layout, HOMES + place, HOMES + place);
            for (index, direction) in Direction::ALL.into_iter().enumerate() {
                let (rows, columns) = position::mover_from_gap(direction);
                let row = row.wrapping_add_signed(rows.into());
                let column = column.wrapping_add_signed(columns.into());
                if row.max(column) < layout.side {
                    network.directions[place] |= 1 << index;
                    network.cell_changes[place][index] =
                        Changes::new(layout, row * ROW + column, place);
                }
            }
        }
        network.set_weights(layout, weights);
        network
    }

    pub(crate) fn set_weights(&mut self, layout: &Layout, weights: &[f32]) {
        let scaled =
            |one: f32| -> Vec<i16> { weights.iter().map(|it| (it * one) as i16).collect() };
        let (units, outputs) = (scaled(UNIT_ONE as f32), scaled(OUTPUT_SCALE * OUTPUT_ONE as f32));
        let (units, outputs) = (units.as_chunks::<GROUP>().0, outputs.as_chunks::<GROUP>().0);
        for input in &layout.inputs {
            let halves = self.inputs[input.index].0.as_chunks_mut::<GROUP>().0;
            for (half, groups) in halves.iter_mut().zip(input.groups) {
                let [rows, columns, both] = groups.map(|group| units[group]);
                *half = std::array::from_fn(|unit| rows[unit] + columns[unit] + both[unit]);
            }
        }
        for (window, [bias, output]) in layout.windows.iter().zip(&mut self.biases_and_outputs[1..])
        {
            bias.0.copy_from_slice(window.bias.map(|group| units[group]).as_flattened());
            output.0.copy_from_slice(window.output.map(|group| outputs[group]).as_flattened());
        }
        for &(place, offset, weight) in &layout.direct {
            let moves = weights[weight] + f32::from(position::steps(offset));
            self.direct[place][usize::from(offset)] = (moves * MOVE as f32) as i16;
        }
    }

    /// What a slide adds to the value. `SIDE` is the network's side.
    #[inline(always)]
    pub(super) fn change<S: Simd, const SIDE: usize>(
        &self,
        simd: S,
        position: &Position,
        slide: Slide,
    ) -> i32 {
        let (from, to) = (usize::from(slide.from) % HOMES, usize::from(slide.to) % HOMES);
        let cells = &self.cell_changes[to][usize::from(slide.direction % 4)];
        let homes = &self.home_changes[slide.home()];
        let mut sum = i32x16::splat(simd, 0);
        for window in &cells.blocks {
            let units = self.block_units(simd, position, window);
            sum += self.output_change(window, units, self.cell_change(simd, window, slide));
        }
        for window in &cells.lines {
            let units = self.line_units::<S, SIDE>(simd, position, window);
            sum += self.output_change(window, units, self.cell_change(simd, window, slide));
        }
        for window in &homes.blocks {
            let units = self.block_units(simd, position, window);
            sum += self.output_change(window, units, self.home_change(simd, window, slide));
        }
        for window in &homes.lines {
            let units = self.line_units::<S, SIDE>(simd, position, window);
            sum += self.output_change(window, units, self.home_change(simd, window, slide));
        }
        let direct = |place: usize, offset| i32::from(self.direct[place][usize::from(offset)]);
        sum.reduce_sum() / (UNIT_ONE * OUTPUT_ONE / MOVE) + direct(to, slide.after)
            - direct(to, GAP)
            + direct(from, GAP)
            - direct(from, slide.before)
    }

    #[inline(always)]
    fn input<S: Simd>(&self, simd: S, slot: usize, offset: Offset) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.inputs[input_index(slot, offset)].0)
    }

    #[inline(always)]
    fn bias<S: Simd>(&self, simd: S, window: &Changed) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.biases_and_outputs[usize::from(window.window)][0].0)
    }

    #[inline(always)]
    fn block_units<S: Simd>(&self, simd: S, position: &Position, window: &Changed) -> i16x32<S> {
        let first = usize::from(window.first_place).min(2 * HOMES - ROW - 2);
        let mut units = self.bias(simd, window);
        for (slot, step) in (window.first_slot.into()..).zip([0, 1, ROW, ROW + 1]) {
            units += self.input(simd, slot, position.at(first + step));
        }
        units
    }

    #[inline(always)]
    fn line_units<S: Simd, const SIDE: usize>(
        &self,
        simd: S,
        position: &Position,
        window: &Changed,
    ) -> i16x32<S> {
        let mut units = self.bias(simd, window);
        for index in 0..SIDE {
            let place = usize::from(window.first_place) + index * usize::from(window.stride);
            units += self.input(simd, usize::from(window.first_slot) + index, position.at(place));
        }
        units
    }

    #[inline(always)]
    fn home_change<S: Simd>(&self, simd: S, window: &Changed, slide: Slide) -> i16x32<S> {
        let slot = window.to.into();
        self.input(simd, slot, slide.after) - self.input(simd, slot, slide.before)
    }

    #[inline(always)]
    fn cell_change<S: Simd>(&self, simd: S, window: &Changed, slide: Slide) -> i16x32<S> {
        let (from, to) = (window.from.into(), window.to.into());
        self.input(simd, to, slide.after) - self.input(simd, to, GAP) + self.input(simd, from, GAP)
            - self.input(simd, from, slide.before)
    }

    #[inline(always)]
    fn output_change<S: Simd>(
        &self,
        window: &Changed,
        units: i16x32<S>,
        change: i16x32<S>,
    ) -> i32x16<S> {
        let zero = i16x32::splat(units.simd, 0);
        let output = &self.biases_and_outputs[usize::from(window.window)][1].0;
        ((units + change).max(zero) - units.max(zero))
            .pairwise_dot_product(i16x32::load_array_ref(units.simd, output))
    }
}

impl<const BLOCKS: usize, const LINES: usize> Changes<BLOCKS, LINES> {
    fn none() -> Self {
        Self { blocks: [Changed::default(); BLOCKS], lines: [Changed::default(); LINES] }
    }

    /// The windows that hold either of two places.
    fn new(layout: &Layout, from: usize, to: usize) -> Self {
        let Self { mut blocks, mut lines } = Self::none();
        let (mut free_blocks, mut free_lines) = (blocks.iter_mut(), lines.iter_mut());
        for (number, window) in (1..).zip(&layout.windows) {
            let [from, to] = [from, to].map(|place| {
                let index = window.places.iter().position(|&other| other == place);
                index.map_or(NO_SLOT, |index| (window.slot + index) as u8)
            });
            if (from, to) != (NO_SLOT, NO_SLOT) {
                let free =
                    if window.shape == Shape::Block { &mut free_blocks } else { &mut free_lines };
                *free.next().expect("no slide changes more windows") = Changed {
                    window: number,
                    first_place: window.places[0] as u8,
                    stride: (window.places[1] - window.places[0]) as u8,
                    first_slot: window.slot as u8,
                    from,
                    to,
                };
            }
        }
        Self { blocks, lines }
    }
}

/// An array that is never on the stack, which is small in a browser.
fn filled<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the lengths are equal"))
}
