//! Where a game is drawn.
//!
//! A board's entities are rendered by our own camera to a texture, which egui then shows among the
//! panels, or which is the host's to show. So a game fits into any part of any host's window.

mod area;
mod board;
mod camera;
mod drawn;
mod label;
mod loading;
mod picture;
mod sheet;
mod sprite;

use bevy::prelude::*;

pub(crate) use area::{Form, Stage};
pub(crate) use board::BoardCamera;
pub use camera::GameCamera;
pub(crate) use camera::{drawing_order, ui_camera};
pub use drawn::{BoardImage, DrawBoard};
pub(crate) use drawn::{BoardSize, Drawn, PartOf, is_drawn, redraw};
pub(crate) use label::Label;
#[cfg(feature = "audio")]
pub(crate) use loading::embedded;
pub(crate) use loading::{ByName, KitArt, Loading, add_art, add_file, add_files, card_picture};
pub(crate) use picture::{premultiplied, with_mipmaps};
pub(crate) use sprite::{color, cut, frame, line, nine_slice, place, plate, sized};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(area::plugin);
    if super::draws(app) {
        app.add_plugins((loading::plugin, camera::plugin, board::plugin, label::plugin));
    }
}
