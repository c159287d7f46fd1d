//! The board as a graph: points, edges and rail lines, all derived from the four tables below.

use std::sync::LazyLock;

use super::Point;

const CAMPS: [&str; 10] = ["b3", "d3", "c4", "b5", "d5", "b8", "d8", "c9", "b10", "d10"];
const HEADQUARTERS: [&str; 4] = ["b1", "d1", "b12", "d12"];
const MOUNTAINS: [[&str; 2]; 2] = [["b6", "b7"], ["d6", "d7"]];
const RAIL_LINES: [[&str; 2]; 7] = [
    ["a2", "a11"],
    ["e2", "e11"],
    ["a2", "e2"],
    ["a6", "e6"],
    ["a7", "e7"],
    ["a11", "e11"],
    ["c6", "c7"],
];

/// What a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointKind {
    /// An ordinary point (兵站).
    Station,
    /// A point whose occupant cannot be attacked (行营).
    Camp,
    /// A headquarters (大本营). In the flip game it is an ordinary point.
    Headquarters,
}

/// What an edge is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    /// One step at a time. The diagonals of the camps are roads too.
    Road,
    /// Any distance over empty points.
    Rail,
}

/// A line between two neighbouring points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// The points that it joins, the lower first.
    pub ends: [Point; 2],
    /// Road or rail.
    pub way: Way,
}

impl Edge {
    /// The board's 133 edges.
    pub fn all() -> &'static [Edge] {
        &BOARD.edges
    }
}

impl Point {
    /// Station, camp or headquarters.
    pub fn kind(self) -> PointKind {
        BOARD.kinds[self.index()]
    }

    pub(super) fn is_camp(self) -> bool {
        self.kind() == PointKind::Camp
    }

    /// The points one step away, each with the way that leads there.
    pub(super) fn neighbours(self) -> &'static [(Point, Way)] {
        &BOARD.neighbours[self.index()]
    }
}

/// The rail lines, each as its points in order. Only an engineer changes line within a move.
pub(super) fn rail_lines() -> &'static [Vec<Point>] {
    &BOARD.lines
}

struct Board {
    kinds: [PointKind; Point::COUNT],
    lines: Vec<Vec<Point>>,
    edges: Vec<Edge>,
    neighbours: [Vec<(Point, Way)>; Point::COUNT],
}

static BOARD: LazyLock<Board> = LazyLock::new(|| {
    let mut kinds = [PointKind::Station; Point::COUNT];
    for name in CAMPS {
        kinds[named(name).index()] = PointKind::Camp;
    }
    for name in HEADQUARTERS {
        kinds[named(name).index()] = PointKind::Headquarters;
    }
    let lines: Vec<_> = RAIL_LINES.iter().map(|ends| line(ends.map(named))).collect();

    let mut edges = Vec::new();
    let mut neighbours = [const { Vec::new() }; Point::COUNT];
    for a in Point::all() {
        for b in Point::all().filter(|&b| a < b && joined([a, b], &kinds)) {
            let on_rail = lines.iter().any(|line| line.windows(2).any(|pair| pair == [a, b]));
            let way = if on_rail { Way::Rail } else { Way::Road };
            edges.push(Edge { ends: [a, b], way });
            neighbours[a.index()].push((b, way));
            neighbours[b.index()].push((a, way));
        }
    }
    Board { kinds, lines, edges, neighbours }
});

fn named(name: &str) -> Point {
    name.parse().expect("the board's tables name points on the board")
}

fn line([first, last]: [Point; 2]) -> Vec<Point> {
    let files = first.file()..=last.file();
    let ranks = first.rank()..=last.rank();
    Point::all().filter(|p| files.contains(&p.file()) && ranks.contains(&p.rank())).collect()
}

fn joined(ends @ [a, b]: [Point; 2], kinds: &[PointKind; Point::COUNT]) -> bool {
    match (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank())) {
        (0, 1) | (1, 0) => !MOUNTAINS.iter().any(|gap| gap.map(named) == ends),
        (1, 1) => ends.iter().any(|end| kinds[end.index()] == PointKind::Camp),
        _ => false,
    }
}
