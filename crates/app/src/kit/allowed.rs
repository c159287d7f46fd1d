//! What a host lets the player do.

use bevy::prelude::*;

/// What the player may do besides making moves. It is a component of a spawned game, and
/// [`Options::allowed`](crate::Options::allowed) for the main game. The default allows everything.
///
/// ```
/// let mut forgiving = teahouse::Allowed::MOVES_ONLY;
/// forgiving.undo = true;
/// ```
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Allowed {
    /// Hints, the solver, the coach and pasted moves.
    pub hints: bool,
    /// Undo and redo.
    pub undo: bool,
    /// Beginning again.
    pub restart: bool,
    /// Going to a start that the host did not choose: another board, mode or saved game.
    pub other_games: bool,
}

impl Allowed {
    /// Everything.
    pub const ALL: Self = Self { hints: true, undo: true, restart: true, other_games: true };
    /// Nothing but playing the host's game to its end.
    pub const MOVES_ONLY: Self =
        Self { hints: false, undo: false, restart: false, other_games: false };
}

impl Default for Allowed {
    fn default() -> Self {
        Self::ALL
    }
}
