//! The Teahouse desktop program.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::{UpdateMode, WinitSettings};
use clap::{Parser, ValueEnum};
use teahouse::*;

const SMALLEST: UVec2 = UVec2::new(800, 600);
const LARGEST: UVec2 = UVec2::splat(8192);

/// A sliding puzzle, Tetris and flip Junqi.
#[derive(Parser)]
#[command(name = "teahouse", version)]
struct Args {
    /// Go straight into this game
    #[arg(long)]
    game: Option<GameName>,
    /// The seed of the first new game
    #[arg(long)]
    seed: Option<u64>,
    /// The language, in place of the stored one
    #[arg(long)]
    lang: Option<Tongue>,
    /// The size of the window, from 800x600
    #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = window_size)]
    size: UVec2,
    /// The folder for settings and games
    #[arg(long, value_name = "DIR", env = "TEAHOUSE_DATA_DIR")]
    data_dir: Option<PathBuf>,
    /// Replay an exported game
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    replay: Option<PathBuf>,
    /// Play this sliding puzzle, such as "1 2 3/4 5 6/7 0 8"
    #[cfg(feature = "puzzle")]
    #[arg(long, conflicts_with = "replay")]
    board: Option<String>,
    /// Put this PNG, JPEG or WebP picture on the puzzle's tiles
    #[cfg(feature = "puzzle")]
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    picture: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    #[cfg(feature = "puzzle")]
    Puzzle,
    #[cfg(feature = "tetris")]
    Tetris,
    #[cfg(feature = "junqi")]
    Junqi,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tongue {
    En,
    Zh,
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(w, h)| Some(UVec2::new(w.trim().parse().ok()?, h.trim().parse().ok()?)));
    size.filter(|size| size.clamp(SMALLEST, LARGEST) == *size)
        .ok_or_else(|| "expected a size from 800x600 to 8192x8192".to_owned())
}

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
    explain_missing_devices();

    let mut options = Options::default();
    options.seed = args.seed;
    options.storage = args.data_dir.map_or(Storage::User, Storage::Folder);
    options.language = args.lang.map(|tongue| match tongue {
        Tongue::En => Language::English,
        Tongue::Zh => Language::Chinese,
    });
    // Whatever moves asks for its own frames, so the program sleeps at rest.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let mut app = App::new();
    app.add_plugins(engine(args.size))
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(options)
        .add_plugins(args.replay.map(LauncherPlugin::replaying).unwrap_or_default());
    #[cfg(feature = "puzzle")]
    app.add_plugins(PuzzlePlugin::closed());
    #[cfg(feature = "tetris")]
    app.add_plugins(TetrisPlugin::closed());
    #[cfg(feature = "junqi")]
    app.add_plugins(JunqiPlugin::closed());

    let world = app.world_mut();
    match args.game {
        #[cfg(feature = "puzzle")]
        Some(GameName::Puzzle) => {
            world.write_message(PuzzleCommand::Open);
        }
        #[cfg(feature = "tetris")]
        Some(GameName::Tetris) => {
            world.write_message(TetrisCommand::Open);
        }
        #[cfg(feature = "junqi")]
        Some(GameName::Junqi) => {
            world.write_message(JunqiCommand::Open);
        }
        None => {}
    }
    #[cfg(feature = "puzzle")]
    {
        world.write_message_batch(board.map(PuzzleCommand::Start));
        if let Some(picture) = args.picture {
            world.write_message_batch([PuzzleCommand::Open, PuzzleCommand::Picture(picture)]);
        }
    }
    Ok(app)
}

fn engine(size: UVec2) -> impl PluginGroup {
    let (min_width, min_height) = SMALLEST.as_vec2().into();
    let window = Window {
        title: "Teahouse".to_owned(),
        name: Some("teahouse".to_owned()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        // A press shows sooner with one frame in flight than with two.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
}

/// Bevy panics when the machine lacks a display or a graphics driver. A player needs a sentence.
fn explain_missing_devices() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let lacking = match panic.payload_as_str().unwrap_or_default() {
            cause if cause.contains("event loop") => "a desktop, but no display could be opened",
            cause if cause.contains("find a GPU") => {
                "a Vulkan, Metal or DirectX 12 graphics driver, but found none"
            }
            _ => return usual(panic),
        };
        eprintln!("error: Teahouse needs {lacking}");
        std::process::exit(1);
    }));
}
