//! Where a piece can travel, whatever stands at the far end.

use std::collections::VecDeque;

use super::board::rail_lines;
use super::{Kind, Point, Way};

/// The points that a piece reaches in one move, each with the point just before it on a shortest
/// route.
pub(super) struct Reach {
    from: Point,
    previous: [Option<Point>; Point::COUNT],
}

impl Reach {
    /// A route passes only over points that are `open`, and may end on any.
    pub(super) fn new(from: Point, kind: Kind, open: impl Fn(Point) -> bool) -> Self {
        let mut reach = Self { from, previous: [None; Point::COUNT] };
        if kind == Kind::Engineer {
            reach.spread_over_rails(open);
        } else {
            for line in rail_lines() {
                if let Some(here) = line.iter().position(|&point| point == from) {
                    reach.slide(line[here + 1..].iter(), &open);
                    reach.slide(line[..here].iter().rev(), &open);
                }
            }
        }
        for &(next, _) in from.neighbours() {
            reach.previous[next.index()] = Some(from);
        }
        reach
    }

    fn slide<'a>(&mut self, ahead: impl Iterator<Item = &'a Point>, open: impl Fn(Point) -> bool) {
        let mut last = self.from;
        for &next in ahead {
            self.previous[next.index()] = Some(last);
            if !open(next) {
                break;
            }
            last = next;
        }
    }

    /// Breadth first, so that each route is a shortest one and a ring of rail is walked once.
    fn spread_over_rails(&mut self, open: impl Fn(Point) -> bool) {
        let mut frontier = VecDeque::from([self.from]);
        while let Some(point) = frontier.pop_front() {
            for &(next, way) in point.neighbours() {
                if way == Way::Rail && next != self.from && !self.contains(next) {
                    self.previous[next.index()] = Some(point);
                    if open(next) {
                        frontier.push_back(next);
                    }
                }
            }
        }
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        self.previous[point.index()].is_some()
    }

    /// Every point from the start to `to`, which must be in reach.
    pub(super) fn route(&self, to: Point) -> Vec<Point> {
        let mut route: Vec<_> =
            std::iter::successors(Some(to), |point| self.previous[point.index()]).collect();
        route.reverse();
        route
    }
}
