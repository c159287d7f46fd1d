//! Training the weights by self-play. The example `train_junqi` is the command.
//!
//! Each round plays games with the current weights, labels their positions with what the searches
//! found later in the game, and fits the weights to the newest quarter of all the positions.

mod first_guess;
mod fit;
mod self_play;
mod starts;

use teahouse_rules::junqi::{Game, Rules, Start};

use super::network::{TEMPO, UNITS, Weights};
use super::rng::SeededRng;
use super::weights::heading;
use fit::Example;

const NODES: u64 = 300;
/// Far from the seeds that matches use.
const FIRST_SEED: u64 = 1 << 32;

pub struct Trainer {
    weights: Box<Weights>,
    /// The oldest first.
    examples: Vec<Example>,
    next_seed: u64,
    rng: SeededRng,
}

impl Trainer {
    /// Starts from the first guess, with small random weights for the hidden units.
    pub fn new() -> Self {
        let mut rng = SeededRng::new(0, Game::new(Start::new(0, Rules::standard())).view());
        let mut weights = first_guess::weights();
        for (index, weight) in weights.0.as_flattened_mut().iter_mut().enumerate() {
            if index % UNITS > TEMPO {
                *weight = (rng.below(201) as f32 - 100.0) / 2000.0;
            }
        }
        Self { weights, examples: Vec::new(), next_seed: FIRST_SEED, rng }
    }

    /// One round. Returns the mean squared error on its games, before they were learned.
    pub fn play_and_fit(&mut self, games: u32) -> f32 {
        let seeds = self.next_seed..self.next_seed + u64::from(games);
        self.next_seed = seeds.end;
        let mut fresh = Vec::new();
        for seed in seeds {
            for game in [starts::deal(seed), starts::ending(seed, &mut self.rng)] {
                fresh.extend(self_play::play(game, &self.weights, seed, NODES));
            }
        }
        let error = fit::error(&self.weights, &fresh);
        // Old games were played and labelled by a weaker network, so three go for four that come.
        self.examples.drain(..(fresh.len() * 3 / 4).min(self.examples.len()));
        self.examples.extend(fresh);
        let batches = 200 + 12 * games as usize;
        fit::fit(&mut self.weights, &self.examples, batches, 0.003, &mut self.rng);
        error
    }

    /// The bytes of `weights.bin`.
    pub fn file(&self) -> Vec<u8> {
        let mut bytes = heading().into_bytes();
        for row in &self.weights.0 {
            let scale = row.iter().fold(1e-6, |most: f32, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::junqi::weights::from_bytes;

    #[test]
    fn a_round_learns_its_labels_and_the_file_keeps_them() {
        let mut trainer = Trainer::new();
        let before = trainer.play_and_fit(2);
        let after = fit::error(&from_bytes(&trainer.file()).unwrap(), &trainer.examples);
        assert!(after < before * 0.75, "{before} to {after}");
    }

    #[test]
    fn a_file_for_other_features_or_of_another_length_is_refused() {
        let file = include_bytes!("../weights.bin");
        assert!(from_bytes(file).is_some());
        assert!(from_bytes(&file[..file.len() - 2]).is_none());
        let mut renamed = *file;
        renamed[file.iter().position(u8::is_ascii_uppercase).unwrap()] = b'?';
        assert!(from_bytes(&renamed).is_none());
    }
}
