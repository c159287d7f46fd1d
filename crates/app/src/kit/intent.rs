//! What a player wants of a game, before it is known to be an action.

use bevy::prelude::*;

use super::play::MainGame;

/// An intent for one game, from the keys or the pointer that it has.
#[derive(EntityEvent)]
pub(crate) struct Intended<I: Send + Sync + 'static> {
    #[event_target]
    pub game: Entity,
    pub intent: I,
}

/// An intent that names no game is for the main one, as those of panels and commands are.
pub(crate) fn give_to_main_game<I: Event + Copy>(
    intent: On<I>,
    mut commands: Commands,
    game: Single<Entity, With<MainGame>>,
) {
    commands.trigger(Intended { game: *game, intent: *intent });
}
