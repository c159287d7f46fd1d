//! How held buttons behave.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// How held buttons behave. Every value is playable.
///
/// ```
/// use teahouse_rules::tetris::{Action, Button, Game, Mode, Start};
///
/// let mut start = Start::new(Mode::Sprint, 7);
/// (start.handling.das_ms, start.handling.arr_ms) = (100, 0);
/// let mut game = Game::new(start);
/// let at_wall = |game: &Game| game.ghost().is_some_and(|it| it.iter().any(|&(x, _)| x == 0));
///
/// game.play(2000, &Action::Press(Button::Left))?;
/// game.advance(2099)?;
/// assert!(!at_wall(&game));
/// game.advance(2100)?;
/// assert!(at_wall(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das_ms: u16,
    /// The time between repeats. At 0 the piece goes straight to the wall.
    pub arr_ms: u16,
    /// How fast a soft drop is.
    pub soft_drop: SoftDrop,
    /// How long hard drop is ignored after a piece locks without one.
    pub drop_guard_ms: u16,
    /// How long a held direction waits after a turn or a new piece. It is not stored when it is 0,
    /// and a [`RemoteRound`](super::RemoteRound) ignores it.
    #[serde(skip_serializing_if = "is_zero")]
    pub das_cut_ms: u16,
}

fn is_zero(ms: &u16) -> bool {
    *ms == 0
}

/// How fast a soft drop is. It is stored as a number or as `"instant"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", expecting = "a soft drop is 1 to 255, or \"instant\"")]
pub enum SoftDrop {
    /// Straight to the stack.
    Instant,
    /// This many times as fast as the level's gravity.
    #[serde(untagged)]
    Times(NonZeroU8),
}

impl Default for Handling {
    fn default() -> Self {
        let soft_drop = SoftDrop::Times(const { NonZeroU8::new(20).unwrap() });
        Self { das_ms: 167, arr_ms: 33, soft_drop, drop_guard_ms: 120, das_cut_ms: 0 }
    }
}
