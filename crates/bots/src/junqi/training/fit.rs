//! Fitting the network to labelled positions: Adam on the cross-entropy.

use fearless_simd::{Level, Simd, dispatch};

use super::first_guess;
use crate::junqi::armies::Army;
use crate::junqi::features;
use crate::junqi::inputs::{OUTPUT, Sink};
use crate::junqi::network::{Chances, DIRECT, Sum, TEMPO, UNITS, Weights, ZERO};
use crate::junqi::position::Position;
use crate::junqi::reach::Reach;
use crate::junqi::rng::SeededRng;

const BATCH: usize = 256;
/// Over the number of examples, how hard each weight is pulled back to its first guess.
const RIDGE: f32 = 12_000.0;

/// A position, and the chances that the network should give it.
pub type Example = (Position, Chances);

/// Learns from `batches` random batches, at a rate that falls from `rate` to nothing.
pub fn fit(
    weights: &mut Weights,
    examples: &[Example],
    batches: usize,
    rate: f32,
    rng: &mut SeededRng,
) {
    let guess = first_guess::weights();
    let ridge = RIDGE / (examples.len() as f32).max(RIDGE);
    let (mut means, mut squares) = (Weights::zero(), Weights::zero());
    for batch in 0..batches {
        let mut pick = || examples[rng.below(examples.len() as u32) as usize];
        let chosen = Vec::from_iter((0..BATCH).map(|_| pick()));
        let mut gradient = Weights::zero();
        dispatch!(Level::new(), simd => learn(simd, weights, &chosen, &mut gradient));

        let warm_up = (batch as f32 / 100.0).min(1.0);
        let rate = rate * warm_up * (1.0 - batch as f32 / batches as f32);
        for (index, weight) in weights.0.as_flattened_mut().iter_mut().enumerate() {
            let pull = ridge * (*weight - guess.0.as_flattened()[index]);
            let slope = gradient.0.as_flattened()[index] + pull;
            let mean = &mut means.0.as_flattened_mut()[index];
            let square = &mut squares.0.as_flattened_mut()[index];
            *mean += 0.1 * (slope - *mean);
            // The tiny term keeps this out of the subnormal numbers, which are very slow.
            *square += 0.005 * (slope * slope + 1e-8 - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-2);
            // An unused weight would shrink into them too.
            if weight.abs() < 1e-9 {
                (*weight, *mean) = (0.0, 0.0);
            }
        }
    }
}

/// The mean squared error of the expected result.
pub fn error(weights: &Weights, examples: &[Example]) -> f32 {
    let sum = dispatch!(Level::new(), simd => learn(simd, weights, examples, &mut Weights::zero()));
    sum / examples.len() as f32
}

/// Adds the examples' parts to the gradient, by the chain rule back from the outputs. Returns the
/// sum of their squared errors.
#[inline(always)]
fn learn<S: Simd>(simd: S, weights: &Weights, examples: &[Example], gradient: &mut Weights) -> f32 {
    let mut found = [Vec::new(), Vec::new()];
    let mut squared_errors = 0.0;
    for (position, label) in examples {
        let (armies, reach, mut views) = (Army::both(position), Reach::new(position), ZERO);
        for (side, found) in found.iter_mut().enumerate() {
            found.clear();
            features::of_armies(position, &armies, side, found);
            features::of_board(position, &armies[side], &reach, side, found);
            let mut sum = Sum::new(simd, weights);
            for &(input, amount) in &*found {
                sum.add(input, amount);
            }
            sum.add_to(&mut views, side);
        }
        let outputs = weights.outputs(simd, &views);
        let chances = Chances::new(outputs);
        let errors = [chances.win - label.win, chances.loss - label.loss];
        squared_errors += (errors[0] - errors[1]) * (errors[0] - errors[1]);

        let mut by_view = ZERO;
        for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
            let by_output = errors[side] / (1.0 + outputs[side] * outputs[side] / 4.0).sqrt();
            for (unit, &view) in views.iter().enumerate() {
                gradient.0[OUTPUT + side][unit] += by_output * view.max(0.0);
                let slope = f32::from(view > 0.0);
                by_view[unit] += by_output * weights.0[OUTPUT + side][unit] * slope;
            }
            by_view[side * UNITS + DIRECT] += by_output;
            by_view[side * UNITS + TEMPO] += by_output * sign;
        }
        for found in &found {
            for &(input, amount) in found {
                for (slope, by_view) in gradient.0[input].iter_mut().zip(by_view) {
                    *slope += by_view * amount;
                }
            }
            // The enemy's rows start with its own view.
            by_view.rotate_left(UNITS);
        }
    }
    squared_errors
}

impl Sink for Vec<(usize, f32)> {
    fn add(&mut self, input: usize, amount: f32) {
        if amount != 0.0 {
            self.push((input, amount));
        }
    }
}
