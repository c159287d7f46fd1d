//! What every game needs. A game imports this folder and no other game, and this folder names none.

pub(crate) mod active_theme;
mod allowed;
#[cfg(target_family = "wasm")]
mod browser;
pub(crate) mod clipboard;
pub(crate) mod clock;
mod commands;
pub(crate) mod dialog;
pub(crate) mod input;
pub(crate) mod intent;
pub(crate) mod job;
#[cfg(any(feature = "audio", target_family = "wasm"))]
mod music;
#[cfg(feature = "audio")]
mod music_player;
pub(crate) mod notice;
mod options;
pub(crate) mod page;
pub(crate) mod play;
mod plugin;
pub(crate) mod preferences;
pub(crate) mod schedule;
mod sendable;
pub(crate) mod shell;
pub(crate) mod sound;
#[cfg(feature = "audio")]
mod speaker;
pub(crate) mod stage;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod ui;
pub(crate) mod wake;

pub use allowed::Allowed;
pub(crate) use options::next_seed;
pub use options::{Options, Storage};
pub(crate) use plugin::ensure;
pub use schedule::GameSystems;
pub(crate) use schedule::{KitSystems, draws};
pub use text::Language;

/// What nearly every file of a game uses.
pub(crate) mod prelude {
    pub(crate) use super::active_theme::Themes;
    pub(crate) use super::clock::Now;
    pub(crate) use super::dialog::{Dialog, Dialogs};
    pub(crate) use super::intent::Intended;
    pub(crate) use super::job::{Job, Jobs};
    pub(crate) use super::notice::Notice;
    pub(crate) use super::play::{
        Act, Applied, Live, MainGame, MainGameCommands, Opening, Paused, Recorded, Records, Remote,
        Replay, Session, exists, is_main,
    };
    pub(crate) use super::preferences::Preferences;
    pub(crate) use super::sound::{Sound, Sounds, Tune};
    pub(crate) use super::stage::{DrawBoard, Drawn, Form, Stage, is_drawn};
    pub(crate) use super::text::{Phrase, phrase};
    pub(crate) use super::wake::Wake;
    pub(crate) use super::{Allowed, GameSystems};
}
