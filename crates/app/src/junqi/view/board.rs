//! The empty board, drawn from the rules' own graph.

use bevy::prelude::*;
use teahouse_rules::junqi::{Edge, Point, PointKind};

use super::art::Art;
use crate::army::{SharedArt, depth, spawn_way};
use crate::junqi::game::Junqi;
use crate::junqi::layout::Grid;
use crate::kit::prelude::*;
use crate::kit::stage::{BoardSize, KitArt, Label, frame, place, sized};
use crate::kit::theme::{Face, Theme};

pub(super) fn spawn_board(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<&Grid, With<Session<Junqi>>>,
    (art, shared, kit, themes): (Res<Art>, Res<SharedArt>, Res<KitArt>, Themes),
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
            spawn_way(board, (&shared, &kit, theme), edge.way, ends);
        }
        for point in Point::all() {
            add_point(board, (&art, &shared), theme, grid, point);
        }
        for side in [-grid.pitch.x, grid.pitch.x] {
            board.spawn((
                sized(&shared.mountains, Vec2::new(96.0, 30.0)),
                place("Mountains", Grid::MIDDLE + Vec2::X * side, depth::WAYS),
            ));
        }
    });
}

fn add_point(
    board: &mut ChildSpawnerCommands,
    (art, shared): (&Art, &SharedArt),
    theme: &Theme,
    grid: Grid,
    point: Point,
) {
    let at = grid.centre(point);
    let (image, size, name) = match point.kind() {
        PointKind::Station => (&shared.station, Vec2::new(56.0, 28.0), None),
        PointKind::Camp => {
            (&shared.camp, Vec2::splat(68.0), Some(("army-camp", theme.paper.accent)))
        }
        PointKind::Headquarters => (
            &art.headquarters,
            Vec2::new(grid.pitch.x - 8.0, 52.0).max(Vec2::X * 86.0),
            Some(("army-headquarters", theme.board.on_wood)),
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
