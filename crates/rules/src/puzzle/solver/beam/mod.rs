//! Short solutions on any size: a beam search, helped out by the row method when it is stuck.

mod layer;
mod pace;
mod score;
mod steering;
mod trail;
mod weights;

use self::layer::Beam;
pub(super) use self::pace::Pace;
use self::pace::Pacer;
use self::score::Scorer;
use self::steering::Steering;
use self::weights::Weights;
use super::watch::Watch;
use super::{Budget, rows};
use crate::puzzle::{Board, Direction};

/// The moves without a better score after which the beam counts as stuck.
const PATIENCE: usize = 150;
/// The moves between two corrections of the steering.
const STEERING_PERIOD: usize = 4;

/// A solution within a few milliseconds, whatever the budget.
pub(super) fn first_solution(board: &Board) -> Vec<Direction> {
    let by_rows = rows::solve(board);
    if board.size().cells() > 36 {
        return by_rows;
    }
    let watch = Watch::new(Budget::unlimited(), &|| false);
    let by_beam = improve(board, &by_rows, 0, Pace::Nodes(1 << 13), 0, watch);
    std::cmp::min_by_key(by_rows, by_beam, Vec::len)
}

/// Another solution, which starts with the first `kept` moves of `rival` and hopes to be shorter.
pub(super) fn improve(
    board: &Board,
    rival: &[Direction],
    kept: usize,
    pace: Pace,
    taste: usize,
    watch: Watch,
) -> Vec<Direction> {
    let mut work = Work { board: board.clone(), moves: Vec::new() };
    work.play(&rival[..kept]);
    let mut pacer = Pacer::new(pace, rival.len() - kept, watch);
    let can_go_on = |work: &Work| {
        work.board.size().cells() > 4
            && work.moves.len() + work.board.steps_from_home() < rival.len()
            && !watch.is_over()
    };
    while can_go_on(&work) {
        let (made, room) = (work.moves.len().saturating_sub(kept), rival.len() - work.moves.len());
        work.play(&descend(&work.board, taste, &mut pacer, made, room, watch));
        if can_go_on(&work) {
            work.play(&rows::first_line(&work.board));
        }
    }
    work.play(&rows::solve(&work.board));
    work.moves
}

/// The moves so far, and the part of the board that they leave unfinished.
struct Work {
    board: Board,
    moves: Vec<Direction>,
}

impl Work {
    fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.board.slide(direction).expect("the moves were found on this board");
            rows::append(&mut self.moves, direction);
        }
        while let Some(rest) = self.board.without_first_line() {
            self.board = rest;
        }
    }
}

/// The moves to the solved board, or else to the best board that the beam reaches in `room` moves.
fn descend(
    board: &Board,
    taste: usize,
    pacer: &mut Pacer,
    made: usize,
    room: usize,
    watch: Watch,
) -> Vec<Direction> {
    let size = board.size();
    let weights = Weights::new(size, taste);
    let scorer = Scorer::new(size, &weights);
    let steering = Steering::new(&scorer, &weights);
    let mut beam = Beam::new(&scorer, board);
    let mut handicaps = Vec::new();
    let (mut best, mut best_depth) = (beam.nodes()[0], 0);
    for depth in 0..room {
        let Some(survey) = beam.survey() else { break };
        if survey.nearest.steps == 0 {
            return beam.moves(&survey.nearest, depth);
        }
        if survey.lowest.score < best.score {
            (best, best_depth) = (survey.lowest, depth);
        }
        let (stalled, steps) = (depth - best_depth, survey.leader.steps);
        if stalled > PATIENCE || depth + usize::from(survey.nearest.steps) >= room {
            break;
        }
        if depth.is_multiple_of(STEERING_PERIOD) {
            handicaps = steering.handicaps(survey.leading_board, steps, stalled);
        }
        let width = pacer.width(size.cells(), made + depth, beam.nodes().len(), steps);
        if beam.advance(width, &handicaps, &|| watch.is_over()).is_none() {
            break;
        }
    }
    beam.moves(&best, best_depth)
}
