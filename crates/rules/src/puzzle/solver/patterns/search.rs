//! One round of iterative deepening: depth first, but a batch of boards at a time.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::PatternDb;
use super::batch::{Expander, Node};
use crate::puzzle::Direction;
use crate::puzzle::homes::Homes;
use crate::puzzle::solver::parallel;
use crate::puzzle::solver::proof::{NODES_PER_STOP_CHECK, Outcome, Prover, Round};

/// Subtrees differ greatly in size. With this many for each thread, the threads finish together.
const TICKETS_PER_THREAD: usize = 512;
/// The top of the tree, which every thread walks, is at most one part in this many of the last round.
const TOP_PART: usize = 16;
/// After a round of fewer batches, starting threads costs more than it saves.
const FEWEST_BATCHES: usize = 256;

/// Proves a board's distance with a [`PatternDb`].
pub(in crate::puzzle::solver) struct PatternSearch<'a> {
    db: &'a PatternDb,
    start: Node,
    /// How many batches the last round had at each depth.
    batches: Vec<usize>,
}

impl<'a> PatternSearch<'a> {
    pub(in crate::puzzle::solver) fn new(db: &'a PatternDb, board: &Homes) -> Self {
        Self { db, start: Node::start(db, board), batches: Vec::new() }
    }

    /// The depth at which threads share out the batches, if sharing is worth it.
    fn split(&self, threads: usize) -> Option<usize> {
        let total: usize = self.batches.iter().sum();
        if threads <= 1 || total < FEWEST_BATCHES {
            return None;
        }
        let mut top = 0;
        self.batches.iter().position(|&count| {
            top += count;
            count >= TICKETS_PER_THREAD * threads || top > total / TOP_PART
        })
    }
}

impl Prover for PatternSearch<'_> {
    fn lower_bound(&self) -> usize {
        self.start.distance()
    }

    fn search(&mut self, length: usize, threads: usize, stop: &(dyn Fn() -> bool + Sync)) -> Round {
        let split = self.split(threads);
        let shared = Shared {
            db: self.db,
            length,
            split: split.unwrap_or(0),
            next_ticket: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
            stop,
        };
        let start = self.start.with_bound(length);
        let parts = parallel::run(split.map_or(1, |_| threads), |_| {
            let mut worker = Worker::new(&shared);
            let outcome = match worker.descend(&[start], 0) {
                Ok(()) => Outcome::NoSolution,
                Err(Halt::Stopped) => Outcome::Stopped,
                Err(Halt::Found { backwards, .. }) => {
                    Outcome::Found(backwards.into_iter().rev().collect())
                }
            };
            (Round { outcome, nodes: worker.expander.nodes }, worker.batches)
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
/// only those whose number, or *ticket*, it has taken from the shared counter.
struct Shared<'a> {
    db: &'a PatternDb,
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

struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// A buffer for the children at each depth.
    levels: Vec<Vec<Node>>,
    batches: Vec<usize>,
    tickets_passed: usize,
    ticket: usize,
    expander: Expander<'a>,
    next_stop_check: u64,
}

impl<'a> Worker<'a> {
    fn new(shared: &'a Shared<'a>) -> Self {
        Self {
            shared,
            levels: vec![Vec::new(); shared.length],
            batches: vec![0; shared.length + 1],
            tickets_passed: 0,
            ticket: shared.next_ticket.fetch_add(1, Relaxed),
            expander: Expander::new(shared.db),
            next_stop_check: NODES_PER_STOP_CHECK,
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
        if self.expander.nodes >= self.next_stop_check {
            self.next_stop_check += NODES_PER_STOP_CHECK;
            if shared.is_over.load(Relaxed) || (shared.stop)() {
                return Err(Halt::Stopped);
            }
        }
        let mut buffer = std::mem::take(&mut self.levels[depth]);
        buffer.resize(buffer.len().max(4 * batch.len()), Node::default());
        let children = self.expander.expand(batch, &mut buffer);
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
        self.levels[depth] = buffer;
        Ok(())
    }
}
