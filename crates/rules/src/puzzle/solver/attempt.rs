//! Shares the effort between finding short solutions and proving that none is shorter.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::beam::{self, Pace};
use super::proof::{NODES_PER_LOOK, Outcome, Prover};
use super::watch::Watch;
use super::{Solution, crew, rows};
use crate::puzzle::homes::Homes;
use crate::puzzle::{Board, Direction};

/// The nodes of the first turn that each search gets, and how much longer each later turn is.
const FIRST_TURN: u64 = 1 << 17;
const TURN_GROWTH: u64 = 4;
/// On a big board, a proof is within reach when the bounds are no further apart than this.
const REACH: usize = 14;
/// The shares of the time that a proof may take, with tables or on a small board, and otherwise.
const SMALL_PROOF_SHARE: f64 = 0.9;
const BIG_PROOF_SHARE: f64 = 0.3;

/// One board on its way to a solution. `Break` means that it is proven or stopped.
pub(super) struct Attempt<'a> {
    /// The beam and the row method need the gap's home in the last cell. They solve this board,
    /// and `ending` leads from there to the goal. The prover heads straight for the goal.
    board: Board,
    ending: Vec<Direction>,
    prover: &'a mut dyn Prover,
    watch: Watch<'a>,
    /// No solution is shorter than this.
    lower_bound: usize,
    /// The best solution of `board`, and what the prover has found.
    best: Option<Vec<Direction>>,
    shortest: Option<Vec<Direction>>,
    beams: usize,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(homes: &Homes, prover: &'a mut dyn Prover, watch: Watch<'a>) -> Self {
        let ((board, ending), lower_bound) = (homes.by_way_of_corner(), prover.lower_bound());
        Self { board, ending, prover, watch, lower_bound, best: None, shortest: None, beams: 0 }
    }

    pub(super) fn run(mut self) -> Solution {
        let Break(()) = self.take_turns();
        let moves = self.shortest.unwrap_or_else(|| {
            joined(&self.best.unwrap_or_else(|| rows::solve(&self.board)), &self.ending)
        });
        Solution { proven: moves.len() == self.lower_bound, moves: moves.into() }
    }

    fn take_turns(&mut self) -> ControlFlow<(), Infallible> {
        let is_small = self.board.size().cells() <= 16;
        let share = if is_small { SMALL_PROOF_SHARE } else { BIG_PROOF_SHARE };
        let mut turn = FIRST_TURN;
        let mut is_in_reach = is_small;
        loop {
            // A round that is broken off is lost, so a proof in reach may finish its round.
            let patience = if is_small { u64::MAX } else { turn << (4 * u32::from(is_in_reach)) };
            self.prove(turn, patience, share)?;
            self.improve(Pace::Nodes(if is_in_reach { turn / 4 } else { turn }), 0.0)?;
            is_in_reach = is_small || self.length() <= self.lower_bound + REACH;
            if self.watch.spent().is_some_and(|spent| spent >= share || !is_in_reach) {
                break;
            }
            turn = turn.saturating_mul(TURN_GROWTH).min(1 << 48);
        }
        self.improve(Pace::AllTheTime, 0.0)?;
        loop {
            // The less time is left, the shorter the ending that is worth solving again.
            self.improve(Pace::AllTheTime, 0.7 * self.watch.spent().unwrap_or(0.0).min(1.0))?;
        }
    }

    /// Starts rounds until `nodes` are spent. Breaks one off at `patience` or `share` of the time.
    fn prove(&mut self, nodes: u64, patience: u64, share: f64) -> ControlFlow<()> {
        let (watch, looked) = (self.watch, AtomicU64::new(0));
        let stop = || looked.fetch_add(NODES_PER_LOOK, Relaxed) >= patience || watch.is_past(share);
        let mut spent = 0;
        while spent < nodes && self.lower_bound < self.length() {
            let round = self.prover.search(self.lower_bound, watch.threads(), &stop);
            spent += round.nodes;
            match round.outcome {
                Outcome::Nothing => self.lower_bound += 2,
                Outcome::Stopped => break,
                Outcome::Found(moves) => {
                    self.shortest = Some(moves);
                    return Break(());
                }
            }
        }
        // With no solution yet, even a search that is stopped gets the narrowest beam.
        if self.best.is_some() { self.go_on() } else { Continue(()) }
    }

    /// Runs one beam on each thread, every one with a different taste. They keep a share of the best
    /// solution's opening.
    fn improve(&mut self, pace: Pace, kept: f64) -> ControlFlow<()> {
        let (board, watch, beams) = (&self.board, self.watch, self.beams);
        let best = self.best.get_or_insert_with(|| beam::first_solution(board));
        let kept = (kept * best.len() as f64) as usize;
        let found = crew::run(watch.threads(), |thread| {
            beam::improve(board, best, kept, pace, beams + thread, watch)
        });
        let all = found.into_iter().chain(self.best.take());
        self.best = all.min_by_key(|moves| joined(moves, &self.ending).len());
        self.beams += watch.threads();
        self.go_on()
    }

    fn length(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |moves| joined(moves, &self.ending).len())
    }

    fn go_on(&self) -> ControlFlow<()> {
        let is_done = self.length() == self.lower_bound || self.watch.is_over();
        if is_done { Break(()) } else { Continue(()) }
    }
}

/// One list of moves after another, without those that cancel where they meet.
fn joined(moves: &[Direction], ending: &[Direction]) -> Vec<Direction> {
    let mut moves = moves.to_vec();
    ending.iter().for_each(|&direction| rows::append(&mut moves, direction));
    moves
}
