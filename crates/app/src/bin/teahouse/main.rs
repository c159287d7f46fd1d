//! The Teahouse program, for a desktop or a browser.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod games;

use std::time::Duration;

use bevy::log::{DEFAULT_FILTER, Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::winit::{UpdateMode, WinitSettings};
use teahouse::*;

use self::args::Args;
#[cfg(target_family = "wasm")]
use self::browser as system;
#[cfg(not(target_family = "wasm"))]
use self::desktop as system;

fn main() -> AppExit {
    let Some(args) = system::start() else { return AppExit::Success };
    match app(args) {
        Ok(mut app) => app.run(),
        Err(cause) => {
            system::refuse(&cause);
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

    let mut options = Options::default();
    options.seed = args.seed;
    options.language = args.language();
    options.storage = args.data_dir.map_or(Storage::User, Storage::Folder);
    // Whatever moves asks for its own frames, so the program sleeps at rest.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let mut app = App::new();
    app.add_plugins(engine())
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(options);
    let launcher = args.replay.map(LauncherPlugin::replaying).unwrap_or_default();
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    let launcher = args.join.into_iter().fold(launcher, LauncherPlugin::joining);
    system::add(&mut app, launcher, args.size);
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
    // In a browser, bevy_egui misses a text field of its own at every tap. We have ours.
    let filter = format!("{DEFAULT_FILTER},bevy_egui::text_agent=off");
    system::default_plugins()
        .set(RenderPlugin { render_creation: frugal.into(), ..default() })
        .set(LogPlugin { level: Level::WARN, filter, ..default() })
}
