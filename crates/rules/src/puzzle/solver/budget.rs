//! What a search may spend.

use std::fmt;
use std::time::Duration;

/// The time and threads that one search may use.
///
/// The caller owns the clock. A search that knows its time plans to use all of it, and so finds a
/// shorter solution than one that is stopped without warning.
///
/// ```
/// use std::time::{Duration, Instant};
/// use teahouse_rules::puzzle::{Board, Budget, Solver};
///
/// let board = Board::shuffled("9x7".parse()?, 1);
/// let started = Instant::now();
/// let clock = || started.elapsed();
/// let budget = Budget::timed(Duration::from_millis(50), &clock);
/// let solution = Solver::new(None).solve(&board, budget, &|| false);
/// assert!(!solution.proven);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(super) time: Option<(Duration, &'a (dyn Fn() -> Duration + Sync))>,
    pub(super) threads: usize,
}

impl<'a> Budget<'a> {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 64;

    /// One thread, until the solution is proven or the search is stopped.
    pub fn unlimited() -> Self {
        Self { time: None, threads: 1 }
    }

    /// One thread, until `elapsed` reaches `limit` at the latest.
    pub fn timed(limit: Duration, elapsed: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        Self { time: Some((limit, elapsed)), threads: 1 }
    }

    /// The same time on this many threads, from 1 to [`Budget::MAX_THREADS`].
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let limit = self.time.map(|(limit, _)| limit);
        f.debug_struct("Budget").field("limit", &limit).field("threads", &self.threads).finish()
    }
}
