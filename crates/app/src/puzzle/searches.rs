//! What the solver is asked.

use std::sync::Arc;
use std::time::Duration;

use teahouse_rules::puzzle::{Board, Budget, Moves, Size, Solution, Solver};

use super::analysis::worst_stretch;
use crate::kit::job::{Search, Worker};
use crate::platform::time::Instant;

const THINKING_TIME: Duration = Duration::from_secs(1);

/// Loads or builds the tables of a size.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Prepare {
    #[cfg_attr(target_family = "wasm", serde(skip, default = "workers_solver"))]
    pub solver: Arc<Solver>,
    pub size: Size,
}

impl Search for Prepare {
    type Answer = Size;

    fn run(self, worker: &Worker) -> Size {
        #[cfg(not(target_family = "wasm"))]
        self.solver.prepare(self.size, &|| worker.cancelled(), &|done| worker.report(done));
        #[cfg(target_family = "wasm")]
        self.solver.prepare_with(self.size, &BrowserTables, &|it| worker.report(it));
        self.size
    }

    #[cfg(target_family = "wasm")]
    fn tables(&self) -> Option<String> {
        let (width, height) = (self.size.width(), self.size.height());
        Some(format!("{}x{}-", width.min(height), width.max(height)))
    }
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Solve {
    #[cfg_attr(target_family = "wasm", serde(skip, default = "workers_solver"))]
    pub solver: Arc<Solver>,
    pub board: Board,
    /// If the tables have been built. A Web Worker other than their builder has yet to load them.
    pub prepared: Option<Prepare>,
}

impl Search for Solve {
    type Answer = Solution;

    fn run(self, worker: &Worker) -> Solution {
        self.prepared.map(|tables| tables.run(worker));
        let started = Instant::now();
        let clock = || started.elapsed();
        self.solver.solve(&self.board, Budget::timed(THINKING_TIME, &clock), &|| worker.cancelled())
    }

    #[cfg(target_family = "wasm")]
    fn tables(&self) -> Option<String> {
        self.prepared.as_ref()?.tables()
    }
}

/// Answers with the first move of the stretch, the one after its last, and the moves lost.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct FindLoss {
    #[cfg_attr(target_family = "wasm", serde(skip, default = "workers_solver"))]
    pub solver: Arc<Solver>,
    pub start: Board,
    pub moves: Moves,
}

impl Search for FindLoss {
    type Answer = Option<[usize; 3]>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let loss = worst_stretch(&self.start, &self.moves, |board| {
            let stop = worker.stop_after(THINKING_TIME / 5);
            self.solver.solve(board, Budget::unlimited(), &stop).moves.len()
        })?;
        Some([loss.moves.start, loss.moves.end, loss.lost])
    }
}

#[cfg(target_family = "wasm")]
fn workers_solver() -> Arc<Solver> {
    static SOLVER: std::sync::OnceLock<Arc<Solver>> = std::sync::OnceLock::new();
    SOLVER.get_or_init(|| Solver::new(None).into()).clone()
}

#[cfg(target_family = "wasm")]
pub(crate) const SEARCHES: &[crate::kit::job::Answerer] = {
    use crate::kit::job::answer;
    &[answer::<Prepare>, answer::<Solve>, answer::<FindLoss>]
};

/// The solver's tables in IndexedDB, as a worker sees them.
#[cfg(target_family = "wasm")]
struct BrowserTables;

#[cfg(target_family = "wasm")]
impl teahouse_rules::puzzle::TableCache for BrowserTables {
    fn load(&self, table: &str, max_words: usize, _: &dyn Fn() -> bool) -> Option<Vec<u64>> {
        crate::platform::searches::load_table(table).filter(|words| words.len() <= max_words)
    }

    fn save(&self, table: &str, words: &[u64]) {
        crate::platform::searches::save_table(table, words);
    }
}
