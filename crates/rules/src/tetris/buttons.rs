//! The buttons that are down, and the presses that wait for the countdown.

use super::Handling;
use super::placement::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Side {
    Left = -1,
    Right = 1,
}

/// A held direction (its DAS charge), and the time on the game clock when it may shift again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Charge {
    pub(super) side: Side,
    pub(super) ready_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Buttons {
    /// In the order of their presses. Only the last one repeats.
    charges: Vec<Charge>,
    pub(super) soft_drop: bool,
    pub(super) early_hold: bool,
    pub(super) early_turns: Vec<Turn>,
}

impl Buttons {
    pub(super) fn press(&mut self, side: Side, now_ms: u64, handling: Handling) {
        // Without a delay, the first repeat would turn every tap into two shifts.
        let delay = if handling.das_ms == 0 { handling.arr_ms } else { handling.das_ms };
        self.release(side);
        self.charges.push(Charge { side, ready_ms: now_ms + u64::from(delay) });
    }

    pub(super) fn release(&mut self, side: Side) {
        self.charges.retain(|charge| charge.side != side);
    }

    /// Makes every held direction wait for the DAS cut, which never shortens a charge.
    pub(super) fn cut(&mut self, now_ms: u64, handling: Handling) {
        for charge in &mut self.charges {
            charge.ready_ms = charge.ready_ms.max(now_ms + u64::from(handling.das_cut_ms));
        }
    }

    pub(super) fn steering(&self) -> Option<Charge> {
        self.charges.last().copied()
    }

    /// Notes that the steering direction shifts now, which never shortens its charge.
    pub(super) fn repeat(&mut self, now_ms: u64, handling: Handling) -> Option<Side> {
        let charge = self.charges.last_mut()?;
        charge.ready_ms = charge.ready_ms.max(now_ms + u64::from(handling.arr_ms));
        Some(charge.side)
    }
}
