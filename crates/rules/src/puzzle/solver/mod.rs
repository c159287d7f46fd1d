//! The solver.

mod budget;
mod rows;

use std::path::PathBuf;

pub use self::budget::Budget;
use super::{Board, Direction, Moves, Size};

/// Solves boards of any size. One solver can serve many threads at once.
#[derive(Debug)]
pub struct Solver {
    _cache: Option<PathBuf>,
    _tables: Tables,
}

/// Which tables a [`Solver`] uses for 4x4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tables {
    /// Built in seconds.
    #[default]
    Small,
    /// Built in minutes, for a faster search.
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
        Self { _cache: cache, _tables: Tables::Small }
    }

    /// The same solver with another choice of tables.
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { _tables: tables, ..self }
    }

    /// Whether [`Solver::prepare`] has nothing left to do for this size.
    pub fn is_ready(&self, _size: Size) -> bool {
        true
    }

    /// Loads or builds the tables for a size, and returns whether they are ready: false only if
    /// `stop` said so first. While it builds, `progress` hears the fraction that is done.
    pub fn prepare(
        &self,
        size: Size,
        _stop: &(dyn Fn() -> bool + Sync),
        _progress: &(dyn Fn(f32) + Sync),
    ) -> bool {
        self.is_ready(size)
    }

    /// The shortest solution that can be found before the budget ends or `stop` says so.
    ///
    /// It returns early once the solution is proven, and never waits for tables.
    pub fn solve(
        &self,
        board: &Board,
        budget: Budget,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Solution {
        let stop = || stop() || budget.time.is_some_and(|(limit, elapsed)| elapsed() >= limit);
        let size = board.size();
        let distance = board.homes().map(|(cell, home)| size.steps(cell, home)).sum();
        let mut search = Search { board: board.clone(), path: Vec::new(), nodes: 0, stop: &stop };
        for detours in 0.. {
            match search.descend(distance, detours) {
                Some(true) => return Solution { moves: search.path.into(), proven: true },
                Some(false) => {}
                None => break,
            }
        }
        Solution { moves: rows::solve(board).into(), proven: false }
    }
}

struct Search<'a> {
    board: Board,
    path: Vec<Direction>,
    nodes: u64,
    stop: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    fn descend(&mut self, distance: usize, detours: usize) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(4096) && (self.stop)() {
            return None;
        }
        if distance == 0 {
            return Some(true);
        }
        let gap = self.board.gap();
        for (direction, mover) in self.board.size().movers(gap) {
            let away = usize::from(!self.board.leads_home(mover));
            if self.path.last() == Some(&direction.opposite()) || away > detours {
                continue;
            }
            self.board.move_gap(mover);
            self.path.push(direction);
            if self.descend(distance + 2 * away - 1, detours - away)? {
                return Some(true);
            }
            self.path.pop();
            self.board.move_gap(gap);
        }
        Some(false)
    }
}
