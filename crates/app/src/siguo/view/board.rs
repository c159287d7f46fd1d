//! The empty board, drawn from the rules' own graph.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use teahouse_rules::siguo::{Board, Place, Point, PointKind, Seat};

use super::art::{Art, seat_colour};
use crate::army::{SharedArt, depth, spawn_way};
use crate::kit::prelude::*;
use crate::kit::stage::{BoardSize, KitArt, Label, color, place, plate, sized};
use crate::kit::theme::{Face, Theme};
use crate::siguo::grid::{ARMS, Grid};

/// The width of the wooden rim, and the radius of its inner corners.
const RIM: f32 = 7.0;
const CORNER: f32 = 44.0;

pub(super) fn spawn_board(
    draw: On<DrawBoard>,
    mut commands: Commands,
    games: Query<&Grid>,
    (art, shared, kit, themes): (Res<Art>, Res<SharedArt>, Res<KitArt>, Themes),
) {
    let Ok(&grid) = games.get(draw.game) else { return };
    let theme = themes.of(draw.game);
    let painter = Painter { art: &art, shared: &shared, kit: &kit, theme, grid };
    commands.entity(draw.game).insert(BoardSize(grid.extent()));
    commands.entity(draw.board).with_children(|board| {
        painter.ground(board, 0.0, theme.board.frame.unwrap_or(theme.board.on_wood), -0.5);
        painter.ground(board, RIM, painter.paper(), 0.0);
        for seat in Seat::ALL {
            painter.territory(board, seat);
        }
        for &point in grid.board.points() {
            painter.ways(board, point);
            painter.point(board, point);
            painter.coordinates(board, point);
        }
        painter.mountains(board);
    });
}

struct Painter<'a> {
    art: &'a Art,
    shared: &'a SharedArt,
    kit: &'a KitArt,
    theme: &'a Theme,
    grid: Grid,
}

