//! Roads and railways.

use bevy::prelude::*;
use teahouse_rules::junqi::Way;

use super::art::{SharedArt, depth};
use crate::kit::stage::{KitArt, color, line, sized};
use crate::kit::theme::Theme;

/// The length of one period of `rail.png`.
const SLEEPER: f32 = 18.0;

pub(crate) fn spawn_way(
    board: &mut ChildSpawnerCommands,
    (art, kit, theme): (&SharedArt, &KitArt, &Theme),
    way: Way,
    [from, to]: [Vec2; 2],
) {
    let (name, road, transform, layer) =
        line(kit, [from, to], 1.2, color(theme.paper.muted).lighter(0.08), depth::WAYS);
    if way == Way::Road {
        board.spawn((name, road, transform, layer));
        return;
    }
    // Tiling counts the picture's own pixels, so whole periods are stretched to reach.
    let length = (from.distance(to) / SLEEPER).round().max(1.0) * SLEEPER;
    let image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: false, stretch_value: 1.0 };
    let rail = Sprite { image_mode, ..sized(&art.rail, Vec2::new(length, 8.0) * 2.0) };
    let scale = Vec3::new(0.5 * from.distance(to) / length, 0.5, 1.0);
    board.spawn((name, rail, transform.with_scale(scale), layer));
}
