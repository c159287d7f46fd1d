//! Where the cells are on a field, and where the fields and their panels are on the stage.

use bevy::prelude::*;
use bevy_egui::egui;
use teahouse_rules::tetris::{Field, Player};

use super::game::Tetris;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::{Cut, theme};

pub(super) const CELL: f32 = 32.0;
pub(super) const FRAME: f32 = 9.0;
/// Pieces spawn a row above the field, and that row shows over the frame.
const HEADROOM: f32 = CELL - FRAME;
/// In versus: the width of the hold and next boxes, and the distance between the fields' middles.
pub(super) const WING: f32 = 96.0;
const APART: f32 = 588.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_board.run_if(is_main::<Tetris>).in_set(GameSystems::Present));
}

/// A field's cells in board units, round the middle of its frame.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub rows: i32,
}

impl Grid {
    pub(super) fn of(game: &Tetris) -> Self {
        Self { rows: game.own().visible_height() }
    }

    pub(super) fn inside(self) -> Vec2 {
        Vec2::new(Field::WIDTH as f32, self.rows as f32) * CELL
    }

    pub(super) fn outside(self) -> Vec2 {
        self.inside() + 2.0 * FRAME
    }

    pub(super) fn centre(self, (x, y): (i32, i32)) -> Vec2 {
        (Vec2::new(x as f32, y as f32) + 0.5) * CELL - self.inside() / 2.0
    }

    pub(super) fn cell_at(self, point: Vec2) -> Option<(i32, i32)> {
        let IVec2 { x, y } = ((point + self.inside() / 2.0) / CELL).floor().as_ivec2();
        ((0..Field::WIDTH).contains(&x) && (0..self.rows).contains(&y)).then_some((x, y))
    }
}

/// The middle of a player's field on the board.
pub(super) fn middle(game: &Tetris, player: Player) -> Vec2 {
    let across = if game.players().len() == 1 { 0.0 } else { player as usize as f32 - 0.5 };
    Vec2::new(across * APART, -HEADROOM / 2.0)
}

/// The outside of a player's frame, on the stage.
pub(super) fn frame(stage: &Stage, game: &Tetris, player: Player) -> egui::Rect {
    let (middle, half) = (middle(game, player), Grid::of(game).outside() / 2.0);
    egui::Rect::from_two_pos(stage.locate(middle - half), stage.locate(middle + half))
}

/// The columns at the left and right of a single field.
pub(super) fn columns(stage: &Stage, game: &Tetris) -> [egui::Rect; 2] {
    let (width, gap) = if stage.is_compact() { (176.0, theme::GUTTER) } else { (208.0, 24.0) };
    let frame = frame(stage, game, Player::One).shrink(1.0);
    let mut all = frame.expand2(egui::vec2(width + gap, 0.0));
    [all.cut_left(width, 0.0), all.cut_right(width, 0.0)]
}

/// The line under the fields: key hints, or in versus the players' names.
pub(super) fn foot(stage: &Stage, game: &Tetris) -> Option<egui::Rect> {
    let shown = game.players().len() == 2 || !stage.is_compact();
    shown.then(|| stage.content().at_most(f32::INFINITY, 712.0).cut_bottom(28.0, 0.0))
}

fn place_board(session: Single<&Session<Tetris>, With<MainGame>>, mut stage: ResMut<Stage>) {
    let mut room = stage.content().at_most(f32::INFINITY, 712.0);
    room.min.y -= 14.0;
    if foot(&stage, &session).is_some() {
        room.cut_bottom(28.0, 8.0);
    }
    let mut extent = Grid::of(&session).outside() + Vec2::Y * HEADROOM;
    if session.players().len() == 2 {
        extent.x += APART;
        // The outer wings lie beside the board.
        room = room
            .shrink2(egui::vec2(room.width() * (WING + 8.0) / (extent.x + 2.0 * WING + 16.0), 0.0));
    }
    stage.show_board(Stage::fit(room, extent), extent);
}
