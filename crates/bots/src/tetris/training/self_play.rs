//! An endless game that turns its own positions into samples.

use teahouse_rules::tetris::{Chain, Piece, RotationSystem};

use super::Stage;
use crate::tetris::beam::{Beam, Node};
use crate::tetris::features::{self, Inputs};
use crate::tetris::network::Network;
use crate::tetris::rng::SeededRng;
use crate::tetris::stack::{Stack, WIDTH};

/// The piece in play and the previews.
const KNOWN: usize = 6;
/// The value of topping out: no more rows ever, and a lost round on top of that.
const TOPPED_OUT: f32 = -40.0;
/// What an opponent's attacks leave after cancelling, and the chance of one at each piece.
const ATTACKS: [u32; 10] = [1, 1, 2, 2, 3, 4, 4, 5, 6, 8];
const ATTACK_CHANCE: f32 = 0.11;
const PIECES_PER_GAME: usize = 300;

pub(super) struct Sample {
    node: Node,
    coming: [Piece; KNOWN],
    under_attack: bool,
    pub(super) value: f32,
}

impl Inputs for Vec<u32> {
    fn add(&mut self, input: u32) {
        self.push(input);
    }
}

impl Sample {
    /// The inputs, in the mirror half of the time, and with some of the previews hidden.
    pub(super) fn inputs(&self, rng: &mut SeededRng) -> Vec<u32> {
        let (Node { mut stack, mut hold, chain, .. }, mut coming) = (self.node, self.coming);
        if rng.below(2) == 0 {
            use Piece::{I, J, L, O, S, T, Z};
            let mirrored = |piece| [I, O, T, L, J, Z, S][piece as usize];
            stack.0[..WIDTH].reverse();
            (hold, coming) = (hold.map(mirrored), coming.map(mirrored));
        }
        let shown = [0, 0, 1, 2, 3, 3, 4, 5][rng.below(8)];
        let mut inputs = Vec::with_capacity(64);
        inputs.extend(features::of_queue(&coming[..shown], self.under_attack));
        features::of_position(&stack, hold, chain, &mut inputs);
        inputs
    }
}

pub(super) struct SelfPlay {
    under_attack: bool,
    node: Node,
    coming: Vec<Piece>,
    pieces_left: usize,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    pieces: usize,
    earned: f32,
    top_outs: usize,
}

impl SelfPlay {
    pub(super) fn new(under_attack: bool) -> Self {
        let node = Node::new(Stack::EMPTY, None, Chain::default(), 0);
        Self { under_attack, node, coming: Vec::new(), pieces_left: 0, tally: Tally::default() }
    }

    pub(super) fn play(
        &mut self,
        teacher: &Network,
        stage: &Stage,
        count: usize,
        rng: &mut SeededRng,
    ) -> Vec<Sample> {
        let mut beam = Beam::new(teacher, RotationSystem::Srs, self.under_attack, stage.width);
        let mut samples = Vec::new();
        // A position that the search passed over. It must learn about those too.
        let mut aside = None;
        while samples.len() < count {
            self.deal(rng);
            if let Some(node) = aside.take() {
                samples.push(self.sample(node, &mut beam, stage.depth, rng));
            }
            let sample = self.sample(self.node, &mut beam, stage.depth, rng);
            if sample.value == TOPPED_OUT {
                self.tally.top_outs += 1;
                self.pieces_left = 0;
            } else {
                let nodes = beam.nodes();
                aside = nodes.get(1 + rng.below(2 * stage.width)).copied();
                self.move_to(nodes[0], stage.depth);
            }
            samples.push(sample);
        }
        samples
    }

    pub(super) fn take_report(&mut self) -> String {
        let Tally { pieces, earned, top_outs } = std::mem::take(&mut self.tally);
        format!(
            "{:+.3} rows a piece over par, {top_outs} top-outs in {pieces}",
            earned / pieces as f32
        )
    }

    /// Tops up the queue, and starts a new game if this one is over.
    fn deal(&mut self, rng: &mut SeededRng) {
        if self.pieces_left == 0 {
            self.coming.clear();
        }
        while self.coming.len() <= KNOWN {
            let mut bag = Piece::ALL.to_vec();
            self.coming.extend((1..=7).rev().map(|left| bag.swap_remove(rng.below(left))));
        }
        if self.pieces_left == 0 {
            self.node = Node::new(Stack::EMPTY, Some(self.coming.remove(0)), Chain::default(), 0);
            self.pieces_left = PIECES_PER_GAME;
        }
    }

    fn move_to(&mut self, node: Node, pieces: usize) {
        self.node = node;
        self.coming.drain(..pieces);
        self.pieces_left = self.pieces_left.saturating_sub(pieces);
        self.tally.pieces += pieces;
        self.tally.earned += node.earned;
    }

    fn sample(&self, node: Node, beam: &mut Beam, depth: usize, rng: &mut SeededRng) -> Sample {
        let coming = std::array::from_fn(|index| self.coming[index]);
        let mut start = Node { earned: 0.0, ..node };
        if self.under_attack {
            (0..depth).for_each(|_| attack(&mut start.stack, rng));
        }
        beam.start(&[start], &coming);
        let survives = (0..depth).all(|placed| beam.deepen(&coming[placed..], &|| false));
        let value = if survives { beam.nodes()[0].score.max(TOPPED_OUT) } else { TOPPED_OUT };
        Sample { node, coming, under_attack: self.under_attack, value }
    }
}

/// Perhaps raises a batch, with holes as the rules draw them.
fn attack(stack: &mut Stack, rng: &mut SeededRng) {
    if rng.fraction() < ATTACK_CHANCE {
        let mut hole = rng.below(WIDTH);
        for _ in 0..ATTACKS[rng.below(ATTACKS.len())] {
            stack.raise(1, hole);
            if rng.fraction() < 0.3 {
                hole = rng.below(WIDTH);
            }
        }
    }
}
