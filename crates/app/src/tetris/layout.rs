//! Where the cells are on a field, and where the fields and their panels are on the stage.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};
use teahouse_rules::tetris::{Field, Player};

use super::game::Tetris;
use super::settings::{Settings, Thumbs};
use crate::kit::play::{Controller, Seats};
use crate::kit::prelude::*;
use crate::kit::ui::prelude::{Columns, Divide, Scaffold, SheetUse, Stack};

pub(super) const CELL: f32 = 32.0;
pub(super) const FRAME: f32 = 9.0;
/// Pieces spawn a row above the field, and that row shows over the frame.
pub(super) const HEADROOM: f32 = CELL - FRAME;
/// In versus: the width of the hold and next boxes, and the distance between the fields' middles.
pub(super) const WING: f32 = 96.0;
const APART: f32 = 700.0;
/// The height of a player's name and figures, under their field.
pub(super) const PLAYER_BAR: f32 = 52.0;
/// On a phone: the room beside the field, and the most that the thumb buttons take.
const NARROW_WING: f32 = 70.0;
const THUMBS: egui::Vec2 = vec2(200.0, 176.0);
/// The line over a rival's small field.
pub(super) const RIVAL_NAME: f32 = 26.0;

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

    fn extent(self) -> Vec2 {
        self.outside() + Vec2::Y * HEADROOM
    }

    /// The outside of the frame, at the foot of a board of this height.
    fn frame_in(self, board: Rect) -> Rect {
        let size = self.outside() * board.height() / self.extent().y;
        board.with_min_y(board.bottom() - size.y).at_most(size.x, size.y)
    }

    pub(super) fn centre(self, (x, y): (i32, i32)) -> Vec2 {
        (Vec2::new(x as f32, y as f32) + 0.5) * CELL - self.inside() / 2.0
    }

    pub(super) fn cell_at(self, point: Vec2) -> Option<(i32, i32)> {
        let IVec2 { x, y } = ((point + self.inside() / 2.0) / CELL).floor().as_ivec2();
        ((0..Field::WIDTH).contains(&x) && (0..self.rows).contains(&y)).then_some((x, y))
    }
}

/// Where the main game's parts are on the stage.
#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Layout {
    pub scaffold: Scaffold,
    /// The outside of each player's frame.
    pub frames: [Rect; 2],
    /// One field is large, with only a narrow strip beside it, as on a phone.
    pub is_narrow: bool,
    /// The room for the buttons that move, and for those that turn and drop.
    pub thumbs: Option<[Rect; 2]>,
}

/// Each field's place on the board.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub(super) struct FieldPlaces(pub [Transform; 2]);

impl FieldPlaces {
    pub(super) fn middle(&self, player: Player) -> Vec2 {
        self.0[player as usize].translation.truncate()
    }
}

impl Layout {
    fn new(scaffold: Scaffold, frames: [Rect; 2]) -> Self {
        Self { scaffold, frames, is_narrow: false, thumbs: None }
    }

    fn solo(stage: &Stage, grid: Grid) -> Self {
        // The key hints are under the field, where there is room.
        let below = if stage.form() == Form::Wide { 36.0 } else { 0.0 };
        let mut scaffold =
            Columns { count: 2, width: 160.0..=208.0, below }.round(stage, grid.extent());
        let frame = grid.frame_in(scaffold.board);
        for column in [&mut scaffold.aside, &mut scaffold.column].into_iter().flatten() {
            *column = column.with_min_y(frame.top()).with_max_y(frame.bottom());
        }
        scaffold.below =
            scaffold.below.map(|it| Rect::from_x_y_ranges(stage.content().x_range(), it.y_range()));
        Self::new(scaffold, [frame; 2])
    }

