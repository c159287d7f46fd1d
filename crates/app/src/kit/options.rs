//! What a host decides for its guests.

use std::path::PathBuf;

use bevy::prelude::*;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::allowed::Allowed;
use super::text::Language;
use super::theme::Theme;
use crate::platform::files::user_folder;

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
    /// Whether the main game has music, if it has sound. The launcher always has. May change at any time.
    pub music: bool,
    /// A language to use in place of the stored or the system's one, until the player picks another.
    pub language: Option<Language>,
    /// The seed of the first new game; later ones count up from it. `None` is random.
    pub seed: Option<u64>,
    /// The colours of every game that has no [`Theme`] of its own. May change at any time.
    pub theme: Theme,
    /// What the player may do in the main game. May change at any time.
    pub allowed: Allowed,
    /// Pauses the main game, and keeps all input from it. May change at any time.
    pub paused: bool,
    /// Whether Esc and a gamepad's Start work the main game's menus. If not, they are the host's.
    pub takes_escape: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            area: None,
            storage: Storage::User,
            sound: true,
            music: false,
            language: None,
            seed: None,
            theme: default(),
            allowed: default(),
            paused: false,
            takes_escape: true,
        }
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

    /// Sets [`Self::music`].
    pub fn with_music(self, music: bool) -> Self {
        Self { music, ..self }
    }

    pub(super) fn has_music(&self, has_launcher: bool) -> bool {
        self.sound && (self.music || has_launcher)
    }

    /// Sets [`Self::language`].
    pub fn with_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Sets [`Self::seed`].
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets [`Self::theme`].
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets [`Self::allowed`].
    pub fn with_allowed(self, allowed: Allowed) -> Self {
        Self { allowed, ..self }
    }

    /// Sets [`Self::takes_escape`].
    pub fn with_escape(self, takes_escape: bool) -> Self {
        Self { takes_escape, ..self }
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
    /// The host's own folder of this name, inside that of [`Self::User`].
    Named(String),
}

impl Storage {
    pub(super) fn folder(&self) -> Option<PathBuf> {
        match self {
            Self::Off => None,
            Self::Folder(folder) => Some(folder.clone()),
            Self::User => user_folder(),
            Self::Named(name) => Some(user_folder()?.join("hosts").join(folder_name(name))),
        }
    }
}

/// A host's name for something, as one folder's name on any system.
pub(super) fn folder_name(name: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    if name.is_empty() { "%".into() } else { utf8_percent_encode(name, ESCAPED).to_string() }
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
