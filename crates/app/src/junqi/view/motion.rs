//! Pieces travel their real route, turn over, fall, and follow a drag.

use bevy::prelude::*;
use teahouse_rules::junqi::{Piece, Point};

use super::art::depth;
use crate::junqi::intent::PlayerInput;
use crate::junqi::layout::Grid;
use crate::kit::prelude::*;

const MOVE_SECONDS: f32 = 0.22;
/// A long journey by rail takes this much longer for each further point.
const SECONDS_PER_POINT: f32 = 0.025;
const FALL_SECONDS: f32 = 0.16;

/// The piece that stands on a point.
#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct PieceSprite(pub Point, pub Side);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Down,
    Up(Piece),
    /// Never turned up, and shown faintly now that the game is over.
    Revealed(Piece),
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Motion {
    pub route: Vec<Vec2>,
    pub kind: MotionKind,
    /// In seconds.
    pub since: f32,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(super) enum MotionKind {
    Arrives,
    /// Goes to its target and comes back.
    Returns,
    /// Leaves the board at the end of its route.
    Falls,
    TurnsAway,
    TurnsUp,
}

/// The place that is `done` of the way along a route.
fn along(route: &[Vec2], done: f32) -> Vec2 {
    let mut left = done * route.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    for leg in route.windows(2) {
        if left < leg[0].distance(leg[1]) {
            return leg[0].move_towards(leg[1], left);
        }
        left -= leg[0].distance(leg[1]);
    }
    route.last().copied().unwrap_or_default()
}

pub(super) fn animate(
    mut commands: Commands,
    games: Query<(&Drawn, &PlayerInput, &Grid)>,
    family: Query<&Children>,
    mut pieces: Query<
        (Entity, Option<&PieceSprite>, Option<&Motion>, &mut Transform),
        Or<(With<PieceSprite>, With<Motion>)>,
    >,
    preferences: Res<Preferences>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (drawn, input, grid) in &games {
        let Ok(own) = family.get(drawn.root) else { continue };
        // A defender waits for its attacker, so all share the longest journey's time.
        let points =
            pieces.iter_many(own).filter_map(|it| Some(it.2?.route.len())).max().unwrap_or(0);
        let length = MOVE_SECONDS + SECONDS_PER_POINT * points.saturating_sub(2) as f32;
        let mut pieces = pieces.iter_many_mut(own);
        while let Some((entity, sprite, motion, mut transform)) = pieces.fetch_next() {
            let mut scale = Vec2::splat(grid.piece_scale);
            let mut place = match (sprite, input.dragged) {
                (Some(sprite), Some((point, at))) if sprite.0 == point => at.extend(depth::MOVING),
                _ => sprite
                    .map(|sprite| grid.centre(sprite.0))
                    .unwrap_or_default()
                    .extend(depth::PIECES),
            };
            if let Some(Motion { route, kind, since }) = motion {
                let age = time.elapsed_secs() - since;
                let done = EaseFunction::CubicInOut.sample_clamped(preferences.motion(age, length));
                let fallen = preferences.motion(age - length, FALL_SECONDS);
                let travelled = if *kind == MotionKind::Returns {
                    1.0 - (2.0 * done - 1.0).abs()
                } else {
                    done
                };
                place = along(route, travelled).extend(if route.len() > 1 {
                    depth::MOVING
                } else {
                    depth::PIECES
                });
                match kind {
                    MotionKind::Falls => scale *= 1.0 - fallen,
                    MotionKind::TurnsAway => scale.y *= (1.0 - 2.0 * done).max(0.0),
                    MotionKind::TurnsUp => scale.y *= (2.0 * done - 1.0).max(0.0),
                    MotionKind::Arrives | MotionKind::Returns => {}
                }
                match sprite {
                    Some(_) if done >= 1.0 => {
                        commands.entity(entity).remove::<Motion>();
                    }
                    None if fallen >= 1.0 => commands.entity(entity).despawn(),
                    _ => {}
                }
                wake.soon();
            }
            transform.set_if_neq(Transform::from_translation(place).with_scale(scale.extend(1.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_goes_round_a_corner_and_not_across_it() {
        let route = [Vec2::ZERO, Vec2::new(100.0, 0.0), Vec2::new(100.0, 300.0)];
        assert_eq!(
            [0.0, 0.25, 0.5, 1.0].map(|done| along(&route, done)),
            [route[0], route[1], Vec2::splat(100.0), route[2]]
        );
    }
}
