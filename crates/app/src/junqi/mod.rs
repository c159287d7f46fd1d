//! Flip Junqi.

mod computer;
mod dialogs;
mod game;
mod help;
mod host;
mod input;
mod intent;
mod layout;
mod lesson;
mod names;
mod offer;
mod panels;
mod play;
mod records;
#[cfg(feature = "online")]
mod remote;
mod result;
mod review;
mod searches;
mod settings;
mod start;
mod states;
mod view;

use bevy::prelude::*;

pub use self::game::{Junqi, Ply};
pub use self::host::JunqiCommand;
pub use self::result::JunqiFinished;
#[cfg(target_family = "wasm")]
pub(crate) use self::searches::SEARCHES;
pub use self::states::JunqiState;
use crate::kit::shell::add_game;

/// Flip Junqi (军棋翻翻棋), against the computer or for two people at one screen.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::JunqiPlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct JunqiPlugin {
    closed: bool,
}

impl JunqiPlugin {
    /// Waits for [`JunqiCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for JunqiPlugin {
    fn build(&self, app: &mut App) {
        add_game::<Junqi>(app, teahouse_assets::JUNQI, self.closed);
        crate::army::ensure(app);
        app.add_plugins((settings::plugin, layout::plugin, input::plugin)).add_plugins((
            play::plugin,
            computer::plugin,
            review::plugin,
        ));
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin, help::plugin));
        }
    }
}
