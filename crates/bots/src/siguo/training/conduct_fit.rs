//! Fitting the weights of the signs to real games.

use teahouse_rules::siguo::{Game, Kind, Seat, View};

use super::Record;
use crate::siguo::beliefs;
use crate::siguo::conduct::{self, Conduct, SIGNS, SignWeights};
use crate::siguo::per_kind::PerKind;
use crate::siguo::rng::SeededRng;

/// One seat's view of a game, with the truth.
pub struct Example {
    view: View,
    conduct: Conduct,
    truth: Vec<Kind>,
}

impl Example {
    fn new(game: &Game, seat: Seat) -> Self {
        let truth = game.full_view().pieces().iter().filter_map(|piece| piece.kind).collect();
        let view = game.view(seat);
        Self { conduct: conduct::watch(&view), view, truth }
    }
}

/// Three moments of each replay.
pub fn examples(replays: &[Record], rng: &mut SeededRng) -> Vec<Example> {
    let mut examples = Vec::new();
    for (start, actions) in replays {
        let seats = start.variant().seats();
        for _ in 0..3 {
            let mut game = Game::new(start);
            for &action in &actions[..rng.below(actions.len() + 1)] {
                game.play(action).expect("a record holds legal actions");
            }
            examples.push(Example::new(&game, seats[rng.below(seats.len())]));
        }
    }
    examples
}

/// Gradient ascent on the likelihood of the true armies, in steps that shrink to nothing.
pub fn fit(examples: &[Example], steps: usize, rng: &mut SeededRng) -> SignWeights {
    let mut weights = [PerKind::ZERO; SIGNS];
    let mut squares = [PerKind::ONE; SIGNS];
    for step in 0..steps {
        let Example { view, conduct, truth } = &examples[rng.below(examples.len())];
        let mut slopes = [PerKind::ZERO; SIGNS];
        for (id, chances) in beliefs::chances(view, conduct, &weights).into_iter().enumerate() {
            let error = PerKind::mask(|kind| kind == truth[id]) - chances;
            for (slope, &sign) in slopes.iter_mut().zip(&conduct.signs[id]) {
                *slope = *slope + error * sign;
            }
        }
        let rate = 0.3 * (1.0 - step as f32 / steps as f32);
        for ((weight, square), slope) in weights.iter_mut().zip(&mut squares).zip(slopes) {
            *square = *square + slope * slope;
            *weight = *weight + slope.zip(*square, |slope, square| rate * slope / square.sqrt());
        }
    }
    weights
}

/// The mean log-loss on the enemies that are on the board.
pub fn loss(examples: &[Example], weights: &SignWeights) -> f32 {
    let mut losses = Vec::new();
    for Example { view, conduct, truth } in examples {
        let chances = beliefs::chances(view, conduct, weights);
        for (id, piece) in view.pieces().iter().enumerate() {
            let is_own_side =
                view.viewer().is_some_and(|it| view.variant().same_side(it, piece.seat));
            if !is_own_side && piece.point.is_some() {
                losses.push(-chances[id][truth[id]].ln());
            }
        }
    }
    losses.iter().sum::<f32>() / losses.len() as f32
}
