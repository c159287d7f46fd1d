//! Games that the network plays against itself, and the lessons in them.

use teahouse_rules::junqi::{Action, FlagRule, Game, Rules, Start, View};

use crate::junqi::judge::Judge;
use crate::junqi::network::Network;
use crate::junqi::opponent::{CAPTURE_PLIES, Dice};
use crate::junqi::root::Root;
use crate::junqi::score::chance;
use crate::junqi::search::Search;

/// TD(λ): how much of a label comes from later in the game, and not from the position's own search.
const LAMBDA: f32 = 0.88;
/// A result counts for a little less with each ply before it, so that making progress is worth
/// something in a game that is already won.
const DISCOUNT: f32 = 0.999;
/// The percentage of actions that are random, to show the network what follows a mistake.
const EXPLORATION: u32 = 2;

/// A position, and the result that its mover can expect, from -1 to 1.
pub struct Lesson {
    pub view: View,
    pub label: f32,
}

struct Turn {
    view: View,
    value: f32,
    /// The search does not judge a position whose best move is a capture.
    quiet: bool,
    explored: bool,
}

/// Most games are standard. The rest teach the switches that change how a game is won.
fn house(seed: u64) -> Rules {
    let mut rules = if seed.is_multiple_of(8) { Rules::blind() } else { Rules::standard() };
    match seed % 31 {
        0 => rules.flag = FlagRule::Engineer,
        1 => rules.flag = FlagRule::LowestRank,
        _ => {}
    }
    rules
}

/// Plays one game. Without a network, both sides play loosely and the labels only count pieces.
pub fn play(network: Option<&Network>, seed: u64, nodes: u64) -> Vec<Lesson> {
    let mut game = Game::new(Start::new(seed, house(seed)));
    let mut turns = Vec::new();
    while let Some((action, turn)) = think(game.view(), network, seed, nodes) {
        turns.push(turn);
        game.play(action).expect("the search chooses a legal action");
    }

    let winner = game.view().ending().and_then(|ending| ending.winner());
    let mut label =
        winner.map_or(0.0, |seat| if seat == game.view().to_move() { 1.0 } else { -1.0 });
    let mut lessons = Vec::new();
    for Turn { view, value, quiet, explored } in turns.into_iter().rev() {
        let later = if explored || network.is_none() { value } else { -label };
        label = DISCOUNT * (value + LAMBDA * (later - value));
        if quiet && view.colour(view.to_move()).is_some() {
            lessons.push(Lesson { view, label });
        }
    }
    lessons
}

fn think(view: &View, network: Option<&Network>, seed: u64, nodes: u64) -> Option<(Action, Turn)> {
    let judge = network.map_or(Judge::Counting, Judge::learned);
    let mut root = Root::new(view, Search::new(judge, CAPTURE_PLIES, &|| false))?;
    let mut dice = Dice::new(seed, view);
    dice.shuffle(&mut root.candidates);
    root.grow_impatient();
    // Flips cost most, so a small budget looks at only some of them.
    let mut flips = 0;
    root.candidates.retain(|candidate| {
        let flip = matches!(candidate.action, Action::Flip(_));
        flips += u64::from(flip);
        !flip || flips <= (nodes / 30).max(8)
    });
    let random = root.candidates[0].action;
    root.search.least_nodes = 0;
    root.search.most_nodes = 4000 + 2 * nodes;
    while root.search.nodes < nodes / 3 && !root.is_decided() && root.deepen().is_ok() {}

    let best = root.best();
    let quiet = !matches!(best.action, Action::Move { to, .. } if view.at(to).piece().is_some());
    let explored = dice.percent(if network.is_some() { EXPLORATION } else { 40 });
    let turn = Turn { view: view.clone(), value: 2.0 * chance(best.score) - 1.0, quiet, explored };
    Some((if explored { random } else { best.action }, turn))
}
