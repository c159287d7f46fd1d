//! Choosing an action.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use teahouse_rules::junqi::{Action, View};

use super::Level;
use super::judge::Judge;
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
    let habits = level.habits();
    let mut dice = Dice::new(seed, view);
    let mut search = if dice.percent(habits.careless) {
        Search::new(Judge::Counting, 0, stop)
    } else {
        Search::new(Judge::learned(&TRAINED), CAPTURE_PLIES, stop)
    };
    search.most_nodes = habits.nodes;
    let mut root = Root::new(view, search)?;
    dice.shuffle(&mut root.candidates);
    root.grow_impatient();

    // Nobody overlooks a capture, and the first candidate stays so that there is always one.
    let mut first = true;
    root.candidates.retain(|candidate| {
        let attacks =
            matches!(candidate.action, Action::Move { to, .. } if view.at(to).piece().is_some());
        std::mem::take(&mut first) || attacks || dice.percent(habits.notices)
    });

    let mut searching = root.deepen().is_ok();
    if habits.whim > 0 && !root.is_decided() {
        let whim = score::scaled(habits.whim, root.best().score);
        root.sway(|| dice.below(whim as u32 + 1) as Score);
    }
    while searching && root.depth < habits.depth && !root.is_decided() && root.has_a_choice() {
        searching = root.deepen().is_ok();
    }
    Some(Choice::from(&root))
}

/// The fixed yardstick for matches: it counts pieces and camps after one action and two plies of
/// captures. `None` if the game is over.
pub fn baseline(view: &View, seed: u64) -> Option<Choice> {
    let mut root = Root::new(view, Search::new(Judge::Counting, 2, &|| false))?;
    Dice::new(seed, view).shuffle(&mut root.candidates);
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

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each ply has its own stream, so one seed does not repeat one mistake all game.
    pub fn new(seed: u64, view: &View) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(view.plies().into());
        Self(words)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
