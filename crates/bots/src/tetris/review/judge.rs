//! Comparing a placement with the bot's own.

use teahouse_rules::tetris::{Mode, Piece};

use crate::tetris::beam::{Beam, Node};
use crate::tetris::geometry::VISIBLE_ROWS;
use crate::tetris::network::TRAINED;
use crate::tetris::position::prefer;
use crate::tetris::{Plan, Position};

/// The search is of a fixed size, so a review is the same on every machine.
const WIDTH: usize = 16;
const PIECES_AHEAD: usize = 3;
/// The value of a line that tops out, far below that of any stack.
const TOPPED_OUT: f32 = -100.0;

/// The bot's move, and how much more it is worth than the one that was played.
pub(super) fn compare(position: &Position, played: &Plan, mode: &Mode) -> Option<(Plan, f32)> {
    // The network forgives holes that only a bot would mend, so a person's move pays for them. It
    // pays less where T-spins, and so the overhangs that they need, earn the score.
    let tidiness = if matches!(mode, Mode::Marathon { .. } | Mode::Ultra) { 0.4 } else { 1.0 };
    let mut plans = position.plans();
    prefer(&mut plans, is_in_view);
    if *mode == Mode::Classic {
        // Without kicks, nothing else is sure to be within reach.
        plans.retain(|plan| position.is_plain_drop(plan));
    }
    let (best, _) = search(position, &plans, tidiness)?;

    // Each gets a whole search to itself, or the one that was pruned first would look worse.
    let value = |plan: &Plan| match search(position, &[*plan], tidiness) {
        Some((_, value)) if is_in_view(plan) => value,
        _ => TOPPED_OUT,
    };
    Some((best, value(&best) - value(played)))
}

fn is_in_view(plan: &Plan) -> bool {
    plan.cells().iter().any(|&(_, y)| y < VISIBLE_ROWS)
}

/// The best of these first moves, and its value.
fn search(position: &Position, plans: &[Plan], tidiness: f32) -> Option<(Plan, f32)> {
    let root = |(root, plan)| Some(Node { root, ..position.node_after(plan, 0.0, tidiness)? });
    let roots: Vec<Node> = plans.iter().enumerate().filter_map(root).collect();
    let coming: Vec<Piece> = position.pieces_after(false).1.collect();

    let mut beam = Beam::new(&TRAINED, position.rotation, position.under_attack, WIDTH);
    beam.start(&roots, &coming);
    let survives =
        (0..coming.len().min(PIECES_AHEAD)).all(|depth| beam.deepen(&coming[depth..], &|| false));
    let best = beam.nodes().first()?;
    Some((plans[best.root], if survives { best.score } else { TOPPED_OUT }))
}
