//! What the games cost, in a real window. The argument is `frames`, the default, or `soak`.

mod frames;
mod soak;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use teahouse::*;

fn main() -> AppExit {
    let soak = std::env::args().any(|argument| argument == "soak");
    // A software rasteriser gets through the soak sooner in a small window.
    let resolution = if soak { (400, 300) } else { (1280, 800) }.into();
    let primary_window = Some(Window { resolution, ..default() });
    let games = (
        PuzzlePlugin::closed(),
        TetrisPlugin::closed(),
        JunqiPlugin::closed(),
        SiguoPlugin::closed(),
    );
    let data = tempfile::tempdir().expect("a temporary folder");
    let storage = if soak { Storage::Folder(data.path().to_owned()) } else { Storage::Off };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window, ..default() }))
        .add_plugins((LauncherPlugin::default(), games))
        .insert_resource(Options::default().with_storage(storage).with_seed(1))
        .insert_resource(WinitSettings::continuous())
        .add_plugins(if soak { soak::plugin as fn(&mut App) } else { frames::plugin })
        .run()
}
