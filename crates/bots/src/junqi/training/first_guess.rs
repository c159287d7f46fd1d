//! First-guess weights. Training starts from them, and falls back on them where the games say
//! little.

use teahouse_rules::junqi::Kind;

use crate::junqi::evaluator::price;
use crate::junqi::inputs::*;
use crate::junqi::network::{DIRECT, UNITS, Weights};

/// The hidden units play no part in it.
pub fn weights() -> Box<Weights> {
    let mut weights = Weights::zero();
    for (input, row) in weights.0.iter_mut().enumerate() {
        row[DIRECT] = 1.5 * weight(input);
        row[UNITS + DIRECT] = -1.5 * weight(input);
    }
    weights.0[DRAW_NEARS][DIRECT] = -1.0;
    weights.0[DRAW_NEARS + 1][DIRECT] = -4.0;
    weights
}

fn weight(input: usize) -> f32 {
    let nearness = |first: usize| (DISTANCES - 1 - (input - first) % DISTANCES) as f32;
    match input {
        ALIVE..FACE_DOWN => price(Kind::ALL[input - ALIVE]).min(100) as f32 / 150.0,
        DOMINANCE => 0.6,
        MOVERS..TOP_PIECES => -0.5 / (1 + input - MOVERS) as f32,
        FLAG_OUT_OF_REACH => -0.2,
        PLACE..THREATENED => [0.06, 0.03, 0.01, 0.0, 0.0, -0.01][(input - PLACE) % PLACES],
        THREATENED..COVER => -0.005,
        COVER..COVER_BY_STANDING => {
            [0.04, 0.02, 0.0, 0.07, 0.05, 0.02][(input - COVER) % COVERS / 2]
        }
        EXPOSURE..SPARE_MOVES => -0.06,
        SPARE_MOVES..FREE_CAMPS => match (input - SPARE_MOVES).checked_sub(SPARE_MOVE_COUNTS) {
            None => -0.3 / (1 + input - SPARE_MOVES) as f32,
            Some(_) => 0.0,
        },
        FREE_CAMPS..=WATCHED_CAMPS => 0.02,
        SAFE_GROUND => 0.02,
        MINE_DISTANCE..FLAG_DISTANCE => 0.012 * nearness(MINE_DISTANCE),
        FLAG_DISTANCE..PREY_DISTANCE if input < FLAG_DISTANCE + DISTANCES => {
            0.3 + 0.04 * nearness(FLAG_DISTANCE)
        }
        PREY_DISTANCE..UNFLIPPED => 0.004 * nearness(PREY_DISTANCE),
        _ => 0.0,
    }
}
