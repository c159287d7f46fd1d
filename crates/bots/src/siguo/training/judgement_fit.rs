//! Tuning the weights of the judgement in self-play, by simultaneous perturbation (SPSA).
//!
//! Each step nudges every weight up or down at random, plays that player against the one with the
//! opposite nudges, and moves the weights towards the winner.

use std::array;

use teahouse_rules::siguo::{Game, Start, Variant};

use crate::siguo::level::Settings;
use crate::siguo::opponent::choose;
use crate::siguo::real_layouts::random_layout;
use crate::siguo::rng::SeededRng;
use crate::siguo::search::Search;
use crate::siguo::weights::{COUNT, NAMES};

/// The size of a nudge, and of the first step after two wins, as logarithms.
const NUDGE: f32 = 0.4;
const RATE: f32 = 0.06;
/// Far from the seeds that matches use.
const FIRST_SEED: u64 = 1 << 32;

/// Only the order of magnitude. A weight that starts below 1 is a share, and stays below 1.
fn first_guess(name: &str) -> f32 {
    match name {
        "top_rank" | "flag_attack" | "flag_defence" => 1000.0,
        "engineer" | "mine" | "last_movers" | "impatience" => 100.0,
        "piece" | "own_camp" | "enemy_camp" | "temptation" | "aggression" => 10.0,
        "showing_no_mine" | "showing_engineer" | "repetition" => 10.0,
        "caution" => 1.0,
        _ => 0.5,
    }
}

/// The weights at these distances from the first guess: logarithms of a factor, or of a share's odds.
fn weights(offsets: [f32; COUNT]) -> [f32; COUNT] {
    array::from_fn(|index| {
        let (guess, factor) = (first_guess(NAMES[index]), offsets[index].exp());
        if guess < 1.0 { guess * factor / (guess * factor + 1.0 - guess) } else { guess * factor }
    })
}

/// The weights after `steps` pairs of games.
pub fn fit(steps: u64) -> [f32; COUNT] {
    let mut rng = SeededRng::new(0, 0);
    let mut offsets = [0.0; COUNT];
    for step in 0..steps {
        let signs = [(); COUNT].map(|()| if rng.below(2) == 0 { 1.0 } else { -1.0 });
        let moved = |by: f32| array::from_fn(|index| offsets[index] + by * signs[index]);
        let (up, down, seed) = (weights(moved(NUDGE)), weights(moved(-NUDGE)), FIRST_SEED + step);
        let margin = (play([up, down], seed) - play([down, up], seed)) / 2.0;
        offsets = moved(RATE * (1.0 - step as f32 / steps as f32) * margin);
    }
    weights(offsets)
}

/// The result for the first player, from -1 to 1. Neither looks ahead, and one game in four has
/// four seats.
fn play(players: [[f32; COUNT]; 2], seed: u64) -> f32 {
    let variant = if seed % 4 == 3 { Variant::FourHidden } else { Variant::Hidden };
    let seats = variant.seats();
    let layouts = Vec::from_iter((4 * seed..).take(seats.len()).map(random_layout));
    let mut game = Game::new(&Start::new(variant, &layouts).expect("a layout for each seat"));
    while game.full_view().ending().is_none() {
        let seat = game.full_view().to_move();
        let weights = players[usize::from(!variant.same_side(seat, seats[0]))].into();
        let settings = Settings { weights, deduces: true, depth: 1, noise: 1.0 };
        let search = Search { stop: &|| false, nodes: 0, max_nodes: u64::MAX };
        let choice = choose(&game.view(seat), &settings, seed, search);
        game.play(choice.action).expect("the opponent chooses a legal action");
    }
    let [first, second] = [0, 1].map(|index| f32::from(game.full_view().has_won(seats[index])));
    first - second
}
