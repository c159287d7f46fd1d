//! The pictures that the board is made of.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    #[asset(path = "embedded://teahouse/pictures/puzzle/tray.png")]
    pub tray: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile.png")]
    pub tile: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile-home.png")]
    pub home: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/tile-plain.png")]
    pub plain: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/glaze.png")]
    pub glaze: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/puzzle/hint.png")]
    pub hint: Handle<Image>,
}
