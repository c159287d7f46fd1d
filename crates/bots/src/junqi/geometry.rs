//! The board's graph as bit masks, built from the rules' edges.

use std::sync::LazyLock;

use teahouse_rules::junqi::{Edge, Point, PointKind, Way};

/// A set of points: bit `n` is the point with index `n`.
pub type Points = u64;

/// The indices of a set's points.
#[inline(always)]
pub fn each(mut points: Points) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let point = (points != 0).then(|| points.trailing_zeros() as usize)?;
        points &= points - 1;
        Some(point)
    })
}

/// How far an index moves along a rank, along a file and along the two diagonals.
const STRIDES: [usize; 4] = [1, 5, 4, 6];

pub struct Geometry {
    pub all: Points,
    pub camps: Points,
    /// The camp in the middle of each five, through which the others connect.
    pub middle_camps: Points,
    pub rails: Points,
    steps: [Points; Point::COUNT],
    /// For each stride, the points with an edge to the point that much higher.
    edges: [Points; 4],
    rail_edges: [Points; 2],
    /// From each point, the straight railway towards higher indices, by stride.
    rays_up: [[Points; 2]; Point::COUNT],
    rays_down: [[Points; 2]; Point::COUNT],
}

pub static BOARD: LazyLock<Geometry> = LazyLock::new(Geometry::new);

impl Geometry {
    fn new() -> Self {
        let camps = Point::all().filter(|point| point.kind() == PointKind::Camp);
        let mut board = Self {
            all: (1 << Point::COUNT) - 1,
            camps: camps.map(|point| 1 << point.index()).sum(),
            middle_camps: 0,
            rails: 0,
            steps: [0; Point::COUNT],
            edges: [0; 4],
            rail_edges: [0; 2],
            rays_up: [[0; 2]; Point::COUNT],
            rays_down: [[0; 2]; Point::COUNT],
        };
        for edge in Edge::all() {
            let [low, high] = edge.ends.map(Point::index);
            let axis = STRIDES.iter().position(|&stride| stride == high - low);
            let axis = axis.expect("an edge joins neighbours on the grid");
            board.steps[low] |= 1 << high;
            board.steps[high] |= 1 << low;
            board.edges[axis] |= 1 << low;
            if edge.way == Way::Rail {
                board.rail_edges[axis] |= 1 << low;
                board.rails |= 1 << low | 1 << high;
            }
        }
        let joins_camps = |&camp: &usize| (board.steps[camp] & board.camps).count_ones() > 1;
        board.middle_camps = each(board.camps).filter(joins_camps).map(|camp| 1 << camp).sum();
        for from in each(board.rails) {
            for (axis, edges) in board.rail_edges.into_iter().enumerate() {
                let mut to = from;
                while edges & 1 << to != 0 {
                    to += STRIDES[axis];
                    board.rays_up[from][axis] |= 1 << to;
                    board.rays_down[to][axis] |= 1 << from;
                }
            }
        }
        board
    }

    /// Where a piece can go or attack: every route ends on the first occupied point.
    #[inline(always)]
    pub fn reach(&self, from: usize, turns_corners: bool, occupied: Points) -> Points {
        let by_rail = match (self.rails & 1 << from != 0, turns_corners) {
            (false, _) => 0,
            (true, false) => self.slide(from, occupied),
            (true, true) => self.roam(from, occupied),
        };
        self.steps[from] | by_rail
    }

    /// The points one step from any of these.
    #[inline(always)]
    pub fn around(&self, points: Points) -> Points {
        spread(points, &self.edges)
    }

    #[inline(always)]
    fn slide(&self, from: usize, occupied: Points) -> Points {
        let mut reach = 0;
        for ray in self.rays_up[from] {
            let blockers = ray & occupied;
            reach |= ray & (blockers ^ blockers.wrapping_sub(1));
        }
        for ray in self.rays_down[from] {
            reach |= ray & Points::MAX << (ray & occupied | 1).ilog2();
        }
        reach
    }

    #[inline(always)]
    fn roam(&self, from: usize, occupied: Points) -> Points {
        let mut frontier = 1 << from;
        let mut seen = frontier;
        while frontier != 0 {
            let next = spread(frontier, &self.rail_edges) & !seen;
            seen |= next;
            frontier = next & !occupied;
        }
        seen ^ 1 << from
    }
}

#[inline(always)]
fn spread<const AXES: usize>(points: Points, edges: &[Points; AXES]) -> Points {
    (edges.iter().zip(STRIDES))
        .fold(0, |all, (edges, stride)| all | (points & edges) << stride | points >> stride & edges)
}
