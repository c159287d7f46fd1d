//! The pictures that both games' boards are made of.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub(crate) struct SharedArt {
    #[asset(path = "embedded://teahouse/pictures/army/rail.png")]
    pub rail: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/army/station.png")]
    pub station: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/army/camp.png")]
    pub camp: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/army/mountains.png")]
    pub mountains: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/army/arrow.png")]
    pub arrow: Handle<Image>,
}

/// From back to front.
pub(crate) mod depth {
    pub const PAPER: f32 = 0.0;
    pub const WAYS: f32 = 1.0;
    pub const POINTS: f32 = 2.0;
    pub const TRAIL: f32 = 3.0;
    pub const PIECES: f32 = 4.0;
    pub const MARKS: f32 = 6.0;
    pub const MOVING: f32 = 8.0;
}
