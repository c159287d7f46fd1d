//! Training the weights by self-play. docs/junqi-engine.md has the command.
//!
//! Each round plays games with the current weights, labels their positions with what the searches
//! found later in the game, and fits the weights to the positions of the last few rounds.

mod first_guess;
mod fit;
mod self_play;

use std::ops::Range;

use teahouse_rules::junqi::{Game, Rules, Start};

use super::inputs::INPUTS;
use super::position::Position;
use super::rng::SeededRng;
use super::weights::{LANES, TRAINED, Weights};
use fit::Example;

const ROUNDS: u64 = 30;
const GAMES: u64 = 120;
const NODES: u64 = 300;
const REMEMBERED_ROUNDS: usize = 8;
/// Far from the seeds that matches use.
const FIRST_SEED: u64 = 1 << 32;

fn examples(weights: &Weights, seeds: Range<u64>) -> Vec<Example> {
    let samples = seeds.flat_map(|seed| self_play::play(weights, seed, NODES));
    samples
        .filter_map(|self_play::Sample { view, label }| {
            Some((Position::new(&view, view.colour(view.to_move())?), label))
        })
        .collect()
}

fn rng() -> SeededRng {
    SeededRng::new(0, Game::new(Start::new(0, Rules::standard())).view())
}

fn stored_weights_fit_the_inputs() -> bool {
    include_bytes!("../weights.bin").len() == INPUTS * LANES * size_of::<i16>()
}

#[test]
#[ignore = "takes ten minutes, and rewrites weights.bin"]
fn train_the_weights() {
    let guess = first_guess::weights();
    let mut weights = if stored_weights_fit_the_inputs() { &*TRAINED } else { &guess }.clone();
    let mut rng = rng();
    let mut rounds = Vec::new();
    for seed in (0..ROUNDS).map(|round| FIRST_SEED + round * GAMES) {
        let fresh = examples(&weights, seed..seed + GAMES);
        println!("error on new games: {:.4}", fit::error(&weights, &fresh));
        rounds.insert(0, fresh);
        rounds.truncate(REMEMBERED_ROUNDS);
        fit::fit(&mut weights, &rounds.concat(), 500, 0.002, &mut rng);
    }
    assert!(fit::error(&weights, &rounds[0]) < fit::error(&guess, &rounds[0]));
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/junqi/weights.bin");
    std::fs::write(file, fit::to_bytes(&weights)).unwrap();
}

#[test]
fn fitting_learns_the_labels_and_the_stored_form_keeps_them() {
    let examples = examples(&TRAINED, 1..3);
    let mut weights = first_guess::weights();
    let before = fit::error(&weights, &examples);
    fit::fit(&mut weights, &examples, 200, 0.004, &mut rng());
    let stored = Weights::from_bytes(&fit::to_bytes(&weights));
    assert!(fit::error(&stored, &examples) < before / 2.0);
}

#[test]
fn the_stored_weights_were_trained_for_these_inputs() {
    assert!(stored_weights_fit_the_inputs());
}
