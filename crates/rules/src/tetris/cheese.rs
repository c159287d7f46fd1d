//! The rows of Dig and Survival: grey, with one hole that is never under the hole above.

use super::field::Row;
use super::{Cell, Field};
use crate::rng::StableRng;

const MAX_ON_FIELD: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Holes {
    rng: StableRng,
    last: usize,
}

impl Holes {
    pub(super) fn new(seed: u64) -> Self {
        // A stream of its own, so that the holes say nothing about the pieces.
        let mut rng = StableRng::new(!seed);
        Self { last: rng.below(Field::WIDTH as usize), rng }
    }

    pub(super) fn next_row(&mut self) -> Row {
        let mut row: Row = [Cell::Grey; _];
        self.last = (self.last + 1 + self.rng.below(row.len() - 1)) % row.len();
        row[self.last] = Cell::Empty;
        row
    }
}

/// Dig's supply of rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Cheese {
    holes: Holes,
    to_come: u32,
}

impl Cheese {
    pub(super) fn new(seed: u64, rows: u32) -> Self {
        Self { holes: Holes::new(seed), to_come: rows }
    }

    pub(super) fn remaining(&self, field: &Field) -> u32 {
        self.to_come + rows_on(field)
    }

    /// Refills the field. Returns how many rows rose, or `None` if a block was pushed off the top.
    pub(super) fn refill(&mut self, field: &mut Field) -> Option<u32> {
        let rows = self.to_come.min(MAX_ON_FIELD - rows_on(field));
        let fits = field.stack_height() as u32 + rows <= Field::HEIGHT as u32;
        self.to_come -= rows;
        for _ in 0..rows {
            field.raise(self.holes.next_row());
        }
        fits.then_some(rows)
    }
}

fn rows_on(field: &Field) -> u32 {
    field.rows.iter().take_while(|row| row.contains(&Cell::Grey)).count() as u32
}
