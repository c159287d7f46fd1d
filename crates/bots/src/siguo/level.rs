//! The four levels, and the settings that make the lower ones weaker.

use std::time::Duration;

use super::weights::{TUNED, Weights};

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Level {
    /// Level 1 forgets what fights have shown, and sees no threat.
    Beginner,
    /// Level 2 deduces, but takes little care of its pieces and its flag.
    Casual,
    /// Level 3 sees threats and guards its flag, but does not look ahead.
    Club,
    /// Level 4 looks ahead until it is stopped, or for about a second's work.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Casual, Self::Club, Self::Master];

    /// The level with this number, from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 4.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// How long a move usually takes. Only the top level needs the time; for the others it is a
    /// pace that feels natural.
    pub const fn thinking_time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Beginner | Self::Casual => 400,
            Self::Club => 600,
            Self::Master => 1000,
        })
    }

    pub(super) fn settings(self) -> Settings {
        let (depth, noise, care) = match self {
            Self::Beginner => (1, 500.0, 0.0),
            Self::Casual => (1, 360.0, 0.02),
            Self::Club => (1, 180.0, 0.18),
            Self::Master => (12, 1.0, 1.0),
        };
        let (caution, flag_defence) = (TUNED.caution * care, TUNED.flag_defence * care);
        let weights = Weights { caution, flag_defence, ..*TUNED };
        Settings { weights, deduces: self != Self::Beginner, depth, noise }
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub weights: Weights,
    /// Whether it learns from fights and moves.
    pub deduces: bool,
    /// The most turns that it looks at, its own move included.
    pub depth: u32,
    /// The most by which it overrates a move.
    pub noise: f32,
}
