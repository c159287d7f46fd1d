//! Where the points are on the board, and where the board and its panels are on the stage.

use bevy::prelude::*;
use teahouse_rules::junqi::Point;

use super::game::Junqi;
use crate::army::Lesson;
use crate::kit::prelude::*;
use crate::kit::stage::redraw;
use crate::kit::ui::prelude::{Columns, Scaffold, SheetUse, Stack};

pub(super) const PIECE: Vec2 = Vec2::new(80.0, 38.0);
/// The extra room between the sixth and seventh ranks.
const MOUNTAINS: f32 = 24.0;
/// What the frame and the labels of files and ranks add to the points.
const BORDER: Vec2 = Vec2::new(34.0, 66.0);
const POINTS: Vec2 = Vec2::new(5.0, 12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_board.run_if(is_main::<Junqi>).in_set(GameSystems::Present))
        .register_required_components::<Session<Junqi>, Grid>();
}

/// The points in board units. On a phone they move closer, so that the pieces can stay large.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(Component)]
pub(super) struct Grid {
    pub pitch: Vec2,
    /// On a small board pieces are drawn a little large, so that their names stay readable.
    pub piece_scale: f32,
}

impl Default for Grid {
    fn default() -> Self {
        Self { pitch: Vec2::new(120.0, 54.0), piece_scale: 1.0 }
    }
}

impl Grid {
    /// The middle of the points, which leaves room for the labels.
    pub(super) const MIDDLE: Vec2 = Vec2::new(6.0, 3.0);

    /// The grid that best fills a room of this width over height.
    fn filling(shape: f32) -> Self {
        let usual = Self::default();
        let across =
            ((usual.extent().y * shape - BORDER.x) / POINTS.x).clamp(88.0, usual.pitch.x).floor();
        let down = (((across * POINTS.x + BORDER.x) / shape - BORDER.y) / POINTS.y)
            .clamp(usual.pitch.y, 62.0)
            .floor();
        Self { pitch: Vec2::new(across, down), piece_scale: ((across - 8.0) / PIECE.x).min(1.25) }
    }

    pub(super) fn extent(self) -> Vec2 {
        self.pitch * POINTS + BORDER
    }

    pub(super) fn centre(self, point: Point) -> Vec2 {
        let steps = Vec2::new(f32::from(point.file()) - 2.0, f32::from(point.rank()) - 5.5);
        Self::MIDDLE + steps * self.pitch + Vec2::Y * steps.y.signum() * MOUNTAINS / 2.0
    }

    pub(super) fn point_at(self, at: Vec2) -> Option<Point> {
        Point::all().find(|point| (at - self.centre(*point)).abs().cmple(self.pitch / 2.0).all())
    }
}

pub(super) fn arrange(stage: &Stage, game: &Junqi) -> (Scaffold, Grid) {
    if stage.form() == Form::Portrait {
        let sheet =
            if stage.under_bar().height() < 700.0 { SheetUse::OnRequest } else { SheetUse::Shown };
        let stack = match game.lesson {
            Some(_) => {
                Stack { above: Lesson::HEIGHT, below: 0.0, aside: 0.0, sheet: SheetUse::Shown }
            }
            None => Stack { above: 52.0, below: 60.0, aside: 0.0, sheet },
        };
        let grid = Grid::filling(stack.room(stage).aspect_ratio());
        return (stack.round(stage, grid.extent()), grid);
    }
    let piece_scale = match stage.form() {
        Form::Wide => 1.0,
        _ if stage.is_phone() => 1.25,
        _ => 1.12,
    };
    let grid = Grid { piece_scale, ..default() };
    let count = if game.lesson.is_some() { 1 } else { 2 };
    (Columns { count, width: 240.0..=296.0, below: 0.0 }.round(stage, grid.extent()), grid)
}

pub(super) fn place_board(
    mut commands: Commands,
    game: Single<(Entity, &Session<Junqi>, &mut Grid), With<MainGame>>,
    mut stage: ResMut<Stage>,
) {
    let (game, session, mut old) = game.into_inner();
    let (scaffold, grid) = arrange(&stage, session);
    stage.show_board(scaffold.board, grid.extent());
    if old.set_if_neq(grid) {
        commands.entity(game).queue(redraw);
    }
}
