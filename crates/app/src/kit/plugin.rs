//! Puts the kit together.

use bevy::prelude::*;

use super::{
    clock, dialog, input, notice, options, page, play, preferences, schedule, sound, stage,
    storage, ui, wake,
};

/// Adds the kit, unless another game has.
pub(crate) fn ensure(app: &mut App) {
    if !app.is_plugin_added::<KitPlugin>() {
        app.add_plugins(KitPlugin);
    }
}

struct KitPlugin;

impl Plugin for KitPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<options::Options>().init_resource::<options::Seeds>();
        stage::add_files(app, teahouse_assets::KIT);
        app.add_plugins((
            schedule::plugin,
            wake::plugin,
            clock::plugin,
            notice::plugin,
            storage::plugin,
            preferences::plugin,
            super::theme::plugin,
            dialog::plugin,
            play::plugin,
            page::plugin,
            input::plugin,
            stage::plugin,
            sound::plugin,
        ));
        #[cfg(feature = "audio")]
        app.add_plugins(super::speaker::plugin);
        if schedule::draws(app) {
            app.add_plugins(ui::plugin);
        }
    }
}
