//! What is kept of a solve.

use serde::{Deserialize, Serialize};
use teahouse_rules::puzzle::Size;

use super::start::{Device, Mode, Origin, Picture, is_default};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Summary {
    pub(super) size: Size,
    pub(super) origin: Origin,
    pub(super) retry: bool,
    pub(super) moves: usize,
    pub(super) ms: u64,
    pub(super) assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) dnf: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) day: Option<i64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) control: Option<Device>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shortest: Option<usize>,
}

impl Summary {
    /// Only a first, unassisted try at a full random shuffle sets records.
    pub(super) fn counts(&self) -> bool {
        self.origin == Origin::Random && !self.retry && !self.assisted
    }

    /// It is one board against the clock.
    pub(super) fn is_single(&self) -> bool {
        matches!(self.mode, Mode::Casual | Mode::Session)
    }

    pub(super) fn tiles_per_second(&self) -> f64 {
        if self.ms == 0 { 0.0 } else { self.moves as f64 * 1000.0 / self.ms as f64 }
    }

    /// The most moves that earn the third star.
    pub(super) fn most_moves(&self) -> Option<usize> {
        self.shortest.map(|shortest| shortest.saturating_mul(2))
    }

    /// For finishing, for no help, and for few moves.
    pub(super) fn stars(&self) -> [bool; 3] {
        [true, !self.assisted, self.most_moves().is_some_and(|most| self.moves <= most)]
    }

    pub(super) fn star_count(&self) -> usize {
        self.stars().into_iter().filter(|&earned| earned).count()
    }
}
