//! The screens round the games.

use bevy::prelude::*;

use super::play::MainGame;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Page>();
}

/// The screen that shows while no game is open. It outlasts a game, so Back returns to it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    #[default]
    Home,
    Records,
    Lobby,
}

impl Page {
    /// A run condition: this page is on screen.
    pub(crate) fn shown(self) -> impl SystemCondition<()> {
        in_state(self).and_then(not(any_with_component::<MainGame>))
    }
}

/// Present when a plugin draws [`Page::Lobby`].
#[derive(Resource, Default)]
pub(crate) struct Lobby {
    /// How many people are in the room, while connected.
    pub head_count: Option<usize>,
}

/// Present when the window is ours, and so can be made full screen.
#[derive(Resource)]
pub(crate) struct OwnsWindow;
