//! Where the board and its panels are on the stage.

use bevy::prelude::*;
use teahouse_rules::siguo::Board;

use super::game::Siguo;
use super::grid::Grid;
use super::viewpoint::{Viewpoint, ViewpointSystems};
use super::zoom::{COMFORTABLE, Zoom};
use crate::army::Lesson;
use crate::kit::prelude::*;
use crate::kit::stage::redraw;
use crate::kit::ui::prelude::{Columns, Scaffold, SheetUse, Stack};

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_board.run_if(exists::<Siguo>), place_board.run_if(is_main::<Siguo>));
    app.register_required_components::<Session<Siguo>, Zoom>().add_systems(
        Update,
        systems.chain().after(ViewpointSystems).in_set(GameSystems::Present).in_set(LayoutSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LayoutSystems;

pub(super) fn arrange(stage: &Stage, game: &Siguo, grid: Grid) -> Scaffold {
    let is_lesson = game.settled.lesson.is_some();
    if stage.form() != Form::Portrait {
        let count = if grid.board == Board::Small && !is_lesson { 2 } else { 1 };
        return Columns { count, width: 252.0..=296.0, below: 0.0 }.round(stage, grid.extent());
    }
    let (above, below) = if is_lesson {
        (Lesson::HEIGHT, 0.0)
    } else {
        (4.0 + 24.0 * game.variant().seats().len() as f32, 64.0)
    };
    let stack = Stack { above, below, aside: 0.0, sheet: SheetUse::Shown };
    // The board has all the room, which it fills when it is zoomed in.
    let room = stack.room(stage).size();
    stack.round(stage, Vec2::new(room.x, room.y))
}

/// Whether the cross board is large enough for a seat's card in each of its corners.
pub(super) fn has_corners(scaffold: &Scaffold, grid: Grid) -> bool {
    grid.board == Board::Cross && scaffold.board.width() / grid.extent().x >= COMFORTABLE
}

fn turn_board(
    mut commands: Commands,
    games: Query<(Entity, &Session<Siguo>, &Viewpoint, Option<&Grid>), Changed<Viewpoint>>,
) {
    for (entity, game, viewpoint, old) in &games {
        let grid = Grid { board: game.variant().board(), bottom: viewpoint.bottom };
        if old != Some(&grid) {
            commands.entity(entity).insert((grid, Zoom::default())).queue(redraw);
        }
    }
}

fn place_board(
    game: Single<(&Session<Siguo>, &Grid, &mut Zoom), With<MainGame>>,
    mut stage: ResMut<Stage>,
    (preferences, time, wake): (Res<Preferences>, Res<Time<Now>>, Res<Wake>),
) {
    let (game, &grid, mut zoom) = game.into_inner();
    let place = arrange(&stage, game, grid).board;
    let room = Vec2::new(place.width(), place.height());
    // The first frame after a rest has been long.
    let seconds = (!preferences.reduced_motion).then(|| time.delta_secs().min(0.05));
    let (part, is_moving) = zoom.settle(room, grid.extent(), seconds);
    stage.show_part_of_board(place, room / part.scale, part.centre);
    if is_moving {
        wake.soon();
    }
}
