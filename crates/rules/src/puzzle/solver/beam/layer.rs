//! The beam itself: the most promising boards after some number of moves.

use std::mem;

use super::path::{Path, PathChunks};
use super::score::{Code, NO_TILE, Scorer};
use super::shared::{Seen, zobrist_key};
use crate::puzzle::{Board, Direction};

/// The boards that are scored together, while they are in the processor's first cache.
const BATCH: usize = 64;
/// The beam calls `stop` once in this many boards.
const BOARDS_PER_STOP_CHECK: usize = 1 << 13;
const BUCKETS: usize = 1 << 11;

/// What is known of a board, beside its tiles.
#[derive(Clone, Copy)]
pub(super) struct Node {
    hash: u64,
    path: Path,
    pub(super) score: i32,
    /// The score plus the penalty for where the gap is. The beam keeps the lowest.
    priority: i32,
    /// The sum of the tiles' steps from home.
    pub(super) steps: u16,
    gap: u16,
}

/// A slide from a board of the beam.
#[derive(Clone, Copy, Default)]
struct Slide {
    parent: u32,
    score: i32,
    priority: i32,
    mover: u16,
    direction: u8,
}

/// The boards of the beam with the lowest priority, the lowest score and the fewest steps.
pub(super) struct Extremes<'a> {
    pub(super) leader: Node,
    pub(super) leading_board: &'a [Code],
    pub(super) lowest: Node,
    pub(super) nearest: Node,
}

pub(super) struct Beam<'a> {
    scorer: &'a Scorer,
    depth: usize,
    nodes: Vec<Node>,
    /// The codes of each node's board in turn.
    boards: Vec<Code>,
    spare_nodes: Vec<Node>,
    spare_boards: Vec<Code>,
    slides: Vec<Slide>,
    seen: Seen,
    chunks: PathChunks,
}

impl<'a> Beam<'a> {
    /// The most bytes that each board of a beam's width takes.
    pub(super) fn bytes_each(cells: usize, moves: usize) -> usize {
        let board = size_of::<Node>() + size_of::<Code>() * (cells + 1);
        2 * board + 3 * size_of::<Slide>() + 16 * size_of::<u32>() + Path::bytes(moves)
    }

    pub(super) fn new(scorer: &'a Scorer, board: &Board) -> Self {
        let (steps, gap) = (board.steps_from_home() as u16, board.gap() as u16);
        let start =
            Node { hash: 1 << 63, path: Path::default(), score: 0, priority: 0, steps, gap };
        Self {
            scorer,
            depth: 0,
            nodes: vec![start],
            boards: scorer.encode(board),
            spare_nodes: Vec::new(),
            spare_boards: Vec::new(),
            slides: Vec::new(),
            seen: Seen::default(),
            chunks: PathChunks::default(),
        }
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The moves to a node that was in the beam at `depth`.
    pub(super) fn moves(&self, node: &Node, depth: usize) -> Vec<Direction> {
        self.chunks.moves(node.path, depth)
    }

    /// `None` if the beam is empty.
    pub(super) fn extremes(&self) -> Option<Extremes<'_>> {
        let boards = self.boards.chunks_exact(self.scorer.size.cells() + 1);
        let (&leader, leading_board) =
            self.nodes.iter().zip(boards).min_by_key(|both| both.0.priority)?;
        let lowest = *self.nodes.iter().min_by_key(|node| node.score)?;
        let nearest = *self.nodes.iter().min_by_key(|node| node.steps)?;
        Some(Extremes { leader, leading_board, lowest, nearest })
    }

    /// Goes one move deeper, keeping at most `width` boards. `None` if stopped.
    pub(super) fn advance(
        &mut self,
        width: usize,
        gap_penalties: &[i32],
        stop: &dyn Fn() -> bool,
    ) -> Option<()> {
        self.slides.clear();
        for first in (0..self.nodes.len()).step_by(BATCH) {
            if first.is_multiple_of(BOARDS_PER_STOP_CHECK) && stop() {
                return None;
            }
            self.score_slides(first, gap_penalties);
        }
        keep_best(&mut self.slides, width);
        self.seen.fit(self.slides.len().max(1 << 10));
        self.spare_nodes.clear();
        self.spare_boards.clear();
        for first in (0..self.slides.len()).step_by(BATCH) {
            if (first + BATCH).is_multiple_of(BOARDS_PER_STOP_CHECK) && stop() {
                return None;
            }
            self.make_slides(first);
        }
        mem::swap(&mut self.nodes, &mut self.spare_nodes);
        mem::swap(&mut self.boards, &mut self.spare_boards);
        self.depth += 1;
        self.chunks.store(self.depth, self.nodes.iter_mut().map(|node| &mut node.path));
        Some(())
    }

