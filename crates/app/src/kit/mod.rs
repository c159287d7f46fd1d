//! What every game needs. A game imports this folder and no other game.

pub(crate) mod clipboard;
pub(crate) mod clock;
pub(crate) mod dialog;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod notice;
mod options;
pub(crate) mod page;
pub(crate) mod play;
pub(crate) mod preferences;
#[cfg(feature = "online")]
pub(crate) mod remote;
pub(crate) mod sound;
pub(crate) mod stage;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod ui;
pub(crate) mod wake;

use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub use options::{Options, Storage};
pub use text::Language;

/// What nearly every file of a game uses.
pub(crate) mod prelude {
    pub(crate) use super::GameSystems;
    pub(crate) use super::clock::Now;
    pub(crate) use super::dialog::{Dialog, Dialogs};
    pub(crate) use super::job::{Job, Jobs};
    pub(crate) use super::notice::Notice;
    pub(crate) use super::play::{Game, Live, Opening, Records, Replay, Session, TableCommands};
    pub(crate) use super::preferences::Preferences;
    pub(crate) use super::sound::Sound;
    pub(crate) use super::stage::Stage;
    pub(crate) use super::text::{Phrase, phrase};
    pub(crate) use super::wake::Wake;
}

/// The steps of a frame. They run in this order in [`Update`], for whichever game is open.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Devices, commands and the computer's choices become actions.
    Input,
    /// The rules apply the actions.
    Simulate,
    /// Entities and sounds follow.
    Present,
}

/// The kit's own steps, round those of the games.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KitSystems {
    Clock,
    Devices,
    Outcomes,
    Measure,
}

/// Adds the kit, unless another game has.
pub(crate) fn ensure(app: &mut App) {
    if !app.is_plugin_added::<KitPlugin>() {
        app.add_plugins(KitPlugin);
    }
}

/// Whether this app draws. Without a renderer the games still take input and play.
pub(crate) fn draws(app: &App) -> bool {
    app.is_plugin_added::<RenderPlugin>()
}

/// Whether the window is on Wayland, which winit prefers where there is one.
pub(crate) fn is_wayland() -> bool {
    ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .filter_map(std::env::var_os)
        .any(|it| !it.is_empty())
}

struct KitPlugin;

impl Plugin for KitPlugin {
    fn build(&self, app: &mut App) {
        use {GameSystems::*, KitSystems::*};
        app.configure_sets(
            Update,
            (Clock, Devices, Input, Simulate, Outcomes, Measure, Present).chain(),
        );
        app.init_resource::<Options>().init_resource::<options::Seeds>();
        app.add_plugins((
            wake::plugin,
            clock::plugin,
            notice::plugin,
            storage::plugin,
            preferences::plugin,
            dialog::plugin,
            page::plugin,
            input::plugin,
            play::plugin,
            sound::plugin,
            stage::plugin,
        ));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if draws(app) {
            app.add_plugins(ui::plugin);
        }
    }
}

/// The seed of the next new game.
pub(crate) fn next_seed(world: &mut World) -> u64 {
    let first = world.resource::<Options>().seed;
    world.resource_mut::<options::Seeds>().next(first)
}
