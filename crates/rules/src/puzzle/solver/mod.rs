//! Finds short solutions on any board, and shortest ones where that can be proven.

mod attempt;
mod beam;
mod budget;
mod crew;
mod patterns;
mod plain;
mod proof;
mod rows;
mod watch;

use std::collections::HashMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, TryLockError};
use std::time::Duration;
use std::{fmt, thread};

use self::attempt::Attempt;
pub use self::budget::Budget;
use self::patterns::{Atlas, PatternSearch, Plan, Workshop};
use self::plain::PlainSearch;
use self::watch::Watch;
use super::{Board, Direction, Moves, Size};

/// Solves boards of any size. One solver can serve many threads at once.
pub struct Solver {
    cache: Option<PathBuf>,
    tables: Tables,
    shelves: Mutex<HashMap<Size, Arc<Shelf>>>,
}

/// The place for one size's tables.
#[derive(Default)]
struct Shelf {
    atlas: OnceLock<Atlas>,
    /// Held by the one thread that is filling it.
    filling: Mutex<()>,
}

/// Which tables a [`Solver`] uses for 4x4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tables {
    /// 35 MB, built in about two seconds.
    #[default]
    Small,
    /// 196 MB, for a faster search of the hardest boards.
    Large,
}

/// A way to solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The slides that solve it.
    pub moves: Moves,
    /// Whether it is certain that no solution is shorter.
    pub proven: bool,
}

impl Solver {
    /// A solver that keeps its tables in the folder `cache`, or only in memory.
    pub fn new(cache: Option<PathBuf>) -> Self {
        Self { cache, tables: Tables::Small, shelves: Mutex::default() }
    }

    /// A solver with the same cache and another choice of tables.
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { tables, ..Self::new(self.cache) }
    }

    /// Whether [`Solver::prepare`] has nothing left to do for this size.
    pub fn is_ready(&self, size: Size) -> bool {
        Plan::new(size, self.tables)
            .is_none_or(|plan| plan.is_instant() || self.shelf(size).atlas.get().is_some())
    }

    /// Loads or builds the tables for a size, and returns whether they are ready: false only if
    /// `stop` said so first. While it builds, `progress` hears the fraction that is done.
    pub fn prepare(
        &self,
        size: Size,
        stop: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn(f32) + Sync),
    ) -> bool {
        let plan = Plan::new(size, self.tables).filter(|plan| !plan.is_instant());
        let Some(plan) = plan else { return true };
        let shelf = self.shelf(size);
        while shelf.atlas.get().is_none() && !stop() {
            let filling = shelf.filling.try_lock();
            if matches!(filling, Err(TryLockError::WouldBlock)) {
                thread::sleep(Duration::from_millis(5));
            } else if shelf.atlas.get().is_none() {
                let (cache, threads) = (self.cache.as_deref(), self.building_threads());
                if let Some(atlas) = Atlas::new(plan, &Workshop { cache, threads, stop, progress })
                {
                    shelf.atlas.get_or_init(|| atlas);
                }
            }
        }
        shelf.atlas.get().is_some()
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
        let size = board.size();
        if size != size.upright() {
            let Solution { moves, proven } = self.solve(&board.transposed(), budget, stop);
            return Solution {
                moves: moves.into_iter().map(Direction::transposed).collect(),
                proven,
            };
        }
        let shelf = self.shelf(size);
        let (atlas, watch) = match Plan::new(size, self.tables).filter(Plan::is_instant) {
            Some(plan) => {
                let atlas = shelf.atlas.get_or_init(|| Atlas::instant(plan));
                (Some(atlas), Watch::new(Budget::unlimited(), &|| false))
            }
            None => (shelf.atlas.get(), Watch::new(budget, stop)),
        };
        match atlas {
            Some(atlas) => Attempt::new(board, &mut PatternSearch::new(atlas, board), watch).run(),
            None => Attempt::new(board, &mut PlainSearch::new(board), watch).run(),
        }
    }

    fn shelf(&self, size: Size) -> Arc<Shelf> {
        let mut shelves = self.shelves.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(shelves.entry(size.upright()).or_default())
    }

    /// Small tables are built behind a game, which needs a core of its own.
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
