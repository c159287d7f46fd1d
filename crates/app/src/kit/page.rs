//! The screens round the games.

use bevy::prelude::*;

use super::play::Table;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
}

/// The screen that shows while no game is open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Home,
    Records,
    Lobby,
}

impl Page {
    /// A run condition: this page is on screen.
    pub(crate) fn shown(self) -> impl Fn(Res<Page>, Query<(), With<Table>>) -> bool + Clone {
        move |page, tables| *page == self && tables.is_empty()
    }
}

/// Present when a plugin draws [`Page::Lobby`].
#[derive(Resource, Default)]
pub(crate) struct Lobby {
    /// How many people are in the room, while connected.
    pub head_count: Option<usize>,
}
