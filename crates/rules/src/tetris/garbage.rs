//! The grey rows of versus: those that wait to rise, and those that were sent.

use std::collections::VecDeque;

use super::field::Row;
use super::{Cell, Field, OneTo};
use crate::rng::StableRng;

const MAX_ROWS_PER_PIECE: u32 = 8;
const HOLE_MOVES_PERCENT: usize = 30;

/// The rows of one attack, which start from one hole.
pub type Batch = OneTo<40>;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Garbage {
    rng: StableRng,
    /// The rows left of each batch, oldest first.
    queued: VecDeque<u32>,
    /// The hole of the oldest batch, once some of it has risen.
    hole: Option<usize>,
    pub(super) sent: Vec<Batch>,
}

impl Garbage {
    pub(super) fn new(seed: u64) -> Self {
        // A stream of its own, so that the holes say nothing about the pieces.
        Self { rng: StableRng::new(!seed), queued: VecDeque::new(), hole: None, sent: Vec::new() }
    }

    pub(super) fn queued(&self) -> impl Iterator<Item = u32> {
        self.queued.iter().copied()
    }

    pub(super) fn receive(&mut self, batch: Batch) {
        self.queued.push_back(batch.get());
    }

    /// Cancels queued rows, sends the rest of the attack, and returns how many were sent.
    pub(super) fn attack(&mut self, mut rows: u32) -> u32 {
        while rows > 0 && !self.queued.is_empty() {
            self.take_row();
            rows -= 1;
        }
        self.sent.extend(Batch::try_from(rows));
        rows
    }

    /// Raises queued rows and returns how many, or `None` if a block was pushed off the top.
    pub(super) fn raise(&mut self, field: &mut Field) -> Option<u32> {
        let rows = self.queued().sum::<u32>().min(MAX_ROWS_PER_PIECE);
        let fits = field.stack_height() as u32 + rows <= Field::HEIGHT as u32;
        for _ in 0..rows {
            let mut row: Row = [Cell::Grey; _];
            let hole = match self.hole {
                Some(hole) if self.rng.below(100) >= HOLE_MOVES_PERCENT => hole,
                _ => self.rng.below(row.len()),
            };
            self.hole = Some(hole);
            row[hole] = Cell::Empty;
            field.raise(row);
            self.take_row();
        }
        fits.then_some(rows)
    }

    fn take_row(&mut self) {
        self.queued[0] -= 1;
        if self.queued[0] == 0 {
            self.queued.pop_front();
            self.hole = None;
        }
    }
}
