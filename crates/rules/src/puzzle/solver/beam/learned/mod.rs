//! The beam for 5x5, 6x6 and 7x7, which is led by a small network for each.

pub(crate) mod layer;
pub(crate) mod layout;
pub(crate) mod network;
pub(crate) mod position;

use std::sync::OnceLock;

use self::layer::Beam;
use self::layout::Layout;
use self::network::{MOVE, Network};
use self::position::Position;
use super::shared::{MAX_STALLED_MOVES, variation};
use super::width::{Effort, Forecast, WidthPlanner};
use crate::puzzle::solver::limits::Limits;
use crate::puzzle::{Board, Direction, Size};

const SMALLEST_SIDE: usize = 5;
/// `examples/train_puzzle.rs` makes these.
const FILES: [&[u8]; 3] = [
    include_bytes!("../weights/5x5.bin"),
    include_bytes!("../weights/6x6.bin"),
    include_bytes!("../weights/7x7.bin"),
];

pub(crate) fn has_network(size: Size) -> bool {
    let sides = SMALLEST_SIDE..SMALLEST_SIDE + FILES.len();
    size.width() == size.height() && sides.contains(&size.width())
}

/// The network for a size, if it has one. It is set up when it is first needed.
pub(super) fn network(size: Size) -> Option<&'static Network> {
    static NETWORKS: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = has_network(size).then(|| size.width() - SMALLEST_SIDE)?;
    Some(NETWORKS[index].get_or_init(|| {
        let layout = Layout::new(size.width());
        Network::new(&layout, &layout.read(FILES[index]).expect("a test reads each file"))
    }))
}

/// Fewer than `to_beat` moves to the solved board, or else the moves to the best board reached.
pub(super) fn run_beam(
    network: &Network,
    board: &Board,
    to_beat: usize,
    effort: Effort,
    variant: usize,
    limits: Limits,
) -> Vec<Direction> {
    let forecast = Forecast { length: 0.9 * to_beat as f64, moves_per_step: 1.0 };
    let mut planner = WidthPlanner::new(effort, to_beat, forecast, limits);
    let mut beam = Beam::default();
    beam.step_value = (0.1 * variation(variant) * MOVE as f32) as i32;
    beam.start(&Position::new(board));
    let (mut best, mut best_depth) = (beam.nodes()[0], 0);
    for depth in 0..to_beat {
        let Some((leader, _)) = beam.leader() else { break };
        if leader.value < best.value {
            (best, best_depth) = (leader, depth);
        }
        if leader.steps == 0 || depth - best_depth > MAX_STALLED_MOVES {
            break;
        }
        let width =
            planner.width(Beam::bytes_each(to_beat), depth, beam.nodes().len(), leader.steps);
        let max_steps = (to_beat - depth).saturating_sub(2).min(u16::MAX.into()) as u16;
        if beam.advance(network, width, max_steps, &|| limits.is_over()).is_none() {
            break;
        }
    }
    beam.moves(&best, best_depth)
}

#[cfg(test)]
mod tests;
