//! When a lower level sets its mistakes aside, to finish an ending.
//!
//! Winning one takes a plan of many moves, which a shallow or careless search never carries out. So
//! a lower level keeps its mistakes for the fights, and drops them where it would wander.

use teahouse_rules::junqi::View;

use super::evaluator::Learned;
use super::level::{Level, LevelSettings};
use super::position::Position;
use super::search::FEW_FACE_DOWN;
use super::weights::TRAINED;

/// A side is ahead when a win is this many times as likely as a loss.
const AHEAD: f32 = 2.0;
/// The same for an ending that is plainly won.
const FAR_AHEAD: f32 = 20.0;
/// The quiet plies after which an ending has stalled.
const PATIENCE: u16 = 8;

/// How a lower level plays an ending that is plainly won, or one that has stalled while it is
/// ahead. `None` in any other position.
pub(super) fn settings(view: &View) -> Option<LevelSettings> {
    let position = Position::of_mover(view);
    if position.face_down.count_ones() > FEW_FACE_DOWN {
        return None;
    }
    let chances = Learned::new(&TRAINED).chances(&position);
    let lead = if position.quiet_plies >= PATIENCE { AHEAD } else { FAR_AHEAD };
    // A few milliseconds' worth, and more as the draw nears.
    let nodes = 8_000 + 600 * u64::from(position.quiet_plies.min(70));
    (chances.win >= lead * chances.loss)
        .then(|| LevelSettings { nodes, ..Level::Master.settings() })
}
