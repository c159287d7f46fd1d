//! A player's field: its frame, its grid, and a block for each cell.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Cell, Piece, Player};

use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, frame, line, place};
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FRAME, Grid};

#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Field {
    pub game: Entity,
    pub player: Player,
    /// Row by row from the bottom, to one row above the frame.
    pub blocks: Vec<Entity>,
    /// When it was last jolted, in seconds.
    pub jolted: f32,
}

#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(super) enum Block {
    Empty,
    Solid(Cell),
    Ghost(Piece),
    /// Where the coach or a drill would have a piece: now, or later.
    Advised {
        piece: Piece,
        now: bool,
    },
}

/// A block's mark for players who cannot tell the colours apart.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Pattern;

pub(super) fn spawn_fields(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<&Session<Tetris>>,
    (kit, themes): (Res<KitArt>, Themes),
) {
    let Ok(game) = games.get(draw.game) else { return };
    let (grid, theme) = (Grid::of(game), themes.of(draw.game));
    let half = grid.inside() / 2.0;
    for &player in game.players() {
        let field = commands.spawn((place("Field", Vec2::ZERO, 0.0), ChildOf(draw.board))).id();
        let well = Sprite::from_color(color(theme.dark.well), grid.inside() + FRAME);
        commands.spawn((well, place("Well", Vec2::ZERO, 0.0), ChildOf(field)));
        commands.spawn((frame(&kit, theme, grid.outside(), 1.0), ChildOf(field)));

        let upright = (1..rules::Field::WIDTH)
            .map(|x| x as f32 * CELL - half.x)
            .map(|x| [Vec2::new(x, -half.y), Vec2::new(x, half.y)]);
        let level = (1..grid.rows)
            .map(|y| y as f32 * CELL - half.y)
            .map(|y| [Vec2::new(-half.x, y), Vec2::new(half.x, y)]);
        for ends in upright.chain(level) {
            commands.spawn((line(&kit, ends, 1.0, color(theme.board.grid), 0.5), ChildOf(field)));
        }

        let cells = (0..=grid.rows).flat_map(|y| (0..rules::Field::WIDTH).map(move |x| (x, y)));
        let block = |cell| {
            let pattern =
                children![(Pattern, Sprite::default(), place("Pattern", Vec2::ZERO, 0.5))];
            commands
                .spawn((
                    Block::Empty,
                    Sprite::default(),
                    place("Block", grid.centre(cell), 2.0),
                    pattern,
                    ChildOf(field),
                ))
                .id()
        };
        let blocks = cells.map(block).collect();
        commands.entity(field).insert(Field { game: draw.game, player, blocks, jolted: f32::MIN });
    }
}
