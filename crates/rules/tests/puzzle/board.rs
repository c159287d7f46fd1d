use teahouse_rules::puzzle::Direction::{Down, Left, Right, Up};
use teahouse_rules::puzzle::{Board, BoardError, Moves, Size, SizeError};

use crate::{board, distances, every_size, size};

#[test]
fn a_move_names_the_way_that_the_tile_slides() {
    let centre = board("1 2 3/4 0 6/7 5 8");
    for (direction, mover, after) in [
        (Up, 7, "1 2 3/4 5 6/7 0 8"),
        (Down, 1, "1 0 3/4 2 6/7 5 8"),
        (Left, 5, "1 2 3/4 6 0/7 5 8"),
        (Right, 3, "1 2 3/0 4 6/7 5 8"),
    ] {
        let mut played = centre.clone();
        assert_eq!(played.mover(direction), Some(mover));
        played.slide(direction).unwrap();
        assert_eq!((played.to_string().as_str(), played.gap()), (after, mover));
        played.slide(direction.opposite()).unwrap();
        assert_eq!(played, centre);
    }
}

#[test]
fn a_blocked_slide_changes_nothing() {
    let mut solved = Board::solved(size(3, 2));
    for direction in [Up, Left] {
        assert_eq!(solved.slide(direction).unwrap_err().direction, direction);
        assert!(solved.is_solved());
    }
}

#[test]
fn only_tiles_in_line_with_the_gap_can_be_clicked() {
    let board = board("1 2 3 4/5 0 6 7/9 10 11 8");
    let clicks: Vec<_> = (0..20).filter_map(|cell| Some((cell, board.slides_to(cell)?))).collect();
    assert_eq!(
        clicks,
        [(1, (Down, 1)), (4, (Right, 1)), (6, (Left, 1)), (7, (Left, 2)), (9, (Up, 1))]
    );
}

#[test]
fn exactly_the_boards_that_slides_reach_are_accepted() {
    for size in [size(2, 3), size(3, 2)] {
        let reachable = distances(size, 30);
        let tiles = |n: u16| (0..6).map(|digit| n / 6u16.pow(digit) % 6).collect();
        let boards = (0..6u16.pow(6)).filter_map(|n| Board::from_tiles(size, tiles(n)).ok());
        let accepted: Vec<_> = boards.collect();
        assert_eq!(accepted.len(), 360);
        assert!(accepted.iter().all(|board| reachable.contains_key(board)));
    }
}

#[test]
fn an_unsolvable_board_names_the_two_tiles_that_look_swapped() {
    let refusal = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(refusal("2 1 3/4 5 6/7 8 0"), BoardError::Unsolvable { swap: [1, 2] });
    let loyd = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    assert_eq!(refusal(loyd), BoardError::Unsolvable { swap: [14, 15] });
}

#[test]
fn the_named_swap_makes_any_board_solvable() {
    for size in every_size().step_by(7) {
        let swapped = |tiles: &[u16], [a, b]: [u16; 2]| -> Vec<u16> {
            let other = |tile| [(a, b), (b, a)].iter().find(|pair| pair.0 == tile).map(|p| p.1);
            tiles.iter().map(|&tile| other(tile).unwrap_or(tile)).collect()
        };
        let tiles = swapped(Board::shuffled(size, 1).tiles(), [1, 3]);
        let Err(BoardError::Unsolvable { swap }) = Board::from_tiles(size, tiles.clone()) else {
            panic!("one swap must make {size} unsolvable");
        };
        assert!(Board::from_tiles(size, swapped(&tiles, swap)).is_ok());
    }
}

#[test]
fn the_tiles_must_fill_the_size() {
    let error = Board::from_tiles(size(2, 2), vec![1, 2, 0]);
    assert_eq!(error, Err(BoardError::WrongCount { found: 3, expected: 4 }));
}

#[test]
fn a_size_is_read_width_first_and_within_limits() {
    for text in ["5x3", " 5 X 3 ", "5×3", "５ｘ３"] {
        assert_eq!(text.parse(), Ok(size(5, 3)));
    }
    assert_eq!(size(5, 3).to_string(), "5x3");
    assert_eq!("1x4".parse::<Size>(), Err(SizeError::TooSmall { width: 1, height: 4 }));
    assert_eq!("4x21".parse::<Size>(), Err(SizeError::TooBig { width: 4, height: 21 }));
    assert_eq!("4".parse::<Size>(), Err(SizeError::Malformed { text: "4".into() }));
}

#[test]
fn stored_values_are_their_notation_and_are_checked_when_read() {
    let stored = r#"["3x2","1 2 3/4 0 5","R2D","L"]"#;
    let values = (size(3, 2), board("1 2 3/4 0 5"), Moves::from(vec![Right, Right, Down]), Left);
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(values, serde_json::from_str(stored).unwrap());
    assert!(serde_json::from_str::<Board>(r#""2 1/3 0""#).is_err());
    assert!(serde_json::from_str::<Size>(r#""0x0""#).is_err());
}
