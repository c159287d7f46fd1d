//! Teaches a network that a board is worth a few moves more than the best that a small beam reaches
//! in those moves.

use std::{array, mem};

use super::gradient::Learner;
use super::random::{fraction, shuffled, walk};
use crate::puzzle::Size;
use crate::puzzle::solver::beam::learned::layer::Beam;
use crate::puzzle::solver::beam::learned::layout::{GROUP, Layout, WEIGHT_STEP};
use crate::puzzle::solver::beam::learned::network::{MOVE, Network};
use crate::puzzle::solver::beam::learned::position::Position;
use crate::rng::StableRng;

/// The boards that are being solved side by side, and how many of them each step learns from.
const SAMPLES: usize = 8192;
const BATCH: usize = 256;
/// The beam that looks ahead.
const DEPTH: usize = 4;
const WIDTH: usize = 3;
/// The learning rate rises to this in the first steps, and then falls to zero.
const RATE: f32 = 0.012;
const RISING_STEPS: f32 = 50.0;
/// So small a beam often misses the best moves. A target above the value thus counts only this
/// much, and no error counts for more than so many moves.
const TOO_LOW: f32 = 0.5;
const MAX_ERROR: f32 = 4.0;
/// A board is followed further with this chance, if each move took this much off its value.
const GO_ON: f32 = 0.99;
const MIN_PROGRESS: f32 = 0.3;

/// A board on its way to being solved.
#[derive(Clone, Copy)]
struct Sample {
    position: Position,
    /// The length of a solution that is known.
    max_moves: f32,
}

/// The best board that the beam reached.
struct Reached {
    position: Position,
    moves: f32,
    /// Its value in moves, less that of the board where the beam began.
    change: f32,
    steps_from_home: f32,
}

/// The contents of a weights file.
pub fn train(side: usize, steps: usize) -> Vec<u8> {
    let size = Size::new(side, side).expect("the side is from 5 to 7");
    let (layout, mut rng) = (Layout::new(side), StableRng::new(side as u64));
    let mut learner = Learner::new(&layout, first_weights(&layout, &mut rng));
    let mut network = Network::new(&layout, &learner.weights);
    let mut samples: Vec<_> = (0..SAMPLES).map(|_| new_sample(size, &mut rng)).collect();
    let (mut beam, mut squares) = (Beam::default(), 0.0);
    let report_period = steps.div_ceil(10);
    for step in 1..=steps {
        for _ in 0..BATCH {
            let sample = &mut samples[rng.below(SAMPLES)];
            let value = learner.value(&sample.position);
            let Reached { position, moves, change, steps_from_home } =
                look_ahead(&mut beam, &network, sample.position);
            let target = (moves + (value + change).max(steps_from_home)).min(sample.max_moves);
            let error = value - target;
            squares += f64::from(error * error);
            let weight = if error < 0.0 { TOO_LOW } else { 1.0 };
            learner.add_error(&sample.position, weight * error.clamp(-MAX_ERROR, MAX_ERROR));

            let is_on_its_way = steps_from_home > 0.0 && change < -MIN_PROGRESS * moves;
            *sample = if is_on_its_way && fraction(&mut rng) < GO_ON {
                Sample { position, max_moves: sample.max_moves + moves }
            } else {
                new_sample(size, &mut rng)
            };
        }
        learner.step(RATE * (1.0 - step as f32 / steps as f32).min(step as f32 / RISING_STEPS));
        if step.is_multiple_of(2) {
            network.set_weights(&layout, &learner.weights);
        }
        if step.is_multiple_of(report_period) {
            let error = (mem::take(&mut squares) / (report_period * BATCH) as f64).sqrt();
            eprintln!("{size}: step {step} of {steps}, error {error:.3} moves");
        }
    }
    let byte = |weight: &f32| ((weight / WEIGHT_STEP).round() as i8).cast_unsigned();
    layout.heading().bytes().chain(learner.weights.iter().map(byte)).collect()
}

fn look_ahead(beam: &mut Beam, network: &Network, position: Position) -> Reached {
    beam.start(&position);
    let (mut moves, mut end) = (0.0, (beam.nodes()[0], position));
    for _ in 0..DEPTH {
        beam.advance(network, WIDTH, u16::MAX, &|| false);
        let Some((leader, &position)) = beam.leader() else { break };
        (moves, end) = (moves + 1.0, (leader, position));
        if leader.steps == 0 {
            break;
        }
    }
    let (leader, position) = end;
    let change = leader.value as f32 / MOVE as f32;
    Reached { position, moves, change, steps_from_home: leader.steps.into() }
}

/// Weights that no board uses stay zero, so that the file compresses well.
fn first_weights(layout: &Layout, rng: &mut StableRng) -> Vec<f32> {
    let mut weights = vec![0.0; layout.weights];
    let groups = weights.as_chunks_mut::<GROUP>().0;
    for &group in layout.inputs.iter().flat_map(|input| input.groups.as_flattened()) {
        groups[group].fill_with(|| 0.3 * (fraction(rng) - 0.5));
    }
    for group in layout.windows.iter().flat_map(|window| window.output) {
        groups[group] = array::from_fn(|unit| [0.2, -0.2][unit % 2]);
    }
    weights
}

/// A shuffled board, or the end of a walk from the solved one: a short one that mostly leads away,
/// an aimless one, or something in between.
fn new_sample(size: Size, rng: &mut StableRng) -> Sample {
    let longest = (2 * size.width().pow(3)) as f32;
    let (length, homeward) = match rng.below(4) {
        0 => (0.5 * fraction(rng), 0.3 * fraction(rng)),
        1 => (fraction(rng).powi(2), 1.0),
        2 => (fraction(rng), fraction(rng)),
        _ => {
            let board = shuffled(size, rng);
            return Sample { position: Position::new(&board), max_moves: f32::INFINITY };
        }
    };
    let moves = 2 + (length * longest) as usize;
    let board = walk(size, moves, homeward, rng);
    if board.is_solved() {
        return new_sample(size, rng);
    }
    Sample { position: Position::new(&board), max_moves: moves as f32 }
}
