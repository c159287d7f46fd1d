//! Two ways to score a position without looking ahead.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::Army;
use super::features;
use super::geometry::BOARD;
use super::position::{KINDS, Position};
use super::score::{MAX_ESTIMATE, Score, squash};
use super::weights::{Balance, Weights, add};

/// The value of each kind, for [`Evaluator::Counting`].
const PRICE: [i32; KINDS] = [100, 70, 45, 30, 20, 13, 8, 5, 20, 15, 40, 1000];
const CAMP_PRICE: i32 = 4;
const KNOWN_ARMIES: usize = 512;

pub fn price(kind: Kind) -> i32 {
    PRICE[kind as usize]
}

pub enum Evaluator<'a> {
    /// Counts pieces at fixed prices, and likes camps.
    Counting,
    /// Sums many features, with weights trained by self-play.
    Learned(Learned<'a>),
}

impl<'a> Evaluator<'a> {
    pub fn learned(weights: &'a Weights) -> Self {
        Self::Learned(Learned { weights, known: vec![None; KNOWN_ARMIES] })
    }

    pub fn score(&mut self, position: &Position) -> Score {
        let advantage = match self {
            Self::Counting => {
                let lead =
                    count(position, position.mover) - count(position, position.mover.other());
                lead as f32 / 150.0
            }
            Self::Learned(learned) => learned.advantage(position),
        };
        (squash(advantage) * MAX_ESTIMATE as f32) as Score
    }
}

fn count(position: &Position, colour: Colour) -> i32 {
    let pieces = Kind::ALL.map(|kind| price(kind) * i32::from(position.alive(colour, kind)));
    let camps = (position.side(colour) & BOARD.camps).count_ones() as i32;
    pieces.iter().sum::<i32>() + CAMP_PRICE * camps
}

/// Trained weights, with a cache of the part of their sums that depends only on the armies.
pub struct Learned<'a> {
    weights: &'a Weights,
    known: Vec<Option<Armies>>,
}

#[derive(Clone)]
struct Armies {
    key: u64,
    armies: [Army; 2],
    balance: Balance,
}

impl Learned<'_> {
    fn advantage(&mut self, position: &Position) -> f32 {
        let rows = &self.weights.0;
        let key = position.armies_key();
        let slot = &mut self.known[key as usize % KNOWN_ARMIES];
        if slot.as_ref().is_some_and(|entry| entry.key != key) {
            *slot = None;
        }
        let entry = slot.get_or_insert_with(|| {
            let (armies, mut balance) = (Army::both(position), features::phase(position));
            features::of_armies(position, &armies, |side, input, amount| {
                add(&mut balance.sides[side], &rows[input], amount);
            });
            Armies { key, armies, balance }
        });
        let mut balance = entry.balance;
        features::of_board(position, &entry.armies, |side, input, amount| {
            add(&mut balance.sides[side], &rows[input], amount);
        });
        balance.advantage()
    }
}
