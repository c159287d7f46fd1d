//! The board and its pieces as entities. They are made from the public view alone.

mod board;
mod marks;
mod motion;
mod pieces;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use crate::kit::prelude::*;
use crate::kit::stage::{add_art, art_is_ready};

pub(super) fn plugin(app: &mut App) {
    add_art::<Art>(app, teahouse_assets::JUNQI);
    let systems = (board::build, pieces::follow_game, motion::animate, marks::mark);
    app.add_systems(Update, systems.chain().in_set(GameSystems::Present).run_if(art_is_ready));
}

/// From back to front.
mod depth {
    pub const PAPER: f32 = 0.0;
    pub const WAYS: f32 = 1.0;
    pub const POINTS: f32 = 2.0;
    pub const TRAIL: f32 = 3.0;
    pub const PIECES: f32 = 4.0;
    pub const MARKS: f32 = 6.0;
    pub const MOVING: f32 = 8.0;
}

#[derive(AssetCollection, Resource)]
struct Art {
    #[asset(path = "embedded://teahouse/pictures/junqi/paper.png")]
    paper: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/rail.png")]
    rail: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/station.png")]
    station: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/camp.png")]
    camp: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/headquarters.png")]
    headquarters: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/mountains.png")]
    mountains: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/back.png")]
    back: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/red.png")]
    red: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/blue.png")]
    blue: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/badge.png")]
    badge: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/junqi/arrow.png")]
    arrow: Handle<Image>,
}
