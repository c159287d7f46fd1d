//! Flashes, trails and jolts. They play over the game, which never waits for them.

use bevy::prelude::*;
use teahouse_rules::tetris::{self as rules, Event};

use super::art::{Art, FLASH, colour};
use super::field::Field;
use crate::kit::play::Happened;
use crate::kit::prelude::*;
use crate::kit::stage::{cut, place};
use crate::tetris::game::Tetris;
use crate::tetris::layout::{CELL, FieldPlaces, Grid};

const CLEAR_SECONDS: f32 = 0.18;
const JOLT_SECONDS: f32 = 0.14;
const JOLT_DEPTH: f32 = 3.0;

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Fading {
    /// In seconds.
    since: f32,
    length: f32,
    alpha: f32,
    /// Its scale at the end.
    shrink: Vec2,
}

pub(super) fn spawn(
    happened: On<Happened<Tetris>>,
    mut commands: Commands,
    mut fields: Query<(Entity, &mut Field)>,
    games: Query<&Session<Tetris>, With<Drawn>>,
    (If(art), time, preferences): (If<Res<Art>>, Res<Time<Now>>, Res<Preferences>),
) {
    let (player, event) = &happened.event;
    let Ok(game) = games.get(happened.game) else { return };
    let Some((parent, mut field)) =
        fields.iter_mut().find(|it| (it.1.game, it.1.player) == (happened.game, *player))
    else {
        return;
    };
    let (grid, since) = (Grid::of(game), time.elapsed_secs());
    let mut add = |sprite: Sprite, at, z, length, shrink| {
        let fading = Fading { since, length, alpha: sprite.color.alpha(), shrink };
        commands.spawn((sprite, fading, place("Effect", at, z), ChildOf(parent)));
    };
    let flash =
        |alpha| Sprite { color: Color::WHITE.with_alpha(alpha), ..cut(&art.blocks, FLASH, CELL) };
    match event {
        Event::HardDropped { piece, cells, distance }
            if *distance > 0 && !preferences.reduced_motion =>
        {
            for &(x, y) in cells.iter().filter(|(x, y)| !cells.contains(&(*x, y + 1))) {
                let rows = (*distance as i32).min(grid.rows - 1 - y).max(0) as f32;
                let trail = Sprite::from_color(
                    colour(*piece).with_alpha(0.1),
                    Vec2::new(CELL - 2.0, rows * CELL),
                );
                add(
                    trail,
                    grid.centre((x, y)) + Vec2::Y * (rows + 1.0) * CELL / 2.0,
                    1.5,
                    0.2,
                    Vec2::new(0.3, 1.0),
                );
            }
            field.jolted = since;
        }
        Event::Locked(lock) if lock.rows.is_empty() => {
            for cell in lock.cells {
                add(flash(0.4), grid.centre(cell), 4.0, 0.15, Vec2::ONE);
            }
        }
        Event::Locked(lock) => {
            for cell in
                lock.rows.iter().flat_map(|row| (0..rules::Field::WIDTH).map(|x| (x, row.y)))
            {
                // The middle goes first.
                let length = CLEAR_SECONDS * (1.0 + (cell.0 as f32 - 4.5).abs() / 9.0);
                add(flash(0.95), grid.centre(cell), 4.0, length, Vec2::new(1.0, 0.1));
            }
        }
        Event::Rose(_) | Event::Sank(_) => field.jolted = since,
        _ => {}
    }
}

pub(super) fn fade(
    mut commands: Commands,
    mut effects: Query<(Entity, &Fading, &mut Sprite, &mut Transform)>,
    (time, preferences, wake): (Res<Time<Now>>, Res<Preferences>, Res<Wake>),
) {
    for (entity, fading, mut sprite, mut transform) in &mut effects {
        let done = EaseFunction::QuadraticOut
            .sample_clamped((time.elapsed_secs() - fading.since) / fading.length);
        sprite.color.set_alpha(fading.alpha * (1.0 - done));
        if !preferences.reduced_motion {
            transform.scale = Vec2::ONE.lerp(fading.shrink, done).extend(1.0);
        }
        if done >= 1.0 {
            commands.entity(entity).despawn();
        }
        wake.soon();
    }
}

/// Puts each field in its place. It is pressed down by a hard drop, and springs back.
pub(super) fn bounce(
    games: Query<&FieldPlaces>,
    mut fields: Query<(&Field, &mut Transform)>,
    (time, preferences, wake): (Res<Time<Now>>, Res<Preferences>, Res<Wake>),
) {
    for (field, mut transform) in &mut fields {
        let Ok(places) = games.get(field.game) else { continue };
        let left = 1.0 - preferences.motion(time.elapsed_secs() - field.jolted, JOLT_SECONDS);
        let mut place = places.0[field.player as usize];
        place.translation.y -= JOLT_DEPTH * left * left;
        transform.set_if_neq(place);
        if left > 0.0 {
            wake.soon();
        }
    }
}
