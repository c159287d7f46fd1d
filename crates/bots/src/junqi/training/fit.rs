//! Fitting the network to labelled positions: Adam on the squared error.

use crate::junqi::armies::Army;
use crate::junqi::features::{self, INPUTS};
use crate::junqi::network::{
    Network, OUTPUT, ROWS, Row, SECOND, SECOND_BIAS, SHORTCUT, STORED_ONE, WIDTH, add, dot, rectify,
};
use crate::junqi::opponent::Dice;
use crate::junqi::position::Position;
use crate::junqi::score::squash;

const BATCH: usize = 512;
const WEIGHT_DECAY: f32 = 0.03;

pub type Example = (Position, f32);

pub fn untrained(dice: &mut Dice) -> Network {
    let mut network = Network::from_bytes(&[]);
    for (index, row) in network.rows.iter_mut().enumerate() {
        let size = if index < INPUTS { 0.05 } else { 0.25 };
        *row = row.map(|_| size * (dice.below(2001) as f32 / 1000.0 - 1.0));
    }
    network
}

pub fn to_bytes(network: &Network) -> Vec<u8> {
    let stored = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
    network.rows.as_flattened().iter().flat_map(stored).collect()
}

/// Learns from `batches` random batches, at a rate that falls from `rate` to nothing.
pub fn fit(
    network: &mut Network,
    examples: &[Example],
    batches: usize,
    rate: f32,
    dice: &mut Dice,
) {
    let mut moments = vec![(0.0_f32, 0.0_f32); ROWS * WIDTH];
    for batch in 0..batches {
        let mut gradient = vec![[0.0; WIDTH]; ROWS];
        for _ in 0..BATCH {
            let example = &examples[dice.below(examples.len() as u32) as usize];
            learn(network, example, &mut gradient);
        }
        let warm_up = (batch as f32 / 100.0).min(1.0);
        let rate = rate * warm_up * (1.0 - batch as f32 / batches as f32);
        let weights = network.rows.as_flattened_mut().iter_mut();
        for ((weight, slope), (mean, square)) in
            weights.zip(gradient.as_flattened()).zip(&mut moments)
        {
            // The tiny terms keep an unused weight's moments out of the slow subnormal range.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.005 * (slope * slope + 1e-12 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-2) + WEIGHT_DECAY * *weight);
        }
    }
}

/// The mean squared error.
pub fn error(network: &Network, examples: &[Example]) -> f32 {
    let mut unused = vec![[0.0; WIDTH]; ROWS];
    let errors = examples.iter().map(|example| learn(network, example, &mut unused).powi(2));
    errors.sum::<f32>() / examples.len() as f32
}

/// Adds one example's part to the gradient, and returns its error.
fn learn(network: &Network, (position, label): &Example, gradient: &mut [Row]) -> f32 {
    let armies = Army::both(position);
    let mut inputs = Vec::with_capacity(256);
    features::of_armies(position, &armies, |input, amount| inputs.push((input, amount)));
    features::of_board(position, &armies, |input, amount| inputs.push((input, amount)));

    let rows = &network.rows;
    let sums = network.first_layer([0.0; WIDTH], &inputs);
    let second = network.second_layer(&sums);
    let value = squash(network.advantage(&sums, &second));
    let error = value - label;

    // The true slope of `squash` is this root cubed. Keeping only the root weighs decided games
    // more, and those are where the opponent must still find the way to the end.
    let slope = error * (1.0 - value * value).max(0.0).sqrt();
    add(&mut gradient[OUTPUT], &second, slope);
    add(&mut gradient[SHORTCUT], &sums, slope);
    let second_slopes: Row =
        std::array::from_fn(
            |unit| if second[unit] > 0.0 { slope * rows[OUTPUT][unit] } else { 0.0 },
        );
    add(&mut gradient[SECOND_BIAS], &second_slopes, 1.0);
    let mut first_slopes = rows[SHORTCUT].map(|weight| slope * weight);
    for unit in (0..WIDTH).filter(|&unit| sums[unit] > 0.0) {
        add(&mut gradient[SECOND + unit], &second_slopes, rectify(sums[unit]));
        first_slopes[unit] += dot(&rows[SECOND + unit], &second_slopes);
    }
    for &(input, amount) in &inputs {
        add(&mut gradient[input], &first_slopes, amount);
    }
    error
}
