//! The pictures that only this board has.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    #[asset(path = "embedded://teahouse/pictures/junqi/paper.png")]
    pub paper: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/headquarters.png")]
    pub headquarters: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/back.png")]
    pub back: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/red.png")]
    pub red: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/blue.png")]
    pub blue: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/badge.png")]
    pub badge: Handle<Image>,
}
