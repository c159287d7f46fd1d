//! The program on a desktop. `browser.rs` has the same functions.

mod devices;
mod icon;
mod signals;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use clap::Parser;
use teahouse::LauncherPlugin;

use crate::args::Args;

pub fn start() -> Option<Args> {
    // A release build has no console of its own, and `--help` needs the one that it was typed in.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    devices::explain_when_missing();
    Some(Args::parse())
}

pub fn refuse(cause: &str) {
    eprintln!("error: {cause}");
}

pub fn default_plugins() -> PluginGroupBuilder {
    let no_window = WindowPlugin { primary_window: None, ..default() };
    DefaultPlugins.set(no_window).disable::<TerminalCtrlCHandlerPlugin>()
}

pub fn add(app: &mut App, launcher: LauncherPlugin, size: Option<UVec2>) {
    app.add_plugins((icon::plugin, signals::plugin, launcher.opening_window(size)));
}
