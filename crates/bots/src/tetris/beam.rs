//! The search: place one more piece on each of the best positions, and keep the best again.

use teahouse_rules::tetris::{Chain, Piece, RotationSystem, Spin};

use super::features;
use super::geometry::VISIBLE_ROWS;
use super::landings::each_move;
use super::lanes::{Job, Lanes, run_fastest};
use super::network::{Network, Sum};
use super::stack::{Stack, WIDTH};

/// What a row sent is worth, compared with the same row one piece sooner.
const PATIENCE: f32 = 0.97;
/// The rows a piece of ordinary play. It is taken off every reward, to keep values near zero.
const PAR: f32 = 0.8;
const MOST_ROWS_A_PIECE: u32 = 8;

/// A position just after a lock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) stack: Stack,
    /// The piece that can be played instead of the next one, if it is known.
    pub(super) hold: Option<Piece>,
    pub(super) chain: Chain,
    pub(super) incoming: u32,
    /// The first move on the way here.
    pub(super) root: usize,
    /// The rewards on the way here.
    pub(super) earned: f32,
    /// Those, and what the network expects from here.
    pub(super) score: f32,
}

impl Node {
    pub(super) fn new(stack: Stack, hold: Option<Piece>, chain: Chain, incoming: u32) -> Self {
        Self { stack, hold, chain, incoming, root: 0, earned: 0.0, score: 0.0 }
    }

    /// Applies what follows from a lock that is already in the stack. `worth` is its discount.
    #[inline(always)]
    pub(super) fn settle(&mut self, rows: u32, spin: Option<Spin>, worth: f32) {
        let mut attack = 0;
        if rows == 0 {
            self.chain.clearing_pieces = 0;
            self.raise_incoming();
        } else {
            attack = self.chain.score(rows, spin, self.stack.used_rows() == 0, 1).attack();
            self.incoming = self.incoming.saturating_sub(attack);
        }
        self.earned += worth * (attack as f32 - PAR);
    }

    /// Nobody knows where the hole will be, so it goes where the search can least count on it.
    #[inline(always)]
    fn raise_incoming(&mut self) {
        if self.incoming > 0 {
            let rows = self.incoming.min(MOST_ROWS_A_PIECE);
            let tallest = (0..WIDTH).min_by_key(|&x| self.stack.0[x].trailing_zeros());
            self.stack.raise(rows, tallest.unwrap_or(0));
            self.incoming -= rows;
        }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let chain = self.chain.clearing_pieces << 1 | u32::from(self.chain.last_was_difficult);
        let hold = self.hold.map_or(7, |piece| piece as u64);
        self.stack.key(u64::from(chain) << 3 | hold | u64::from(self.incoming) << 16)
    }
}

pub(super) struct Beam<'a> {
    network: &'a Network,
    rotation: RotationSystem,
    under_attack: bool,
    width: usize,
    /// The discount of the next piece's reward.
    worth: f32,
    /// The best positions at this depth, the best first.
    nodes: Vec<Node>,
    children: Vec<Node>,
    /// No child that scores less can still be among the best.
    bar: f32,
    /// Part of a key, and the most earned on the way to it. A clash only loses an entry.
    seen: Vec<(u32, f32)>,
}

impl<'a> Beam<'a> {
    pub(super) fn new(
        network: &'a Network,
        rotation: RotationSystem,
        under_attack: bool,
        width: usize,
    ) -> Self {
        let (nodes, children) = (Vec::new(), Vec::new());
        let seen = vec![(0, 0.0); (width * 64).next_power_of_two()];
        Self { network, rotation, under_attack, width, worth: 1.0, nodes, children, bar: 0.0, seen }
    }

    /// Starts from these positions, after which the known pieces are `coming`.
    pub(super) fn start(&mut self, nodes: &[Node], coming: &[Piece]) {
        self.worth = 1.0;
        let outlook = self.open_depth(coming);
        nodes.iter().for_each(|&node| self.offer(node, &outlook));
        self.close_depth();
    }

    /// Places the first of the coming pieces, or the held one. If stopped, or if no position has
    /// room for a piece, it returns false and stays where it was.
    pub(super) fn deepen(&mut self, coming: &[Piece], stop: &dyn Fn() -> bool) -> bool {
        run_fastest(Deepen { beam: self, coming, stop })
    }

    /// The best positions at this depth, the best first.
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn open_depth(&mut self, coming: &[Piece]) -> Sum<'a> {
        self.children.clear();
        self.seen.fill((0, f32::MIN));
        self.bar = f32::MIN;
        self.network.sum(&features::of_outlook(coming, self.under_attack))
    }

    fn close_depth(&mut self) {
        self.children.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.children.truncate(self.width);
        std::mem::swap(&mut self.nodes, &mut self.children);
    }

    #[inline(always)]
    fn offer(&mut self, mut node: Node, outlook: &Sum) {
        let key = node.key();
        let slot = (key >> 40) as usize & (self.seen.len() - 1);
        let (seen, check) = (&mut self.seen[slot], (key >> 8) as u32);
        if seen.0 == check && seen.1 >= node.earned {
            return;
        }
        *seen = (check, node.earned);

        // Rows that are only put off count as risen.
        let (mut judged, mut sum) = (node, *outlook);
        judged.raise_incoming();
        features::of_position(&judged.stack, node.hold, node.chain, &mut sum);
        node.score = node.earned + self.worth * sum.value();
        if node.score > self.bar {
            self.keep(&node);
        }
    }

    fn keep(&mut self, node: &Node) {
        self.children.push(*node);
        if self.children.len() == 2 * self.width {
            let by_score = |a: &Node, b: &Node| b.score.total_cmp(&a.score);
            self.bar = self.children.select_nth_unstable_by(self.width - 1, by_score).1.score;
            self.children.truncate(self.width);
        }
    }

    #[inline(always)]
    fn expand<L: Lanes>(&mut self, parent: &Node, piece: Piece, worth: f32, outlook: &Sum) {
        each_move::<L>(
            &parent.stack,
            piece,
            self.rotation,
            #[inline(always)]
            |at, spin| {
                if at.y < VISIBLE_ROWS || at.cells().iter().any(|cell| cell.1 < VISIBLE_ROWS) {
                    let (stack, cleared) = parent.stack.lock::<L>(at);
                    let mut child = Node { stack, ..*parent };
                    child.settle(cleared.count_ones(), spin, worth);
                    self.offer(child, outlook);
                }
            },
        );
    }
}

struct Deepen<'a, 'b> {
    beam: &'b mut Beam<'a>,
    coming: &'b [Piece],
    stop: &'b dyn Fn() -> bool,
}

impl Job for Deepen<'_, '_> {
    type Output = bool;

    fn run<L: Lanes>(self) -> bool {
        let Self { beam, coming: &[next, ref later @ ..], stop } = self else { return false };
        let (outlook, worth) = (beam.open_depth(later), beam.worth);
        beam.worth *= PATIENCE;
        for index in 0..beam.nodes.len() {
            if index % 8 == 0 && stop() {
                beam.children.clear();
                break;
            }
            let parent = beam.nodes[index];
            let swapped = Node { hold: Some(next), ..parent };
            let held = parent.hold.filter(|&held| held != next).map(|held| (held, &swapped));
            for (piece, parent) in [(next, &parent)].into_iter().chain(held) {
                L::enter(
                    #[inline(always)]
                    || beam.expand::<L>(parent, piece, worth, &outlook),
                );
            }
        }
        if beam.children.is_empty() {
            beam.worth = worth;
            return false;
        }
        beam.close_depth();
        true
    }
}
