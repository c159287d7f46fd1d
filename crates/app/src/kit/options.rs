//! What a host decides for its guests.

use std::path::PathBuf;

use bevy::prelude::*;

use super::text::Language;

/// How the games fit into their host. Insert it before the app runs.
///
/// ```
/// use teahouse::{Language, Options, Storage};
///
/// let quiet = Options::default()
///     .with_storage(Storage::Off)
///     .with_sound(false)
///     .with_language(Language::Chinese);
/// ```
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The part of the primary window that a game fills, in logical pixels from the top left;
    /// `None` is all of it. The layout follows its shape. May change at any time.
    pub area: Option<Rect>,
    /// Where settings and games are kept. Read once, at start-up.
    pub storage: Storage,
    /// Whether the games make sounds. May change at any time.
    pub sound: bool,
    /// A language to use in place of the stored or the system's one, until the player picks another.
    pub language: Option<Language>,
    /// The seed of the first new game; later ones count up from it. `None` is random.
    pub seed: Option<u64>,
}

impl Default for Options {
    fn default() -> Self {
        Self { area: None, storage: Storage::User, sound: true, language: None, seed: None }
    }
}

impl Options {
    /// Sets [`Self::area`].
    pub fn with_area(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }

    /// Sets [`Self::storage`].
    pub fn with_storage(self, storage: Storage) -> Self {
        Self { storage, ..self }
    }

    /// Sets [`Self::sound`].
    pub fn with_sound(self, sound: bool) -> Self {
        Self { sound, ..self }
    }

    /// Sets [`Self::language`].
    pub fn with_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Sets [`Self::seed`].
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

/// Where settings and games are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Storage {
    /// The folder that `TEAHOUSE_DATA_DIR` names, or else the user's Teahouse data folder.
    User,
    /// This folder, which is created when needed.
    Folder(PathBuf),
    /// Nowhere: nothing is read or written.
    Off,
}

impl Storage {
    pub(super) fn folder(&self) -> Option<PathBuf> {
        match self {
            Self::Off => None,
            Self::Folder(folder) => Some(folder.clone()),
            Self::User => crate::platform::files::user_folder(),
        }
    }
}

/// How many games have been dealt.
#[derive(Resource, Default)]
pub(super) struct Seeds(u64);

/// The seed of the next new game.
pub(crate) fn next_seed(world: &mut World) -> u64 {
    let first = world.resource::<Options>().seed;
    let mut dealt = world.resource_mut::<Seeds>();
    dealt.0 += 1;
    first.map_or_else(rand::random, |first| first.wrapping_add(dealt.0 - 1))
}
