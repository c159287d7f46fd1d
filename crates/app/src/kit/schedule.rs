//! The order of a frame. `docs/architecture.md` has it as a diagram.

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub(super) fn plugin(app: &mut App) {
    use {GameSystems::*, KitSystems::*, SaveSystems::*};
    app.configure_sets(Update, (Clock, Devices, Input, Simulate, Measure, Present).chain())
        .configure_sets(Saving, (Collect, Write, Flush).chain());
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Saving);
}

/// The steps of a frame. They run in this order in [`Update`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// The host's commands become actions.
    Input,
    /// The computer, the network and the clocks act. After this, the frame's results are out.
    Simulate,
    /// Entities and sounds follow.
    Present,
}

/// The kit's own steps, round those of the games.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KitSystems {
    /// Each game's clock catches up with the present.
    Clock,
    /// Keys and the pointer go to their owners.
    Devices,
    /// The room for the board and its panels is measured.
    Measure,
}

/// Start-up systems that read the data folder. By then the host has given its options.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadStored;

/// Runs after `Last`, because `AppExit` may be written there, and no frame follows it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Saving;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SaveSystems {
    Collect,
    Write,
    /// Waits for the disk, if the app is about to exit.
    Flush,
}

/// Whether this app draws. Without a renderer the games still take input and play.
pub(crate) fn draws(app: &App) -> bool {
    app.is_plugin_added::<RenderPlugin>()
}
