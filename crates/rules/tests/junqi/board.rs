//! The board's graph and the armies.

use teahouse_rules::junqi::{Edge, Kind, Point, PointKind, Way};

use crate::table::point;

#[test]
fn the_board_has_35_rail_66_road_and_32_diagonal_edges() {
    let diagonal = |[a, b]: [Point; 2]| a.file() != b.file() && a.rank() != b.rank();
    let count = |way, slanted| {
        Edge::all().iter().filter(|e| e.way == way && diagonal(e.ends) == slanted).count()
    };
    assert_eq!(Edge::all().len(), 133);
    assert_eq!(
        [count(Way::Rail, false), count(Way::Road, false), count(Way::Road, true)],
        [35, 66, 32]
    );
}

#[test]
fn three_railways_cross_between_the_mountains() {
    let crossings: Vec<_> = (Edge::all().iter())
        .filter(|edge| edge.ends.map(Point::rank) == [5, 6])
        .map(|edge| (edge.ends[0], edge.way))
        .collect();
    assert_eq!(crossings, ["a6", "c6", "e6"].map(|name| (point(name), Way::Rail)));
}

#[test]
fn camps_and_headquarters_are_where_the_rules_put_them() {
    let names = |kind| {
        let points = Point::all().filter(|point| point.kind() == kind);
        points.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(PointKind::Camp), "b3 d3 c4 b5 d5 b8 d8 c9 b10 d10");
    assert_eq!(names(PointKind::Headquarters), "b1 d1 b12 d12");
}

#[test]
fn a_point_is_found_again_by_name_by_index_and_by_coordinates() {
    for at in Point::all() {
        assert_eq!(point(&at.to_string()), at);
        assert_eq!(Point::from_index(at.index()), Some(at));
        assert_eq!(Point::new(at.file(), at.rank()), Some(at));
    }
    assert_eq!([Point::new(5, 0), Point::new(0, 12), Point::from_index(60)], [None; 3]);
}

#[test]
fn an_army_has_25_pieces_ranked_from_9_down_to_1() {
    assert_eq!(Kind::ALL.map(Kind::count), [1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 2, 1]);
    let ranks: Vec<_> = Kind::ALL.into_iter().filter_map(Kind::rank).collect();
    assert_eq!(ranks, [9, 8, 7, 6, 5, 4, 3, 2, 1]);
}
