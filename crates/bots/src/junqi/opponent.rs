//! Choosing an action.

use teahouse_rules::junqi::{Action, View};

use super::evaluator::Evaluator;
use super::finishing;
use super::level::Level;
use super::rng::SeededRng;
use super::root::Root;
use super::score::{self, Score};
use super::search::Search;
use super::weights::TRAINED;

/// How many plies of captures a careful player follows.
pub const CAPTURE_PLIES: i32 = 6;

/// The action that the opponent chose, with what it saw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal flip or move.
    pub action: Action,
    /// Its estimate of the chance of winning, from 0 to 1, where a draw counts half.
    pub chance: f32,
    /// The deepest search that it finished, in plies.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

/// Chooses an action for the seat to move, or `None` if the game is over. A hint is the choice of
/// [`Level::Master`].
///
/// The search ends within a few milliseconds of `stop` returning true. It ends sooner at the lower
/// levels, when only one action makes sense, and when it has proved the result.
///
/// `seed` decides between equal actions, and when a lower level errs. One seed can serve a whole
/// game.
pub fn choose(view: &View, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Choice> {
    let finishing = if level < Level::Master { finishing::settings(view) } else { None };
    let settings = finishing.unwrap_or_else(|| level.settings());
    let mut rng = SeededRng::new(seed, view);
    let mut search = if rng.percent(settings.careless) {
        Search::new(Evaluator::Counting, 0, stop)
    } else {
        Search::new(Evaluator::learned(&TRAINED), CAPTURE_PLIES, stop)
    };
    search.max_nodes = settings.nodes;
    let mut root = Root::new(view, search)?;
    rng.shuffle(&mut root.candidates);
    root.penalise_waiting();

    // The lower levels overlook some actions, but never an attack. The first candidate stays, so
    // that there is always one.
    let mut first = true;
    root.candidates.retain(|candidate| {
        let attacks =
            matches!(candidate.action, Action::Move { to, .. } if view.at(to).piece().is_some());
        std::mem::take(&mut first) || attacks || rng.percent(settings.notices)
    });

    let mut searching = root.deepen().is_ok();
    if settings.noise > 0 && !root.is_decided() {
        let noise = score::scaled(settings.noise, root.best().score);
        root.add_bias(|| rng.below(noise as u32 + 1) as Score);
    }
    while searching && root.depth < settings.depth && !root.is_decided() && root.has_a_choice() {
        searching = root.deepen().is_ok();
    }
    Some(Choice::from(&root))
}

/// A fixed opponent to measure others against: it counts pieces and camps after one action and two
/// plies of captures. `None` if the game is over.
pub fn baseline(view: &View, seed: u64) -> Option<Choice> {
    let mut root = Root::new(view, Search::new(Evaluator::Counting, 2, &|| false))?;
    SeededRng::new(seed, view).shuffle(&mut root.candidates);
    root.deepen().ok()?;
    Some(Choice::from(&root))
}

impl From<&Root<'_>> for Choice {
    fn from(root: &Root) -> Self {
        Self {
            action: root.best().action,
            chance: score::chance(root.best().score),
            depth: root.depth as u32,
            nodes: root.search.nodes,
        }
    }
}
