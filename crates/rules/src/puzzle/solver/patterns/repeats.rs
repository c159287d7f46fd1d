//! Prunes runs of slides that do the same as a shorter or alphabetically earlier run.
//!
//! The first of a board's shortest solutions contains no such run, so a search may skip them all.

use std::collections::HashSet;

use super::packed::Packed;
use crate::puzzle::{Direction, Size};

/// An automaton that reads slides. For each state and direction it has the next state, or
/// [`Repeats::PRUNED`]. A search starts in the state numbered as the gap's cell.
pub(super) struct Repeats(Vec<[u32; 4]>);

/// A run of slides that repeats nothing, from some cell of the gap.
#[derive(Clone, Copy)]
struct Run {
    /// The same run without its last slide, and without its first.
    prefix: u32,
    suffix: u32,
    longer: [u32; 4],
    /// Whether it starts a run that is pruned, so that the automaton has to remember it.
    matters: bool,
}

impl Repeats {
    pub(super) const PRUNED: u32 = u32::MAX;

    /// Finds the repeats of up to `longest` slides, or `None` if stopped.
    pub(super) fn find(size: Size, longest: usize, stop: &dyn Fn() -> bool) -> Option<Self> {
        let new_run =
            |prefix, suffix| Run { prefix, suffix, longer: [Self::PRUNED; 4], matters: false };
        let cells = size.cells();
        let mut runs = vec![Run { matters: true, ..new_run(0, 0) }; cells];
        let start =
            |gap: usize| (gap as u8, gap, Packed::new((0..cells).map(|cell| (cell ^ gap) as u16)));
        let mut ends: Vec<_> = (0..cells).map(start).collect();
        let mut earlier = HashSet::new();
        for length in 1..=longest {
            let first = runs.len() - ends.len();
            let mut seen = HashSet::with_capacity(2 * ends.len());
            let mut next_ends = Vec::new();
            for (run, &(start, gap, tiles)) in (first..).zip(&ends) {
                if run % 4096 == 0 && stop() {
                    return None;
                }
                for (direction, mover) in size.movers(gap) {
                    let suffix = match length {
                        1 => mover as u32,
                        _ => runs[runs[run].suffix as usize].longer[direction as usize],
                    };
                    if suffix == Self::PRUNED {
                        continue;
                    }
                    let after = (start, tiles.slid(mover, gap));
                    if !earlier.contains(&after) && seen.insert(after) {
                        runs[run].longer[direction as usize] = runs.len() as u32;
                        runs.push(new_run(run as u32, suffix));
                        next_ends.push((start, mover, after.1));
                    } else {
                        runs[run].matters = true;
                    }
                }
            }
            earlier = ends.iter().map(|&(start, _, tiles)| (start, tiles)).collect();
            ends = next_ends;
        }
        Some(Self::from_runs(runs))
    }

    /// Keeps the runs that matter. Any other acts as its longest suffix that does.
    fn from_runs(mut runs: Vec<Run>) -> Self {
        for run in (0..runs.len()).rev() {
            let Run { prefix, matters, .. } = runs[run];
            runs[prefix as usize].matters |= matters;
        }
        let mut states = Vec::with_capacity(runs.len());
        let mut count = 0;
        for run in &runs {
            states.push(if run.matters { count } else { states[run.suffix as usize] });
            count += u32::from(run.matters);
        }
        let state = |run: u32| states.get(run as usize).copied().unwrap_or(Self::PRUNED);
        Self(runs.iter().filter(|run| run.matters).map(|run| run.longer.map(state)).collect())
    }

    /// The state after each of [`Direction::ALL`].
    pub(super) fn after(&self, state: u32) -> [u32; Direction::ALL.len()] {
        self.0[state as usize]
    }

    pub(super) fn to_words(&self) -> Vec<u64> {
        let (pairs, _) = self.0.as_flattened().as_chunks();
        pairs.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low)).collect()
    }

    pub(super) fn from_words(words: &[u64]) -> Self {
        let state = |&[a, b]: &[u64; 2]| [a, a >> 32, b, b >> 32].map(|half| half as u32);
        Self(words.as_chunks().0.iter().map(state).collect())
    }
}
