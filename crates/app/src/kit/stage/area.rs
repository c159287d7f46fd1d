//! The room that the main game has in the window, and its board's place in that.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::emath::{GuiRounding, TSTransform};
use bevy_egui::egui::{self, Rect, pos2};

use crate::kit::active_theme::ActiveTheme;
use crate::kit::play::{MainGame, Playhead};
use crate::kit::theme::{Spacing, Theme};
use crate::kit::{KitSystems, Options};

/// The smallest layouts. A smaller area shows one of these, scaled down.
const SMALLEST_UPRIGHT: egui::Vec2 = egui::vec2(360.0, 600.0);
const SMALLEST_SIDEWAYS: egui::Vec2 = egui::vec2(600.0, 360.0);
const ROOM_FOR_DRAWER: egui::Vec2 = egui::vec2(760.0, 500.0);
/// The room for a replay's controls, in portrait.
const FOOT: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_systems(Update, measure.in_set(KitSystems::Measure));
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Wide,
    /// A small window, or a phone on its side.
    Compact,
    Portrait,
}

/// Rectangles here are in layout units, from the top left of the game's area.
#[derive(Resource)]
pub(crate) struct Stage {
    /// All that we draw on.
    pub whole: Rect,
    /// The same without the drawer.
    pub area: Rect,
    /// The width to keep free at the right for a drawer beside the game, where there is room.
    pub aside: f32,
    pub(in crate::kit) to_egui: TSTransform,
    /// egui's zoom: logical pixels to one of its points.
    pub(in crate::kit) zoom: f32,
    /// The buttons that act while they are held, with their ids.
    pub(in crate::kit) held_buttons: Vec<(Rect, usize)>,
    /// What lies over the board and those buttons, in egui's points.
    pub(in crate::kit) covers: Vec<Rect>,
    pub(in crate::kit) board: Rect,
    /// The size of what is shown of the board, in its own units.
    pub(super) extent: Vec2,
    /// The point of the board that is in the middle of its place.
    pub(super) centre: Vec2,
    pixels_per_unit: f32,
    spacing: Spacing,
    is_replay: bool,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            whole: Rect::from_min_size(pos2(0.0, 0.0), SMALLEST_SIDEWAYS),
            area: Rect::from_min_size(pos2(0.0, 0.0), SMALLEST_SIDEWAYS),
            aside: 0.0,
            held_buttons: Vec::new(),
            spacing: Theme::TEAHOUSE.spacing,
            is_replay: false,
            to_egui: TSTransform::IDENTITY,
            zoom: 1.0,
            covers: Vec::new(),
            board: Rect::ZERO,
            extent: Vec2::ONE,
            centre: Vec2::ZERO,
            pixels_per_unit: 1.0,
        }
    }
}

impl Stage {
    pub(crate) fn form(&self) -> Form {
        match self.area.size() {
            size if size.x < SMALLEST_SIDEWAYS.x - 0.5 => Form::Portrait,
            size if size.x < 1100.0 || size.y < 720.0 => Form::Compact,
            _ => Form::Wide,
        }
    }

    /// Whether the area is as small as a phone, either way up, and so is laid out for fingers.
    pub(crate) fn is_phone(&self) -> bool {
        self.form() == Form::Portrait || self.area.height() < 500.0
    }

    pub(crate) fn bar(&self) -> Rect {
        self.area.with_max_y(if self.is_phone() { 48.0 } else { 56.0 })
    }

    pub(in crate::kit) fn foot(&self) -> Option<Rect> {
        (self.is_replay && self.form() == Form::Portrait)
            .then(|| self.area.with_min_y(self.area.bottom() - FOOT))
    }

    pub(crate) fn under_bar(&self) -> Rect {
        let bottom = self.foot().map_or(self.area.bottom(), |foot| foot.top());
        self.area.with_min_y(self.bar().bottom()).with_max_y(bottom)
    }

