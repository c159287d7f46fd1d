//! Sound effects and music. Games name them; without the `audio` feature nobody listens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stage::Drawn;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}

/// A file under `assets/sounds`, without its extension.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sound(pub &'static str);

/// The music that the main game asks for: a file under `assets/music`, without its extension.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(crate) struct Tune(pub &'static str);

/// Present once a sound has found no device to play on.
#[derive(Resource)]
pub(crate) struct NoSoundDevice;

impl Sound {
    pub(crate) const CLICK: Self = Self("kit/click");
    pub(crate) const ILLEGAL: Self = Self("kit/illegal");
    pub(crate) const WIN: Self = Self("kit/win");
    pub(crate) const LOSE: Self = Self("kit/lose");
    pub(crate) const BEST: Self = Self("kit/best");
    pub(crate) const TURN: Self = Self("kit/turn");
}

/// Keeps a spawned game silent.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct Muted;

#[derive(SystemParam)]
pub(crate) struct Sounds<'w, 's> {
    sounds: MessageWriter<'w, Sound>,
    heard: Query<'w, 's, (), (With<Drawn>, Without<Muted>)>,
}

impl Sounds<'_, '_> {
    /// Plays a game's sounds, if it has a board and is not muted.
    pub(crate) fn play(&mut self, game: Entity, sounds: impl IntoIterator<Item = Sound>) {
        if self.heard.contains(game) {
            self.sounds.write_batch(sounds);
        }
    }
}