    fn versus(stage: &Stage, grid: Grid) -> Self {
        let extent = grid.extent() + Vec2::X * (APART + 2.0 * (WING + 8.0));
        let scaffold =
            Columns { count: 0, width: 0.0..=0.0, below: PLAYER_BAR + 8.0 }.round(stage, extent);
        let apart = vec2(APART * scaffold.board.width() / extent.x, 0.0);
        let frames = [-0.5, 0.5].map(|side| grid.frame_in(scaffold.board).translate(apart * side));
        Self::new(scaffold, frames)
    }

    fn narrow(stage: &Stage, grid: Grid, is_versus: bool, has_thumbs: bool) -> Self {
        let (all, is_portrait) = (stage.under_bar().shrink(6.0), stage.form() == Form::Portrait);
        let below = if is_portrait && has_thumbs {
            (all.height() * 0.22).clamp(116.0, THUMBS.y)
        } else {
            0.0
        };
        let stack = Stack { above: 0.0, below, aside: NARROW_WING, sheet: SheetUse::OnRequest };
        let mut scaffold = stack.round(stage, grid.extent());
        let frame = grid.frame_in(scaffold.board);
        let mut wing = scaffold.aside.unwrap_or(frame).with_min_y(frame.top());
        let (thumbs, rival);
        if is_portrait {
            let room = all.with_min_y((frame.bottom() + 8.0).max(all.bottom() - THUMBS.y));
            thumbs = [0, 1].map(|side| room.column(side, 2, 14.0));
            rival = wing.with_min_y(wing.bottom() - wing.width() * frame.height() / frame.width());
            if is_versus {
                wing.max.y = rival.top() - RIVAL_NAME - 4.0;
            }
        } else {
            let (left, right) =
                (all.with_max_x(frame.left() - 12.0), all.with_min_x(wing.right() + 12.0));
            let top = all.bottom() - (all.height() * 0.42).min(THUMBS.y);
            thumbs = [
                left.with_max_x(left.right().min(all.left() + THUMBS.x)),
                right.with_min_x(right.left().max(all.right() - THUMBS.x)),
            ]
            .map(|it| it.with_min_y(top));
            let room = right.with_min_y(frame.top() + RIVAL_NAME).with_max_y(if has_thumbs {
                top - 8.0
            } else {
                frame.bottom()
            });
            rival = Stage::fit(room, grid.outside());
        }
        (scaffold.aside, scaffold.below) = (Some(wing), None);
        let frames = [frame, if is_versus { rival } else { frame }];
        Self {
            is_narrow: true,
            thumbs: has_thumbs.then_some(thumbs),
            ..Self::new(scaffold, frames)
        }
    }
}

pub(super) fn place_board(
    mut commands: Commands,
    main: Single<(Entity, &Session<Tetris>, Option<&Seats>), With<MainGame>>,
    (mut stage, settings): (ResMut<Stage>, Res<Settings>),
) {
    let (game, session, seats) = *main;
    let (grid, is_versus) = (Grid::of(session), session.players().len() == 2);
    let has_thumbs = seats.is_some_and(|seats| seats.is(0, Controller::Local))
        && match settings.thumb_buttons {
            Thumbs::OnPhones => stage.is_phone(),
            choice => choice == Thumbs::Always,
        };
    let mut layout = match is_versus {
        _ if has_thumbs || stage.is_phone() || stage.area.width() < 760.0 => {
            Layout::narrow(&stage, grid, is_versus, has_thumbs)
        }
        true => Layout::versus(&stage, grid),
        false => Layout::solo(&stage, grid),
    };
    if settings.mirror_thumbs {
        layout.thumbs = layout.thumbs.map(|[left, right]| [right, left]);
    }
    let (shown, own) = (layout.scaffold.board.union(layout.frames[1]), layout.frames[0].width());
    stage.show_board(shown, Vec2::new(shown.width(), shown.height()) * grid.outside().x / own);
    let places = layout.frames.map(|frame| {
        let scale = Vec2::splat(frame.width() / own).extend(1.0);
        Transform::from_translation(stage.in_board_units(frame.center()).extend(0.0))
            .with_scale(scale)
    });
    commands.entity(game).insert((layout, FieldPlaces(places)));
}
