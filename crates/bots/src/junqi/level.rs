//! The five levels, and the settings that make the lower ones weaker.

use std::time::Duration;

use super::root::MAX_DEPTH;
use super::score::Score;

/// How well the opponent plays. Every level takes care to finish an ending that it has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Level 1 grabs what it sees, and seldom asks what the reply will be.
    Beginner,
    /// Level 2 usually sees the reply, but considers only some of its moves.
    Casual,
    /// Level 3 looks a move ahead, and now and then is careless.
    Club,
    /// Level 4 looks a few moves ahead, and is never careless.
    Expert,
    /// Level 5 searches until it is stopped.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Master];

    /// The level with this number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// How long a move usually takes. Only the top level needs the time; for the others it is a
    /// pace that feels natural.
    pub const fn thinking_time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Beginner | Self::Casual => 400,
            Self::Club => 500,
            Self::Expert => 700,
            Self::Master => 1000,
        })
    }

    pub(super) fn settings(self) -> LevelSettings {
        let (depth, nodes, careless, notices, noise) = match self {
            Self::Beginner => (1, u64::MAX, 70, 25, 700),
            Self::Casual => (1, u64::MAX, 25, 45, 500),
            Self::Club => (2, u64::MAX, 6, 70, 350),
            Self::Expert => (3, 4_000, 0, 100, 200),
            Self::Master => (MAX_DEPTH, u64::MAX, 0, 100, 0),
        };
        LevelSettings { depth, nodes, careless, notices, noise }
    }
}

pub(super) struct LevelSettings {
    /// The deepest search, in plies.
    pub depth: i32,
    /// The most positions to visit.
    pub nodes: u64,
    /// The percentage of turns on which it only counts pieces, and ignores the reply.
    pub careless: u32,
    /// The percentage of its flips and quiet moves that it considers.
    pub notices: u32,
    /// The most by which it overrates a move in an even game.
    pub noise: Score,
}
