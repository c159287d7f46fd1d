//! A player's field: its frame, its grid, a block for each cell, and the meter of incoming rows.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use teahouse_rules::tetris::{self as rules, Player};

use super::blocks::{Block, Pattern};
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, line, nine_slice, place};
use crate::kit::ui::theme;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FRAME, Grid, middle};

#[derive(Component)]
pub(super) struct Field {
    pub player: Player,
    /// Row by row from the bottom, to one row above the frame.
    pub blocks: Vec<Entity>,
    /// When it was last jolted, in seconds.
    pub jolted: f32,
}

#[derive(Component)]
pub(super) struct Meter(Player);

pub(super) fn build(
    mut commands: Commands,
    table: Single<(Entity, &Session<Tetris>)>,
    built: Query<(), With<Field>>,
    kit: Res<KitArt>,
) {
    let (table, game) = *table;
    let grid = Grid::of(game);
    let half = grid.inside() / 2.0;
    for &player in game.players().iter().filter(|_| built.is_empty()) {
        let field = commands.spawn((place(middle(game, player), 0.0), ChildOf(table))).id();
        let well = Sprite::from_color(color(theme::WELL), grid.inside() + FRAME);
        commands.spawn((well, place(Vec2::ZERO, 0.0), ChildOf(field)));
        commands.spawn((
            nine_slice(&kit.frame, 24.0, grid.outside(), Color::WHITE, Vec3::Z),
            ChildOf(field),
        ));

        let upright = (1..rules::Field::WIDTH)
            .map(|x| x as f32 * CELL - half.x)
            .map(|x| [Vec2::new(x, -half.y), Vec2::new(x, half.y)]);
        let level = (1..grid.rows)
            .map(|y| y as f32 * CELL - half.y)
            .map(|y| [Vec2::new(-half.x, y), Vec2::new(half.x, y)]);
        for ends in upright.chain(level) {
            commands.spawn((line(&kit, ends, 1.0, color(theme::BAR), 0.5), ChildOf(field)));
        }

        let cells = (0..=grid.rows).flat_map(|y| (0..rules::Field::WIDTH).map(move |x| (x, y)));
        let block = |cell| {
            let pattern = children![(Pattern, Sprite::default(), place(Vec2::ZERO, 0.5))];
            commands
                .spawn((
                    Block::Empty,
                    Sprite::default(),
                    place(grid.centre(cell), 2.0),
                    pattern,
                    ChildOf(field),
                ))
                .id()
        };
        let blocks = cells.map(block).collect();
        commands.entity(field).insert(Field { player, blocks, jolted: f32::MIN });

        let meter = (
            Meter(player),
            Sprite::from_color(color(theme::CORAL), Vec2::ZERO),
            Anchor::BOTTOM_RIGHT,
        );
        commands.spawn((meter, place(-half, 3.0), ChildOf(field)));
    }
}

pub(super) fn show_meter(game: Single<&Session<Tetris>>, mut meters: Query<(&Meter, &mut Sprite)>) {
    for (Meter(player), mut sprite) in &mut meters {
        let field = game.field(*player);
        let rows = field.incoming().sum::<u32>().min(field.visible_height() as u32);
        sprite.custom_size = Some(Vec2::new(FRAME - 1.0, rows as f32 * CELL));
    }
}
