//! Expands many boards at a time.
//!
//! Nearly every look-up misses the processor's cache. Each pass here is a short loop with no
//! branch that depends on a table, so the misses of a whole batch overlap.

use super::PatternDb;
use super::heuristic::{Estimate, Heuristic};
use super::layouts::{Place, Step};
use super::packed::Packed;
use super::pattern;
use super::repeats::Repeats;
use crate::puzzle::Direction;
use crate::puzzle::homes::Homes;

/// The most heuristics in a [`PatternDb`]: a partition and its mirror image.
const MAX_HEURISTICS: usize = 2;

/// A board in the search tree.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    estimates: [Estimate; MAX_HEURISTICS],
    tiles: Packed,
    /// The state of [`Repeats`].
    history: u32,
    gap: u8,
    /// The tile that has just slid, and the cell that it is in now.
    tile: u8,
    cell: u8,
    /// The index of its parent in the parent's batch.
    pub(super) parent: u8,
}

impl Node {
    /// The most nodes that can be expanded together.
    pub(super) const BATCH: usize = 64;

    pub(super) fn start(db: &PatternDb, board: &Homes) -> Self {
        let tiles = Packed::new(board.numbers());
        let gap = board.gap() as u8;
        let mut start = Self { tiles, history: u32::from(gap), gap, ..Self::default() };
        for (estimate, heuristic) in start.estimates.iter_mut().zip(&db.heuristics) {
            *estimate = heuristic.estimate(board);
        }
        start
    }

    /// No solution from here is shorter than this.
    pub(super) fn distance(&self) -> usize {
        self.estimates.iter().map(Estimate::distance).max().unwrap_or(0)
    }

    /// The same board as the start of a search for solutions of `length` moves.
    pub(super) fn with_bound(mut self, length: usize) -> Self {
        for estimate in &mut self.estimates {
            estimate.detours = ((length - estimate.distance()) / 2) as i8;
        }
        self
    }

    /// The slide that led here.
    pub(super) fn direction(&self) -> Direction {
        match i16::from(self.gap) - i16::from(self.cell) {
            1 => Direction::Left,
            -1 => Direction::Right,
            2.. => Direction::Up,
            _ => Direction::Down,
        }
    }
}

/// Expands batches, and reuses the buffers for their look-ups.
pub(super) struct Expander<'a> {
    db: &'a PatternDb,
    steps: Lookups<'a, Step>,
    orders: Lookups<'a, u16>,
    words: Lookups<'a, u64>,
    /// How many children it has tried.
    pub(super) nodes: u64,
}

impl<'a> Expander<'a> {
    pub(super) fn new(db: &'a PatternDb) -> Self {
        let (steps, orders, words) = (Lookups::new(), Lookups::new(), Lookups::new());
        Self { db, steps, orders, words, nodes: 0 }
    }

    /// The children that can still meet the bound. `buffer` holds four for each parent.
    pub(super) fn expand<'r>(&mut self, parents: &[Node], buffer: &'r mut [Node]) -> &'r [Node] {
        let mut children = self.slide(parents, buffer);
        self.nodes += children.len() as u64;
        for (index, heuristic) in self.db.heuristics.iter().enumerate().take(MAX_HEURISTICS) {
            self.measure(children, heuristic, index);
            let mut kept = 0;
            for child in 0..children.len() {
                let is_within_bound = children[child].estimates[index].detours >= 0;
                children[kept] = children[child];
                kept += usize::from(is_within_bound);
            }
            children = &mut children[..kept];
        }
        children
    }

    fn slide<'r>(&self, parents: &[Node], buffer: &'r mut [Node]) -> &'r mut [Node] {
        let width = self.db.size.width() as i8;
        let mut count = 0;
        for (parent, node) in parents.iter().enumerate() {
            let histories = self.db.repeats.after(node.history);
            for (history, offset) in histories.into_iter().zip([width, -width, 1, -1]) {
                let mover = node.gap.wrapping_add_signed(offset);
                buffer[count] = Node {
                    estimates: node.estimates,
                    tiles: node.tiles.slid(mover.into(), node.gap.into()),
                    history,
                    gap: mover,
                    tile: node.tiles.tile(mover.into()) as u8,
                    cell: node.gap,
                    parent: parent as u8,
                };
                count += usize::from(history != Repeats::PRUNED);
            }
        }
        &mut buffer[..count]
    }

    /// Brings each child's estimate up to date with the slide that made it.
    fn measure(&mut self, children: &mut [Node], heuristic: &'a Heuristic, index: usize) {
        let steps = self.steps.fetch(children.iter().map(|child| {
            let (which, pattern) = heuristic.pattern_of(child.tile);
            let border = heuristic.border(child.gap, child.cell);
            pattern.layouts.step(child.estimates[index].places[which], border)
        }));
        let orders = self.orders.fetch(children.iter().zip(steps).map(|(child, step)| {
            let (which, pattern) = heuristic.pattern_of(child.tile);
            pattern.layouts.orders.after(step.jump, child.estimates[index].places[which].order)
        }));
        let places = steps.iter().zip(orders);
        let places = places.map(|(step, &order)| Place { layout: step.layout, order });
        let words = children.iter().zip(places.clone());
        let words = self.words.fetch(words.map(|(child, place)| {
            let (_, pattern) = heuristic.pattern_of(child.tile);
            pattern.word(place)
        }));
        for ((child, place), &word) in children.iter_mut().zip(places).zip(words) {
            let (which, _) = heuristic.pattern_of(child.tile);
            let estimate = &mut child.estimates[index];
            let further = pattern::is_further(word, place, estimate.distances[which]);
            estimate.places[which] = place;
            estimate.distances[which] = estimate.distances[which] + 2 * further - 1;
            estimate.detours -= further as i8;
        }
    }
}

struct Lookups<'a, T> {
    addresses: Vec<&'a T>,
    values: Vec<T>,
}

impl<'a, T: Copy> Lookups<'a, T> {
    fn new() -> Self {
        Self { addresses: Vec::new(), values: Vec::new() }
    }

    /// Works out every address first, and then reads them in a loop that does nothing else.
    fn fetch(&mut self, addresses: impl Iterator<Item = &'a T>) -> &[T] {
        self.addresses.clear();
        self.addresses.extend(addresses);
        self.values.clear();
        self.values.extend(self.addresses.iter().map(|&&value| value));
        &self.values
    }
}
