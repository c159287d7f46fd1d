//! Choosing an action.

use teahouse_rules::siguo::{Action, View};

use super::beliefs;
use super::conduct::{self, FITTED};
use super::flags::FlagDanger;
use super::level::{Level, Settings};
use super::moves::{Move, moves};
use super::plans::Plans;
use super::position::{Context, Position};
use super::rng::SeededRng;
use super::search::{Search, Stopped};
use super::weights::TUNED;

/// About a second's work on a desktop.
const USUAL_NODES: u64 = 150_000;
/// How many moves are followed further at first. Each deeper pass drops a quarter of them.
const CANDIDATES: usize = 8;
/// How far each deeper pass moves a score. A narrow search errs too, so earlier ones count.
const TRUST: f32 = 0.6;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Opponent {
    /// How well it plays.
    pub level: Level,
    /// Decides between equal moves, and where a lower level errs. One seed can serve a whole game.
    pub seed: u64,
    /// It stops looking ahead when it has judged this many positions: by default 150,000, about a
    /// second's work. It always judges each of its own moves, which takes a few milliseconds.
    pub max_nodes: u64,
}

/// The action that the opponent chose, with how hard it looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Choice {
    /// A legal move, or a skip if there is none.
    pub action: Action,
    /// The deepest search that it finished, in turns.
    pub depth: u32,
    /// How many positions it judged.
    pub nodes: u64,
}

impl Opponent {
    /// An opponent that does the usual amount of work.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, max_nodes: USUAL_NODES }
    }

    /// Chooses an action for the seat whose view this is. `None` if the game is over, if that seat
    /// is not to move, or if the view is no seat's. A hint is the choice of [`Level::Master`].
    ///
    /// It asks `stop` about once a millisecond, and ends by itself at [`Opponent::max_nodes`].
    pub fn choose(&self, view: &View, stop: &dyn Fn() -> bool) -> Option<Choice> {
        let is_to_move = view.ending().is_none() && view.viewer() == Some(view.to_move());
        let search = Search { stop, nodes: 0, max_nodes: self.max_nodes };
        is_to_move.then(|| choose(view, &self.level.settings(), self.seed, search))
    }
}

/// Whether the seat whose view this is would agree to a draw: when it is clearly behind, or is not
/// ahead and half of the quiet moves have passed.
pub fn accepts_draw(view: &View) -> bool {
    let Some(seat) = view.viewer() else { return false };
    let chances = beliefs::chances(view, &conduct::watch(view), &FITTED);
    let lead = Position::new(view, seat, &chances, &chances, *TUNED).1.lead();
    lead < -0.25 || (lead < 0.1 && view.quiet_moves() >= view.quiet_limit() / 2)
}

struct Candidate {
    step: Move,
    /// Its worth beyond the search, with any noise.
    bonus: f32,
    score: f32,
}

pub fn choose(view: &View, settings: &Settings, seed: u64, mut search: Search) -> Choice {
    let (position, mut context) = root(view, settings);
    let steps = moves(&position, &context);
    let bonuses = Plans::new(view, &position, &context).bonuses(&steps);
    let flags = FlagDanger::new(&position, &context);
    let mut rng = SeededRng::new(seed, view.turns().into());
    let mut candidates = Vec::new();
    for (step, bonus) in steps.into_iter().zip(bonuses) {
        let bonus = bonus + settings.noise * rng.fraction();
        let score = bonus + search.glance(&position, &mut context, &flags, step, true).score;
        candidates.push(Candidate { step, bonus, score });
    }
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));

    let (mut depth, mut kept) = (1, CANDIDATES);
    while depth < settings.depth && candidates.len() > 1 {
        candidates.truncate(kept);
        if deepen(&mut candidates, &mut search, &position, &mut context, depth).is_err() {
            break;
        }
        (depth, kept) = (depth + 1, (kept * 3 / 4).max(3));
    }
    let points = view.board().points();
    let action = match candidates.first() {
        Some(best) => Action::Move { from: points[best.step.from], to: points[best.step.to] },
        // What is left, if anything, is a move into an empty headquarters.
        None => view.legal_moves().first().copied().unwrap_or(Action::Skip),
    };
    Choice { action, depth, nodes: search.nodes }
}

fn root(view: &View, settings: &Settings) -> (Position, Context) {
    let conduct = conduct::watch(view);
    let believe = |view: &View| {
        if settings.deduces {
            beliefs::chances(view, &conduct, &FITTED)
        } else {
            beliefs::first_guesses(view)
        }
    };
    let (chances, apparent) = (believe(view), believe(&view.for_watcher()));
    Position::new(view, view.to_move(), &chances, &apparent, settings.weights)
}

/// Follows each candidate for `turns` more turns, and sorts them anew. A stop changes nothing.
fn deepen(
    candidates: &mut [Candidate],
    search: &mut Search,
    position: &Position,
    context: &mut Context,
    turns: u32,
) -> Result<(), Stopped> {
    let scores = candidates.iter().map(|it| search.follow(position, context, it.step, true, turns));
    let scores = scores.collect::<Result<Vec<_>, _>>()?;
    for (candidate, score) in candidates.iter_mut().zip(scores) {
        candidate.score += TRUST * (score + candidate.bonus - candidate.score);
    }
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ok(())
}
