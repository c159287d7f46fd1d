//! Trains the network by self-play, from random weights:
//!
//! ```sh
//! cargo test --release -p teahouse_bots --lib train_the_tetris_network -- --ignored --nocapture
//! ```
//!
//! A position is taught the value that a short search finds from it, with fresh pieces and perhaps
//! some fresh garbage. The search ends on the network's own values, so each sample reaches a few
//! pieces further than the last.

mod learner;
mod self_play;

use std::collections::VecDeque;

use learner::Learner;
use self_play::SelfPlay;

use super::features::INPUTS;
use super::network::{HIDDEN, Network};
use super::rng::SeededRng;

const SAMPLES_PER_BATCH: usize = 2000;
/// How often a sample is trained on, on average, before it is dropped.
const REPEATS: usize = 6;
const SAMPLES_KEPT: usize = 100_000;

/// Shallow searches are cheap, and teach the basics. Deeper ones teach what pays in real play.
const STAGES: [Stage; 3] = [
    Stage { batches: 300, depth: 2, width: 3, rates: (0.03, 0.02) },
    Stage { batches: 600, depth: 3, width: 4, rates: (0.03, 0.02) },
    Stage { batches: 600, depth: 5, width: 5, rates: (0.025, 0.012) },
];

struct Stage {
    batches: usize,
    depth: usize,
    width: usize,
    /// The learning rate at the start and at the end.
    rates: (f32, f32),
}

fn train(learner: &mut Learner, stage: &Stage, rng: &mut SeededRng) {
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
            println!("batch {batch}: error {error:.2}; calm: {calm}; attacked: {attacked}");
        }
    }
}

#[test]
#[ignore = "takes minutes, and rewrites network.bin"]
fn train_the_tetris_network() {
    let mut rng = SeededRng::new(1);
    let mut learner = Learner::new(&mut rng);
    STAGES.iter().for_each(|stage| train(&mut learner, stage, &mut rng));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tetris/network.bin");
    std::fs::write(path, learner.stored()).unwrap();
}

#[test]
fn the_stored_network_has_a_weight_for_every_input_and_unit() {
    assert_eq!(include_bytes!("../network.bin").len(), (INPUTS + 1) * HIDDEN * size_of::<i16>());
}

#[test]
fn samples_move_a_value_to_their_mean() {
    let mut learner = Learner::new(&mut SeededRng::new(1));
    for round in 0..1000 {
        learner.train_on(&[0, 5, 9], [2.0, 4.0][round % 2], 0.1);
        learner.train_on(&[1, 6, 9], -2.0, 0.1);
        learner.update_average();
    }
    let stored = Network::read(&learner.stored());
    assert!((stored.sum(&[0, 5, 9]).value() - 3.0).abs() < 0.1);
    assert!((stored.sum(&[1, 6, 9]).value() + 2.0).abs() < 0.1);
}
