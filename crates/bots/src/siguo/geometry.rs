//! The boards as tables of small numbers, for speed. A cell is a position in `Board::points`.

use std::sync::LazyLock;

use teahouse_rules::siguo::{Board, Place, Point, PointKind, Seat, Way};

pub type Cell = usize;

/// The points of the larger board.
pub const MAX_CELLS: usize = 129;

/// The columns at which a railway enters a territory.
pub const GATES: [usize; 3] = [0, 2, 4];

/// Which cells a move can lead to from each cell.
pub struct Links {
    roads: Vec<Vec<Cell>>,
    slides: Vec<Vec<Vec<Cell>>>,
}

impl Links {
    /// The links among `points`, which are numbered in their order.
    fn new(board: Board, points: &[Point]) -> Self {
        let cell = |point: &Point| points.iter().position(|it| it == point);
        let roads = |&from: &Point| {
            let near = board.neighbours(from).iter().filter(|(_, way)| *way == Way::Road);
            near.filter_map(|(point, _)| cell(point)).collect()
        };
        let slides = |&from: &Point| {
            let lines =
                board.slides(from).iter().map(|it| Vec::from_iter(it.iter().map_while(cell)));
            lines.filter(|line| !line.is_empty()).collect()
        };
        Self {
            roads: points.iter().map(roads).collect(),
            slides: points.iter().map(slides).collect(),
        }
    }

    /// The links within any one territory, by `Place::index`.
    pub fn territory() -> &'static Self {
        static LINKS: LazyLock<Links> = LazyLock::new(|| {
            let points = Place::all().filter_map(|place| Board::Small.point(Seat::South, place));
            Links::new(Board::Small, &Vec::from_iter(points))
        });
        &LINKS
    }

    /// Visits the cells one step or one slide away, some of them twice.
    #[inline]
    pub fn reach(&self, from: Cell, is_empty: impl Fn(Cell) -> bool, mut visit: impl FnMut(Cell)) {
        self.roads[from].iter().copied().for_each(&mut visit);
        for line in &self.slides[from] {
            for &cell in line {
                visit(cell);
                if !is_empty(cell) {
                    break;
                }
            }
        }
    }

    /// The cells that a piece reaches, each of them once.
    pub fn targets(
        &self,
        from: Cell,
        is_engineer: bool,
        is_empty: impl Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        let mut targets = Vec::with_capacity(32);
        let mut is_seen = [false; MAX_CELLS];
        is_seen[from] = true;
        let mut is_new = |cell: Cell| !std::mem::replace(&mut is_seen[cell], true);
        if is_engineer {
            let mut open = vec![from];
            while let Some(cell) = open.pop() {
                for next in self.slides[cell].iter().map(|line| line[0]).filter(|&it| is_new(it)) {
                    targets.push(next);
                    open.extend(is_empty(next).then_some(next));
                }
            }
        }
        self.reach(from, is_empty, |cell| targets.extend(is_new(cell).then_some(cell)));
        targets
    }
}

pub struct Geometry {
    pub links: Links,
    pub kinds: Vec<PointKind>,
    /// Whose territory each cell lies in.
    pub owners: Vec<Option<Seat>>,
    /// Each seat's cells, by `Place::index`. Empty for a seat that the board does not have.
    pub territories: [Vec<Cell>; 4],
    /// For each seat and cell, the moves on an empty board to each of the seat's [`GATES`].
    pub moves_to_gates: [Vec<[u8; 3]>; 4],
}

impl Geometry {
    pub fn of(board: Board) -> &'static Self {
        static SMALL: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Board::Small));
        static CROSS: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Board::Cross));
        match board {
            Board::Small => &SMALL,
            Board::Cross => &CROSS,
        }
    }

    fn new(board: Board) -> Self {
        let points = board.points();
        let links = Links::new(board, points);
        let territories = Seat::ALL.map(|seat| {
            Vec::from_iter(Place::all().filter_map(|it| board.index(board.point(seat, it)?)))
        });
        let moves_to_gates = territories.each_ref().map(|territory| {
            let moves =
                GATES.map(|gate| distances(&links, territory.get(gate).copied(), territory));
            (0..points.len()).map(|cell| moves.map(|to_gate| to_gate[cell])).collect()
        });
        Self {
            kinds: points.iter().map(|&point| board.kind(point)).collect(),
            owners: points.iter().map(|&point| Some(board.place(point)?.0)).collect(),
            links,
            territories,
            moves_to_gates,
        }
    }

    pub fn is_camp(&self, cell: Cell) -> bool {
        self.kinds[cell] == PointKind::Camp
    }

    pub fn is_headquarters(&self, cell: Cell) -> bool {
        self.kinds[cell] == PointKind::Headquarters
    }
}

/// The moves from each cell to `goal` on an empty board, without passing through `closed`.
fn distances(links: &Links, goal: Option<Cell>, closed: &[Cell]) -> [u8; MAX_CELLS] {
    let mut moves = [u8::MAX; MAX_CELLS];
    let mut frontier = Vec::from_iter(goal);
    for distance in 0..u8::MAX {
        frontier
            .retain(|&cell| moves[cell] == u8::MAX && (distance == 0 || !closed.contains(&cell)));
        frontier.iter().for_each(|&cell| moves[cell] = distance);
        frontier = frontier.iter().flat_map(|&cell| links.targets(cell, false, |_| true)).collect();
        frontier.sort_unstable();
        frontier.dedup();
    }
    moves
}
