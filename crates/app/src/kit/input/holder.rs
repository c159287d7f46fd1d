//! Which game has the keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::kit::play::{MainGame, Paused};

/// Gives a spawned game the keys of the primary window, and the gamepads, unless a main game is
/// open. Inserting it takes it from any other game. Esc and Start stay the host's.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct HasKeys;

pub(super) fn take_keys_from_others(
    added: On<Add, HasKeys>,
    mut commands: Commands,
    games: Query<Entity, With<HasKeys>>,
) {
    for other in games.iter().filter(|game| *game != added.entity) {
        commands.entity(other).try_remove::<HasKeys>();
    }
}

#[derive(SystemParam)]
pub(crate) struct KeyHolder<'w, 's> {
    main: Query<'w, 's, Entity, With<MainGame>>,
    pub(super) spawned: Query<'w, 's, (Entity, Has<Paused>), With<HasKeys>>,
}

impl KeyHolder<'_, '_> {
    /// The game that has the keys.
    pub(crate) fn game(&self) -> Option<Entity> {
        self.main.iter().chain(self.spawned.iter().map(|it| it.0)).next()
    }
}
