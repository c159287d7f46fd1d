//! What the opponent is asked. It gets only views.

use std::time::Duration;

use teahouse_bots::junqi::{Level, Review, accepts_draw, choose, review};
use teahouse_rules::junqi::{Action, Seat, View};

use crate::kit::job::{Search, Worker};

const TIME_PER_PLY: Duration = Duration::from_millis(60);

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Choose {
    pub view: View,
    pub level: Level,
    pub seed: u64,
    pub time: Duration,
}

impl Search for Choose {
    type Answer = Option<Action>;

    fn run(self, worker: &Worker) -> Option<Action> {
        Some(choose(&self.view, self.level, self.seed, &worker.stop_after(self.time))?.action)
    }
}

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct AcceptsDraw(pub View, pub Seat);

impl Search for AcceptsDraw {
    type Answer = bool;

    fn run(self, _: &Worker) -> bool {
        accepts_draw(&self.0, self.1)
    }
}

/// A verdict on each of these actions that was made on the board, given the view before it.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Judge(pub Vec<(View, Action)>);

impl Search for Judge {
    type Answer = Vec<Option<Review>>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let judge = |(view, action)| {
            let on_board = matches!(action, Action::Flip(_) | Action::Move { .. });
            on_board.then(|| review(&view, action, &worker.stop_after(TIME_PER_PLY)).ok())?
        };
        self.0.into_iter().map(judge).collect()
    }
}

#[cfg(target_family = "wasm")]
pub(crate) const SEARCHES: &[crate::kit::job::Answerer] = {
    use crate::kit::job::answer;
    &[answer::<Choose>, answer::<AcceptsDraw>, answer::<Judge>]
};
