//! Tunes the formula by an evolution strategy: the weights move towards those of their random
//! changes that solve the same boards in the fewest moves.

use std::array;

use super::random::{fraction, shuffled};
use crate::puzzle::solver::beam::formula::{Formula, TERMS};
use crate::puzzle::solver::beam::{Effort, improve_by_formula};
use crate::puzzle::solver::limits::Limits;
use crate::puzzle::{Board, Budget, Size};
use crate::rng::StableRng;

type Terms = [f32; TERMS.len()];

/// The changes that each round tries, each also the other way.
const PAIRS: usize = 8;
/// The largest change of a weight, in the first round and in the last.
const SPREAD: [f32; 2] = [0.4, 0.15];
/// How far the weights move, as a share of the changes that did well.
const RATE: f32 = 0.5;

/// The contents of the weights file.
pub fn train(rounds: usize) -> String {
    let mut rng = StableRng::new(0);
    // With every weight at zero, the score is the tiles' steps from home.
    let small = tune([0.0; TERMS.len()], 6, 4, 1 << 17, rounds, &mut rng);
    let big = tune(small, 14, 1, 1 << 19, rounds, &mut rng);
    // A short time limit leaves the biggest boards a beam so narrow that it is easily stuck.
    let big = big.map(|weight| f32::from(hundredths(weight)) / 100.0);
    let big = tune(big, 20, 1, 1 << 19, rounds / 3, &mut StableRng::new(1));
    let line = |index: usize| {
        let [small, big] = [small, big].map(|weights| hundredths(weights[index]));
        format!("{}\t{small}\t{big}\n", TERMS[index])
    };
    (0..TERMS.len()).map(line).collect()
}

fn hundredths(weight: f32) -> i16 {
    (100.0 * weight).round() as i16
}

/// Each round has `boards` new boards of this side, and a beam may look at `nodes` for each.
fn tune(
    mut weights: Terms,
    side: usize,
    boards: usize,
    nodes: u64,
    rounds: usize,
    rng: &mut StableRng,
) -> Terms {
    let size = Size::new(side, side).expect("the side is allowed");
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let spread = SPREAD[0] + (SPREAD[1] - SPREAD[0]) * progress;
        let boards: Vec<_> = (0..boards).map(|_| shuffled(size, rng)).collect();
        let mut trials = Vec::new();
        for _ in 0..PAIRS {
            let change = TERMS.map(|term| spread * scale(term) * (2.0 * fraction(rng) - 1.0));
            for change in [change, change.map(|part| -part)] {
                let tried = array::from_fn(|index| weights[index] + change[index]);
                trials.push((moves(tried, &boards, nodes), change));
            }
        }
        trials.sort_by_key(|trial| trial.0);
        let rate = RATE * (3.0 * (1.0 - progress)).min(1.0) * 4.0 / PAIRS as f32;
        for (rank, (_, change)) in trials.iter().enumerate() {
            let merit = 0.5 - rank as f32 / (trials.len() - 1) as f32;
            weights = array::from_fn(|index| weights[index] + rate * merit * change[index]);
        }
        if round.is_multiple_of(10) {
            eprintln!(
                "{size}: round {round} of {rounds}, {} moves",
                trials[PAIRS].0 / boards.len()
            );
        }
    }
    weights
}

/// How large a term's changes are. Terms that grow with distance need small ones.
fn scale(term: &str) -> f32 {
    match term {
        "squared" | "apart" => 0.2,
        "conflict" | "first_step" => 2.0,
        _ => 1.0,
    }
}

/// The moves that these weights take for all the boards.
fn moves(weights: Terms, boards: &[Board], nodes: u64) -> usize {
    let formula = Formula(weights.map(|weight| [weight; 2]));
    let limits = Limits::new(Budget::unlimited(), &|| false);
    let solve = |board: &Board| {
        // Twice a good solution's length: a beam that needs more is cut short.
        let to_beat = 2 * board.size().width().pow(3);
        improve_by_formula(&formula, board, &[], to_beat, Effort::Nodes(nodes), 0, limits).len()
    };
    boards.iter().map(solve).sum()
}
