//! A player's field: its frame, its grid, a block for each cell, and the meter of incoming rows.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use teahouse_rules::tetris::{self as rules, Cell, Piece, Player};

use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, line, nine_slice, place};
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FRAME, Grid};

#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Field {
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
    /// Where the coach would put a piece: now, or later in a perfect clear.
    Advised {
        piece: Piece,
        now: bool,
    },
}

/// A block's mark for players who cannot tell the colours apart.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Pattern;

#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Meter(Player);

pub(super) fn spawn_fields(
    drawn: On<Add, Drawn>,
    mut commands: Commands,
    games: Query<&Session<Tetris>>,
    (kit, theme): (Res<KitArt>, Res<ActiveTheme>),
) {
    let Ok(game) = games.get(drawn.entity) else { return };
    let grid = Grid::of(game);
    let half = grid.inside() / 2.0;
    for &player in game.players() {
        let field = commands.spawn((place("Field", Vec2::ZERO, 0.0), ChildOf(drawn.entity))).id();
        let well = Sprite::from_color(color(theme.dark.well), grid.inside() + FRAME);
        commands.spawn((well, place("Well", Vec2::ZERO, 0.0), ChildOf(field)));
        commands.spawn((
            nine_slice("Frame", &kit.frame, 24.0, grid.outside(), Color::WHITE, Vec3::Z),
            ChildOf(field),
        ));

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
        commands.entity(field).insert(Field { player, blocks, jolted: f32::MIN });

        let meter = (
            Meter(player),
            Sprite::from_color(color(theme.dark.red), Vec2::ZERO),
            Anchor::BOTTOM_RIGHT,
        );
        commands.spawn((meter, place("Meter", -half, 3.0), ChildOf(field)));
    }
}

pub(super) fn show_meter(
    game: Single<&Session<Tetris>, (With<Drawn>, Or<(Changed<Session<Tetris>>, Added<Drawn>)>)>,
    mut meters: Query<(&Meter, &mut Sprite)>,
) {
    for (Meter(player), mut sprite) in &mut meters {
        let field = game.game_of(*player);
        let rows = field.incoming().sum::<u32>().min(field.visible_height() as u32);
        sprite.custom_size = Some(Vec2::new(FRAME - 1.0, rows as f32 * CELL));
    }
}
