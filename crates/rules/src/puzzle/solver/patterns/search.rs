//! One round of iterative deepening: depth first, but a batch of boards at a time.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::Atlas;
use super::batch::{Expander, Node};
use crate::puzzle::Direction;
use crate::puzzle::homes::Homes;
use crate::puzzle::solver::crew;
use crate::puzzle::solver::proof::{NODES_PER_LOOK, Outcome, Prover, Round};

/// Subtrees differ so much in size that a thread needs this many to end when the others do.
const TICKETS_PER_THREAD: usize = 512;
/// The top of the tree, which every thread walks, is at most one part in this many of the last round.
const TOP_PART: usize = 16;
/// After a round of fewer batches, starting threads costs more than it saves.
const FEWEST_BATCHES: usize = 256;

/// Proves a board's distance with an [`Atlas`].
pub(in crate::puzzle::solver) struct PatternSearch<'a> {
    atlas: &'a Atlas,
    start: Node,
    /// How many batches the last round had at each depth.
    batches: Vec<usize>,
}

impl<'a> PatternSearch<'a> {
    pub(in crate::puzzle::solver) fn new(atlas: &'a Atlas, board: &Homes) -> Self {
        Self { atlas, start: Node::start(atlas, board), batches: Vec::new() }
    }

    /// The depth at which threads share out the batches, if sharing is worth it.
    fn split(&self, threads: usize) -> Option<usize> {
        let (total, mut top) = (self.batches.iter().sum::<usize>(), 0);
        let depth = self.batches.iter().position(|&count| {
            top += count;
            count >= TICKETS_PER_THREAD * threads || top > total / TOP_PART
        });
        depth.filter(|_| threads > 1 && total >= FEWEST_BATCHES)
    }
}

impl Prover for PatternSearch<'_> {
    fn lower_bound(&self) -> usize {
        self.start.distance()
    }

    fn search(&mut self, length: usize, threads: usize, stop: &(dyn Fn() -> bool + Sync)) -> Round {
        let split = self.split(threads);
        let shared = Shared {
            atlas: self.atlas,
            length,
            split: split.unwrap_or(0),
            next_ticket: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
            stop,
        };
        let start = self.start.aiming_at(length);
        let parts = crew::run(split.map_or(1, |_| threads), |_| {
            let mut walker = Walker::new(&shared);
            let outcome = match walker.descend(&[start], 0) {
                Ok(()) => Outcome::Nothing,
                Err(Halt::Stopped) => Outcome::Stopped,
                Err(Halt::Found { backwards, .. }) => {
                    Outcome::Found(backwards.into_iter().rev().collect())
                }
            };
            (Round { outcome, nodes: walker.expander.nodes }, walker.batches)
        });
        let batches = |depth: usize| {
            let counts = parts.iter().map(|(_, batches)| batches[depth]);
            // Above the split, each thread has counted the same batches.
            counts.take(if depth < shared.split { 1 } else { threads }).sum()
        };
        self.batches = (0..=length).map(batches).collect();
        parts.into_iter().map(|(round, _)| round).sum()
    }
}

/// Every thread walks the top of the tree. At depth `split` it numbers the batches, and enters
/// only those whose ticket it has drawn.
struct Shared<'a> {
    atlas: &'a Atlas,
    length: usize,
    split: usize,
    next_ticket: AtomicUsize,
    is_over: AtomicBool,
    stop: &'a (dyn Fn() -> bool + Sync),
}

enum Halt {
    Stopped,
    /// The moves from one node of the batch to the end, last first.
    Found {
        node: usize,
        backwards: Vec<Direction>,
    },
}

struct Walker<'a> {
    shared: &'a Shared<'a>,
    /// Room for the children at each depth.
    levels: Vec<Vec<Node>>,
    batches: Vec<usize>,
    tickets_passed: usize,
    ticket: usize,
    expander: Expander<'a>,
    next_look: u64,
}

impl<'a> Walker<'a> {
    fn new(shared: &'a Shared<'a>) -> Self {
        Self {
            shared,
            levels: vec![Vec::new(); shared.length],
            batches: vec![0; shared.length + 1],
            tickets_passed: 0,
            ticket: shared.next_ticket.fetch_add(1, Relaxed),
            expander: Expander::new(shared.atlas),
            next_look: NODES_PER_LOOK,
        }
    }

    fn descend(&mut self, batch: &[Node], depth: usize) -> Result<(), Halt> {
        if depth != self.shared.split {
            return self.enter(batch, depth);
        }
        self.tickets_passed += 1;
        if self.tickets_passed > self.ticket {
            self.enter(batch, depth)?;
            self.ticket = self.shared.next_ticket.fetch_add(1, Relaxed);
        }
        Ok(())
    }

    fn enter(&mut self, batch: &[Node], depth: usize) -> Result<(), Halt> {
        let shared = self.shared;
        if depth == shared.length {
            // Only the solved board is within the bound with no moves left.
            shared.is_over.store(true, Relaxed);
            return Err(Halt::Found { node: 0, backwards: Vec::new() });
        }
        if self.expander.nodes >= self.next_look {
            self.next_look += NODES_PER_LOOK;
            if shared.is_over.load(Relaxed) || (shared.stop)() {
                return Err(Halt::Stopped);
            }
        }
        let mut room = std::mem::take(&mut self.levels[depth]);
        room.resize(room.len().max(4 * batch.len()), Node::default());
        let children = self.expander.expand(batch, &mut room);
        self.batches[depth] += 1;

        // Equal parts, because a small remainder would waste the batching all the way down.
        let part = children.len().div_ceil(children.len().div_ceil(Node::BATCH).max(1)).max(1);
        for batch in children.chunks(part) {
            self.descend(batch, depth + 1).map_err(|mut halt| {
                if let Halt::Found { node, backwards } = &mut halt {
                    backwards.push(batch[*node].direction());
                    *node = usize::from(batch[*node].parent);
                }
                halt
            })?;
        }
        self.levels[depth] = room;
        Ok(())
    }
}
