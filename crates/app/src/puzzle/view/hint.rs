//! The ring and arrow on the tile to slide next, and where the method wants its tiles.

use bevy::prelude::*;

use super::art::Art;
use super::board::OfGame;
use crate::kit::play::Computer;
use crate::kit::prelude::*;
use crate::kit::stage::{KitArt, Label, color, nine_slice, place, sized};
use crate::kit::theme::Face;
use crate::puzzle::advice::Advice;
use crate::puzzle::layout::{Grid, way};
use crate::puzzle::plan::Source;

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Marker;

pub(super) fn point_the_way(
    mut commands: Commands,
    games: Query<(&Advice, Has<Computer>), Or<(Changed<Advice>, Added<Drawn>)>>,
    boards: Query<(Entity, &OfGame)>,
    old: Query<(Entity, &ChildOf), With<Marker>>,
    (art, kit, themes): (Res<Art>, Res<KitArt>, Themes),
) {
    for (board, &OfGame(game)) in &boards {
        let Ok((advice, is_computers)) = games.get(game) else { continue };
        for (marker, _) in old.iter().filter(|(_, parent)| parent.parent() == board) {
            commands.entity(marker).despawn();
        }
        let Some(plan) = advice.plan().filter(|_| !advice.playhead.playing && !is_computers) else {
            continue;
        };
        let Some((direction, cell)) =
            plan.next().and_then(|it| Some((it, plan.board().mover(it)?)))
        else {
            continue;
        };
        let (grid, way) = (Grid::new(plan.board().size()), way(direction));
        // Where the method wants each tile, as a golden disc with its number.
        let marks = if let Source::Method(aim) = plan.source { aim.marks() } else { Vec::new() };
        for (tile, target) in marks {
            let (colours, width) = (themes.of(game).dark, (grid.pitch * 0.28).max(20.0));
            let at = grid.centre(target) + Vec2::splat((grid.pitch * 0.47 - width / 2.0).max(0.0));
            let disc =
                Sprite { color: color(colours.gold), ..sized(&kit.disc, Vec2::splat(width)) };
            let number = Label {
                max_width: width * 0.85,
                ..Label::new(tile, Face::Bold, width * 0.56, colours.well)
            };
            commands
                .spawn((disc, place("Target", at, 4.0), Marker, ChildOf(board)))
                .with_child((number, place("Number", Vec2::ZERO, 0.1)));
        }
        let (size, arrow) = (Vec2::splat(grid.pitch + 2.0), (grid.pitch * 0.28).clamp(20.0, 44.0));
        let turned = Transform::from_translation((way * grid.pitch / 2.0).extend(1.0))
            .with_rotation(Quat::from_rotation_z(way.to_angle()));
        commands
            .spawn((place("Hint", grid.centre(cell), 5.0), Marker, ChildOf(board)))
            .with_children(|it| {
                it.spawn(nine_slice(
                    "Ring",
                    &kit.ring,
                    16.0,
                    size,
                    color(themes.of(game).dark.accent),
                    Vec3::ZERO,
                ));
                it.spawn((sized(&art.hint, Vec2::splat(arrow)), place("Arrow", Vec2::ZERO, 0.0)))
                    .insert(turned);
            });
    }
}
