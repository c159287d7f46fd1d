//! What a finished solve shows: its splits, its slides, and where it lost most moves.

use std::ops::Range;

use teahouse_rules::puzzle::{Board, Direction, Size};

/// The order in which a board was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// A row at a time. The last two rows are one part.
    Rows,
    /// A row and a column in turn. What is left when the shorter side is down to three cells is
    /// one part, or down to two on a board whose shorter side is three.
    Fringe,
}

/// A solve divided into parts, whose times and moves add up to the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Splits {
    pub(crate) order: Order,
    pub(crate) parts: Vec<Part>,
}

/// The time and moves from the end of the part before until this one stayed solved. Both are 0 if
/// it was solved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    /// The number of the row or layer, from 1.
    pub(crate) number: usize,
    pub(crate) milliseconds: u64,
    pub(crate) moves: usize,
}

/// A stretch of a solve, and how many of its moves brought the end no nearer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// Indices into the moves of the solve.
    pub(crate) moves: Range<usize>,
    pub(crate) lost: usize,
}

/// The most stretches that a solve is cut into. Each end of a stretch costs a search.
const STRETCHES: usize = 11;

impl Order {
    fn part_count(self, size: Size) -> usize {
        match (self, size.width().min(size.height())) {
            (Self::Rows, _) => size.height() - 1,
            (Self::Fringe, side @ ..=3) => side - 1,
            (Self::Fringe, side) => side - 2,
        }
    }

    /// The index of the part that a cell belongs to.
    fn part_of(self, size: Size, cell: usize) -> usize {
        let (row, column) = (cell / size.width(), cell % size.width());
        let line = if self == Self::Rows { row } else { row.min(column) };
        line.min(self.part_count(size) - 1)
    }

    /// Fringe if, on average, each column was finished before the next row.
    /// The last two rows tell nothing, because both orders solve them by columns.
    fn fitting(size: Size, settled: &[usize]) -> Self {
        let (width, height) = (size.width(), size.height());
        let layers = (Self::Fringe.part_count(size) - 1).min(height.saturating_sub(3));
        let (mut columns, mut rows) = (0, 0);
        for layer in 0..layers {
            let column = (layer + 1..height).map(|row| settled[row * width + layer]);
            columns += column.fold(0, usize::max);
            // The row's mean, because a column can fall into place while the row is being ended.
            let row = &settled[(layer + 1) * width..][layer + 1..width];
            rows += row.iter().sum::<usize>() / row.len();
        }
        if columns < rows { Self::Fringe } else { Self::Rows }
    }
}

/// Divides a finished solve into parts. Each move has its milliseconds since the timer started.
pub(crate) fn splits(start: &Board, moves: &[(u64, Direction)]) -> Splits {
    let size = start.size();
    // For each cell, the number of moves after which its own tile never moved again.
    let mut settled = vec![0; size.cells()];
    let mut board = start.clone();
    for (index, &(_, direction)) in moves.iter().enumerate() {
        let gap = board.gap();
        if board.slide(direction).is_ok() {
            settled[usize::from(board.tiles()[gap]) - 1] = index + 1;
        }
    }
    let order = Order::fitting(size, &settled);
    let time_after = |count: usize| moves[..count].last().map_or(0, |&(time, _)| time);
    let mut end = 0;
    let part = |index| {
        let cells = (0..size.cells()).filter(|&cell| order.part_of(size, cell) == index);
        let begin = end;
        end = cells.map(|cell| settled[cell]).fold(begin, usize::max);
        let milliseconds = time_after(end).saturating_sub(time_after(begin));
        Part { number: index + 1, milliseconds, moves: end - begin }
    };
    Splits { order, parts: (0..order.part_count(size)).map(part).collect() }
}

/// The number of moves when a run in one direction counts once.
pub(crate) fn slide_count(moves: &[Direction]) -> usize {
    moves.chunk_by(PartialEq::eq).count()
}

/// The stretch that lost most against a solver, the earliest among equals. There is none if nothing
/// was lost, or if the moves cannot be played.
///
/// `distance` gives the length of the solver's solution, and is called at most 12 times.
pub(crate) fn worst_stretch(
    start: &Board,
    moves: &[Direction],
    mut distance: impl FnMut(&Board) -> usize,
) -> Option<Loss> {
    let count = moves.len().min(STRETCHES);
    let mut board = start.clone();
    let mut before = distance(&board);
    let mut worst: Option<Loss> = None;
    for index in 0..count {
        let stretch = index * moves.len() / count..(index + 1) * moves.len() / count;
        moves[stretch.clone()].iter().try_for_each(|&direction| board.slide(direction)).ok()?;
        let after = distance(&board);
        // A solver that is not exact can seem to gain more than a move for each move.
        let lost = (stretch.len() + after).saturating_sub(before);
        if lost > worst.as_ref().map_or(0, |loss| loss.lost) {
            worst = Some(Loss { moves: stretch, lost });
        }
        before = after;
    }
    worst
}

#[cfg(test)]
mod tests {
    use teahouse_rules::puzzle::{Budget, Moves, Solver};

    use super::super::method::next_step;
    use super::*;

    fn parse(moves: &str) -> Vec<Direction> {
        moves.parse::<Moves>().unwrap().to_vec()
    }

    /// The board that these moves solve.
    fn solved_by(size: &str, moves: &[Direction]) -> Board {
        let mut board = Board::solved(size.parse().unwrap());
        moves.iter().rev().for_each(|direction| board.slide(direction.opposite()).unwrap());
        board
    }

    /// The moves at 100 ms each.
    fn timed(moves: &[Direction]) -> Vec<(u64, Direction)> {
        (1..).map(|count| 100 * count).zip(moves.iter().copied()).collect()
    }

