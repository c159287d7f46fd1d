//! Training the network by self-play, from random weights. The example `train_tetris` runs it.
//!
//! A position is taught the value that a short search finds from it, with fresh pieces and perhaps
//! some fresh garbage. The search ends on the network's own values, so each sample reaches a few
//! pieces further than the last.

mod learner;
mod self_play;

use std::collections::VecDeque;

use learner::Learner;
use self_play::SelfPlay;

use super::rng::SeededRng;

const SAMPLES_PER_BATCH: usize = 2000;
/// How often a sample is trained on, on average, before it is dropped.
const REPEATS: usize = 6;
const SAMPLES_KEPT: usize = 100_000;

pub struct Stage {
    pub batches: usize,
    /// The pieces that a sample's search places, and the positions that it keeps at each.
    pub depth: usize,
    pub width: usize,
    /// The learning rate at the start and at the end.
    pub rates: (f32, f32),
}

pub struct Trainer {
    learner: Learner,
    rng: SeededRng,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = SeededRng::new(seed);
        Self { learner: Learner::new(&mut rng), rng }
    }

    /// The bytes of `network.bin`.
    pub fn file(&self) -> Vec<u8> {
        self.learner.stored()
    }

    /// Plays and learns, with a line of report for every hundred batches.
    pub fn train(&mut self, stage: &Stage, report: impl Fn(String)) {
        let Self { learner, rng } = self;
        let mut games = [false, true, true].map(SelfPlay::new);
        let mut samples = VecDeque::new();
        let mut error = 0.0;
        for batch in 1..=stage.batches {
            let teacher = learner.average().clone();
            for game in &mut games {
                samples.extend(game.play(&teacher, stage, SAMPLES_PER_BATCH / 3, rng));
            }
            // Early samples are labelled by a poor network, so at first few are kept.
            let kept = SAMPLES_KEPT.min(SAMPLES_PER_BATCH * (2 + batch / 4));
            samples.drain(..samples.len().saturating_sub(kept));

            let (first, last) = stage.rates;
            let rate = first * (last / first).powf(batch as f32 / stage.batches as f32);
            for _ in 0..REPEATS * SAMPLES_PER_BATCH {
                let sample = &samples[rng.below(samples.len())];
                error += learner.train_on(&sample.inputs(rng), sample.value, rate).abs();
            }
            learner.update_average();

            if batch % 100 == 0 {
                let error = std::mem::take(&mut error) / (100 * REPEATS * SAMPLES_PER_BATCH) as f32;
                let [calm, attacked, _] = games.each_mut().map(SelfPlay::take_report);
                report(format!(
                    "batch {batch}: error {error:.2}; calm: {calm}; attacked: {attacked}"
                ));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use teahouse_rules::tetris::Chain;

    use super::*;
    use crate::tetris::features;
    use crate::tetris::network::Network;
    use crate::tetris::stack::Stack;

    #[test]
    fn a_little_play_teaches_that_a_tall_stack_is_worse_than_none() {
        let mut trainer = Trainer::new(1);
        trainer.train(&Stage { batches: 5, depth: 1, width: 2, rates: (0.03, 0.03) }, drop);
        let network = Network::read(&trainer.file()).unwrap();
        let value = |rows| {
            let (mut stack, mut sum) = (Stack::EMPTY, network.sum(&features::of_queue(&[], true)));
            (0..rows).for_each(|row| stack.raise(1, 3 * row % 10));
            features::of_position(&stack, None, Chain::default(), &mut sum);
            sum.value()
        };
        assert!(value(19) < value(0) - 1.0, "{} and {}", value(19), value(0));
    }

    #[test]
    fn a_file_for_other_features_or_of_another_length_is_refused() {
        let file = include_bytes!("../network.bin");
        assert!(Network::read(file).is_some());
        assert!(Network::read(&file[..file.len() - 2]).is_none());
        assert!(Network::read(&[file, &[0, 0][..]].concat()).is_none());
        let mut renamed = file.to_vec();
        renamed[file.iter().position(u8::is_ascii_uppercase).unwrap()] = b'?';
        assert!(Network::read(&renamed).is_none());
    }

    #[test]
    fn samples_move_a_value_to_their_mean() {
        let mut learner = Learner::new(&mut SeededRng::new(1));
        for round in 0..1000 {
            learner.train_on(&[0, 5, 9], [2.0, 4.0][round % 2], 0.1);
            learner.train_on(&[1, 6, 9], -2.0, 0.1);
            learner.update_average();
        }
        let stored = Network::read(&learner.stored()).unwrap();
        assert!((stored.sum(&[0, 5, 9]).value() - 3.0).abs() < 0.1);
        assert!((stored.sum(&[1, 6, 9]).value() + 2.0).abs() < 0.1);
    }
}
