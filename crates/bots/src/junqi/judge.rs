//! Two ways to score a position without looking ahead.

use teahouse_rules::junqi::{Colour, Kind};

use super::armies::Army;
use super::features;
use super::geometry::BOARD;
use super::network::{Network, Row, WIDTH};
use super::position::{KINDS, Position};
use super::score::{JUDGED, Score, squash};

/// What a player who counts pieces gives for each kind.
const PRICE: [i32; KINDS] = [100, 70, 45, 30, 20, 13, 8, 5, 20, 15, 40, 1000];
const CAMP_PRICE: i32 = 4;
const KNOWN_ARMIES: usize = 512;

pub fn price(kind: Kind) -> i32 {
    PRICE[kind as usize]
}

pub enum Judge<'a> {
    /// Counts pieces at fixed prices, and likes camps.
    Counting,
    /// Asks a network.
    Learned(Learned<'a>),
}

impl<'a> Judge<'a> {
    pub fn learned(network: &'a Network) -> Self {
        Self::Learned(Learned { network, known: vec![None; KNOWN_ARMIES], features: Vec::new() })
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
        (squash(advantage) * JUDGED as f32) as Score
    }
}

fn count(position: &Position, colour: Colour) -> i32 {
    let pieces = Kind::ALL.map(|kind| price(kind) * i32::from(position.alive(colour, kind)));
    let camps = (position.side(colour) & BOARD.camps).count_ones() as i32;
    pieces.iter().sum::<i32>() + CAMP_PRICE * camps
}

/// A network, and the part of its sums that depends only on the armies.
pub struct Learned<'a> {
    network: &'a Network,
    known: Vec<Option<Armies>>,
    features: Vec<(usize, f32)>,
}

#[derive(Clone)]
struct Armies {
    key: u64,
    armies: [Army; 2],
    sums: Row,
}

impl Learned<'_> {
    fn advantage(&mut self, position: &Position) -> f32 {
        let Self { network, known, features } = self;
        let key = position.armies_key();
        let slot = &mut known[key as usize % KNOWN_ARMIES];
        if slot.as_ref().is_some_and(|entry| entry.key != key) {
            *slot = None;
        }
        let entry = slot.get_or_insert_with(|| {
            let armies = Army::both(position);
            features.clear();
            features::of_armies(position, &armies, |input, x| features.push((input, x)));
            Armies { key, armies, sums: network.first_layer([0.0; WIDTH], features) }
        });
        features.clear();
        features::of_board(position, &entry.armies, |input, x| features.push((input, x)));
        let sums = network.first_layer(entry.sums, features);
        network.advantage(&sums, &network.second_layer(&sums))
    }
}
