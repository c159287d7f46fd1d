//! The two boards as graphs, derived from their territories and railway lines.

use std::sync::LazyLock;

use super::{Place, Point, Seat};
use crate::junqi::{PointKind, Way};

/// Each line as its corners. It runs straight between them, or along a curve if they are diagonal.
const SMALL_LINES: [&str; 3] = ["a2 a11", "e2 e11", "c6 c7"];
const CROSS_LINES: [&str; 10] = [
    "g2 g16",
    "k2 k16",
    "b7 p7",
    "b11 p11",
    "i6 i12",
    "f9 l9",
    "k2 k6 l7 p7",
    "p11 l11 k12 k16",
    "g16 g12 f11 b11",
    "b7 f7 g6 g2",
];
const CENTRE: &str = "g7 i7 k7 g9 i9 k9 g11 i11 k11";

/// Which board a game is played on.
///
/// ```
/// use teahouse_rules::siguo::{Board, Place, Seat};
///
/// let front_left = Place::new(0, 0).unwrap();
/// assert_eq!(Board::Cross.point(Seat::East, front_left), Some("l7".parse()?));
/// assert_eq!(Board::Small.point(Seat::North, front_left), Some("e7".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// Two territories, `a1` to `e12`, as in flip Junqi.
    Small,
    /// Four territories round nine central points.
    Cross,
}

impl Board {
    /// Its points, rank by rank from the south, and each rank from the west.
    pub fn points(self) -> &'static [Point] {
        &self.graph().points
    }

    /// A point's position in [`Board::points`], if the board has that point.
    pub fn index(self, point: Point) -> Option<usize> {
        self.node(point).map(|node| node.index)
    }

    /// Where a place of a seat's territory lies. The small board has no east and no west.
    pub fn point(self, seat: Seat, place: Place) -> Option<Point> {
        let (row, column) = (place.row(), place.column());
        match (self, seat) {
            (Self::Small, Seat::South) => Point::new(column, 5 - row),
            (Self::Small, Seat::North) => Point::new(4 - column, 6 + row),
            (Self::Small, _) => None,
            (Self::Cross, Seat::South) => Point::new(6 + column, 5 - row),
            (Self::Cross, Seat::East) => Point::new(11 + row, 6 + column),
            (Self::Cross, Seat::North) => Point::new(10 - column, 11 + row),
            (Self::Cross, Seat::West) => Point::new(5 - row, 10 - column),
        }
    }

    /// Whose territory a point lies in, and where. The central points lie in none.
    pub fn place(self, point: Point) -> Option<(Seat, Place)> {
        self.node(point)?.place
    }

    /// Station, camp or headquarters.
    pub fn kind(self, point: Point) -> PointKind {
        self.place(point).map_or(PointKind::Station, |(_, place)| place.kind())
    }

    /// The points one step away, each with the way that leads there.
    pub fn neighbours(self, point: Point) -> &'static [(Point, Way)] {
        self.node(point).map_or(&[], |node| &node.neighbours)
    }

    /// For each direction in which a piece can slide from a point, the points ahead in order. Each
    /// follows one railway line: only an engineer changes line in a move.
    pub fn slides(self, from: Point) -> &'static [Vec<Point>] {
        self.node(from).map_or(&[], |node| &node.slides)
    }

    fn node(self, point: Point) -> Option<&'static Node> {
        self.graph().nodes[grid_index(point)].as_ref()
    }

    fn graph(self) -> &'static Graph {
        static SMALL: LazyLock<Graph> =
            LazyLock::new(|| Graph::new(Board::Small, "", &SMALL_LINES));
        static CROSS: LazyLock<Graph> =
            LazyLock::new(|| Graph::new(Board::Cross, CENTRE, &CROSS_LINES));
        match self {
            Self::Small => &SMALL,
            Self::Cross => &CROSS,
        }
    }
}

struct Graph {
    points: Vec<Point>,
    /// By [`grid_index`].
    nodes: Vec<Option<Node>>,
}

#[derive(Clone)]
struct Node {
    index: usize,
    place: Option<(Seat, Place)>,
    neighbours: Vec<(Point, Way)>,
    slides: Vec<Vec<Point>>,
}

impl Graph {
    fn new(board: Board, centre: &str, long_lines: &[&str]) -> Self {
        let territory = |seat| Place::all().filter_map(move |place| board.point(seat, place));
        let mut points = named(centre);
        points.extend(Seat::ALL.into_iter().flat_map(territory));
        points.sort();

        let mut lines: Vec<_> = long_lines.iter().map(|it| line(&named(it), &points)).collect();
        for rows in Seat::ALL.map(|seat| Vec::from_iter(territory(seat))) {
            lines.extend(rows.chunks(5).step_by(4).map(<[Point]>::to_vec));
        }

        let mut nodes = vec![None; usize::from(Point::GRID).pow(2)];
        for (index, &point) in points.iter().enumerate() {
            let place = (Seat::ALL.into_iter())
                .flat_map(|seat| Place::all().map(move |place| (seat, place)))
                .find(|&(seat, place)| board.point(seat, place) == Some(point));
            let slides = slides(point, &lines);
            let rails = slides.iter().map(|ahead| (ahead[0], Way::Rail));
            let roads = place.into_iter().flat_map(|(seat, place)| {
                let near = Place::all().filter(move |&other| are_joined(place, other));
                near.filter_map(move |other| Some((board.point(seat, other)?, Way::Road)))
            });
            // The sort is stable, so where there are both, the rail is the one that is kept.
            let mut neighbours: Vec<_> = rails.chain(roads).collect();
            neighbours.sort_by_key(|&(point, _)| point);
            neighbours.dedup_by_key(|&mut (point, _)| point);
            nodes[grid_index(point)] = Some(Node { index, place, neighbours, slides });
        }
        Self { points, nodes }
    }
}

fn grid_index(point: Point) -> usize {
    usize::from(point.rank()) * usize::from(Point::GRID) + usize::from(point.file())
}

fn named(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().expect("the tables name points")).collect()
}

fn line(corners: &[Point], points: &[Point]) -> Vec<Point> {
    let mut line = Vec::new();
    for ends in corners.chunks(2) {
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let mut straight: Vec<_> = (points.iter().copied())
            .filter(|point| (low.file()..=high.file()).contains(&point.file()))
            .filter(|point| (low.rank()..=high.rank()).contains(&point.rank()))
            .collect();
        if low != ends[0] {
            straight.reverse();
        }
        line.extend(straight);
    }
    line
}

fn slides(from: Point, lines: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let mut slides = Vec::new();
    for line in lines {
        if let Some(here) = line.iter().position(|&point| point == from) {
            slides.push(line[here + 1..].to_vec());
            slides.push(line[..here].iter().rev().copied().collect());
        }
    }
    slides.retain(|ahead| !ahead.is_empty());
    // A curved line shares its ends with long ones.
    slides.sort();
    slides.dedup();
    slides
}

fn are_joined(a: Place, b: Place) -> bool {
    match (a.row().abs_diff(b.row()), a.column().abs_diff(b.column())) {
        (0, 1) | (1, 0) => true,
        (1, 1) => a.kind() == PointKind::Camp || b.kind() == PointKind::Camp,
        _ => false,
    }
}
