//! What only a Practice game keeps: its gravity switch and the positions that undo returns to.

use std::collections::VecDeque;
use std::mem;

use super::Position;

const MAX_UNDOS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Practice {
    pub(super) gravity: bool,
    /// The position before the piece in play was held or dropped.
    pub(super) turn_start: Position,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    pub(super) past: VecDeque<Position>,
}

impl Practice {
    pub(super) fn new(gravity: bool, turn_start: Position) -> Self {
        Self { gravity, turn_start, past: VecDeque::new() }
    }

    pub(super) fn note_placement(&mut self, after: &Position) {
        let before = mem::replace(&mut self.turn_start, after.clone());
        self.remember(before);
    }

    pub(super) fn remember(&mut self, position: Position) {
        if self.past.len() == MAX_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(position);
    }
}
