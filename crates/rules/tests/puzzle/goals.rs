//! Solving towards other goals, against breadth-first search.

use std::collections::HashSet;
use std::time::Duration;

use teahouse_rules::puzzle::{
    Board, BoardError, BoardReader, Budget, Direction, Goal, Size, Solution, Solver, Task,
};
use tempfile::tempdir;

use crate::cache::files;
use crate::size;

fn text(size: Size, tiles: &[u16]) -> String {
    let row = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
    tiles.chunks(size.width()).map(row).collect::<Vec<_>>().join("/")
}

fn task(board: &str, goal: &str) -> Result<Task, BoardError> {
    BoardReader::default().read_line(board)[0].towards(&goal.parse::<Goal>()?)
}

fn slid(size: Size, tiles: &[u16], direction: Direction) -> Option<Vec<u16>> {
    let (width, gap) = (size.width(), tiles.iter().position(|&tile| tile == 0)?);
    let mover = match direction {
        Direction::Up => Some(gap + width).filter(|&cell| cell < tiles.len()),
        Direction::Down => gap.checked_sub(width),
        Direction::Left => Some(gap + 1).filter(|cell| cell % width > 0),
        Direction::Right => gap.checked_sub(1).filter(|_| gap % width > 0),
    }?;
    let mut tiles = tiles.to_vec();
    tiles.swap(gap, mover);
    Some(tiles)
}

/// The boards at each distance from a goal, until a few thousand are known.
fn layers(size: Size, goal: &[u16]) -> Vec<Vec<Vec<u16>>> {
    let (mut seen, mut layers) = (HashSet::from([goal.to_vec()]), vec![vec![goal.to_vec()]]);
    while let Some(last) = layers.last().filter(|last| !last.is_empty() && seen.len() < 3000) {
        let next = last.iter().flat_map(|tiles| Direction::ALL.map(|way| slid(size, tiles, way)));
        layers.push(next.flatten().filter(|tiles| seen.insert(tiles.clone())).collect());
    }
    layers
}

/// Tiles in falling order, round a gap in this cell.
fn goal_with_gap(size: Size, gap: usize) -> Vec<u16> {
    let mut tiles: Vec<u16> = (1..size.cells() as u16).rev().collect();
    tiles.insert(gap, 0);
    tiles
}

/// Solves, and replays the solution.
#[track_caller]
fn solve(solver: &Solver, size: Size, start: &[u16], goal: &[u16], budget: Budget) -> Solution {
    let task = task(&text(size, start), &text(size, goal)).unwrap();
    let solution = solver.solve_task(&task, budget, &|| false);
    let end = solution.moves.iter().try_fold(start.to_vec(), |tiles, &way| slid(size, &tiles, way));
    assert_eq!(end.as_deref(), Some(goal), "{task}");
    solution
}

fn assert_shortest(solver: &Solver, size: Size, gap: usize) {
    let goal = goal_with_gap(size, gap);
    let solved = text(size, &goal);
    assert!(solver.prepare_task(&task(&solved, &solved).unwrap(), &|| false, &|_| {}));
    for (distance, layer) in layers(size, &goal).iter().enumerate() {
        for start in layer.iter().step_by(layer.len() / 8 + 1) {
            let found = solve(solver, size, start, &goal, Budget::unlimited());
            assert_eq!(
                (found.moves.len(), found.proven),
                (distance, true),
                "{start:?} to {solved}"
            );
        }
    }
}

#[test]
fn the_named_goals_have_their_orders() {
    for (goal, solved) in [
        ("gap-last", "1 2 3/4 5 0"),
        ("gap-first", "0 1 2/3 4 5"),
        ("spiral", "1 2/0 3"),
        ("spiral", "1 2 3/8 0 4/7 6 5"),
        ("spiral", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        ("spiral", "1 2 3 4/10 11 0 5/9 8 7 6"),
        ("spiral", "1 2 3/10 11 4/9 0 5/8 7 6"),
    ] {
        assert_eq!(task(solved, goal).unwrap(), task(solved, solved).unwrap());
    }
}

#[test]
fn solutions_are_shortest_wherever_the_goal_has_its_gap() {
    let solver = Solver::new(None);
    for size in [size(2, 2), size(3, 2), size(2, 4), size(3, 3), size(5, 2), size(4, 3)] {
        (0..size.cells()).for_each(|gap| assert_shortest(&solver, size, gap));
    }
    // This size has no tables.
    [0, 2, 7, 12].into_iter().for_each(|gap| assert_shortest(&solver, size(5, 5), gap));
}

#[test]
fn a_search_with_tables_agrees_with_one_without() {
    let (size, with_tables, without) = (size(3, 4), Solver::new(None), Solver::new(None));
    for gap in 0..size.cells() {
        let (goal, start) = (goal_with_gap(size, gap), Board::shuffled(size, gap as u64));
        let Ok(task) = task(&start.to_string(), &text(size, &goal)) else { continue };
        with_tables.prepare_task(&task, &|| false, &|_| {});
        let length =
            |solver| solve(solver, size, start.tiles(), &goal, Budget::unlimited()).moves.len();
        assert_eq!(length(&with_tables), length(&without));
    }
}

#[test]
fn goals_share_a_cache_and_those_with_the_gap_in_a_corner_share_their_tables() {
    let (cache, size) = (tempdir().unwrap(), size(3, 4));
    let check = |gap| assert_shortest(&Solver::new(Some(cache.path().into())), size, gap);
    Solver::new(Some(cache.path().into())).prepare(size, &|| false, &|_| {});
    let usual = files(cache.path());
    [0, 2, 9, 11].into_iter().for_each(check);
    assert!(files(cache.path()) == usual);
    [10, 8, 7, 10, 8, 7, 11].into_iter().for_each(check);
}

#[test]
fn big_boards_reach_any_goal_even_with_no_time() {
    let (solver, clock) = (Solver::new(None), || Duration::ZERO);
    for size in [size(5, 5), size(9, 2), size(6, 11), size(20, 20)] {
        for gap in [0, 1, size.cells() / 2, size.cells() - 2] {
            let (goal, mut start) =
                (goal_with_gap(size, gap), Board::shuffled(size, 1).tiles().to_vec());
            if let Err(BoardError::Unsolvable { swap }) =
                task(&text(size, &start), &text(size, &goal))
            {
                let [a, b] = swap.map(|tile| start.iter().position(|&at| at == tile).unwrap());
                start.swap(a, b);
            }
            solve(&solver, size, &start, &goal, Budget::timed(Duration::ZERO, &clock));
        }
    }
}

#[test]
fn a_goal_that_does_not_suit_the_board_is_refused() {
    assert_eq!(task("2 1 3/8 0 4/7 6 5", "spiral"), Err(BoardError::Unsolvable { swap: [1, 2] }));
    assert!(matches!(task("1 2/3 0", "1 2 3/4 5 0"), Err(BoardError::WrongSize { .. })));
    assert_eq!("1 1/3 0".parse::<Goal>(), Err(BoardError::Duplicate { tile: 1, missing: 2 }));
}
