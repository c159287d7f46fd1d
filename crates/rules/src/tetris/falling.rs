//! The piece in play: its place, its lock delay and what finesse needs to know.

use super::{Cells, Field, Piece, Placement, Spin, classic};

const LOCK_RESETS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Falling {
    pub(super) at: Placement,
    classic: bool,
    /// The spin that locking here would score.
    pub(super) spin: Option<Spin>,
    /// How far it is towards the next row, as time under the level's plain gravity.
    pub(super) fallen_ns: u64,
    /// Presses of shifts and turns.
    pub(super) strokes: u32,
    /// Whether it was shifted or turned after landing, which finesse does not judge.
    pub(super) tucked: bool,
    rested_ms: u64,
    resets: u32,
    lowest_row: i32,
}

impl Falling {
    /// A new piece, which may overlap the stack.
    pub(super) fn spawn(piece: Piece, classic: bool, field: &Field) -> Self {
        let mut falling = Self {
            at: if classic { classic::spawn(piece) } else { field.spawn_placement(piece) },
            classic,
            spin: None,
            fallen_ns: 0,
            strokes: 0,
            tucked: false,
            rested_ms: 0,
            resets: LOCK_RESETS,
            lowest_row: 0,
        };
        falling.lowest_row = falling.bottom();
        falling
    }

    pub(super) fn cells(&self) -> Cells {
        if self.classic { classic::cells(self.at) } else { self.at.cells() }
    }

    /// The row of its lowest cell.
    pub(super) fn bottom(&self) -> i32 {
        self.cells().iter().fold(i32::MAX, |lowest, &(_, y)| lowest.min(y))
    }

    pub(super) fn can_move(&self, dx: i32, dy: i32, field: &Field) -> bool {
        field.fits(self.cells().map(|(x, y)| (x + dx, y + dy)))
    }

    pub(super) fn is_resting(&self, field: &Field) -> bool {
        !self.can_move(0, -1, field)
    }

    /// Moves down one row if it can.
    pub(super) fn fall(&mut self, field: &Field) -> bool {
        let falls = !self.is_resting(field);
        if falls {
            self.move_to(self.at.moved(0, -1), None, field);
        }
        falls
    }

    /// Makes a shift or a turn that is known to fit.
    pub(super) fn steer(&mut self, to: Placement, spin: Option<Spin>, field: &Field) {
        let resting = self.is_resting(field);
        self.tucked |= resting;
        // Moves use up lock resets from the first landing on, even after a kick into the air.
        if resting || self.resets < LOCK_RESETS {
            self.resets = self.resets.saturating_sub(1);
        }
        self.move_to(to, spin, field);
    }

    fn move_to(&mut self, to: Placement, spin: Option<Spin>, field: &Field) {
        self.at = to;
        self.spin = spin;
        self.rested_ms = 0;
        if self.bottom() < self.lowest_row {
            self.lowest_row = self.bottom();
            self.resets = LOCK_RESETS;
        }
        if self.is_resting(field) {
            self.fallen_ns = 0;
        }
    }

    /// Follows a stack that has just risen by a row: the piece is pushed up if it is in the way.
    pub(super) fn ride_up(&mut self, field: &Field) {
        if field.fits(self.cells()) {
            // Other blocks are round it now, so its last turn says nothing about a spin.
            self.spin = None;
        } else {
            self.at = self.at.moved(0, 1);
        }
        self.lowest_row += 1;
        if self.is_resting(field) {
            self.fallen_ns = 0;
        }
    }

    pub(super) fn rest(&mut self, ms: u64) {
        self.rested_ms += ms;
    }

    pub(super) fn restart_lock_delay(&mut self) {
        self.rested_ms = 0;
        self.resets = LOCK_RESETS;
    }

    /// How much longer it may rest.
    pub(super) fn lock_in_ms(&self, delay_ms: u64) -> u64 {
        if self.resets == 0 { 0 } else { delay_ms.saturating_sub(self.rested_ms) }
    }
}
