//! Which music should be heard now, and how loud.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Options;
use super::page::AlwaysOpen;
use super::play::MainGame;
use super::preferences::{Preferences, amplitude};
use super::sound::Tune;

/// For the launcher, and for a game that names none.
const USUAL: Tune = Tune("kit/tea");

#[derive(SystemParam)]
pub(super) struct WantedMusic<'w, 's> {
    game: Query<'w, 's, Option<&'static Tune>, With<MainGame>>,
    launcher: Option<Res<'w, AlwaysOpen>>,
    options: Res<'w, Options>,
    preferences: Res<'w, Preferences>,
}

impl WantedMusic<'_, '_> {
    /// The tune and its amplitude, unless there should be silence.
    pub(super) fn get(&self) -> Option<(Tune, f32)> {
        let volume = self.preferences.music_volume;
        if volume == 0 || !self.options.has_music(self.launcher.is_some()) {
            return None;
        }
        let tune = match self.game.single() {
            Ok(tune) => tune.copied().unwrap_or(USUAL),
            Err(_) => self.launcher.as_ref().map(|_| USUAL)?,
        };
        Some((tune, amplitude(volume)))
    }
}
