//! Pieces travel their real route, turn over and fall.

use bevy::prelude::*;

use super::art::depth;
use crate::kit::prelude::*;

const FALL_SECONDS: f32 = 0.16;

/// The seconds that a move over this many points takes.
pub(crate) fn travel_time(points: usize) -> f32 {
    (0.22 + 0.03 * points.saturating_sub(2) as f32).min(0.48)
}

/// While a piece has this, its game leaves its place alone.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Motion {
    pub route: Vec<Vec2>,
    pub kind: MotionKind,
    /// In seconds. A defender waits for its attacker, so both have the same times.
    pub since: f32,
    pub length: f32,
    /// The piece's size at rest.
    pub scale: f32,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
pub(crate) enum MotionKind {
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
    mut pieces: Query<(Entity, &Motion, &mut Transform)>,
    preferences: Res<Preferences>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    use MotionKind::*;
    for (entity, &Motion { ref route, kind, since, length, scale }, mut transform) in &mut pieces {
        let age = time.elapsed_secs() - since;
        let done = EaseFunction::CubicInOut.sample_clamped(preferences.motion(age, length));
        let fallen = preferences.motion(age - length, FALL_SECONDS);
        let travelled = if kind == Returns { 1.0 - (2.0 * done - 1.0).abs() } else { done };
        let is_in_the_air = route.len() > 1 && (done < 1.0 || kind == Falls);
        let height = if is_in_the_air { depth::MOVING } else { depth::PIECES };
        let squeeze = match kind {
            Falls => Vec2::splat(1.0 - fallen),
            TurnsAway => Vec2::new(1.0, (1.0 - 2.0 * done).max(0.0)),
            TurnsUp => Vec2::new(1.0, (2.0 * done - 1.0).max(0.0)),
            Arrives | Returns => Vec2::ONE,
        };
        transform.translation = along(route, travelled).extend(height);
        transform.scale = (squeeze * scale).extend(1.0);
        match kind {
            Falls | TurnsAway if fallen >= 1.0 => commands.entity(entity).try_despawn(),
            Arrives | Returns | TurnsUp if done >= 1.0 => {
                commands.entity(entity).try_remove::<Motion>();
            }
            _ => {}
        }
        wake.soon();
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
