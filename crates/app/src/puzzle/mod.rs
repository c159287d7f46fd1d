//! The sliding puzzle.

mod advice;
mod analysis;
mod averages;
mod computer;
mod daily;
mod dialogs;
mod errors;
mod framing;
mod game;
mod host;
mod input;
mod intent;
mod keys;
mod layout;
mod lessons;
mod method;
mod offer;
mod panels;
#[cfg(not(target_family = "wasm"))]
mod photo;
mod photo_limits;
mod picture;
#[cfg_attr(target_family = "wasm", path = "pixels_in_browser.rs")]
mod pixels;
mod plan;
mod play;
mod records;
#[cfg(feature = "online")]
mod remote;
mod result;
mod searches;
mod settings;
mod solves;
mod start;
mod states;
mod streak;
mod summary;
mod thumbnails;
mod view;

use bevy::prelude::*;

pub use self::game::{Impossible, Puzzle};
pub use self::host::PuzzleCommand;
pub use self::picture::{TileNumbers, TilePicture};
pub use self::result::PuzzleFinished;
#[cfg(target_family = "wasm")]
pub(crate) use self::searches::SEARCHES;
#[cfg(test)]
pub(crate) use self::states::PuzzlePhase;
pub use self::states::PuzzleState;
use crate::kit::shell::add_game;

/// The sliding puzzle, from 2x2 to 20x20, with hints and a solver.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::PuzzlePlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct PuzzlePlugin {
    closed: bool,
}

impl PuzzlePlugin {
    /// Waits for [`PuzzleCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for PuzzlePlugin {
    fn build(&self, app: &mut App) {
        add_game::<Puzzle>(app, teahouse_assets::PUZZLE, self.closed);
        app.add_plugins((settings::plugin, layout::plugin, input::plugin, keys::plugin))
            .add_plugins((play::plugin, advice::plugin, computer::plugin, picture::plugin));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin, thumbnails::plugin, daily::plugin));
        }
    }
}
