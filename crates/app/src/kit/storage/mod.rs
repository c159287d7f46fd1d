//! The data folder: the thread that writes to it, and the settings file. Games are stored by
//! `play`; `docs/storage.md` gives the formats.

mod disk;
mod document;
mod settings;

use bevy::prelude::*;

pub(crate) use disk::Disk;
pub(crate) use settings::{Section, add_settings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((disk::plugin, settings::plugin));
}
