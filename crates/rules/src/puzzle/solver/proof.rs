//! What the exhaustive searches have in common.

use std::iter::Sum;

use crate::puzzle::Direction;

/// A search calls `stop` once in this many nodes, because the call may read a clock.
pub(super) const NODES_PER_STOP_CHECK: u64 = 1 << 14;

/// A search that misses no solution.
pub(super) trait Prover {
    /// No solution is shorter than this. Every solution's length has the same parity.
    fn lower_bound(&self) -> usize;

    /// Looks for a solution of `length` moves, once it is known that there is no shorter one.
    fn search(&mut self, length: usize, threads: usize, stop: &(dyn Fn() -> bool + Sync)) -> Round;
}

/// The result of trying one length.
pub(super) struct Round {
    pub(super) outcome: Outcome,
    pub(super) nodes: u64,
}

/// How a round ended. The threads' outcomes are merged by `max`, so the order matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    NoSolution,
    Stopped,
    Found(Vec<Direction>),
}

impl Sum for Round {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self { outcome: Outcome::NoSolution, nodes: 0 }, |sum, part| Self {
            outcome: sum.outcome.max(part.outcome),
            nodes: sum.nodes + part.nodes,
        })
    }
}
