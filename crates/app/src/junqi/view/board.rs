//! The empty board, drawn from the rules' own graph.

use bevy::prelude::*;
use teahouse_rules::junqi::{Edge, Point, PointKind, Way};

use super::art::{Art, depth};
use crate::junqi::game::Junqi;
use crate::junqi::layout::{EXTENT, MIDDLE, centre};
use crate::kit::prelude::*;
use crate::kit::stage::{Face, KitArt, Label, color, line, nine_slice, place, sized};
use crate::kit::ui::theme;

/// The length of one period of `rail.png`.
const SLEEPER: f32 = 18.0;

pub(super) fn spawn_board(
    drawn: On<Add, Drawn>,
    mut commands: Commands,
    games: Query<(), With<Session<Junqi>>>,
    (art, kit): (Res<Art>, Res<KitArt>),
) {
    if !games.contains(drawn.entity) {
        return;
    }
    commands.entity(drawn.entity).with_children(|board| {
        board.spawn((sized(&art.paper, EXTENT - 12.0), place("Paper", Vec2::ZERO, depth::PAPER)));
        board.spawn(nine_slice(
            "Frame",
            &kit.frame,
            24.0,
            EXTENT,
            Color::WHITE,
            Vec3::Z * (depth::PAPER + 0.5),
        ));
        for edge in Edge::all() {
            let ends = edge.ends.map(centre);
            let (name, road, transform, layer) =
                line(&kit, ends, 1.2, color(theme::SOFT).lighter(0.08), depth::WAYS);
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
            add_point(board, &art, point);
        }
        for side in [-120.0, 120.0] {
            board.spawn((
                sized(&art.mountains, Vec2::new(96.0, 30.0)),
                place("Mountains", MIDDLE + Vec2::X * side, depth::WAYS),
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

fn add_point(board: &mut ChildSpawnerCommands, art: &Art, point: Point) {
    let at = centre(point);
    let (image, size, name) = match point.kind() {
        PointKind::Station => (&art.station, Vec2::new(56.0, 28.0), None),
        PointKind::Camp => (&art.camp, Vec2::splat(68.0), Some(("junqi-camp", theme::PINE))),
        PointKind::Headquarters => {
            (&art.headquarters, Vec2::new(112.0, 52.0), Some(("junqi-headquarters", theme::WALNUT)))
        }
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
            Label::new(text.to_owned(), Face::Body, 13.0, theme::SOFT),
            place("Coordinate", at + offset, depth::POINTS + 0.5),
        ));
    };
    if point.file() == 0 {
        coordinate(&name[1..], Vec2::X * -57.0);
    }
    if point.rank() == 0 {
        coordinate(&name[..1], Vec2::Y * -33.0);
    }
}
