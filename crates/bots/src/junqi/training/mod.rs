//! Training the network by self-play. docs/junqi-engine.md has the command.
//!
//! Each round plays games with the current network, labels their positions with what the searches
//! found later in the game, and fits the network to the positions of the last few rounds.

mod fit;
mod self_play;

use teahouse_rules::junqi::{Game, Rules, Start};

use super::network::{Network, ROWS, WIDTH};
use super::opponent::Dice;
use super::position::Position;
use fit::Example;

/// Rounds, games in each, positions searched for each action, and batches fitted after each.
const SCHEDULE: [(u64, u64, u64, usize); 1] = [(10, 200, 100, 800)];
const REMEMBERED_ROUNDS: usize = 4;

fn examples(network: Option<&Network>, seeds: std::ops::Range<u64>, nodes: u64) -> Vec<Example> {
    let lessons = seeds.flat_map(|seed| self_play::play(network, seed, nodes));
    lessons
        .filter_map(|self_play::Lesson { view, label }| {
            Some((Position::new(&view, view.colour(view.to_move())?), label))
        })
        .collect()
}

fn dice() -> Dice {
    Dice::new(0, Game::new(Start::new(0, Rules::standard())).view())
}

#[test]
#[ignore = "takes half an hour, and rewrites network.bin"]
fn train_the_network() {
    let mut dice = dice();
    let mut network = fit::untrained(&mut dice);
    fit::fit(&mut network, &examples(None, 0..200, 3), 1500, 0.004, &mut dice);

    // Far from the seeds that matches use.
    let mut seed = 1 << 32;
    let mut rounds = Vec::new();
    for (count, games, nodes, batches) in SCHEDULE {
        for _ in 0..count {
            let fresh = examples(Some(&network), seed..seed + games, nodes);
            seed += games;
            println!("error on new games: {:.4}", fit::error(&network, &fresh));
            rounds.insert(0, fresh);
            rounds.truncate(REMEMBERED_ROUNDS);
            fit::fit(&mut network, &rounds.concat(), batches, 0.002, &mut dice);
        }
    }
    assert!(fit::error(&network, &rounds[0]) < 0.1, "the training diverged");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/junqi/network.bin");
    std::fs::write(file, fit::to_bytes(&network)).unwrap();
}

#[test]
fn fitting_learns_the_labels_and_the_stored_form_keeps_them() {
    let (examples, mut dice) = (examples(None, 1..4, 3), dice());
    let mut network = fit::untrained(&mut dice);
    let before = fit::error(&network, &examples);
    fit::fit(&mut network, &examples, 200, 0.004, &mut dice);
    let stored = Network::from_bytes(&fit::to_bytes(&network));
    assert!(fit::error(&stored, &examples) < before / 10.0);
}

#[test]
fn the_stored_network_has_one_row_for_each_feature() {
    assert_eq!(include_bytes!("../network.bin").len(), ROWS * WIDTH * size_of::<i16>());
}
