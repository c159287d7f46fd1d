//! Hidden and four-player Junqi.

mod at_table;
mod computer;
mod dialogs;
mod files;
mod game;
mod grid;
mod guess;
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
mod searches;
mod settings;
mod sight;
mod start;
mod states;
mod timer;
mod view;
mod viewpoint;
mod zoom;

use bevy::prelude::*;

pub use self::game::{Siguo, SiguoAction};
pub use self::host::SiguoCommand;
pub use self::result::SiguoFinished;
#[cfg(target_family = "wasm")]
pub(crate) use self::searches::SEARCHES;
pub use self::states::SiguoState;
use crate::kit::shell::add_game;

/// Hidden and four-player Junqi (暗棋, 四国军棋), with people or the computer in any seat.
///
/// ```no_run
/// # use bevy::prelude::*;
/// App::new().add_plugins((DefaultPlugins, teahouse::SiguoPlugin::default())).run();
/// ```
#[derive(Clone, Debug, Default)]
pub struct SiguoPlugin {
    closed: bool,
}

impl SiguoPlugin {
    /// Waits for [`SiguoCommand::Open`], and gives the player a Back button that closes it.
    pub fn closed() -> Self {
        Self { closed: true }
    }
}

impl Plugin for SiguoPlugin {
    fn build(&self, app: &mut App) {
        add_game::<Siguo>(app, teahouse_assets::SIGUO, self.closed);
        crate::army::ensure(app);
        app.add_plugins((settings::plugin, viewpoint::plugin, sight::plugin, layout::plugin))
            .add_plugins((input::plugin, play::plugin, timer::plugin, computer::plugin))
            .add_plugins(files::plugin);
        #[cfg(feature = "online")]
        app.add_plugins(remote::plugin);
        if crate::kit::draws(app) {
            app.add_plugins((view::plugin, panels::plugin));
        }
    }
}
