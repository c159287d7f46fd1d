//! The Teahouse desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod devices;
mod games;
mod icon;
mod signals;

use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::winit::{UpdateMode, WinitSettings};
use clap::Parser;
use teahouse::*;

use self::args::Args;

fn main() -> AppExit {
    match app(Args::parse()) {
        Ok(mut app) => app.run(),
        Err(cause) => {
            eprintln!("error: {cause}");
            AppExit::error()
        }
    }
}

fn app(args: Args) -> Result<App, String> {
    #[cfg(feature = "puzzle")]
    let board = args
        .board
        .as_deref()
        .map(str::parse)
        .transpose()
        .map_err(|error| format!("--board: {error}"))?;
    devices::explain_when_missing();

    let mut options = Options::default();
    options.seed = args.seed;
    options.language = args.language();
    options.storage = args.data_dir.map_or(Storage::User, Storage::Folder);
    // Whatever moves asks for its own frames, so the program sleeps at rest.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let mut app = App::new();
    app.add_plugins(engine())
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(options)
        .add_plugins((icon::plugin, signals::plugin))
        .add_plugins(
            args.replay
                .map(LauncherPlugin::replaying)
                .unwrap_or_default()
                .opening_window(args.size),
        );
    for (name, add) in games::GAMES {
        add(&mut app, args.game.as_deref() == Some(*name));
    }
    #[cfg(feature = "puzzle")]
    {
        let world = app.world_mut();
        world.write_message_batch(board.map(PuzzleCommand::Start));
        if let Some(picture) = args.picture {
            // It is the player's own picture, to be kept as one that they drop on the window is.
            let window = Entity::PLACEHOLDER;
            world.write_message(PuzzleCommand::Open);
            world.write_message(FileDragAndDrop::DroppedFile { window, path_buf: picture });
        }
    }
    Ok(app)
}

fn engine() -> impl PluginGroup {
    // By default the graphics memory is taken in blocks of 64 MB and more.
    let frugal = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    DefaultPlugins
        .build()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        .set(RenderPlugin { render_creation: frugal.into(), ..default() })
        .set(WindowPlugin { primary_window: None, ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
}
