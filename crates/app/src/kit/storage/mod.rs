//! The data folder: the thread that writes to it, and the settings file. Games are stored by
//! `play`; `docs/storage.md` gives the formats.

mod chooser;
mod disk;
mod document;
mod settings;

use bevy::prelude::*;

pub(crate) use chooser::{Choice, choose_file, choose_target};
pub(crate) use disk::{Disk, read_at_most, replace};
pub(crate) use settings::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((disk::plugin, settings::plugin));
}

/// Start-up systems that read the data folder. By then the host has given its options.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadStored;
