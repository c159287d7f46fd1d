//! A beam that keeps the boards which a network values best.

use std::mem;

use fearless_simd::{Level, Simd, dispatch};

use super::network::Network;
use super::position::{self, HOMES, Position, Slide};
use crate::puzzle::Direction;
use crate::puzzle::solver::beam::path::{Path, PathChunks};
use crate::puzzle::solver::beam::shared::{Seen, zobrist_key};

/// The boards whose slides are listed, and then valued, together.
const BATCH: usize = 32;
/// The beam calls `stop` once in this many boards.
const BOARDS_PER_STOP_CHECK: usize = 1 << 11;

/// What is known of a board, beside its tiles.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    hash: u64,
    path: Path,
    /// The network's value, less that of the first board.
    pub(crate) value: i32,
    /// The sum of the tiles' steps from home.
    pub(crate) steps: u16,
    gap: u8,
}

/// A slide from a board of the beam.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parent: u32,
    value: i32,
    slide: Slide,
}

#[derive(Default)]
pub(crate) struct Beam {
    /// Points that are added to the value for each step from home, to lead the beam elsewhere.
    pub(super) step_value: i32,
    depth: usize,
    nodes: Vec<Node>,
    positions: Vec<Position>,
    spare_nodes: Vec<Node>,
    spare_positions: Vec<Position>,
    candidates: Vec<Candidate>,
    values: Vec<i32>,
    seen: Seen,
    chunks: PathChunks,
}

impl Beam {
    /// The most bytes that each board of a beam's width takes.
    pub(super) fn bytes_each(moves: usize) -> usize {
        let board = size_of::<Node>() + size_of::<Position>();
        2 * board + 3 * size_of::<Candidate>() + 19 * size_of::<u32>() + Path::bytes(moves)
    }

    /// Starts again from one board.
    pub(crate) fn start(&mut self, position: &Position) {
        let (steps, gap) = (position.steps(), position.gap());
        self.nodes.clear();
        self.nodes.push(Node { hash: 1 << 63, path: Path::default(), value: 0, steps, gap });
        self.positions.clear();
        self.positions.push(*position);
        self.seen.clear();
        (self.depth, self.chunks) = (0, PathChunks::default());
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The board with the lowest value, unless the beam is empty.
    pub(crate) fn leader(&self) -> Option<(Node, &Position)> {
        self.nodes.iter().copied().zip(&self.positions).min_by_key(|both| both.0.value)
    }

    /// The moves to a node that was in the beam at `depth`.
    pub(super) fn moves(&self, node: &Node, depth: usize) -> Vec<Direction> {
        self.chunks.moves(node.path, depth)
    }

    /// Goes one move deeper, keeping at most `width` boards, none of them over `max_steps` from
    /// home. `None` if stopped.
    pub(crate) fn advance(
        &mut self,
        network: &Network,
        width: usize,
        max_steps: u16,
        stop: &dyn Fn() -> bool,
    ) -> Option<()> {
        self.seen.fit(self.nodes.len().max(1 << 4));
        self.candidates.clear();
        for first in (0..self.nodes.len()).step_by(BATCH) {
            if first.is_multiple_of(BOARDS_PER_STOP_CHECK) && stop() {
                return None;
            }
            let start = self.candidates.len();
            self.list_slides(network, first, max_steps);
            dispatch!(Level::new(), simd => match network.side {
                5 => self.value_slides::<_, 5>(simd, network, start),
                6 => self.value_slides::<_, 6>(simd, network, start),
                _ => self.value_slides::<_, 7>(simd, network, start),
            });
        }
        self.keep_best(width);
        self.make_slides(stop)?;
        self.depth += 1;
        self.chunks.store(self.depth, self.nodes.iter_mut().map(|node| &mut node.path));
        Some(())
    }

    /// Adds the slides from one batch of boards that lead to new ones. Each is written, and kept by
    /// advancing `count`: an `if` here would often be mispredicted.
    fn list_slides(&mut self, network: &Network, first: usize, max_steps: u16) {
        let (mut slides, mut count) = ([(0, 0); 4 * BATCH], 0);
        for (parent, node) in (0..BATCH as u8).zip(&self.nodes[first..]) {
            let back = u8::from(self.depth > 0) << (node.path.last() ^ 1);
            let directions = network.directions[usize::from(node.gap) % HOMES] & !back;
            for direction in 0..4 {
                slides[count] = (parent, direction);
                count += usize::from(directions >> direction & 1);
            }
        }
        let mut kept = self.candidates.len();
        self.candidates.resize(kept + count, Candidate::default());
        for &(parent, direction) in &slides[..count] {
            let parent = first + usize::from(parent);
            let node = &self.nodes[parent];
            let slide = self.positions[parent].slide(node.gap, direction);
            let (hash, steps) = node.hash_and_steps_after(slide);
            let is_new = self.seen.insert(hash);
            let value = node.value + self.step_value * (i32::from(steps) - i32::from(node.steps));
            // The solved board leads, whatever the network makes of it.
            let value = if steps == 0 { i32::MIN / 2 } else { value };
            self.candidates[kept] = Candidate { parent: parent as u32, value, slide };
            kept += usize::from(is_new & (steps <= max_steps));
        }
        self.candidates.truncate(kept);
    }

    #[inline(always)]
    fn value_slides<S: Simd, const SIDE: usize>(
        &mut self,
        simd: S,
        network: &Network,
        start: usize,
    ) {
        for candidate in &mut self.candidates[start..] {
            let position = &self.positions[candidate.parent as usize];
            candidate.value += network.change::<S, SIDE>(simd, position, candidate.slide);
        }
    }

    /// Keeps the candidates of lowest value, in their order, so that parents are read in order.
    fn keep_best(&mut self, width: usize) {
        if self.candidates.len() <= width {
            return;
        }
        self.values.clear();
        self.values.extend(self.candidates.iter().map(|candidate| candidate.value));
        let (better, &mut worst, _) = self.values.select_nth_unstable(width - 1);
        let mut ties = 1 + better.iter().filter(|&&value| value == worst).count();
        let mut kept = 0;
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            let is_kept_tie = (candidate.value == worst) & (ties > 0);
            ties -= usize::from(is_kept_tie);
            self.candidates[kept] = candidate;
            kept += usize::from((candidate.value < worst) | is_kept_tie);
        }
        self.candidates.truncate(kept);
    }

    fn make_slides(&mut self, stop: &dyn Fn() -> bool) -> Option<()> {
        self.spare_nodes.clear();
        self.spare_positions.clear();
        for (index, &Candidate { parent, value, slide }) in self.candidates.iter().enumerate() {
            if (index + 1).is_multiple_of(4 * BOARDS_PER_STOP_CHECK) && stop() {
                return None;
            }
            let node = &self.nodes[parent as usize];
            let (hash, steps) = node.hash_and_steps_after(slide);
            let path = node.path.then(slide.direction);
            self.spare_nodes.push(Node { hash, path, value, steps, gap: slide.from });
            self.spare_positions.extend_from_slice(&self.positions[parent as usize..][..1]);
            self.spare_positions[index].play(slide);
        }
        mem::swap(&mut self.nodes, &mut self.spare_nodes);
        mem::swap(&mut self.positions, &mut self.spare_positions);
        Some(())
    }
}

impl Node {
    #[inline]
    fn hash_and_steps_after(&self, slide: Slide) -> (u64, u16) {
        let Slide { from, to, before, after, .. } = slide;
        let keys = zobrist_key(before.into(), from.into()) ^ zobrist_key(after.into(), to.into());
        (self.hash ^ keys, self.steps + position::steps(after) - position::steps(before))
    }
}
