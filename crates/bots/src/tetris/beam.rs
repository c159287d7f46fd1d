//! Beam search: place one more piece on each of the best positions, and keep the best again.

use fearless_simd::{Level, Simd, dispatch};
use teahouse_rules::tetris::{Chain, Piece, RotationSystem, Spin};

use super::features;
use super::geometry::VISIBLE_ROWS;
use super::landings::each_move;
use super::network::{Network, Sum};
use super::stack::{Stack, WIDTH};

/// What a row sent is worth, compared with the same row one piece sooner.
const DISCOUNT: f32 = 0.97;
/// The rows sent per piece in ordinary play. It is taken off every reward, to keep values near
/// zero.
const AVERAGE_ATTACK: f32 = 0.8;
const MAX_ROWS_PER_PIECE: u32 = 8;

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
    /// The rewards, plus what the network expects from here.
    pub(super) score: f32,
}

impl Node {
    pub(super) fn new(stack: Stack, hold: Option<Piece>, chain: Chain, incoming: u32) -> Self {
        Self { stack, hold, chain, incoming, root: 0, earned: 0.0, score: 0.0 }
    }

    /// Scores a piece that is already locked in the stack, and raises or cancels incoming rows.
    /// `discount` scales the reward.
    #[inline(always)]
    pub(super) fn settle(&mut self, rows: u32, spin: Option<Spin>, discount: f32) {
        let mut attack = 0;
        if rows == 0 {
            self.chain.clearing_pieces = 0;
            self.raise_incoming();
        } else {
            attack = self.chain.score(rows, spin, self.stack.used_rows() == 0, 1).attack();
            self.incoming = self.incoming.saturating_sub(attack);
        }
        self.earned += discount * (attack as f32 - AVERAGE_ATTACK);
    }

    /// The hole is not known yet, so assume the worst: under the tallest column.
    #[inline(always)]
    fn raise_incoming(&mut self) {
        if self.incoming > 0 {
            let rows = self.incoming.min(MAX_ROWS_PER_PIECE);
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
    discount: f32,
    /// The best positions at this depth, the best first.
    nodes: Vec<Node>,
    children: Vec<Node>,
    /// No child that scores less can still be among the best.
    cutoff: f32,
    /// Finds repeated positions: part of a key, and the most earned on the way to it. A hash
    /// collision only loses an entry.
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
        Self {
            network,
            rotation,
            under_attack,
            width,
            discount: 1.0,
            nodes,
            children,
            cutoff: 0.0,
            seen,
        }
    }

    /// Starts from these positions, after which the known pieces are `coming`.
    pub(super) fn start(&mut self, nodes: &[Node], coming: &[Piece]) {
        self.discount = 1.0;
        let queue_sum = self.open_depth(coming);
        nodes.iter().for_each(|&node| self.offer(node, &queue_sum));
        self.close_depth();
    }

    /// Places the first of the coming pieces, or the held one. If stopped, or if no position has
    /// room for a piece, it returns false and stays where it was.
    pub(super) fn deepen(&mut self, coming: &[Piece], stop: &dyn Fn() -> bool) -> bool {
        let &[next, ref later @ ..] = coming else { return false };
        let (queue_sum, discount) = (self.open_depth(later), self.discount);
        self.discount *= DISCOUNT;
        let instructions = Level::new();
        for index in 0..self.nodes.len() {
            if index % 8 == 0 && stop() {
                self.children.clear();
                break;
            }
            let parent = self.nodes[index];
            let swapped = Node { hold: Some(next), ..parent };
            let held = parent.hold.filter(|&held| held != next).map(|held| (held, &swapped));
            for (piece, parent) in [(next, &parent)].into_iter().chain(held) {
                dispatch!(instructions, simd => {
                    self.expand(simd, parent, piece, discount, &queue_sum);
                });
            }
        }
        if self.children.is_empty() {
            self.discount = discount;
            return false;
        }
        self.close_depth();
        true
    }

    /// The best positions at this depth, the best first.
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn open_depth(&mut self, coming: &[Piece]) -> Sum<'a> {
        self.children.clear();
        self.seen.fill((0, f32::MIN));
        self.cutoff = f32::MIN;
        self.network.sum(&features::of_queue(coming, self.under_attack))
    }

    fn close_depth(&mut self) {
        self.children.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.children.truncate(self.width);
        std::mem::swap(&mut self.nodes, &mut self.children);
    }

    #[inline(always)]
    fn offer(&mut self, mut node: Node, queue_sum: &Sum) {
        let key = node.key();
        let slot = (key >> 40) as usize & (self.seen.len() - 1);
        let (seen, check) = (&mut self.seen[slot], (key >> 8) as u32);
        if seen.0 == check && seen.1 >= node.earned {
            return;
        }
        *seen = (check, node.earned);

        // Incoming rows are scored as if they had risen, or delaying them would look like a gain.
        let (mut risen, mut sum) = (node, *queue_sum);
        risen.raise_incoming();
        features::of_position(&risen.stack, node.hold, node.chain, &mut sum);
        node.score = node.earned + self.discount * sum.value();
        if node.score > self.cutoff {
            self.keep(&node);
        }
    }

    fn keep(&mut self, node: &Node) {
        self.children.push(*node);
        if self.children.len() == 2 * self.width {
            let by_score = |a: &Node, b: &Node| b.score.total_cmp(&a.score);
            self.cutoff = self.children.select_nth_unstable_by(self.width - 1, by_score).1.score;
            self.children.truncate(self.width);
        }
    }

    #[inline(always)]
    fn expand<S: Simd>(
        &mut self,
        simd: S,
        parent: &Node,
        piece: Piece,
        discount: f32,
        queue_sum: &Sum,
    ) {
        each_move(
            simd,
            &parent.stack,
            piece,
            self.rotation,
            #[inline(always)]
            |at, spin| {
                if at.y < VISIBLE_ROWS || at.cells().iter().any(|cell| cell.1 < VISIBLE_ROWS) {
                    let (stack, cleared) = parent.stack.lock(simd, at);
                    let mut child = Node { stack, ..*parent };
                    child.settle(cleared.count_ones(), spin, discount);
                    self.offer(child, queue_sum);
                }
            },
        );
    }
}
