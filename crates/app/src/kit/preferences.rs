//! The settings that all games share.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::storage::{Section, add_settings};
use super::text::Language;
use super::{KitSystems, Options};

pub(super) fn plugin(app: &mut App) {
    add_settings::<Preferences>(app);
    app.insert_resource(ActiveLanguage(Language::English))
        .add_systems(Update, choose_language.in_set(KitSystems::Clock));
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preferences {
    /// `None` follows the system.
    language: Option<Language>,
    /// In percent.
    pub volume: u32,
    pub music_volume: u32,
    pub reduced_motion: bool,
    pub text_size: TextSize,
    pub high_contrast: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TextSize {
    Normal,
    Large,
    Larger,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            music_volume: 70,
            reduced_motion: false,
            text_size: TextSize::Normal,
            high_contrast: false,
        }
    }
}

impl Section for Preferences {
    const NAME: &str = "general";

    fn is_valid(&self) -> bool {
        self.volume <= 100 && self.music_volume <= 100
    }
}

impl Preferences {
    /// How far along a movement of `length` seconds is after `elapsed`, from 0 to 1.
    pub(crate) fn motion(&self, elapsed: f32, length: f32) -> f32 {
        if self.reduced_motion || length <= 0.0 { 1.0 } else { (elapsed / length).clamp(0.0, 1.0) }
    }
}

/// The language on screen.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct ActiveLanguage(Language);

/// The player's choice of language, which outranks the host's.
pub(crate) fn set_language(language: Language) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.resource_mut::<Preferences>().language = Some(language);
        world.resource_mut::<Options>().language = None;
    }
}

fn choose_language(
    options: Res<Options>,
    preferences: Res<Preferences>,
    mut system: Local<Option<Language>>,
    mut language: ResMut<ActiveLanguage>,
) {
    let system = *system.get_or_insert_with(Language::of_system);
    language
        .set_if_neq(ActiveLanguage(options.language.or(preferences.language).unwrap_or(system)));
}

/// The amplitude of a volume in percent. Loudness is heard roughly as its square root.
#[cfg(any(feature = "audio", target_family = "wasm"))]
pub(super) fn amplitude(volume: u32) -> f32 {
    (volume as f32 / 100.0).powi(2)
}
