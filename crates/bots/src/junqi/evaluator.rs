//! Two ways to score a position without looking ahead.

use fearless_simd::{Simd, dispatch};
use teahouse_rules::junqi::{Colour, Kind};

use super::armies::Army;
use super::features;
use super::geometry::BOARD;
use super::network::{Chances, Sum, Views, Weights, ZERO};
use super::position::{KINDS, Position};
use super::reach::Reach;
use super::score::{MAX_ESTIMATE, Score, squash};

/// The value of each kind, for [`Evaluator::Counting`].
const PRICE: [i32; KINDS] = [100, 70, 45, 30, 20, 13, 8, 5, 20, 15, 40, 1000];
const CAMP_PRICE: i32 = 4;
const KNOWN_ARMIES: usize = 256;
const KNOWN_SCORES: usize = 1 << 13;

pub fn price(kind: Kind) -> i32 {
    PRICE[kind as usize]
}

pub enum Evaluator<'a> {
    /// Counts pieces at fixed prices, and likes camps.
    Counting,
    /// Asks a network that was trained by self-play.
    Learned(Box<Learned<'a>>),
}

impl<'a> Evaluator<'a> {
    pub fn learned(weights: &'a Weights) -> Self {
        Self::Learned(Box::new(Learned::new(weights)))
    }

    pub fn score(&mut self, position: &Position) -> Score {
        match self {
            Self::Counting => {
                let lead =
                    count(position, position.mover) - count(position, position.mover.other());
                (squash(lead as f32 / 150.0) * MAX_ESTIMATE as f32) as Score
            }
            Self::Learned(learned) => learned.score(position),
        }
    }
}

fn count(position: &Position, colour: Colour) -> i32 {
    let pieces = Kind::ALL.map(|kind| price(kind) * i32::from(position.alive(colour, kind)));
    let camps = (position.side(colour) & BOARD.camps).count_ones() as i32;
    pieces.iter().sum::<i32>() + CAMP_PRICE * camps
}

/// A network, with caches of its scores and of the part of its sums that depends only on the
/// armies.
pub struct Learned<'a> {
    weights: &'a Weights,
    instructions: fearless_simd::Level,
    armies: Vec<Option<Armies>>,
    /// The upper half of a key, with its score.
    scores: Vec<(u32, Score)>,
}

#[derive(Clone)]
struct Armies {
    key: u64,
    armies: [Army; 2],
    views: Views,
}

impl<'a> Learned<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            weights,
            instructions: fearless_simd::Level::new(),
            armies: Vec::from_iter((0..KNOWN_ARMIES).map(|_| None)),
            scores: vec![(0, 0); KNOWN_SCORES],
        }
    }

    fn score(&mut self, position: &Position) -> Score {
        let key = position.key() ^ u64::from(position.quiet_plies) << 32;
        let (slot, check) = (key as usize % KNOWN_SCORES, (key >> 32) as u32);
        if self.scores[slot].0 != check {
            let Chances { win, loss } = self.chances(position);
            self.scores[slot] = (check, ((win - loss) * MAX_ESTIMATE as f32) as Score);
        }
        self.scores[slot].1
    }

    /// Most of a search's time goes here. All that it calls is inlined, and so compiled for the best
    /// instructions that the processor has. Each set gives the same result.
    pub fn chances(&mut self, position: &Position) -> Chances {
        dispatch!(self.instructions, simd => self.chances_with(simd, position))
    }

    #[inline(always)]
    fn chances_with<S: Simd>(&mut self, simd: S, position: &Position) -> Chances {
        let key = position.armies_key();
        let entry = match &mut self.armies[key as usize % KNOWN_ARMIES] {
            Some(entry) if entry.key == key => entry,
            slot => {
                let (armies, mut views) = (Army::both(position), ZERO);
                for side in 0..2 {
                    let mut sum = Sum::new(simd, self.weights);
                    features::of_armies(position, &armies, side, &mut sum);
                    sum.add_to(&mut views, side);
                }
                slot.insert(Armies { key, armies, views })
            }
        };
        let (reach, mut views) = (Reach::new(position), entry.views);
        for (side, army) in entry.armies.iter().enumerate() {
            let mut sum = Sum::new(simd, self.weights);
            features::of_board(position, army, &reach, side, &mut sum);
            sum.add_to(&mut views, side);
        }
        Chances::new(self.weights.outputs(simd, &views))
    }
}
