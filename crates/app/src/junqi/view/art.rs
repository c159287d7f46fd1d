//! The pictures that the board is made of.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    #[asset(path = "embedded://teahouse/pictures/junqi/paper.png")]
    pub paper: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/rail.png")]
    pub rail: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/station.png")]
    pub station: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/camp.png")]
    pub camp: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/headquarters.png")]
    pub headquarters: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/mountains.png")]
    pub mountains: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/back.png")]
    pub back: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/red.png")]
    pub red: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/blue.png")]
    pub blue: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/badge.png")]
    pub badge: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/arrow.png")]
    pub arrow: Handle<Image>,
}

/// From back to front.
pub(super) mod depth {
    pub const PAPER: f32 = 0.0;
    pub const WAYS: f32 = 1.0;
    pub const POINTS: f32 = 2.0;
    pub const TRAIL: f32 = 3.0;
    pub const PIECES: f32 = 4.0;
    pub const MARKS: f32 = 6.0;
    pub const MOVING: f32 = 8.0;
}
