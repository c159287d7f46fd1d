//! Games that the opponent plays against itself, and the examples taken from them.

use teahouse_rules::junqi::{Action, Ending, Game, Piece, View};

use super::fit::Example;
use crate::junqi::evaluator::{Evaluator, Learned};
use crate::junqi::network::{Chances, Weights};
use crate::junqi::opponent::CAPTURE_PLIES;
use crate::junqi::position::Position;
use crate::junqi::rng::SeededRng;
use crate::junqi::root::Root;
use crate::junqi::score::{Score, chance};
use crate::junqi::search::Search;

/// TD(λ): how much of a label comes from later in the game, and not from the position's own search.
const LAMBDA: f32 = 0.9;
/// The same for the chance that either side wins.
const DECIDED_LAMBDA: f32 = 0.97;
/// A result counts for a little less with each ply before it, so that making progress is worth
/// something in a game that is already won.
const DISCOUNT: f32 = 0.999;
/// The percentage of actions that are random, to show what follows a mistake.
const EXPLORATION: u32 = 2;
/// The share of its lead in pieces that a side keeps from a draw. These quick games draw many an
/// ending that a longer search would win.
const CREDIT: f32 = 0.2;

struct Turn {
    position: Position,
    value: f32,
    /// The search never evaluates a position whose best move is a capture.
    quiet: bool,
    explored: bool,
    /// The search's score for each piece that the action might turn up.
    outcomes: Vec<(Piece, Score)>,
}

/// Plays one game, with about `nodes` positions searched for each action.
pub fn play(mut game: Game, weights: &Weights, seed: u64, nodes: u64) -> Vec<Example> {
    let mut turns = Vec::new();
    while let Some((action, turn)) = think(game.view(), weights, seed, nodes) {
        let settled = game.view().colour(game.view().to_move()).is_some();
        let shown = game.play(action).expect("the search chooses a legal action").turned_up;
        let outcome = turn.outcomes.iter().find(|&&(piece, _)| Some(piece) == shown);
        let luck = outcome.map_or(0.0, |&(_, score)| result(score) - turn.value);
        if settled {
            turns.push((turn, luck));
        }
    }

    let end = game.view();
    let mut label = match (end.ending().and_then(Ending::winner), end.colour(end.to_move())) {
        (Some(winner), _) if winner == end.to_move() => 1.0,
        (None, Some(mover)) => {
            CREDIT * result(Evaluator::Counting.score(&Position::new(end, mover)))
        }
        _ => -1.0,
    };
    // The chance that either side wins. No search reports it, so the network's own answers stand in.
    let mut decided = label.abs();
    let (mut network, mut examples) = (Learned::new(weights), Vec::new());
    for (Turn { position, value, quiet, explored, .. }, luck) in turns.into_iter().rev() {
        // Luck averages to nothing, so taking it out leaves the same label with far less noise.
        let later = if explored { value } else { -label - luck };
        label = DISCOUNT * (value + LAMBDA * (later - value));
        if quiet {
            let Chances { win, loss } = network.chances(&position);
            let drawn = 1.0 - win - loss;
            let guess = 1.0 - drawn;
            let later = if explored { guess } else { decided };
            decided = DISCOUNT * (guess + DECIDED_LAMBDA * (later - guess));
            let label = label.clamp(-1.0, 1.0);
            let decided = decided.max(label.abs());
            let (win, loss) = ((decided + label) / 2.0, (decided - label) / 2.0);
            examples.push((position, Chances { win, loss }));
        }
    }
    examples
}

fn think(view: &View, weights: &Weights, seed: u64, nodes: u64) -> Option<(Action, Turn)> {
    let evaluator = Evaluator::learned(weights);
    let mut root = Root::new(view, Search::new(evaluator, CAPTURE_PLIES, &|| false))?;
    let mut rng = SeededRng::new(seed, view);
    rng.shuffle(&mut root.candidates);
    root.penalise_waiting();
    // Flips cost most, so a small budget looks at only some of them.
    let mut flips = 0;
    root.candidates.retain(|candidate| {
        let flip = matches!(candidate.action, Action::Flip(_));
        flips += u64::from(flip);
        !flip || flips <= (nodes / 30).max(8)
    });
    let random = root.candidates[0].action;
    // An ending is won by zugzwang, which takes some depth to see.
    let nodes = if root.position.face_down == 0 { 2 * nodes } else { nodes };
    root.search.min_nodes = 0;
    root.search.max_nodes = 4000 + 2 * nodes;
    while root.search.nodes < nodes / 3 && !root.is_decided() && root.deepen().is_ok() {}

    let best = root.best();
    let quiet = !matches!(best.action, Action::Move { to, .. } if view.at(to).piece().is_some());
    let explored = rng.percent(EXPLORATION);
    let turn = Turn {
        position: root.position,
        value: result(best.score),
        quiet,
        explored,
        outcomes: best.outcomes.clone(),
    };
    Some((if explored { random } else { best.action }, turn))
}

fn result(score: Score) -> f32 {
    2.0 * chance(score) - 1.0
}
