//! How long the opponent may think.

use std::cell::Cell;
use std::time::{Duration, Instant};

use teahouse_bots::junqi::{Level, STOP_INTERVAL};

#[derive(Clone, Copy, clap::Args)]
pub struct Budget {
    /// Milliseconds for each action [default: the level's usual time, 1000 at level 5]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Positions to search for each action, instead of a time: the same result on every machine
    #[arg(long, value_name = "N", conflicts_with = "time_ms")]
    nodes: Option<u64>,
}

impl Budget {
    /// Starts the clock for one action, and returns the search's `stop`.
    pub fn start(self, level: Level) -> impl Fn() -> bool {
        let started = Instant::now();
        let time = self.time_ms.map_or(level.thinking_time(), Duration::from_millis);
        let searched = Cell::new(0);
        move || match self.nodes {
            Some(nodes) => {
                searched.set(searched.get() + STOP_INTERVAL);
                searched.get() >= nodes
            }
            None => started.elapsed() >= time,
        }
    }
}
