//! Where a game is on screen.
//!
//! A board's entities are rendered by our own camera to a texture, which egui then shows among the
//! panels. So a game fits into any part of any host's window, under the host's own egui windows.

mod area;
mod camera;
mod label;
mod loading;
mod picture;
mod sheet;
mod sprite;

use bevy::prelude::*;

pub(crate) use area::{Form, Stage};
pub(crate) use camera::{BoardCamera, Drawn, is_drawn, redraw, ui_camera};
pub(crate) use label::Label;
pub(crate) use loading::{ByName, KitArt, Loading, add_art, add_files, card_picture, embedded};
pub(crate) use picture::{premultiplied, with_mipmaps};
pub(crate) use sprite::{color, cut, line, nine_slice, place, sized};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(area::plugin);
    if super::draws(app) {
        app.add_plugins((loading::plugin, camera::plugin, label::plugin));
    }
}
