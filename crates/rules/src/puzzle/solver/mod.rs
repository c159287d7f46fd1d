//! Finds short solutions on any board, and shortest ones where that can be proven.

mod attempt;
pub(crate) mod beam;
mod budget;
mod canonical;
pub(crate) mod limits;
mod parallel;
mod patterns;
mod plain;
mod proof;
mod rows;
mod solution;
mod windows;

use std::collections::HashMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, TryLockError};
use std::time::Duration;
use std::{fmt, thread};

use self::attempt::Attempt;
pub use self::budget::Budget;
use self::canonical::Canonical;
use self::limits::Limits;
use self::patterns::{ALWAYS_PROVEN, PatternDb, PatternSearch, Plan, TableBuilder};
pub use self::patterns::{TableCache, Tables};
use self::plain::PlainSearch;
pub use self::solution::Solution;
use super::homes::Homes;
use super::{Board, Size, Task};

/// Solves boards of any size. One solver can serve many threads at once.
///
/// ```
/// use teahouse_rules::puzzle::{Board, Budget, Solver};
///
/// let solver = Solver::new(None);
/// let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
/// // 3x3 is ready at once. For 4x4, call `prepare` first: proofs are far faster with tables.
/// assert!(solver.is_ready(board.size()));
///
/// let solution = solver.solve(&board, Budget::unlimited(), &|| false);
/// assert_eq!((solution.moves.len(), solution.proven), (31, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    cache: Option<PathBuf>,
    tables: Tables,
    /// The tables for each upright size and home of the gap.
    slots: Mutex<HashMap<(Size, usize), Arc<TableSlot>>>,
}

/// Holds one size's tables, once they are loaded or built.
#[derive(Default)]
struct TableSlot {
    db: OnceLock<PatternDb>,
    /// Held by the thread that is building them. Other threads poll it, so they can still stop.
    building: Mutex<()>,
}

impl Solver {
    /// A solver that keeps its tables in the folder `cache`, or only in memory.
    pub fn new(cache: Option<PathBuf>) -> Self {
        Self { cache, tables: Tables::Small, slots: Mutex::default() }
    }

    /// A solver with the same cache and another choice of tables.
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..Self::new(self.cache) }
    }

    /// Whether [`Solver::prepare`] has nothing left to do for this size.
    pub fn is_ready(&self, size: Size) -> bool {
        Plan::new(size.upright(), size.cells() - 1, self.tables)
            .is_none_or(|plan| plan.is_instant() || self.slot(plan).db.get().is_some())
    }

    /// Loads or builds the tables for a size, and returns whether they are ready: false only if
    /// `stop` said so first. While it builds, it calls `progress` with the fraction done.
    pub fn prepare(
        &self,
        size: Size,
        stop: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn(f32) + Sync),
    ) -> bool {
        let plan = Plan::new(size.upright(), size.cells() - 1, self.tables);
        self.build_tables(plan, self.folder(), stop, progress)
    }

    /// As [`Solver::prepare`], where there are no folders.
    #[cfg(target_family = "wasm")]
    pub fn prepare_with(
        &self,
        size: Size,
        cache: &dyn TableCache,
        progress: &(dyn Fn(f32) + Sync),
    ) {
        let plan = Plan::new(size.upright(), size.cells() - 1, self.tables);
        self.build_tables(plan, Some(cache), &|| false, progress);
    }

    /// As [`Solver::prepare`], for the size and goal of a task.
    pub fn prepare_task(
        &self,
        task: &Task,
        stop: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn(f32) + Sync),
    ) -> bool {
        self.build_tables(self.plan(&Canonical::new(&task.homes)), self.folder(), stop, progress)
    }

    fn folder(&self) -> Option<&dyn TableCache> {
        self.cache.as_ref().map(|folder| folder as _)
    }

    fn build_tables(
        &self,
        plan: Option<Plan>,
        cache: Option<&dyn TableCache>,
        stop: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn(f32) + Sync),
    ) -> bool {
        let Some(plan) = plan.filter(|plan| !plan.is_instant()) else { return true };
        let slot = self.slot(plan);
        while slot.db.get().is_none() && !stop() {
            let building = slot.building.try_lock();
            if matches!(building, Err(TryLockError::WouldBlock)) {
                thread::sleep(Duration::from_millis(5));
            } else if slot.db.get().is_none() {
                let threads = self.building_threads();
                if let Some(db) =
                    PatternDb::new(plan, &TableBuilder { cache, threads, stop, progress })
                {
                    slot.db.get_or_init(|| db);
                }
            }
        }
        slot.db.get().is_some()
    }

    /// The shortest solution that can be found before the budget ends or `stop` says so.
    ///
    /// It returns early once the solution is proven, and never waits for tables. Boards of up to
    /// ten cells are always proven.
    pub fn solve(
        &self,
        board: &Board,
        budget: Budget,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Solution {
        let homes = Homes::with_gap_last(board.size(), board.gap(), board.homes());
        self.search(&homes, budget, stop)
    }

    /// As [`Solver::solve`], towards the goal of a task.
    pub fn solve_task(
        &self,
        task: &Task,
        budget: Budget,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Solution {
        self.search(&task.homes, budget, stop)
    }

    fn search(&self, homes: &Homes, budget: Budget, stop: &(dyn Fn() -> bool + Sync)) -> Solution {
        let canonical = Canonical::new(homes);
        let (homes, plan) = (&canonical.homes, self.plan(&canonical));
        let slot = plan.map(|plan| self.slot(plan)).unwrap_or_default();
        let db = match plan.filter(Plan::is_instant) {
            Some(plan) => Some(slot.db.get_or_init(|| PatternDb::instant(plan))),
            None => slot.db.get(),
        };
        let limits = match homes.size().cells() {
            ..=ALWAYS_PROVEN => Limits::new(Budget::unlimited(), &|| false),
            _ => Limits::new(budget, stop),
        };
        let Solution { moves, proven } = match db {
            Some(db) => Attempt::new(homes, &mut PatternSearch::new(db, homes), limits).run(),
            None => Attempt::new(homes, &mut PlainSearch::new(homes), limits).run(),
        };
        Solution {
            moves: moves
                .into_iter()
                .map(|direction| canonical.original_direction(direction))
                .collect(),
            proven,
        }
    }

    fn plan(&self, canonical: &Canonical) -> Option<Plan> {
        Plan::new(canonical.homes.size(), canonical.homes.gap_home(), self.tables)
    }

    fn slot(&self, plan: Plan) -> Arc<TableSlot> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry((plan.size, plan.gap_home)).or_default())
    }

    /// Small tables are built in the background during play, so one core is left for the game.
    fn building_threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        (cores - usize::from(self.tables == Tables::Small)).clamp(1, 8)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("cache", &self.cache).field("tables", &self.tables).finish_non_exhaustive()
    }
}
