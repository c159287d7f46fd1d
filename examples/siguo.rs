//! Hidden and four-player Junqi. The plugin is all that it takes; the rest names the window.

use bevy::prelude::*;

fn main() -> AppExit {
    let window = Window { title: "Teahouse: siguo".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(teahouse::SiguoPlugin::default())
        .run()
}
