//! The few ways in which boards use sprites. Pictures have two pixels to a board unit.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::sprite::{BorderRect, TextureSlicer};
use bevy_egui::egui::Color32;

use super::KitArt;
use crate::kit::theme::Theme;

const DENSITY: f32 = 2.0;
/// The layer of every board entity. A host's cameras see layer 0, so neither sees the other's.
pub(super) const BOARD_LAYER: RenderLayers = RenderLayers::layer(53);

/// A colour of the theme, for a sprite.
pub(crate) fn color(theme: Color32) -> Color {
    Color::srgb_u8(theme.r(), theme.g(), theme.b())
}

/// Puts an entity on the board. A higher `z` is in front.
pub(crate) fn place(name: &'static str, at: Vec2, z: f32) -> impl Bundle {
    (Name::new(name), Transform::from_translation(at.extend(z)), Visibility::default(), BOARD_LAYER)
}

pub(crate) fn sized(image: &Handle<Image>, size: Vec2) -> Sprite {
    Sprite { image: image.clone(), custom_size: Some(size), ..default() }
}

/// One square from a row of them, each `cell` units wide.
pub(crate) fn cut(sheet: &Handle<Image>, index: usize, cell: f32) -> Sprite {
    let (left, side) = (index as f32 * cell * DENSITY, cell * DENSITY);
    Sprite {
        rect: Some(Rect::new(left, 0.0, left + side, side)),
        ..sized(sheet, Vec2::splat(cell))
    }
}

/// A picture stretched to `size` whose corners, `corner` units large, keep their shape.
pub(crate) fn nine_slice(
    name: &'static str,
    image: &Handle<Image>,
    corner: f32,
    size: Vec2,
    tint: Color,
    at: Vec3,
) -> impl Bundle + use<> {
    let slicer = TextureSlicer { border: BorderRect::all(corner * DENSITY), ..default() };
    let image_mode = SpriteImageMode::Sliced(slicer);
    (
        Name::new(name),
        Sprite { image_mode, color: tint, ..sized(image, size * DENSITY) },
        Transform::from_translation(at).with_scale(Vec2::splat(1.0 / DENSITY).extend(1.0)),
        BOARD_LAYER,
    )
}

/// A rectangle of one colour with round corners.
pub(crate) fn plate(art: &KitArt, size: Vec2, colour: Color32, at: Vec3) -> impl Bundle + use<> {
    nine_slice("Plate", &art.disc, 15.5, size, color(colour), at)
}

/// A board's frame: the wooden border at `z`, or a plate in the host's colour behind everything.
pub(crate) fn frame(art: &KitArt, theme: &Theme, size: Vec2, z: f32) -> impl Bundle + use<> {
    let (image, corner, tint, z) = match theme.board.frame {
        Some(colour) => (&art.disc, 15.5, color(colour), -1.0),
        None => (&art.frame, 24.0, Color::WHITE, z),
    };
    nine_slice("Frame", image, corner, size, tint, Vec3::Z * z)
}

/// A smooth line between two points.
pub(crate) fn line(
    art: &KitArt,
    [from, to]: [Vec2; 2],
    width: f32,
    tint: Color,
    z: f32,
) -> (Name, Sprite, Transform, RenderLayers) {
    // Half of the picture's height is clear.
    let size = Vec2::new(from.distance(to), width * 2.0);
    let turn = Quat::from_rotation_z((to - from).to_angle());
    (
        Name::new("Line"),
        Sprite { color: tint, ..sized(&art.line, size) },
        Transform::from_translation(from.midpoint(to).extend(z)).with_rotation(turn),
        BOARD_LAYER,
    )
}
