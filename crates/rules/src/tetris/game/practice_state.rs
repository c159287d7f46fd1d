//! What only a Practice game keeps: its gravity switch and the positions that undo returns to.

use std::collections::VecDeque;
use std::mem;

use super::Position;

const MOST_UNDOS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Practice {
    pub(super) gravity: bool,
    /// The position before the piece in play was held or dropped.
    pub(super) fresh: Position,
    pub(super) past: VecDeque<Position>,
}

impl Practice {
    pub(super) fn new(gravity: bool, fresh: Position) -> Self {
        Self { gravity, fresh, past: VecDeque::new() }
    }

    pub(super) fn note_placement(&mut self, after: &Position) {
        let before = mem::replace(&mut self.fresh, after.clone());
        self.remember(before);
    }

    pub(super) fn remember(&mut self, position: Position) {
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(position);
    }
}
