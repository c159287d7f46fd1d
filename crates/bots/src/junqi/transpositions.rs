//! The transposition table.

use super::action::Move;
use super::score::{MAX_ESTIMATE, Score};

/// 24 MB, which a search reaches after several seconds.
const MAX_ENTRIES: usize = 1 << 21;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    check: u32,
    score: i16,
    depth: u8,
    bound: Bound,
    pub best: Move,
}

impl Entry {
    pub fn score(&self, ply: usize) -> Score {
        shift(self.score.into(), -(ply as Score))
    }

    /// Whether this entry answers a search of that depth and window.
    pub fn settles(&self, depth: i32, ply: usize, alpha: Score, beta: Score) -> bool {
        i32::from(self.depth) >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.score(ply) >= beta,
                Bound::AtMost => self.score(ply) <= alpha,
            }
    }
}

/// It starts small and doubles as it fills, so a short search does not pay for a large table.
pub struct TranspositionTable {
    entries: Vec<Option<Entry>>,
    stores: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { entries: vec![None; 1 << 10], stores: 0 }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.entries[self.index(key)].filter(|entry| entry.check == check(key))
    }

    pub fn put(&mut self, key: u64, depth: i32, ply: usize, found: (Score, Bound, Move)) {
        self.stores += 1;
        if self.stores > self.entries.len() && self.entries.len() < MAX_ENTRIES {
            // The index gains a bit, so each entry is found in one of its two copies. The other
            // fails its check and is overwritten in time.
            self.entries.extend_from_within(..);
        }
        let (score, bound, best) = found;
        let score = shift(score, ply as Score) as i16;
        let index = self.index(key);
        self.entries[index] =
            Some(Entry { check: check(key), score, depth: depth as u8, bound, best });
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

fn check(key: u64) -> u32 {
    (key >> 32) as u32
}

/// A win is stored by its distance from the entry's position, not from the root.
fn shift(score: Score, plies: Score) -> Score {
    if score.abs() > MAX_ESTIMATE { score + score.signum() * plies } else { score }
}