impl Painter<'_> {
    fn paper(&self) -> Color32 {
        self.theme.paper.fill.lerp_to_gamma(self.theme.paper.shade, 0.4)
    }

    /// The board's shape in one colour, `inset` inside its edge.
    fn ground(&self, board: &mut ChildSpawnerCommands, inset: f32, colour: Color32, z: f32) {
        let (extent, at) = (self.grid.extent(), Vec3::Z * (depth::PAPER + z));
        if self.grid.board == Board::Small {
            board.spawn(plate(self.kit, extent - 2.0 * inset, colour, at));
            return;
        }
        for arm in [extent.with_x(2.0 * ARMS.x), extent.with_y(2.0 * ARMS.y)] {
            board.spawn(plate(self.kit, arm - 2.0 * inset, colour, at));
        }
        for (turns, signs) in (0u8..).zip([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]) {
            // It reaches a little into the arms, so that no seam shows.
            let side = CORNER + inset + 2.0;
            let middle = Vec2::from(signs) * (ARMS + CORNER - side / 2.0);
            let sprite =
                Sprite { color: color(colour), ..sized(&self.art.corner, Vec2::splat(side)) };
            let turned = Transform::from_translation(middle.extend(at.z))
                .with_rotation(Quat::from_rotation_z(f32::from(turns) * FRAC_PI_2));
            board.spawn((sprite, place("Corner", middle, at.z))).insert(turned);
        }
    }

    /// A wash of the seat's colour.
    fn territory(&self, board: &mut ChildSpawnerCommands, seat: Seat) {
        let points = Place::all().filter_map(|place| self.grid.board.point(seat, place));
        let area =
            points.fold(Rect::EMPTY, |area, point| area.union_point(self.grid.centre(point)));
        if !area.is_empty() {
            let wash = self.paper().lerp_to_gamma(seat_colour(seat), 0.11);
            let (size, at) = (area.size() + Vec2::new(54.0, 42.0), area.center());
            board.spawn(plate(self.kit, size, wash, at.extend(depth::PAPER + 0.5)));
        }
    }

    fn ways(&self, board: &mut ChildSpawnerCommands, from: Point) {
        for &(to, way) in self.grid.board.neighbours(from).iter().filter(|it| it.0 > from) {
            for leg in self.grid.path(&[from, to]).windows(2) {
                spawn_way(board, (self.shared, self.kit, self.theme), way, [leg[0], leg[1]]);
            }
        }
    }

    fn point(&self, board: &mut ChildSpawnerCommands, point: Point) {
        let (at, kind) = (self.grid.centre(point), self.grid.board.kind(point));
        let sprite = match kind {
            _ if self.grid.board.place(point).is_none() => {
                sized(&self.art.junction, Vec2::splat(28.0))
            }
            PointKind::Station => sized(&self.shared.station, Vec2::new(34.0, 19.0)),
            PointKind::Camp => sized(&self.shared.camp, Vec2::splat(44.0)),
            PointKind::Headquarters => sized(&self.art.headquarters, Vec2::new(56.0, 42.0)),
        };
        board.spawn((sprite, place("Point", at, depth::POINTS)));
        let (name, colour) = match kind {
            PointKind::Station => return,
            PointKind::Camp => ("army-camp", self.theme.paper.accent),
            PointKind::Headquarters => ("army-headquarters", self.theme.board.on_wood),
        };
        let label = Label { max_width: 38.0, ..Label::new(name, Face::Title, 14.0, colour) };
        board.spawn((label, place("Name", at, depth::POINTS + 0.5)));
    }

    /// The file or the rank, beside a point that is the last of its line.
    fn coordinates(&self, board: &mut ChildSpawnerCommands, point: Point) {
        let (at, name, grid) = (self.grid.centre(point), point.to_string(), self.grid);
        let centres = || grid.board.points().iter().map(|it| grid.centre(*it));
        let is_lowest = !centres().any(|other| other.x == at.x && other.y < at.y);
        let is_rightmost = !centres().any(|other| other.y == at.y && other.x > at.x);
        // When east or west is at the bottom, the files run up the screen.
        let [across, up] = match grid.bottom {
            Seat::South | Seat::North => [&name[..1], &name[1..]],
            Seat::East | Seat::West => [&name[1..], &name[..1]],
        };
        let (dark, paper) = (self.theme.dark.muted, self.theme.paper.muted);
        let mut labels = Vec::new();
        match grid.board {
            Board::Small => {
                labels.extend(is_lowest.then_some((across, at - Vec2::Y * 27.0, paper)));
                labels.extend(is_rightmost.then_some((up, at + Vec2::X * 34.0, paper)));
            }
            // The arms' labels stand outside the board, and the centre's beside its points.
            Board::Cross => {
                let is_in_arm = at.abs().cmpgt(ARMS);
                if is_lowest && is_in_arm.x {
                    labels.push((across, at - Vec2::Y * 46.0, dark));
                }
                if is_rightmost && is_in_arm.y {
                    labels.push((up, at + Vec2::X * 56.0, dark));
                }
                if is_lowest && is_in_arm.y {
                    labels.push((across, Vec2::new(at.x + 14.0, -ARMS.y + 2.0), paper));
                }
                if is_rightmost && is_in_arm.x {
                    labels.push((up, Vec2::new(ARMS.x - 4.0, at.y + 11.0), paper));
                }
            }
        }
        for (text, at, colour) in labels {
            let label = Label::new(text.to_owned(), Face::Body, 13.0, colour);
            board.spawn((label, place("Coordinate", at, depth::POINTS + 0.5)));
        }
    }

    fn mountains(&self, board: &mut ChildSpawnerCommands) {
        let places: &[(f32, f32)] = match self.grid.board {
            Board::Small => &[(-66.0, 0.0), (66.0, 0.0)],
            Board::Cross => &[(-54.0, 43.0), (54.0, 43.0), (-54.0, -43.0), (54.0, -43.0)],
        };
        for &at in places {
            let sprite = sized(&self.shared.mountains, Vec2::new(58.0, 18.0));
            board.spawn((sprite, place("Mountains", at.into(), depth::WAYS)));
        }
    }
}
