//! How well and how long the opponent thinks.

use std::time::{Duration, Instant};

use teahouse_bots::siguo::{Level, Opponent};
use teahouse_rules::siguo::{Action, View};

#[derive(Clone, Copy, clap::Args)]
pub struct Thinking {
    /// How well to play, from 1 to 4
    #[arg(long, default_value = "4", value_parser = parse_level)]
    pub level: Level,
    /// The most milliseconds for each move [default: 1000]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Positions to judge for each move, instead of a time: the same result on every run
    #[arg(long, value_name = "N", conflicts_with = "time_ms")]
    nodes: Option<u64>,
    /// Decides the layouts, and where a lower level errs
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

impl Thinking {
    /// The action of the view's seat, within the time `available`. `None` if it is not to move.
    pub fn choose(self, view: &View, available: Duration) -> Option<Action> {
        let started = Instant::now();
        let mut opponent = Opponent::new(self.level, self.seed);
        let mut time = self.time_ms.map_or(Level::Master.thinking_time(), Duration::from_millis);
        if let Some(nodes) = self.nodes {
            (opponent.max_nodes, time) = (nodes, Duration::MAX);
        }
        Some(opponent.choose(view, &|| started.elapsed() >= time.min(available))?.action)
    }
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 4")
}
