//! The data folder: the thread that writes to it, and the settings file. Games are stored by
//! `play`; `docs/storage.md` gives the formats.

mod chooser;
mod disk;
mod document;
mod settings;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub(crate) use chooser::{Choice, choose_file, choose_target, no_file_dialog, with_drop_hint};
pub(crate) use disk::{Disk, is_in_use, read_at_most, remove_leftovers, replace};
pub(crate) use settings::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    use SaveSystems::*;
    app.configure_sets(Saving, (Collect, Write, Flush).chain());
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Saving);
    app.add_plugins((disk::plugin, settings::plugin));
}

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

/// Start-up systems that read the data folder. By then the host has given its options.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadStored;
