//! Where the points are on the board, in board units, with any seat at the bottom.

use bevy::prelude::*;
use teahouse_rules::siguo::{Board, Point, Seat};

pub(super) const PIECE: Vec2 = Vec2::new(46.0, 33.0);
/// From the cross board's middle to the outer edges of its upright and its level arm.
pub(super) const ARMS: Vec2 = Vec2::new(149.0, 117.0);
const PITCH: Vec2 = Vec2::new(54.0, 43.0);
/// From a front row to the centre.
const APPROACH: Vec2 = Vec2::new(78.0, 61.0);
const SMALL_PITCH: Vec2 = Vec2::new(66.0, 43.0);

#[derive(Component, Reflect, Clone, Copy, PartialEq)]
#[reflect(opaque, Component)]
pub(super) struct Grid {
    pub board: Board,
    pub bottom: Seat,
}

impl Grid {
    pub(super) fn extent(self) -> Vec2 {
        match self.board {
            Board::Small => Vec2::new(380.0, 596.0),
            Board::Cross => Vec2::new(986.0, 786.0),
        }
    }

    /// How many seats come before this one, from the bottom and round to the right.
    pub(super) fn side(self, seat: Seat) -> usize {
        (seat.index() + 4 - self.bottom.index()) % 4
    }

    pub(super) fn centre(self, point: Point) -> Vec2 {
        let middle =
            if self.board == Board::Small { Vec2::new(2.0, 5.5) } else { Vec2::splat(8.0) };
        let steps = Vec2::new(point.file().into(), point.rank().into()) - middle;
        let steps = (0..self.bottom.index()).fold(steps, |steps, _| -steps.perp());
        if self.board == Board::Small {
            return steps * SMALL_PITCH + Vec2::Y * steps.y.signum() * 14.0;
        }
        let is_past_centre = steps.abs().cmpgt(Vec2::splat(2.0));
        steps * PITCH
            + Vec2::select(is_past_centre, steps.signum() * (APPROACH - PITCH), Vec2::ZERO)
    }

    pub(super) fn point_at(self, at: Vec2) -> Option<Point> {
        let reach = if self.board == Board::Small { SMALL_PITCH } else { PITCH } / 2.0;
        self.board
            .points()
            .iter()
            .copied()
            .find(|it| (at - self.centre(*it)).abs().cmple(reach).all())
    }

    /// The nearest point in a direction on the screen.
    pub(super) fn step(self, from: Point, way: Vec2) -> Option<Point> {
        let offsets =
            self.board.points().iter().map(|&it| (it, self.centre(it) - self.centre(from)));
        let ahead =
            offsets.filter(|(_, offset)| offset.dot(way) > offset.perp_dot(way).abs() / 3.0);
        let cost = |offset: Vec2| (offset.dot(way) + 4.0 * offset.perp_dot(way).abs()) as i32;
        ahead.min_by_key(|(_, offset)| cost(*offset)).map(|(point, _)| point)
    }

    /// The line through these points, which bends where the railway joins two territories.
    pub(super) fn path(self, route: &[Point]) -> Vec<Vec2> {
        let mut path = Vec::from_iter(route.first().map(|point| self.centre(*point)));
        for leg in route.windows(2) {
            let [from, to] = [leg[0], leg[1]].map(|point| self.centre(point));
            let owners = [leg[0], leg[1]].map(|point| self.board.place(point).map(|it| it.0));
            let are_joined = self.board.neighbours(leg[0]).iter().any(|it| it.0 == leg[1]);
            if let (Board::Cross, [Some(a), Some(b)], true) = (self.board, owners, are_joined)
                && a != b
            {
                let bend = from.midpoint(to).lerp(from.signum() * 2.0 * PITCH, 0.5);
                let on_curve = |done: f32| from.lerp(bend, done).lerp(bend.lerp(to, done), done);
                path.extend([0.2, 0.4, 0.6, 0.8].map(on_curve));
            }
            path.push(to);
        }
        path
    }
}
