//! Seeded random numbers, for the mistakes of the lower levels and for training.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use teahouse_rules::junqi::View;

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Each ply has its own stream, so one seed does not repeat one mistake all game.
    pub fn new(seed: u64, view: &View) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(view.plies().into());
        Self(words)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
