//! Where the points are on the board, and where the board and its columns are on the stage.

use bevy::prelude::*;
use bevy_egui::egui;
use teahouse_rules::junqi::Point;

use super::game::Junqi;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::{Cut, theme};

pub(super) const EXTENT: Vec2 = Vec2::new(626.0, 714.0);
pub(super) const PIECE: Vec2 = Vec2::new(80.0, 38.0);
const PITCH: Vec2 = Vec2::new(120.0, 54.0);
/// The extra room between the sixth and seventh ranks.
const MOUNTAINS: f32 = 24.0;
/// The middle of the points, which leaves room for the file and rank labels.
pub(super) const MIDDLE: Vec2 = Vec2::new(4.0, 3.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_board.run_if(is_main::<Junqi>).in_set(GameSystems::Present))
        .register_required_components::<Session<Junqi>, PieceScale>();
}

pub(super) fn centre(point: Point) -> Vec2 {
    let steps = Vec2::new(f32::from(point.file()) - 2.0, f32::from(point.rank()) - 5.5);
    MIDDLE + steps * PITCH + Vec2::Y * steps.y.signum() * MOUNTAINS / 2.0
}

pub(super) fn point_at(at: Vec2) -> Option<Point> {
    Point::all().find(|point| (at - centre(*point)).abs().cmple(PITCH / 2.0).all())
}

pub(super) struct Layout {
    pub board: egui::Rect,
    /// Absent in a small window, where the right column has tabs.
    pub left: Option<egui::Rect>,
    pub right: egui::Rect,
}

impl Layout {
    pub(super) fn new(stage: &Stage) -> Self {
        let (compact, room) = (stage.is_compact(), stage.content().at_most(1232.0, 712.0));
        let board = room.height() * EXTENT.x / EXTENT.y;
        let columns = if compact { 1.0 } else { 2.0 };
        let column = ((room.width() - board) / columns - theme::GUTTER).clamp(240.0, 296.0).floor();
        let mut room = room.at_most(board + columns * (column + theme::GUTTER), f32::INFINITY);
        let left = (!compact).then(|| room.cut_left(column, theme::GUTTER));
        let right = room.cut_right(column, theme::GUTTER);
        Self { board: Stage::fit(room.expand(1.0), EXTENT), left, right }
    }
}

/// In a small window pieces are drawn a little large, so that their names stay readable.
#[derive(Component, Reflect, Default, PartialEq)]
#[reflect(Component)]
pub(super) struct PieceScale(pub f32);

pub(super) fn place_board(
    mut scale: Single<&mut PieceScale, With<MainGame>>,
    mut stage: ResMut<Stage>,
) {
    let board = Layout::new(&stage).board;
    stage.show_board(board, EXTENT);
    scale.set_if_neq(PieceScale(if stage.is_compact() { 1.12 } else { 1.0 }));
}
