//! Fitting the weights of the signs to real games.

use std::fmt::Write;
use std::path::Path;

use teahouse_rules::siguo::{Game, Kind, Replay, Seat, View};

use crate::siguo::beliefs;
use crate::siguo::conduct::{self, Conduct, SIGNS, Sign, SignWeights};
use crate::siguo::per_kind::PerKind;
use crate::siguo::rng::SeededRng;

/// One seat's view of a game, with the truth.
pub struct Example {
    view: View,
    conduct: Conduct,
    truth: Vec<Kind>,
}

impl Example {
    pub fn new(game: &Game, seat: Seat) -> Self {
        let truth = game.full_view().pieces().iter().filter_map(|piece| piece.kind).collect();
        let view = game.view(seat);
        Self { conduct: conduct::watch(&view), view, truth }
    }
}

/// Three moments of each `.jgs` file in a folder.
pub fn read_examples(folder: &Path, rng: &mut SeededRng) -> Vec<Example> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let replays = paths.iter().filter_map(|it| Replay::from_jgs(&std::fs::read(it).ok()?).ok());
    let mut examples = Vec::new();
    for replay in replays {
        let seats = replay.start.variant().seats();
        for _ in 0..3 {
            let game = replay.game_after(rng.below(replay.actions.len() + 1));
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

pub fn to_tsv(weights: &SignWeights) -> String {
    let mut text = String::from(
        "# For each sign, the logarithm of the factor by which it makes each kind likelier, a to l.\n\
         # Fitted to the public QQ replays of github.com/Teaonly/4nationwar and github.com/tootal/JunQiReplay.\n",
    );
    for (sign, row) in Sign::ALL.iter().zip(weights) {
        let numbers = row.0.map(|weight| format!("{weight:.2}"));
        writeln!(text, "{sign:?}\t{}", numbers.join("\t")).unwrap();
    }
    text
}
