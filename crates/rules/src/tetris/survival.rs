//! The rising floor of Survival.

use serde::{Deserialize, Serialize};

use super::cheese::Holes;
use super::field::Row;

/// Each wait for a row is this share of the one before, down to the shortest.
const WAIT_PERCENT: u64 = 98;
const SHORTEST_WAIT_MS: u64 = 500;

/// How fast Survival's floor rises at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SurvivalPace {
    /// A row after ten seconds.
    Easy,
    /// A row after six seconds.
    Normal,
    /// A row after three seconds.
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Floor {
    holes: Holes,
    wait_ms: u64,
    /// The play time of the next row.
    pub(super) rises_at_ms: u64,
}

impl Floor {
    pub(super) fn new(seed: u64, pace: SurvivalPace) -> Self {
        let wait_ms = match pace {
            SurvivalPace::Easy => 10_000,
            SurvivalPace::Normal => 6000,
            SurvivalPace::Hard => 3000,
        };
        Self { holes: Holes::new(seed), wait_ms, rises_at_ms: wait_ms }
    }

    /// Takes the row that is due, and sets the time of the next.
    pub(super) fn next_row(&mut self) -> Row {
        self.wait_ms = (self.wait_ms * WAIT_PERCENT / 100).max(SHORTEST_WAIT_MS);
        self.rises_at_ms += self.wait_ms;
        self.holes.next_row()
    }
}
