//! The sliding puzzle by itself. The plugin is all that it takes; the rest names the window.

use bevy::prelude::*;

fn main() -> AppExit {
    let window = Window { title: "Teahouse: puzzle".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(teahouse::PuzzlePlugin::default())
        .run()
}
