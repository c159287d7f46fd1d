//! The front door: a card for each game, and the records. It finds the games in the registry.

mod card;
mod home;
mod placement;
mod records;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy_asset_loader::prelude::*;

use crate::kit::play::{Exchange, Table, is_game_file};
use crate::kit::prelude::*;
use crate::kit::stage::add_art;
use crate::kit::ui::Canvas;

/// The Teahouse program's own screens. Unlike the games it is no guest: it has the whole window.
///
/// Add it before the games, and add those closed:
///
/// ```no_run
/// # use bevy::prelude::*;
/// use teahouse::{LauncherPlugin, TetrisPlugin};
///
/// App::new().add_plugins((DefaultPlugins, LauncherPlugin::default(), TetrisPlugin::closed())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct LauncherPlugin {
    replay: Option<PathBuf>,
    opens_window: bool,
    size: Option<UVec2>,
}

impl LauncherPlugin {
    /// Starts by replaying the game in this file.
    pub fn replaying(file: PathBuf) -> Self {
        Self { replay: Some(file), ..default() }
    }

    /// Opens the primary window itself, so give `WindowPlugin` none. The window has this size, or
    /// else fits the monitor and is as the player left it. F11 makes it full screen.
    pub fn opening_window(self, size: Option<UVec2>) -> Self {
        Self { opens_window: true, size, ..self }
    }
}

impl Plugin for LauncherPlugin {
    fn build(&self, app: &mut App) {
        crate::kit::ensure(app);
        add_art::<Art>(app, teahouse_assets::LAUNCHER);
        app.world_mut().resource_mut::<Canvas>().always_open = true;
        if let Some(file) = &self.replay {
            app.world_mut().resource_mut::<Exchange>().watch(file.clone());
        }
        if self.opens_window {
            placement::add(app, self.size);
        }
        #[cfg(feature = "online")]
        app.add_plugins(crate::online::plugin);
        app.add_plugins((window::plugin, home::plugin, records::plugin))
            .add_systems(Update, open_dropped_games.in_set(GameSystems::Input));
    }
}

#[derive(AssetCollection, Resource)]
struct Art {
    #[asset(path = "embedded://teahouse/pictures/kit/moon.png")]
    moon: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/kit/seal-tall.png")]
    seal: Handle<Image>,
}

fn open_dropped_games(
    mut drops: MessageReader<FileDragAndDrop>,
    tables: Query<Has<crate::kit::play::Remote>, With<Table>>,
    mut exchange: ResMut<Exchange>,
) {
    for drop in drops.read().filter(|_| !tables.iter().any(|remote| remote)) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && (tables.is_empty() || is_game_file(path_buf))
        {
            exchange.watch(path_buf.clone());
        }
    }
}
