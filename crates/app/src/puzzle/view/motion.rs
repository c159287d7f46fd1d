//! Tiles glide towards where the game already has them, so input never waits.

use bevy::prelude::*;

use super::board::{OfGame, ShownBoard};
use super::tiles::{Glide, Tile, TileLayout, Whole, on_trays};
use crate::kit::prelude::*;
use crate::puzzle::intent::PlayerInput;
use crate::puzzle::layout::way;
use crate::puzzle::settings::Settings;

const LAST_TILE_SECONDS: f32 = 0.2;
const WHOLE_SECONDS: f32 = 0.4;

pub(super) fn glide(
    boards: Query<(Entity, &ShownBoard, &TileLayout, Option<&OfGame>)>,
    inputs: Query<&PlayerInput>,
    family: Query<&Children>,
    mut tiles: Query<(&Tile, &mut Glide, &mut Transform)>,
    (settings, preferences): (Res<Settings>, Res<Preferences>),
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    let now = time.elapsed_secs();
    for (entity, ShownBoard(board), TileLayout { grid, .. }, game) in &boards {
        let mut places = vec![Vec2::ZERO; board.size().cells()];
        for (cell, &number) in board.tiles().iter().enumerate() {
            places[usize::from(number)] = grid.centre(cell);
        }
        // A dragged tile follows the pointer, and pushes those between it and the gap.
        let drag = game.and_then(|game| inputs.get(game.0).ok()?.drag);
        let pushed = drag.and_then(|drag| Some((board.slides_to(drag.cell?)?, drag.travel)));
        let mut held = Vec::new();
        if let Some(((direction, count), travel)) = pushed {
            let way = way(direction);
            for step in 1..=count {
                let cell = grid.cell_at(places[0] - way * grid.pitch * step as f32);
                held.extend(cell.map(|cell| board.tiles()[cell]));
            }
            for &number in &held {
                places[usize::from(number)] += way * travel.dot(way).clamp(0.0, grid.pitch);
            }
        }
        let mut tiles = tiles.iter_many_mut(on_trays(&family, entity));
        while let Some((tile, mut glide, mut transform)) = tiles.fetch_next() {
            let (at, to) = (transform.translation.truncate(), places[usize::from(tile.0)]);
            if held.contains(&tile.0) || tile.0 == 0 {
                *glide = Glide::resting(to);
            } else if glide.to != to {
                // A frame's head start, so that the very next picture shows the move.
                *glide = Glide { from: at, to, since: now - 1.0 / 60.0 };
            }
            if at != to {
                let done = preferences.motion(now - glide.since, settings.slide_ms as f32 / 1000.0);
                let eased = EaseFunction::CubicOut.sample_clamped(done);
                let at = if done < 1.0 { glide.from.lerp(to, eased) } else { to };
                transform.translation = at.extend(transform.translation.z);
                wake.soon();
            }
        }
    }
}

/// The missing corner of a picture fades in when it is solved.
pub(super) fn reveal_last_tile(
    mut tiles: Query<(&Tile, &Visibility, &mut Sprite)>,
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (_, visibility, mut sprite) in tiles.iter_mut().filter(|(tile, ..)| tile.0 == 0) {
        let alpha = sprite.color.alpha();
        if *visibility == Visibility::Hidden {
            sprite.color.set_alpha(0.0);
        } else if alpha < 1.0 {
            sprite
                .color
                .set_alpha((alpha + time.delta_secs().min(0.1) / LAST_TILE_SECONDS).min(1.0));
            wake.soon();
        }
    }
}

/// After the last tile, the gaps and the numbers fade under the picture in one piece.
pub(super) fn reveal_whole(
    mut wholes: Query<(&ChildOf, &mut Sprite), With<Whole>>,
    (family, boards): (Query<&Children>, Query<&ShownBoard>),
    (parents, tiles): (Query<&ChildOf>, Query<(&Tile, &Sprite), Without<Whole>>),
    (time, wake): (Res<Time<Now>>, Res<Wake>),
) {
    for (tray, mut whole) in &mut wholes {
        let board = parents.get(tray.parent()).and_then(|it| boards.get(it.parent()));
        let is_due = board.is_ok_and(|board| board.0.is_solved())
            && tiles
                .iter_many(family.iter_descendants(tray.parent()))
                .all(|(tile, it)| tile.0 > 0 || it.color.alpha() == 1.0);
        let alpha = if is_due {
            (whole.color.alpha() + time.delta_secs().min(0.1) / WHOLE_SECONDS).min(1.0)
        } else {
            0.0
        };
        if is_due && alpha < 1.0 {
            wake.soon();
        }
        if alpha != whole.color.alpha() {
            whole.color.set_alpha(alpha);
        }
    }
}
