//! The first screens: a card for each game, and the records. It finds the games in the registry.

mod art;
mod card;
mod home;
mod placement;
mod records;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use crate::kit::page::AlwaysOpen;
use crate::kit::play::{GameFiles, is_game_file};
use crate::kit::prelude::*;
use crate::kit::stage::{ByName, add_art, add_files};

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
    #[cfg(feature = "online")]
    link: Option<String>,
}

impl LauncherPlugin {
    /// Starts by replaying the game in this file.
    pub fn replaying(file: PathBuf) -> Self {
        Self { replay: Some(file), ..default() }
    }

    /// Starts by following an invitation link, or by joining the room at an address.
    #[cfg(feature = "online")]
    pub fn joining(self, link: String) -> Self {
        Self { link: Some(link), ..self }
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
        add_files(app, teahouse_assets::LAUNCHER);
        add_art::<art::Art>(app);
        add_art::<ByName<Image>>(app);
        app.insert_resource(AlwaysOpen);
        if let Some(file) = &self.replay {
            app.world_mut().resource_mut::<GameFiles>().watch(file.clone());
        }
        if self.opens_window {
            placement::add(app, self.size);
        }
        #[cfg(feature = "online")]
        crate::online::add(app, self.link.clone());
        app.add_plugins((window::plugin, home::plugin, records::plugin))
            .add_systems(Update, open_dropped_games.in_set(GameSystems::Input));
    }
}

fn open_dropped_games(
    mut drops: MessageReader<FileDragAndDrop>,
    games: Query<Has<Remote>, With<MainGame>>,
    mut files: ResMut<GameFiles>,
) {
    for drop in drops.read().filter(|_| !games.iter().any(|remote| remote)) {
        if let FileDragAndDrop::DroppedFile { path_buf, window } = drop
            // The picture from the command line comes with no window, and before its game opens.
            && *window != Entity::PLACEHOLDER
            && !files.has_format_of(path_buf)
            && (games.is_empty() || is_game_file(path_buf))
        {
            files.watch(path_buf.clone());
        }
    }
}
