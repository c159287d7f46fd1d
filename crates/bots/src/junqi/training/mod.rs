//! Training the weights by self-play. The example `train_junqi` is the command.
//!
//! Each round plays games with the current weights, labels their positions with what the searches
//! found later in the game, and fits the weights to the positions of the last few rounds.

mod first_guess;
mod fit;
mod self_play;

use teahouse_rules::junqi::{Game, Rules, Start};

use super::position::Position;
use super::rng::SeededRng;
use super::weights::Weights;
use fit::Example;

const NODES: u64 = 300;
const REMEMBERED_ROUNDS: usize = 8;
/// Far from the seeds that matches use.
const FIRST_SEED: u64 = 1 << 32;

pub struct Trainer {
    weights: Weights,
    /// The examples of the last few rounds, the newest first.
    rounds: Vec<Vec<Example>>,
    next_seed: u64,
    rng: SeededRng,
}

impl Trainer {
    /// Starts from the first guess.
    pub fn new() -> Self {
        let rng = SeededRng::new(0, Game::new(Start::new(0, Rules::standard())).view());
        Self { weights: first_guess::weights(), rounds: Vec::new(), next_seed: FIRST_SEED, rng }
    }

    /// One round. Returns the mean squared error on its games, before they were learned.
    pub fn play_and_fit(&mut self, games: u32) -> f32 {
        let seeds = self.next_seed..self.next_seed + u64::from(games);
        self.next_seed = seeds.end;
        let fresh: Vec<_> = (seeds.flat_map(|seed| self_play::play(&self.weights, seed, NODES)))
            .filter_map(|self_play::Sample { view, label }| {
                Some((Position::new(&view, view.colour(view.to_move())?), label))
            })
            .collect();
        let error = fit::error(&self.weights, &fresh);
        self.rounds.insert(0, fresh);
        self.rounds.truncate(REMEMBERED_ROUNDS);
        let batches = 200 + 5 * games as usize / 2;
        fit::fit(&mut self.weights, &self.rounds.concat(), batches, 0.002, &mut self.rng);
        error
    }

    /// The bytes of `weights.bin`.
    pub fn file(&self) -> Vec<u8> {
        fit::to_bytes(&self.weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_learns_its_labels_and_the_file_keeps_them() {
        let mut trainer = Trainer::new();
        let before = trainer.play_and_fit(2);
        let stored = Weights::from_bytes(&trainer.file()).unwrap();
        assert!(fit::error(&stored, &trainer.rounds[0]) < before / 2.0);
    }

    #[test]
    fn a_file_for_other_features_or_of_another_length_is_refused() {
        let file = include_bytes!("../weights.bin");
        assert!(Weights::from_bytes(file).is_some());
        assert!(Weights::from_bytes(&file[..file.len() - 2]).is_none());
        let mut renamed = *file;
        renamed[file.iter().position(u8::is_ascii_uppercase).unwrap()] = b'?';
        assert!(Weights::from_bytes(&renamed).is_none());
    }
}
