//! One side of a match.

use std::fmt;

use teahouse_bots::junqi::{Level, baseline, choose};
use teahouse_rules::junqi::{Action, View};

use super::budget::Budget;
use super::engine::{Engine, EngineError};
use super::options::parse_level;

/// One of Teahouse's own players.
#[derive(Clone, Copy)]
pub enum Bot {
    Level(Level),
    Baseline,
}

impl Bot {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text {
            "baseline" => Ok(Self::Baseline),
            _ => parse_level(text).map(Self::Level).or(Err("a player is 1 to 5, or `baseline`")),
        }
    }
}

pub enum Player {
    Bot(Bot, Budget),
    Engine(Engine),
}

impl Player {
    /// The action for a game that has not ended.
    pub fn act(&mut self, view: &View, seed: u64) -> Result<Action, EngineError> {
        let choice = match *self {
            Self::Bot(Bot::Level(level), budget) => choose(view, level, seed, &budget.start(level)),
            Self::Bot(Bot::Baseline, _) => baseline(view, seed),
            Self::Engine(ref mut engine) => return engine.ask(view),
        };
        Ok(choice.expect("a game that has not ended has a legal action").action)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(Bot::Level(level), _) => write!(f, "level {}", level.number()),
            Self::Bot(Bot::Baseline, _) => f.write_str("baseline"),
            Self::Engine(_) => f.write_str("engine"),
        }
    }
}