    /// Adds the slides from one batch of boards. Each candidate is written, and kept by advancing
    /// `count`: an `if` here would often be mispredicted.
    fn score_slides(&mut self, first: usize, gap_penalties: &[i32]) {
        let (scorer, cells) = (self.scorer, self.scorer.size.cells());
        let mut count = self.slides.len();
        let start = count;
        let nodes = &self.nodes[first..self.nodes.len().min(first + BATCH)];
        self.slides.resize(start + 4 * nodes.len(), Slide::default());
        for (parent, node) in (first as u32..).zip(nodes) {
            for (direction, mover) in (0..).zip(scorer.movers[usize::from(node.gap)]) {
                self.slides[count] =
                    Slide { parent, score: node.score, priority: 0, mover, direction };
                let goes_back = (direction ^ 1 == node.path.last()) & (self.depth > 0);
                count += usize::from((usize::from(mover) < cells) & !goes_back);
            }
        }
        self.slides.truncate(count);

        let slides = &mut self.slides[start..];
        let parts = |slide: &Slide| {
            let parent = slide.parent as usize;
            let board = &self.boards[parent * (cells + 1)..][..=cells];
            (board, usize::from(slide.mover), usize::from(self.nodes[parent].gap))
        };
        let (mut crossing, mut count) = ([0; 4 * BATCH], 0);
        for (index, slide) in slides.iter_mut().enumerate() {
            let (board, from, to) = parts(slide);
            slide.score += scorer.change(board, from, to);
            crossing[count] = index as u8;
            count += usize::from(scorer.crosses_home_line(board[from], from, to));
        }
        for &index in &crossing[..count] {
            let slide = &mut slides[usize::from(index)];
            let (board, from, to) = parts(slide);
            slide.score += scorer.conflict_change(board, from, to);
        }
        for slide in slides {
            slide.priority = slide.score + gap_penalties[usize::from(slide.mover)];
        }
    }

    /// Makes the boards for one batch of slides, skipping those that the beam has seen.
    fn make_slides(&mut self, first: usize) {
        let (scorer, length) = (self.scorer, self.scorer.size.cells() + 1);
        let slides = &self.slides[first..self.slides.len().min(first + BATCH)];
        let (mut fresh, mut count) = ([(0, 0); BATCH], 0);
        for (index, slide) in slides.iter().enumerate() {
            let parent = &self.nodes[slide.parent as usize];
            let tile = self.boards[slide.parent as usize * length + usize::from(slide.mover)];
            let hash = parent.hash ^ zobrist_key(tile, slide.mover) ^ zobrist_key(tile, parent.gap);
            fresh[count] = (index, hash);
            count += usize::from(self.seen.insert(hash));
        }
        for &(index, hash) in &fresh[..count] {
            let Slide { parent, score, priority, mover, direction } = slides[index];
            let board = &self.boards[parent as usize * length..][..length];
            let parent = &self.nodes[parent as usize];
            let (from, to) = (usize::from(mover), usize::from(parent.gap));
            let (start, tile) = (self.spare_boards.len(), board[from]);
            self.spare_boards.extend_from_slice(board);
            self.spare_boards[start + to] = tile;
            self.spare_boards[start + from] = NO_TILE;
            let steps = parent.steps + scorer.steps(to, tile) - scorer.steps(from, tile);
            let path = parent.path.then(direction);
            self.spare_nodes.push(Node { hash, path, score, steps, gap: mover, priority });
        }
    }
}

/// Keeps the `width` slides of lowest priority, in their order. A histogram finds the cut-off,
/// which is faster than sorting.
fn keep_best(slides: &mut Vec<Slide>, width: usize) {
    if slides.len() <= width {
        return;
    }
    let priorities = slides.iter().map(|slide| slide.priority);
    let (lowest, highest) =
        priorities.clone().fold((i32::MAX, i32::MIN), |(low, high), priority| {
            (low.min(priority), high.max(priority))
        });
    let buckets = slides.len().next_power_of_two().min(BUCKETS);
    let shift = (highest.abs_diff(lowest) as usize / buckets + 1).next_power_of_two().ilog2();
    let bucket = |priority: i32| (priority.abs_diff(lowest) >> shift) as usize;
    let mut counts = vec![0u32; buckets];
    priorities.for_each(|priority| counts[bucket(priority)] += 1);
    let (mut last, mut room) = (0, width as u32);
    while counts[last] < room {
        room -= counts[last];
        last += 1;
    }
    let mut kept = 0;
    for index in 0..slides.len() {
        let slide = slides[index];
        let fits_last = (bucket(slide.priority) == last) & (room > 0);
        room -= u32::from(fits_last);
        slides[kept] = slide;
        kept += usize::from((bucket(slide.priority) < last) | fits_last);
    }
    slides.truncate(kept);
}
