//! The pictures that only these boards have, and the seats' colours.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::siguo::Seat;

#[derive(AssetCollection, Resource)]
pub(crate) struct Art {
    /// Each seat's face, then each seat's back, then the label of a guess.
    #[asset(path = "embedded://teahouse/pictures/siguo/pieces.png")]
    pub pieces: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/siguo/headquarters.png")]
    pub headquarters: Handle<Image>,
    #[asset(path = "embedded://teahouse/pictures/siguo/junction.png")]
    pub junction: Handle<Image>,
    /// What rounds off an inner corner.
    #[asset(path = "embedded://teahouse/pictures/siguo/corner.png")]
    pub corner: Handle<Image>,
}

/// QQ's colours, as `pieces.png` has them.
pub(in crate::siguo) fn seat_colour(seat: Seat) -> Color32 {
    let [red, green, blue] = match seat {
        Seat::South => [0x1D, 0x66, 0x4F],
        Seat::East => [0x28, 0x56, 0x9A],
        Seat::North => [0xDD, 0xA9, 0x37],
        Seat::West => [0x70, 0x45, 0x9A],
    };
    Color32::from_rgb(red, green, blue)
}

/// The colour of text on a seat's own.
pub(in crate::siguo) fn ink_on(seat: Seat) -> Color32 {
    match seat {
        Seat::North => Color32::from_rgb(0x1E, 0x2A, 0x26),
        _ => Color32::from_rgb(0xFB, 0xFA, 0xF5),
    }
}
