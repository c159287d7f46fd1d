//! The rules that a player can set.

use serde::{Deserialize, Serialize};

use super::{OneTo, StartLevel};

/// The rules of a custom game. Every value is playable. The default is an endless game at level 1.
///
/// ```
/// use teahouse_rules::tetris::{Custom, Game, Goal, Mode, OneTo, Previews, Remaining, Start};
///
/// let mut custom = Custom::default();
/// custom.previews = Previews::clamped(1);
/// custom.goal = Goal::Lines(OneTo::clamped(10));
///
/// let game = Game::new(Start::new(Mode::Custom(custom), 7));
/// assert_eq!(game.previews().count(), 1);
/// assert_eq!(game.remaining(), Some(Remaining::Lines(10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Custom {
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// How long a piece rests before it locks, unless gravity is off.
    pub lock_delay_ms: OneTo<5000>,
    /// How many coming pieces are shown.
    pub previews: Previews,
    /// Whether there is a hold.
    pub hold: bool,
    /// The randomiser.
    pub order: PieceOrder,
    /// Whether the locked blocks and the ghost are hidden until the end.
    pub invisible: bool,
    /// What ends the game, other than topping out.
    pub goal: Goal,
}

impl Default for Custom {
    fn default() -> Self {
        Self {
            gravity: Gravity::Fixed(StartLevel::clamped(1)),
            lock_delay_ms: OneTo::clamped(500),
            previews: Previews(Previews::MAX),
            hold: true,
            order: PieceOrder::Bag7,
            invisible: false,
            goal: Goal::Endless,
        }
    }
}

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gravity {
    /// They do not, and only a hard drop locks.
    Off,
    /// At this level throughout.
    Fixed(StartLevel),
    /// At this level first, and a level higher every ten lines.
    Rising(StartLevel),
}

/// How the pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PieceOrder {
    /// Shuffled bags with one of each piece.
    Bag7,
    /// Shuffled bags with two of each piece.
    Bag14,
    /// Each piece with equal chance, whatever came before.
    Random,
}

/// What ends a custom game, other than topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Only [`Action::Finish`](super::Action::Finish).
    Endless,
    /// Clearing this many lines.
    Lines(OneTo<1000>),
    /// This much play time.
    Seconds(OneTo<3600>),
}

/// A number of previews, from 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Previews(#[serde(deserialize_with = "read_previews")] u32);

impl Previews {
    /// The most that can be shown.
    pub const MAX: u32 = 5;

    /// The nearest number that fits.
    pub fn clamped(count: u32) -> Self {
        Self(count.min(Self::MAX))
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }
}

fn read_previews<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<u32, D::Error> {
    let (count, max) = (u32::deserialize(stored)?, Previews::MAX);
    if count > max {
        return Err(serde::de::Error::custom(format!("{count} is not between 0 and {max}")));
    }
    Ok(count)
}
