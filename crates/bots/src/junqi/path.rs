//! The positions that led to the one being searched, for the repetition rule.

use super::position::Position;

/// How far below the root a search may go.
pub const MAX_PLIES: usize = 96;

/// Replaces the key of a position from which the search passed. A pass stands for a flip, after
/// which no earlier position can recur.
pub const BARRIER: u64 = 0;

/// The keys of the game's earlier positions, then of the root and of the nodes below it.
#[derive(Default)]
pub struct Path {
    keys: Vec<u64>,
    root: usize,
}

impl Path {
    pub fn new(mut history: Vec<u64>, root: &Position) -> Self {
        history.push(root.key());
        Self { root: history.len() - 1, keys: history }
    }

    /// How far below the root the next position lies.
    pub fn ply(&self) -> usize {
        self.keys.len() - self.root
    }

    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
    }

    pub fn pop(&mut self) {
        self.keys.pop();
    }

    pub fn replace_last(&mut self, key: u64) -> u64 {
        self.keys.last_mut().map_or(BARRIER, |last| std::mem::replace(last, key))
    }

    /// A third occurrence is a draw. So is a second within the search, as it can be forced again.
    pub fn repeats(&self, position: &Position) -> bool {
        let mut same = (self.keys.iter().enumerate().rev())
            .take(position.quiet_plies.into())
            .take_while(|&(_, &key)| key != BARRIER)
            .filter(|&(_, &key)| key == position.key());
        same.next().is_some_and(|(index, _)| index > self.root || same.next().is_some())
    }
}
