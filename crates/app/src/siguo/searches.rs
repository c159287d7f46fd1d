//! What the opponent is asked. It gets only its own seat's view.

use std::time::Duration;

use teahouse_bots::siguo::{Opponent, accepts_draw};
use teahouse_rules::siguo::{Action, View};

use crate::kit::job::{Search, Worker};

/// The top level's usual work takes about a second. A slow phone does what it can in this time.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Choose(pub Opponent, pub View);

impl Search for Choose {
    type Answer = Option<Action>;

    fn run(self, worker: &Worker) -> Option<Action> {
        Some(self.0.choose(&self.1, &worker.stop_after(LONGEST_THOUGHT))?.action)
    }
}

/// Whether the seats with these views all take a draw.
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct AcceptDraw(pub Vec<View>);

impl Search for AcceptDraw {
    type Answer = bool;

    fn run(self, _: &Worker) -> bool {
        self.0.iter().all(accepts_draw)
    }
}

#[cfg(target_family = "wasm")]
pub(crate) const SEARCHES: &[crate::kit::job::Answerer] = {
    use crate::kit::job::answer;
    &[answer::<Choose>, answer::<AcceptDraw>]
};
