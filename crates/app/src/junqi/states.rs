//! The states of the main game.

use bevy::prelude::*;

use super::game::Junqi;
use crate::kit::play::OpenGame;

/// Whether Junqi is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JunqiState {
    /// It has no entities and takes no input.
    Closed,
    /// It is being played or reviewed.
    Open,
}

impl ComputedStates for JunqiState {
    type SourceStates = OpenGame;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(open: OpenGame) -> Option<Self> {
        Some(if open.is::<Junqi>() { Self::Open } else { Self::Closed })
    }
}

/// What the open game is doing. It follows the game's entity, from the next frame on.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(JunqiState = JunqiState::Open)]
pub(crate) enum JunqiPhase {
    #[default]
    Playing,
    /// The turn is the computer's, or somebody's at another screen.
    Waiting,
    Paused,
    Finished,
    Replaying,
}