    /// The room under the top bar, inside the margins. It grows no larger than a wide screen needs.
    pub(crate) fn content(&self) -> Rect {
        let Spacing { gap, gutter, padding, .. } = self.spacing;
        let margin = match self.form() {
            Form::Wide => egui::vec2(padding, gutter),
            _ if self.is_phone() => egui::vec2(gap + 4.0, gap),
            _ => egui::vec2(gutter, gutter),
        };
        let room = self.under_bar().shrink2(margin);
        let tallest = if room.width() > room.height() { 712.0 } else { 1100.0 };
        Rect::from_center_size(room.center(), room.size().min(egui::vec2(1232.0, tallest)))
    }

    /// The space between columns.
    pub(crate) fn gutter(&self) -> f32 {
        self.spacing.gutter
    }

    /// The space between the panels of a column.
    pub(crate) fn panel_gap(&self) -> f32 {
        if self.form() == Form::Wide { self.spacing.gutter } else { self.spacing.gap }
    }

    /// The largest rectangle of the shape of `extent` in the middle of `room`.
    pub(crate) fn fit(room: Rect, extent: Vec2) -> Rect {
        let scale = (room.width() / extent.x).min(room.height() / extent.y).max(0.01);
        Rect::from_center_size(room.center(), egui::vec2(extent.x, extent.y) * scale)
    }

    /// Shows in `rect` the part of the world that is `extent` large, round the origin.
    pub(crate) fn show_board(&mut self, rect: Rect, extent: Vec2) {
        self.show_part_of_board(rect, extent, Vec2::ZERO);
    }

    /// The same round another point, for a board that is zoomed in.
    pub(crate) fn show_part_of_board(&mut self, rect: Rect, extent: Vec2, centre: Vec2) {
        self.centre = centre;
        // Whole pixels, so that the texture is shown without blur.
        (self.board, self.extent) = (rect.round_to_pixels(self.pixels_per_unit), extent);
    }

    /// Where a point of the board is in the layout.
    pub(crate) fn locate(&self, point: Vec2) -> egui::Pos2 {
        let offset = self.on_screen(point);
        self.board.center() + egui::vec2(offset.x, -offset.y)
    }

    /// The same from the middle of the board's place, with y up.
    pub(crate) fn on_screen(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.board.width() / self.extent.x
    }

    /// Where a point of the layout is on the board.
    pub(crate) fn in_board_units(&self, point: egui::Pos2) -> Vec2 {
        let offset = (point - self.board.center()) * self.extent.x / self.board.width().max(1.0);
        self.centre + Vec2::new(offset.x, -offset.y)
    }

    /// A window position in the layout, and whether nothing covers it.
    pub(in crate::kit) fn in_layout(&self, window: Vec2) -> (egui::Pos2, bool) {
        let point = pos2(window.x, window.y) / self.zoom;
        (self.to_egui.inverse() * point, !self.covers.iter().any(|cover| cover.contains(point)))
    }

    pub(super) fn board_pixels(&self) -> UVec2 {
        let size = self.board.size() * self.pixels_per_unit;
        Vec2::new(size.x, size.y).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(4096))
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    (options, theme): (Res<Options>, Res<ActiveTheme>),
    replays: Query<(), (With<Playhead>, With<MainGame>)>,
    mut stage: ResMut<Stage>,
) {
    let area = options.area.unwrap_or(bevy::math::Rect::from_corners(Vec2::ZERO, window.size()));
    // A minimised window has no size. The last layout will do until it is back.
    if !(area.size().is_finite() && area.size().min_element() >= 1.0) {
        return;
    }
    let size = egui::vec2(area.width(), area.height()) / stage.zoom;
    let smallest = if size.x < size.y { SMALLEST_UPRIGHT } else { SMALLEST_SIDEWAYS };
    let aside = if size.min(ROOM_FOR_DRAWER) == ROOM_FOR_DRAWER { stage.aside } else { 0.0 };
    let scale = (size / (smallest + egui::vec2(aside, 0.0))).min_elem().min(1.0);
    (stage.spacing, stage.is_replay) = (theme.spacing, !replays.is_empty());
    stage.whole = Rect::from_min_size(pos2(0.0, 0.0), size / scale);
    stage.area = stage.whole.with_max_x(stage.whole.right() - aside);
    stage.to_egui = TSTransform::new(egui::vec2(area.min.x, area.min.y) / stage.zoom, scale);
    stage.pixels_per_unit = window.scale_factor() * stage.zoom * scale;
}
