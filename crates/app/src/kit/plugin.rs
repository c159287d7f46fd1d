//! Puts the kit together.

use bevy::prelude::*;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;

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
        if !app.is_plugin_added::<StatesPlugin>() {
            assert!(
                app.is_plugin_added::<TimePlugin>(),
                "Add `DefaultPlugins` or `MinimalPlugins` before Teahouse's plugins."
            );
            app.add_plugins(StatesPlugin);
        }
        app.init_resource::<options::Options>().init_resource::<options::Seeds>();
        stage::add_files(app, teahouse_assets::KIT);
        app.add_plugins((
            schedule::plugin,
            wake::plugin,
            clock::plugin,
            notice::plugin,
            storage::plugin,
            preferences::plugin,
            super::active_theme::plugin,
            dialog::plugin,
            play::plugin,
            page::plugin,
            input::plugin,
            stage::plugin,
            sound::plugin,
            super::commands::plugin,
        ));
        #[cfg(feature = "audio")]
        app.add_plugins((super::speaker::plugin, super::music_player::plugin));
        #[cfg(target_family = "wasm")]
        app.add_plugins(super::browser::plugin);
        if schedule::draws(app) {
            app.add_plugins(ui::plugin);
        }
    }

    fn finish(&self, app: &mut App) {
        // With no graphics backend Bevy leaves this out, and then panics when a sprite goes.
        if schedule::draws(app) && !app.is_plugin_added::<SyncWorldPlugin>() {
            SyncWorldPlugin.build(app);
        }
    }
}
