//! The empty board, drawn from the rules' own graph.

use bevy::prelude::*;
use teahouse_rules::junqi::{Edge, Point, PointKind, Way};

use super::art::{Art, depth};
use crate::junqi::game::Junqi;
use crate::junqi::layout::Grid;
use crate::kit::prelude::*;
use crate::kit::stage::{BoardSize, KitArt, Label, color, frame, line, place, sized};
use crate::kit::theme::{Face, Theme};

/// The length of one period of `rail.png`.
const SLEEPER: f32 = 18.0;

pub(super) fn spawn_board(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<&Grid, With<Session<Junqi>>>,
    (art, kit, themes): (Res<Art>, Res<KitArt>, Themes),
) {
    let Ok(&grid) = games.get(draw.game) else { return };
    let theme = themes.of(draw.game);
    commands.entity(draw.game).insert(BoardSize(grid.extent()));
    commands.entity(draw.board).with_children(|board| {
        board.spawn((
            sized(&art.paper, grid.extent() - 12.0),
            place("Paper", Vec2::ZERO, depth::PAPER),
        ));
        board.spawn(frame(&kit, theme, grid.extent(), depth::PAPER + 0.5));
        for edge in Edge::all() {
            let ends = edge.ends.map(|point| grid.centre(point));
            let (name, road, transform, layer) =
                line(&kit, ends, 1.2, color(theme.paper.muted).lighter(0.08), depth::WAYS);
            match edge.way {
                Way::Road => board.spawn((name, road, transform, layer)),
                Way::Rail => board.spawn((
                    name,
                    rail(&art, ends),
                    transform.with_scale(Vec3::new(0.5, 0.5, 1.0)),
                    layer,
                )),
            };
        }
        for point in Point::all() {
            add_point(board, &art, theme, grid, point);
        }
        for side in [-grid.pitch.x, grid.pitch.x] {
            board.spawn((
                sized(&art.mountains, Vec2::new(96.0, 30.0)),
                place("Mountains", Grid::MIDDLE + Vec2::X * side, depth::WAYS),
            ));
        }
    });
}

/// In the picture's own pixels, because tiling counts those.
fn rail(art: &Art, [from, to]: [Vec2; 2]) -> Sprite {
    let length = (from.distance(to) / SLEEPER).floor() * SLEEPER;
    let image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: false, stretch_value: 1.0 };
    Sprite { image_mode, ..sized(&art.rail, Vec2::new(length, 8.0) * 2.0) }
}

fn add_point(board: &mut ChildSpawnerCommands, art: &Art, theme: &Theme, grid: Grid, point: Point) {
    let at = grid.centre(point);
    let (image, size, name) = match point.kind() {
        PointKind::Station => (&art.station, Vec2::new(56.0, 28.0), None),
        PointKind::Camp => (&art.camp, Vec2::splat(68.0), Some(("junqi-camp", theme.paper.accent))),
        PointKind::Headquarters => (
            &art.headquarters,
            Vec2::new(grid.pitch.x - 8.0, 52.0).max(Vec2::X * 86.0),
            Some(("junqi-headquarters", theme.board.on_wood)),
        ),
    };
    board.spawn((sized(image, size), place("Point", at, depth::POINTS)));
    if let Some((name, colour)) = name {
        board.spawn((
            Label::new(name, Face::Title, 16.0, colour),
            place("Name", at, depth::POINTS + 0.5),
        ));
    }
    let name = point.to_string();
    let mut coordinate = |text: &str, offset| {
        board.spawn((
            Label::new(text.to_owned(), Face::Body, 13.0, theme.paper.muted),
            place("Coordinate", at + offset, depth::POINTS + 0.5),
        ));
    };
    if point.file() == 0 {
        coordinate(&name[1..], Vec2::X * -(grid.pitch.x / 2.0 + 4.0).min(59.0));
    }
    if point.rank() == 0 {
        coordinate(&name[..1], Vec2::Y * -33.0);
    }
}
