//! The meter of incoming rows, on the side of the frame that faces the rival.

use bevy::prelude::*;
use teahouse_rules::tetris::Player;

use super::field::Field;
use crate::kit::prelude::*;
use crate::kit::stage::place;
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FRAME, Grid};
use crate::tetris::moments::Moments;

/// Lighter than the glow of danger, so that it stands out from that.
const COLOUR: Color = Color::srgb_u8(0xFF, 0x8A, 0x70);

/// Stands for one row.
#[derive(Component, Reflect, Clone)]
#[reflect(opaque, Component)]
pub(super) struct Segment {
    game: Entity,
    player: Player,
    row: u32,
}

pub(super) fn spawn(
    added: On<Add, Field>,
    mut commands: Commands,
    fields: Query<&Field>,
    games: Query<&Session<Tetris>>,
) {
    let Ok(&Field { game, player, .. }) = fields.get(added.entity) else { return };
    let Some(grid) =
        games.get(game).ok().filter(|it| it.players().len() == 2).map(|it| Grid::of(it))
    else {
        return;
    };
    let x = (grid.inside().x + FRAME) / 2.0 * if player == Player::One { 1.0 } else { -1.0 };
    for row in 0..grid.rows {
        commands.spawn((
            Segment { game, player, row: row as u32 },
            Sprite::from_color(Color::NONE, Vec2::new(FRAME - 1.0, CELL - 4.0)),
            place("Meter", grid.centre((0, row)).with_x(x), 3.0),
            ChildOf(added.entity),
        ));
    }
}

/// Rows that are still in flight are faint.
pub(super) fn show(
    games: Query<(&Session<Tetris>, &Moments)>,
    mut segments: Query<(&Segment, &mut Sprite)>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (&Segment { game, player, row }, sprite) in &mut segments {
        let Ok((session, moments)) = games.get(game) else { continue };
        let waiting: u32 = session.game_of(player).incoming().sum();
        let attack = moments.attacks[player.other() as usize].as_ref();
        let flying = attack.filter(|it| it.is_flying(time.elapsed_secs())).map_or(0, |it| it.sent);
        let alpha = match row {
            _ if row + flying < waiting => 1.0,
            _ if row < waiting => 0.25,
            _ => 0.0,
        };
        sprite.map_unchanged(|it| &mut it.color).set_if_neq(COLOUR.with_alpha(alpha));
        if flying > 0 {
            wake.soon();
        }
    }
}
