//! The states of the main game.

use bevy::prelude::*;

use super::game::Siguo;
use crate::kit::play::OpenGame;

/// Whether hidden or four-player Junqi is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SiguoState {
    /// It has no entities and takes no input.
    Closed,
    /// It is being played or replayed.
    Open,
}

impl ComputedStates for SiguoState {
    type SourceStates = OpenGame;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(open: OpenGame) -> Option<Self> {
        Some(if open.is::<Siguo>() { Self::Open } else { Self::Closed })
    }
}

/// What the open game is doing. It follows the game's entity, from the next frame on.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(SiguoState = SiguoState::Open)]
pub(crate) enum SiguoPhase {
    LayingOut,
    #[default]
    Playing,
    Paused,
    Finished,
    Replaying,
}
