//! The room that the main game has in the window, and its board's place in that.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::emath::{GuiRounding, TSTransform};
use bevy_egui::egui::{self, Rect, pos2};

use crate::kit::{KitSystems, Options};

pub(crate) const BAR_HEIGHT: f32 = 56.0;
/// The smallest layout. A smaller area shows this one, scaled down.
const SMALLEST: egui::Vec2 = egui::vec2(800.0, 600.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Update, measure.in_set(KitSystems::Measure));
}

/// Rectangles here are in layout units, from the top left of the game's area.
#[derive(Resource)]
pub(crate) struct Stage {
    /// All that we draw on.
    pub whole: Rect,
    /// The same without the drawer.
    pub area: Rect,
    /// The width kept free at the right for a drawer beside the game.
    pub aside: f32,
    pub(in crate::kit) to_egui: TSTransform,
    /// egui's zoom: logical pixels to one of its points.
    pub(in crate::kit) zoom: f32,
    /// What lies over the board, in egui's points.
    pub(in crate::kit) covers: Vec<Rect>,
    pub(in crate::kit) board: Rect,
    /// The board's size in its own units.
    pub(super) extent: Vec2,
    pixels_per_unit: f32,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            whole: Rect::from_min_size(pos2(0.0, 0.0), SMALLEST),
            area: Rect::from_min_size(pos2(0.0, 0.0), SMALLEST),
            aside: 0.0,

            to_egui: TSTransform::IDENTITY,
            zoom: 1.0,
            covers: Vec::new(),
            board: Rect::ZERO,
            extent: Vec2::ONE,
            pixels_per_unit: 1.0,
        }
    }
}

impl Stage {
    /// The room under the top bar, inside the margins.
    pub(crate) fn content(&self) -> Rect {
        let room = self.area.with_min_y(BAR_HEIGHT);
        room.shrink2(egui::vec2(if self.is_compact() { 16.0 } else { 24.0 }, 16.0))
    }

    /// Whether screens take their folded form.
    pub(crate) fn is_compact(&self) -> bool {
        self.area.width() < 1120.0 || self.area.height() < 720.0
    }

    /// The largest rectangle of the shape of `extent` in the middle of `room`.
    pub(crate) fn fit(room: Rect, extent: Vec2) -> Rect {
        let scale = (room.width() / extent.x).min(room.height() / extent.y).max(0.01);
        Rect::from_center_size(room.center(), egui::vec2(extent.x, extent.y) * scale)
    }

    /// Shows in `rect` the part of the world that is `extent` large, round the origin.
    pub(crate) fn show_board(&mut self, rect: Rect, extent: Vec2) {
        // Whole pixels, so that the texture is shown without blur.
        (self.board, self.extent) = (rect.round_to_pixels(self.pixels_per_unit), extent);
    }

    /// Where a point of the board is in the layout.
    pub(crate) fn locate(&self, point: Vec2) -> egui::Pos2 {
        self.board.center() + egui::vec2(point.x, -point.y) * self.board.width() / self.extent.x
    }

    /// Where a point of the layout is on the board.
    pub(crate) fn in_board_units(&self, point: egui::Pos2) -> Vec2 {
        let offset = (point - self.board.center()) * self.extent.x / self.board.width().max(1.0);
        Vec2::new(offset.x, -offset.y)
    }

    /// A window position in the board's units, and whether it is on the board, uncovered.
    pub(in crate::kit) fn on_board(&self, window: Vec2) -> (Vec2, bool) {
        let point = pos2(window.x, window.y) / self.zoom;
        let layout = self.to_egui.inverse() * point;
        let covered = self.covers.iter().any(|cover| cover.contains(point));
        (self.in_board_units(layout), self.board.contains(layout) && !covered)
    }

    pub(super) fn board_pixels(&self) -> UVec2 {
        let size = self.board.size() * self.pixels_per_unit;
        Vec2::new(size.x, size.y).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(4096))
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    options: Res<Options>,
    mut stage: ResMut<Stage>,
) {
    let area = options.area.unwrap_or(bevy::math::Rect::from_corners(Vec2::ZERO, window.size()));
    // A minimised window has no size. The last layout will do until it is back.
    if !(area.size().is_finite() && area.size().min_element() >= 1.0) {
        return;
    }
    let size = egui::vec2(area.width(), area.height()) / stage.zoom;
    let scale = (size / (SMALLEST + egui::vec2(stage.aside, 0.0))).min_elem().min(1.0);
    stage.whole = Rect::from_min_size(pos2(0.0, 0.0), size / scale);
    stage.area = stage.whole.with_max_x(stage.whole.right() - stage.aside);
    stage.to_egui = TSTransform::new(egui::vec2(area.min.x, area.min.y) / stage.zoom, scale);
    stage.pixels_per_unit = window.scale_factor() * stage.zoom * scale;
}
