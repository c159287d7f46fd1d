//! Tetris.

mod coach;
mod computer;
mod contest;
mod dialogs;
mod drill_list;
mod drills;
mod events;
mod game;
mod held;
mod host;
mod input;
mod keys;
mod layout;
mod moments;
mod offer;
mod online_duel;
mod panels;
mod practice;
mod records;
#[cfg(feature = "online")]
mod remote;
mod result;
mod review;
mod searches;
mod settings;
mod start;
mod states;
mod touch;
mod trial;
mod tutor;
mod view;

use bevy::prelude::*;

pub use self::game::{Action as TetrisAction, Tetris};
pub use self::host::TetrisCommand;
pub use self::result::TetrisFinished;
#[cfg(target_family = "wasm")]
pub(crate) use self::searches::SEARCHES;
pub use self::states::TetrisState;
use crate::kit::shell::add_game;

/// Tetris, with its modes, its drills and versus.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::TetrisPlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct TetrisPlugin {
    closed: bool,
}

impl TetrisPlugin {
    /// Waits for [`TetrisCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for TetrisPlugin {
    fn build(&self, app: &mut App) {
        add_game::<Tetris>(app, teahouse_assets::TETRIS, self.closed);
        app.add_plugins((
            settings::plugin,
            keys::plugin,
            layout::plugin,
            input::plugin,
            held::plugin,
            touch::plugin,
        ))
        .add_plugins((practice::plugin, coach::plugin, computer::plugin, events::plugin))
        .add_plugins((moments::plugin, review::plugin, tutor::plugin));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin, trial::plugin));
        }
    }
}
