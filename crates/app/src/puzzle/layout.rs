//! Where the cells are on a board, and where the board and its panels are on the stage.

use bevy::prelude::*;
use bevy_egui::egui;
use teahouse_rules::puzzle::{Direction, Size};

use super::game::Puzzle;
use super::start::Start;
use crate::kit::prelude::*;
use crate::kit::ui::prelude::{Columns, Scaffold, SheetUse, Stack};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Session<Puzzle>, Offset>().add_systems(
        Update,
        place_board.run_if(is_main::<Puzzle>).in_set(Placing).in_set(GameSystems::Present),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Placing;

/// The middle of the player's own tray, which in a race is not the middle of the board.
#[derive(Component, Reflect, Default, PartialEq)]
#[reflect(Component)]
pub(super) struct Offset(pub Vec2);

/// A board's cells in board units, round its middle.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grid {
    pub size: Size,
    /// From one cell's middle to the next.
    pub pitch: f32,
}

impl Grid {
    /// The longer side of the player's own board, and the tray round it.
    pub(super) const SPAN: f32 = 584.0;
    pub(super) const RIM: f32 = 29.0;

    pub(super) fn new(size: Size) -> Self {
        Self { size, pitch: Self::SPAN / size.width().max(size.height()) as f32 }
    }

    pub(super) fn cells(self) -> Vec2 {
        Vec2::new(self.size.width() as f32, self.size.height() as f32)
    }

    /// The size of the tray.
    pub(super) fn extent(self) -> Vec2 {
        self.cells() * self.pitch + 2.0 * Self::RIM
    }

    /// A cell's column and row.
    pub(super) fn coordinates(self, cell: usize) -> Vec2 {
        Vec2::new((cell % self.size.width()) as f32, (cell / self.size.width()) as f32)
    }

    pub(super) fn centre(self, cell: usize) -> Vec2 {
        (self.coordinates(cell) + 0.5 - self.cells() / 2.0) * Vec2::new(self.pitch, -self.pitch)
    }

    pub(super) fn cell_at(self, point: Vec2) -> Option<usize> {
        let at = point / Vec2::new(self.pitch, -self.pitch) + self.cells() / 2.0;
        let inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(self.cells()).all();
        inside.then(|| at.y as usize * self.size.width() + at.x as usize)
    }
}

pub(super) fn way(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::Y,
        Direction::Down => Vec2::NEG_Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    }
}

/// The line under the board.
pub(super) const STATUS_HEIGHT: f32 = 40.0;

/// What stands round the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Company {
    Solo,
    Lesson,
    Race,
}

impl Company {
    pub(super) fn of(start: &Start, is_remote: bool) -> Self {
        match start.lesson {
            _ if is_remote => Self::Race,
            Some(_) => Self::Lesson,
            None => Self::Solo,
        }
    }
}

pub(super) fn scaffold(stage: &Stage, grid: Grid, company: Company) -> Scaffold {
    if stage.form() != Form::Portrait {
        let columns = Columns { count: 1, width: 272.0..=360.0, below: STATUS_HEIGHT };
        return columns.round(stage, grid.extent());
    }
    let (above, rivals, sheet) = match company {
        Company::Solo => (94.0, 0.0, SheetUse::Shown),
        Company::Lesson => (136.0, 0.0, SheetUse::Shown),
        Company::Race => (76.0, 130.0, SheetUse::None),
    };
    Stack { above, below: STATUS_HEIGHT + rivals, aside: 0.0, sheet }.round(stage, grid.extent())
}

/// Where the rivals' boards stand in a race: in the column under the score, or under the board.
pub(super) fn rivals_room(scaffold: &Scaffold) -> egui::Rect {
    match (scaffold.column, scaffold.below) {
        (Some(column), _) => column.with_min_y(column.top() + 176.0),
        (_, Some(below)) => below.with_min_y(below.top() + STATUS_HEIGHT),
        _ => scaffold.board,
    }
}

fn place_board(
    main: Single<(&Session<Puzzle>, &mut Offset, Has<Remote>), With<MainGame>>,
    mut stage: ResMut<Stage>,
) {
    let (session, mut offset, racing) = main.into_inner();
    let grid = Grid::new(session.board.size());
    let scaffold = scaffold(&stage, grid, Company::of(session.start(), racing));
    let board = scaffold.board;
    let shown = if racing { board.union(rivals_room(&scaffold)) } else { board };
    let units = |size: egui::Vec2| Vec2::new(size.x, size.y) * grid.extent().x / board.width();
    stage.show_board(shown, units(shown.size()));
    offset.set_if_neq(Offset(units(board.center() - shown.center()) * Vec2::new(1.0, -1.0)));
}
