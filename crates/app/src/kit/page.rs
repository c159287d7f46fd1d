//! The screens round the games.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialog::Dialog;
use super::play::MainGame;
use super::text::Phrase;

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
    /// The player has left an online game unfinished, and whether they have asked to go back.
    pub has_a_seat: bool,
    pub wants_the_seat: bool,
}

/// Something of the day that a game offers on the first screen, and the dialog that it opens.
#[derive(Resource)]
pub(crate) struct Featured(pub Phrase, pub Dialog);

/// Present when the window is ours, and so can be made full screen.
#[derive(Resource)]
pub(crate) struct OwnsWindow;

/// Present with the launcher, which has a screen even when no game is open.
#[derive(Resource)]
pub(crate) struct AlwaysOpen;

#[derive(SystemParam)]
pub(crate) struct Shown<'w, 's> {
    launcher: Option<Res<'w, AlwaysOpen>>,
    games: Query<'w, 's, (), With<MainGame>>,
}

impl Shown<'_, '_> {
    pub(crate) fn has_game(&self) -> bool {
        !self.games.is_empty()
    }

    /// Whether any screen of ours is open.
    pub(crate) fn any(&self) -> bool {
        self.launcher.is_some() || self.has_game()
    }
}
