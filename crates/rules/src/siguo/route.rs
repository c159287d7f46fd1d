//! Where a piece can travel, whatever stands at the far end.

use super::{Board, Point};
use crate::junqi::Way;

/// The route of one step, or else of a slide along one line, over points that are `open`.
pub(super) fn plain_route(
    board: Board,
    [from, to]: [Point; 2],
    open: impl Fn(Point) -> bool,
) -> Option<Vec<Point>> {
    if board.neighbours(from).iter().any(|&(next, _)| next == to) {
        return Some(vec![from, to]);
    }
    board.slides(from).iter().find_map(|ahead| {
        let end = ahead.iter().position(|&point| point == to)?;
        ahead[..end].iter().all(|&point| open(point)).then(|| [&[from], &ahead[..=end]].concat())
    })
}

/// A shortest route along the railway, which may turn corners as an engineer does.
pub(super) fn engineer_route(
    board: Board,
    [from, to]: [Point; 2],
    open: impl Fn(Point) -> bool,
) -> Option<Vec<Point>> {
    let reached = spread_over_rails(board, from, open);
    let before = |point: &Point| reached.iter().find(|it| it.0 == *point)?.1;
    before(&to)?;
    let mut route: Vec<_> = std::iter::successors(Some(to), before).collect();
    route.reverse();
    Some(route)
}

/// Every point at which a move from `from` can arrive, in order.
pub(super) fn reach(
    board: Board,
    from: Point,
    is_engineer: bool,
    open: impl Fn(Point) -> bool,
) -> Vec<Point> {
    let mut points: Vec<_> = board.neighbours(from).iter().map(|&(next, _)| next).collect();
    if is_engineer {
        points.extend(spread_over_rails(board, from, open)[1..].iter().map(|&(point, _)| point));
    } else {
        for ahead in board.slides(from) {
            let empty = ahead.iter().take_while(|&&point| open(point)).count();
            points.extend(ahead.iter().take(empty + 1));
        }
    }
    points.sort();
    points.dedup();
    points
}

/// The points that the railway leads to, breadth first, each with the point before it.
fn spread_over_rails(
    board: Board,
    from: Point,
    open: impl Fn(Point) -> bool,
) -> Vec<(Point, Option<Point>)> {
    let mut reached = vec![(from, None)];
    let mut visited = 0;
    while let Some(&(point, _)) = reached.get(visited) {
        visited += 1;
        if point == from || open(point) {
            for &(next, way) in board.neighbours(point) {
                if way == Way::Rail && reached.iter().all(|&(seen, _)| seen != next) {
                    reached.push((next, Some(point)));
                }
            }
        }
    }
    reached
}