    fn summary(size: &str, moves: &str) -> (Order, Vec<(usize, u64, usize)>) {
        let moves = parse(moves);
        let Splits { order, parts } = splits(&solved_by(size, &moves), &timed(&moves));
        (order, parts.iter().map(|part| (part.number, part.milliseconds, part.moves)).collect())
    }

    fn shortest(board: &Board) -> usize {
        Solver::new(None).solve(board, Budget::unlimited(), &|| false).moves.len()
    }

    #[test]
    fn rows_end_when_they_stay_solved() {
        let parts = vec![(1, 400, 4), (2, 400, 4), (3, 400, 4)];
        assert_eq!(summary("4x4", "L3 U R3 U U L3"), (Order::Rows, parts));
        // The top row is solved after two moves, and then broken and mended.
        assert_eq!(summary("3x3", "LU DU U"), (Order::Rows, vec![(1, 400, 4), (2, 100, 1)]));
        assert_eq!(summary("3x3", "UL"), (Order::Rows, vec![(1, 0, 0), (2, 200, 2)]));
    }

    #[test]
    fn a_column_before_the_second_row_is_a_fringe() {
        let parts = vec![(1, 700, 7), (2, 600, 6)];
        assert_eq!(summary("4x4", "R3 U3 L D2 L2 U2"), (Order::Fringe, parts));
    }

    /// The method's moves until the board is as wanted.
    fn follow(board: &mut Board, is_done: impl Fn(&Board) -> bool) -> Vec<Direction> {
        let mut moves = Vec::new();
        while !is_done(board) {
            let step = next_step(board).unwrap();
            step.moves.iter().for_each(|&direction| board.slide(direction).unwrap());
            moves.extend(step.moves);
        }
        moves
    }

    /// Solves the top row, and then what is left in the same way with rows and columns exchanged.
    fn solve_by_fringe(mut board: Board) -> Vec<Direction> {
        let (width, height) = (board.size().width(), board.size().height());
        if height == 2 {
            return follow(&mut board, Board::is_solved);
        }
        let has_top_row =
            |board: &Board| board.tiles()[..width].iter().copied().eq(1..=width as u16);
        let mut moves = follow(&mut board, has_top_row);
        let exchanged = |cell: usize| cell % width * (height - 1) + cell / width - 1;
        let mut tiles = vec![0; width * (height - 1)];
        for (cell, &tile) in board.tiles().iter().enumerate().skip(width) {
            if tile != 0 {
                tiles[exchanged(cell)] = exchanged(usize::from(tile) - 1) as u16 + 1;
            }
        }
        let rest = Board::from_tiles(Size::new(height - 1, width).unwrap(), tiles).unwrap();
        moves.extend(solve_by_fringe(rest).into_iter().map(|direction| match direction {
            Direction::Up => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Down => Direction::Right,
            Direction::Right => Direction::Down,
        }));
        moves
    }

    /// Checks twenty solves. Tiles that fall into place can make one look like the other order.
    fn check(size: &str, solve: fn(Board) -> Vec<Direction>, expected: (Order, usize)) {
        let is_recognised = |&seed: &u64| {
            let start = Board::shuffled(size.parse().unwrap(), seed);
            let moves = solve(start.clone());
            let Splits { order, parts } = splits(&start, &timed(&moves));
            assert_eq!(parts.iter().map(|part| part.moves).sum::<usize>(), moves.len());
            assert!(parts.iter().all(|part| part.milliseconds == 100 * part.moves as u64));
            (order, parts.len()) == expected
        };
        let recognised = (0..20).filter(is_recognised).count();
        assert!(recognised >= 18, "{size}: {recognised}");
    }

    #[test]
    fn solves_by_rows_are_recognised_and_add_up() {
        for (size, parts) in
            [("2x2", 1), ("2x5", 4), ("5x2", 1), ("3x3", 2), ("4x4", 3), ("6x5", 4)]
        {
            check(size, |mut board| follow(&mut board, Board::is_solved), (Order::Rows, parts));
        }
    }

    #[test]
    fn solves_by_fringe_are_recognised_and_add_up() {
        for (size, parts) in [("4x4", 2), ("5x5", 3), ("6x4", 2), ("3x5", 2)] {
            check(size, solve_by_fringe, (Order::Fringe, parts));
        }
    }

    #[test]
    fn a_run_is_one_slide() {
        assert_eq!(slide_count(&[]), 0);
        assert_eq!(slide_count(&parse("R3 U L2 R")), 4);
    }

    #[test]
    fn the_worst_stretch_is_the_first_wasted_move() {
        let moves = parse("LL U DU U");
        let loss = worst_stretch(&solved_by("3x3", &moves), &moves, shortest);
        assert_eq!(loss, Some(Loss { moves: 3..4, lost: 2 }));
    }

    #[test]
    fn nothing_is_lost_by_a_shortest_solve_or_by_impossible_moves() {
        let moves = parse("LLUU");
        let start = solved_by("3x3", &moves);
        assert_eq!(worst_stretch(&start, &moves, shortest), None);
        assert_eq!(worst_stretch(&start, &[], shortest), None);
        assert_eq!(worst_stretch(&start, &parse("LRR"), shortest), None);
    }

    #[test]
    fn a_long_solve_asks_the_solver_twelve_times() {
        let moves = parse(&format!("LLUU{}", "RL".repeat(20)));
        let mut calls = 0;
        let loss = worst_stretch(&solved_by("3x3", &moves), &moves, |board| {
            calls += 1;
            shortest(board)
        });
        assert_eq!((calls, loss), (12, Some(Loss { moves: 4..8, lost: 4 })));
    }
}
