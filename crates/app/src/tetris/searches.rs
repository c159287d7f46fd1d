//! What the bot is asked.

use std::collections::VecDeque;
use std::time::Duration;

use teahouse_bots::tetris::{Level, Plan, Review, choose, perfect_clear};
use teahouse_rules::tetris::{Action, Cells, Game, Piece, Setup, Start};

use crate::kit::job::{Search, Worker};

const SUGGESTION_TIME: Duration = Duration::from_millis(150);
const PERFECT_CLEAR_TIME: Duration = Duration::from_secs(10);

/// The plans for the next `count` pieces, each made on the field that the one before leaves.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct PlanAhead {
    pub game: Game,
    pub count: u64,
    pub level: Level,
    pub seed: u64,
    pub time_each: Duration,
}

impl Search for PlanAhead {
    type Answer = VecDeque<Plan>;

    fn run(self, worker: &Worker) -> VecDeque<Plan> {
        let Self { mut game, count, level, seed, time_each } = self;
        let _ = game.advance(game.now_ms() + game.countdown_ms());
        let plans = (0..count).map_while(|_| {
            let plan = choose(&game, level, seed, &worker.stop_after(time_each))?;
            while let Some(stroke) = plan.next_stroke(&game)
                && !stroke.is_empty()
                && stroke.iter().all(|action| game.play(game.now_ms(), action).is_ok())
            {
            }
            Some(plan)
        });
        plans.collect()
    }
}

/// Where the piece in play is best put, or the way to a perfect clear.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Advise {
    pub game: Game,
    pub wants_perfect_clear: bool,
}

#[derive(Default)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Advice {
    /// In the order of play.
    pub pieces: Vec<(Piece, Cells)>,
    pub holds_first: bool,
    /// The search ran out of time.
    pub gave_up: bool,
}

impl Search for Advise {
    type Answer = Advice;

    fn run(self, worker: &Worker) -> Advice {
        let Self { game, wants_perfect_clear } = self;
        let stop = worker.stop_after(if wants_perfect_clear {
            PERFECT_CLEAR_TIME
        } else {
            SUGGESTION_TIME
        });
        let steps: Vec<(Plan, Cells)> = if wants_perfect_clear {
            perfect_clear(&game, &stop)
                .into_iter()
                .flatten()
                .map(|it| (it.plan, it.cells))
                .collect()
        } else {
            Vec::from_iter(choose(&game, Level::Master, 0, &stop).map(|it| (it, it.cells())))
        };
        Advice {
            holds_first: steps.first().is_some_and(|(plan, _)| plan.holds()),
            pieces: steps
                .into_iter()
                .map(|(plan, cells)| (plan.placement().piece, cells))
                .collect(),
            gave_up: stop(),
        }
    }
}

/// The costliest placements of a solo game.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct FindMistakes {
    pub start: Start,
    pub actions: Vec<(u64, Action)>,
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Mistake {
    /// Which piece of the game it was, from 1.
    pub number: u32,
    /// The position before it.
    pub setup: Setup,
    /// The player's placement, and the bot's.
    pub placements: [(Piece, Cells); 2],
    pub bot_holds: bool,
    /// How much worse the bot finds the player's.
    pub cost: f32,
}

impl Search for FindMistakes {
    type Answer = Vec<Mistake>;

    fn run(self, worker: &Worker) -> Vec<Mistake> {
        let Some(mut review) = Review::new(self.start, self.actions) else { return Vec::new() };
        while !worker.cancelled() && review.step() {
            worker.report(review.progress());
        }
        let mistakes = review.mistakes().into_iter().map(|it| Mistake {
            number: it.number,
            setup: it.setup.clone(),
            placements: [it.played, it.better].map(|plan| (plan.placement().piece, plan.cells())),
            bot_holds: it.better.holds(),
            cost: it.cost,
        });
        mistakes.collect()
    }
}

#[cfg(target_family = "wasm")]
pub(crate) const SEARCHES: &[crate::kit::job::Answerer] = {
    use crate::kit::job::answer;
    &[answer::<PlanAhead>, answer::<Advise>, answer::<FindMistakes>]
};
