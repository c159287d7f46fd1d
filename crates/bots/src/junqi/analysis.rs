//! Judging a move that was played, and a draw offer.

use teahouse_rules::junqi::{Action, Illegal, Seat, View};

use super::evaluator::Evaluator;
use super::opponent::CAPTURE_PLIES;
use super::reason::{Reason, explain};
use super::root::Root;
use super::score::chance;
use super::search::{Search, Stopped};
use super::weights::TRAINED;

/// The positions searched to answer a draw offer: some tens of milliseconds.
const DRAW_OFFER_NODES: u64 = 60_000;

/// An action beside the best one. Chances are for the seat that acted, from 0 to 1, and a draw
/// counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The best action. It is the one played, if none is better.
    pub best: Action,
    /// The chance of winning with the best action.
    pub best_chance: f32,
    /// The chance of winning with the action played. Never above `best_chance`.
    pub played_chance: f32,
    /// What is wrong with the action played. `None` if it is the best, or if it is only weaker and
    /// no fight in the search's line explains why.
    pub reason: Option<Reason>,
}

/// Compares an action with the best one, given the view before it. Both chances come from the same
/// search, and a flip is judged by all that it might have shown, not by what it did show.
///
/// The search ends within a few milliseconds of `stop` returning true; 50 ms gives a useful answer.
pub fn review(view: &View, played: Action, stop: &dyn Fn() -> bool) -> Result<Review, Illegal> {
    view.check(played)?;
    let mut root = analyse(view, stop).ok_or(Illegal::GameOver)?;
    // The first depth always ends, or the action played might have no score.
    root.search.min_nodes = u64::MAX;
    for candidate in &mut root.candidates {
        candidate.pinned = candidate.action == played;
    }
    let _ = root.deepen();
    let mut verdict = compare(view, &root, played);
    verdict.reason = reason(view, &mut root, &verdict).unwrap_or(None);
    root.search.min_nodes = 0;
    while !root.is_decided() && root.deepen().is_ok() {
        let deeper = compare(view, &root, played);
        let Ok(reason) = reason(view, &mut root, &deeper) else { break };
        verdict = Review { reason, ..deeper };
    }
    Ok(verdict)
}

fn compare(view: &View, root: &Root, played: Action) -> Review {
    let best = root.best();
    let (action, best_chance) = (best.action, chance(best.score));
    let played_chance = match (root.candidates.iter().find(|c| c.pinned), played) {
        (Some(candidate), _) => chance(candidate.score),
        (None, Action::Resign(seat) | Action::TimeOut(seat)) if seat == view.to_move() => 0.0,
        (None, Action::Resign(_) | Action::TimeOut(_)) => 1.0,
        (None, _) => 0.5,
    };
    if played_chance >= best_chance {
        Review { best: played, best_chance: played_chance, played_chance, reason: None }
    } else {
        Review { best: action, best_chance, played_chance, reason: None }
    }
}

fn reason(view: &View, root: &mut Root, verdict: &Review) -> Result<Option<Reason>, Stopped> {
    // Until the colours are settled, no piece is anyone's own.
    let settled = view.colour(view.to_move()).is_some();
    match root.candidates.iter().find(|candidate| candidate.pinned).cloned() {
        Some(played) if settled && played.action != verdict.best => explain(root, &played),
        _ => Ok(None),
    }
}

/// Whether `seat` takes a draw, on its turn or not: it does when it stands worse, or when it stands
/// level and the game has stalled. It answers in some tens of milliseconds.
pub fn accepts_draw(view: &View, seat: Seat) -> bool {
    let Some(mut root) = analyse(view, &|| false) else { return false };
    root.search.max_nodes = DRAW_OFFER_NODES;
    while !root.is_decided() && root.deepen().is_ok() {}

    let movers_chance = chance(root.best().score);
    let own_chance = if seat == view.to_move() { movers_chance } else { 1.0 - movers_chance };
    let stalled = root.position.face_down == 0 || view.quiet_plies() >= 20;
    own_chance < if stalled { 0.55 } else { 0.4 }
}

fn analyse<'a>(view: &'a View, stop: &'a dyn Fn() -> bool) -> Option<Root<'a>> {
    Root::new(view, Search::new(Evaluator::learned(&TRAINED), CAPTURE_PLIES, stop))
}
