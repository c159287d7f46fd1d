use teahouse_rules::junqi;
use teahouse_rules::siguo::*;

use crate::point;

fn edges(board: Board) -> Vec<(String, String, Way)> {
    let from = |&a: &Point| {
        let later = board.neighbours(a).iter().filter(move |&&(b, _)| a < b);
        later.map(move |&(b, way)| (a.to_string(), b.to_string(), way))
    };
    board.points().iter().flat_map(from).collect()
}

#[test]
fn the_small_board_is_that_of_flip_junqi() {
    let flip = junqi::Edge::all().iter();
    let flip: Vec<_> =
        flip.map(|it| (it.ends[0].to_string(), it.ends[1].to_string(), it.way)).collect();
    assert_eq!(edges(Board::Small), flip);
    for flip in junqi::Point::all() {
        assert_eq!(Board::Small.kind(point(&flip.to_string())), flip.kind());
    }
}

#[test]
fn the_cross_board_has_its_points_and_edges() {
    let edges = edges(Board::Cross);
    let rails = edges.iter().filter(|edge| edge.2 == Way::Rail).count();
    assert_eq!((Board::Cross.points().len(), edges.len(), rails), (129, 288, 92));
    assert_eq!(Board::Cross.index(point("h7")), None);
}

#[test]
fn every_territory_is_seen_from_its_owners_side() {
    let corners = |seat| {
        [(0, 0), (5, 1)].map(|(row, column)| Board::Cross.point(seat, Place::new(row, column)?))
    };
    let expected = [["g6", "h1"], ["l7", "q8"], ["k12", "j17"], ["f11", "a10"]];
    assert_eq!(Seat::ALL.map(corners), expected.map(|names| names.map(|it| Some(point(it)))));
    assert_eq!(Board::Cross.place(point("q8")), Some((Seat::East, Place::new(5, 1).unwrap())));
    assert_eq!(Board::Cross.place(point("i9")), None);
}
