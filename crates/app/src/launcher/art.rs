//! The launcher's own pictures.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub(super) struct Art {
    #[asset(path = "embedded://teahouse/pictures/launcher/moon.png")]
    pub moon: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/launcher/seal-tall.png")]
    pub seal: Handle<Image>,
}
