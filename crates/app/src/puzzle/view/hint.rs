//! The ring and arrow on the tile to slide next.

use bevy::prelude::*;
use teahouse_rules::puzzle::Direction;

use super::Art;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, color, nine_slice, place, sized};
use crate::kit::ui::theme;
use crate::puzzle::advice::Advice;
use crate::puzzle::layout::{Grid, way};

/// The cell and the way that it points.
#[derive(Component, PartialEq)]
pub(super) struct Marker(usize, Direction);

pub(super) fn point_the_way(
    mut commands: Commands,
    table: Single<(Entity, &Advice)>,
    old: Option<Single<(Entity, &Marker)>>,
    dialogs: Res<Dialogs>,
    (art, kit): (Res<Art>, Res<KitArt>),
) {
    let (table, advice) = *table;
    let plan = advice.plan().filter(|_| !advice.playing && !dialogs.any());
    let marker =
        plan.and_then(|plan| Some(Marker(plan.board().mover(plan.next()?)?, plan.next()?)));
    if old.as_ref().map(|old| old.1) == marker.as_ref() {
        return;
    }
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
    let (Some(marker), Some(plan)) = (marker, plan) else { return };
    let (grid, way) = (Grid::new(plan.board().size()), way(marker.1));
    let (size, arrow) = (Vec2::splat(grid.pitch + 2.0), (grid.pitch * 0.28).clamp(20.0, 44.0));
    let turned = Transform::from_translation((way * grid.pitch / 2.0).extend(1.0))
        .with_rotation(Quat::from_rotation_z(way.to_angle()));
    commands.spawn((place(grid.centre(marker.0), 5.0), marker, ChildOf(table))).with_children(
        |it| {
            it.spawn(nine_slice(&kit.ring, 16.0, size, color(theme::JADE), Vec3::ZERO));
            it.spawn((sized(&art.hint, Vec2::splat(arrow)), place(Vec2::ZERO, 0.0))).insert(turned);
        },
    );
}
