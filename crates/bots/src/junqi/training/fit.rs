//! Fitting the weights to labelled positions: Adam on the squared error.

use super::first_guess;
use crate::junqi::armies::Army;
use crate::junqi::features;
use crate::junqi::inputs::INPUTS;
use crate::junqi::position::Position;
use crate::junqi::rng::SeededRng;
use crate::junqi::score::squash;
use crate::junqi::weights::{
    ALWAYS, EARLY, LANES, LATE, LEADING, Row, STORED_ONE, TEMPO, TRAILING, Weights, add, heading,
};

const BATCH: usize = 512;
/// How hard each weight is pulled back to its first guess.
const RIDGE: f32 = 0.7;

/// A position, and the result that its mover can expect, from -1 to 1.
pub type Example = (Position, f32);

pub fn to_bytes(weights: &Weights) -> Vec<u8> {
    let stored = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
    heading().bytes().chain(weights.0.as_flattened().iter().flat_map(stored)).collect()
}

/// Learns from `batches` random batches, at a rate that falls from `rate` to nothing.
pub fn fit(
    weights: &mut Weights,
    examples: &[Example],
    batches: usize,
    rate: f32,
    rng: &mut SeededRng,
) {
    let guess = first_guess::weights();
    let mut moments = vec![(0.0_f32, 0.0_f32); INPUTS * LANES];
    for batch in 0..batches {
        let mut gradient = vec![[0.0; LANES]; INPUTS];
        for _ in 0..BATCH {
            learn(weights, &examples[rng.below(examples.len() as u32) as usize], &mut gradient);
        }
        let warm_up = (batch as f32 / 100.0).min(1.0);
        let rate = rate * warm_up * (1.0 - batch as f32 / batches as f32);
        for (index, weight) in weights.0.as_flattened_mut().iter_mut().enumerate() {
            let pull = RIDGE * (*weight - guess.0.as_flattened()[index]);
            let slope = gradient.as_flattened()[index] + pull;
            let (mean, square) = &mut moments[index];
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-2);
        }
    }
}

/// The mean squared error.
pub fn error(weights: &Weights, examples: &[Example]) -> f32 {
    let mut unused = vec![[0.0; LANES]; INPUTS];
    let errors = examples.iter().map(|example| learn(weights, example, &mut unused).powi(2));
    errors.sum::<f32>() / examples.len() as f32
}

/// Adds one example's part to the gradient, and returns its error.
fn learn(weights: &Weights, (position, label): &Example, gradient: &mut [Row]) -> f32 {
    let armies = Army::both(position);
    let mut found = Vec::with_capacity(256);
    features::of_armies(position, &armies, |side, input, amount| found.push((side, input, amount)));
    features::of_board(position, &armies, |side, input, amount| found.push((side, input, amount)));
    let mut balance = features::phase(position);
    for &(side, input, amount) in &found {
        add(&mut balance.sides[side], &weights.0[input], amount);
    }
    let value = squash(balance.advantage());
    let error = value - label;

    // The true slope of `squash` is this root cubed. Keeping only the root gives decided games more
    // weight, and in those the opponent must still find the way to the end.
    let slope = error * (1.0 - value * value).max(0.0).sqrt();
    let conversion = balance.conversion();
    let by_lead = slope * conversion;
    let by_conversion = slope * balance.advantage() * 2.0 / (conversion + 1.0 / conversion);
    let slopes = [(0, by_lead), (1, -by_lead)].map(|(side, signed)| {
        let mut row = [0.0; LANES];
        row[ALWAYS] = signed;
        row[EARLY] = signed * balance.early;
        row[LATE] = signed * balance.late;
        row[TEMPO] = by_lead;
        row[if side == balance.leader() { LEADING } else { TRAILING }] = by_conversion;
        row
    });
    for &(side, input, amount) in &found {
        add(&mut gradient[input], &slopes[side], amount);
    }
    error
}
