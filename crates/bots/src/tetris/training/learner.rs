//! Gradient descent on the network.

use crate::tetris::features::INPUTS;
use crate::tetris::network::{HIDDEN, Network, STEPS, heading};
use crate::tetris::rng::SeededRng;

/// Errors are clipped to this, so that a rare top-out does not swamp the other samples.
const MAX_ERROR: f32 = 12.0;

pub(super) struct Learner {
    network: Network,
    /// The recent weights, averaged. They carry less of the samples' noise.
    average: Network,
    /// How often each input has lately been seen, in samples a batch. Rare ones learn faster.
    frequency: Vec<f32>,
    boost: Vec<f32>,
}

impl Learner {
    pub(super) fn new(rng: &mut SeededRng) -> Self {
        let mut network = Network::zero();
        let (inputs, out) = network.weights.split_at_mut(INPUTS);
        for weight in inputs.iter_mut().flat_map(|units| &mut units.0) {
            *weight = 0.1 * (rng.fraction() - 0.5);
        }
        // These stay as they are: only the sign matters, as the inputs can set any scale.
        out[0].0 = std::array::from_fn(|unit| if unit % 8 < 3 { 0.25 } else { -0.25 });
        let (frequency, boost) = (vec![0.0; INPUTS], vec![1.0; INPUTS]);
        Self { average: network.clone(), network, frequency, boost }
    }

    pub(super) fn average(&self) -> &Network {
        &self.average
    }

    /// Moves the value of these inputs towards the target, and returns the error.
    pub(super) fn train_on(&mut self, inputs: &[u32], target: f32, rate: f32) -> f32 {
        let sum = self.network.sum(inputs);
        let (error, out) = (target - sum.value(), self.network.weights[INPUTS].0);
        let step = rate * error.clamp(-MAX_ERROR, MAX_ERROR);
        let steps: [f32; HIDDEN] =
            std::array::from_fn(
                |unit| if sum.units.0[unit] > 0.0 { step * out[unit] } else { 0.0 },
            );
        for &input in inputs {
            let input = input as usize;
            self.frequency[input] += 1.0;
            for (weight, step) in self.network.weights[input].0.iter_mut().zip(steps) {
                *weight += self.boost[input] * step;
            }
        }
        error
    }

    pub(super) fn update_average(&mut self) {
        for (average, units) in self.average.weights.iter_mut().zip(&*self.network.weights) {
            for (average, weight) in average.0.iter_mut().zip(units.0) {
                *average += 0.2 * (weight - *average);
            }
        }
        let commonest = self.frequency.iter().copied().fold(1.0, f32::max);
        for (boost, frequency) in self.boost.iter_mut().zip(&mut self.frequency) {
            *boost = (0.1 * commonest / (*frequency + 1.0)).sqrt().min(4.0);
            *frequency *= 0.9;
        }
    }

    pub(super) fn stored(&self) -> Vec<u8> {
        let weights = self.average.weights.iter().flat_map(|units| units.0);
        let numbers = weights.flat_map(|weight| ((weight * STEPS).round() as i16).to_le_bytes());
        heading().bytes().chain(numbers).collect()
    }
}
