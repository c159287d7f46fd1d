//! Shares the effort between finding short solutions and proving that none is shorter.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::beam::{self, Effort};
use super::limits::Limits;
use super::proof::{NODES_PER_STOP_CHECK, Outcome, Prover};
use super::{Solution, parallel, rows, windows};
use crate::puzzle::homes::Homes;
use crate::puzzle::{Board, Direction};

/// The nodes of the first turn that each search gets, and how much longer each later turn is.
const FIRST_TURN: u64 = 1 << 17;
const TURN_GROWTH: u64 = 4;
/// On a big board, a proof is worth more time once the bounds differ by at most this many moves.
const PROVABLE_DIFFERENCE: usize = 14;
/// The shares of the time that a proof may take, with tables or on a small board, and otherwise.
const SMALL_PROOF_SHARE: f64 = 0.9;
const BIG_PROOF_SHARE: f64 = 0.3;
/// The last share of the time, which goes to shortening windows of the solution where that pays.
const WINDOW_SHARE: f64 = 0.06;

/// One board on its way to a solution. `Break` means that it is proven or stopped.
pub(super) struct Attempt<'a> {
    /// The beam and the row method need the gap's home in the last cell. They solve this board,
    /// and `ending` leads from there to the goal. The prover heads straight for the goal.
    board: Board,
    ending: Vec<Direction>,
    prover: &'a mut dyn Prover,
    limits: Limits<'a>,
    /// No solution is shorter than this.
    lower_bound: usize,
    /// The best solution of `board`, and what the prover has found.
    best: Option<Vec<Direction>>,
    shortest: Option<Vec<Direction>>,
    /// How many beams have run. Each new one takes the next variant of the weights.
    beams: usize,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(homes: &Homes, prover: &'a mut dyn Prover, limits: Limits<'a>) -> Self {
        let (tiles, ending) = homes.split_at_corner();
        let board =
            Board::from_tiles(homes.size(), tiles).expect("slides keep a goal within reach");
        let lower_bound = prover.lower_bound();
        Self { board, ending, prover, limits, lower_bound, best: None, shortest: None, beams: 0 }
    }

    pub(super) fn run(mut self) -> Solution {
        let (limits, windows_pay) = (self.limits, self.windows_pay());
        let Break(()) = self.take_turns();
        let mut moves = self.shortest.unwrap_or_else(|| {
            joined(&self.best.unwrap_or_else(|| rows::solve(&self.board)), &self.ending)
        });
        if windows_pay && moves.len() > self.lower_bound {
            windows::shorten(self.board.size(), self.board.gap(), &mut moves, limits);
        }
        Solution { proven: moves.len() == self.lower_bound, moves: moves.into() }
    }

    /// Alternates proof and beam in growing turns, then gives the rest of the time to the beam.
    fn take_turns(&mut self) -> ControlFlow<(), Infallible> {
        let is_small = self.board.size().cells() <= 16;
        let share = if is_small { SMALL_PROOF_SHARE } else { BIG_PROOF_SHARE };
        let mut turn = FIRST_TURN;
        let mut is_provable = is_small;
        loop {
            // An interrupted round proves nothing, so a promising proof may overrun its turn.
            let max_nodes = if is_small { u64::MAX } else { turn << (4 * u32::from(is_provable)) };
            self.prove(turn, max_nodes, share)?;
            self.improve(Effort::Nodes(if is_provable { turn / 4 } else { turn }), 0.0)?;
            is_provable = is_small || self.length() <= self.lower_bound + PROVABLE_DIFFERENCE;
            if self.limits.spent().is_some_and(|spent| spent >= share || !is_provable) {
                break;
            }
            turn = turn.saturating_mul(TURN_GROWTH).min(1 << 48);
        }
        if self.windows_pay() {
            self.limits = self.limits.with_share(1.0 - WINDOW_SHARE);
            self.check_done()?;
        }
        self.improve(Effort::RemainingTime, 0.0)?;
        loop {
            // The less time is left, the shorter the ending that is worth solving again.
            self.improve(Effort::RemainingTime, 0.7 * self.limits.spent().unwrap_or(0.0).min(1.0))?;
        }
    }

    /// Raises the lower bound, starting new rounds until `nodes` are spent. A round is interrupted
    /// at `max_nodes`, or once `share` of the time is gone.
    fn prove(&mut self, nodes: u64, max_nodes: u64, share: f64) -> ControlFlow<()> {
        let (limits, searched) = (self.limits, AtomicU64::new(0));
        let stop = || {
            searched.fetch_add(NODES_PER_STOP_CHECK, Relaxed) >= max_nodes || limits.is_past(share)
        };
        let mut spent = 0;
        while spent < nodes && self.lower_bound < self.length() {
            let round = self.prover.search(self.lower_bound, limits.threads(), &stop);
            spent += round.nodes;
            match round.outcome {
                Outcome::NoSolution => self.lower_bound += 2,
                Outcome::Stopped => break,
                Outcome::Found(moves) => {
                    self.shortest = Some(moves);
                    return Break(());
                }
            }
        }
        // With no solution yet, even a search that is stopped gets the narrowest beam.
        if self.best.is_some() { self.check_done() } else { Continue(()) }
    }

    /// Runs one beam on each thread, each with different weights. They start with the first part
    /// of the best solution: `kept` is that fraction.
    fn improve(&mut self, effort: Effort, kept: f64) -> ControlFlow<()> {
        let (board, limits, beams) = (&self.board, self.limits, self.beams);
        let best = self.best.get_or_insert_with(|| beam::first_solution(board, limits));
        let kept = (kept * best.len() as f64) as usize;
        let found = parallel::run(limits.threads(), |thread| {
            beam::improve(board, best, kept, effort, beams + thread, limits)
        });
        let all = found.into_iter().chain(self.best.take());
        self.best = all.min_by_key(|moves| joined(moves, &self.ending).len());
        self.beams += limits.threads();
        self.check_done()
    }

    /// A network leaves next to nothing to shorten, unless the gap goes home by way of the corner.
    fn windows_pay(&self) -> bool {
        let size = self.board.size();
        size.cells() > 16 && !(beam::has_network(size) && self.ending.is_empty())
    }

    fn length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |moves| joined(moves, &self.ending).len())
    }

    fn check_done(&self) -> ControlFlow<()> {
        let is_done = self.length() == self.lower_bound || self.limits.is_over();
        if is_done { Break(()) } else { Continue(()) }
    }
}

/// One list of moves after another, without those that cancel where they meet.
fn joined(moves: &[Direction], ending: &[Direction]) -> Vec<Direction> {
    let mut moves = moves.to_vec();
    ending.iter().for_each(|&direction| rows::append(&mut moves, direction));
    moves
}
