//! Sizes, numbers and labels round a board. None that could change the answer is dropped.

use teahouse_rules::puzzle::{Board, BoardError, SizeError};

use crate::reader::read;
use crate::{board, size};

/// A board both as 8x2 and as 4x4.
const LIST: &str = "1,2,3,0,4,14,6,7,9,10,11,12,5,13,15,8";
const WIDE: &str = "1 2 3 0 4 14 6 7/9 10 11 12 5 13 15 8";
const SQUARE: &str = "1 2 3 0/4 14 6 7/9 10 11 12/5 13 15 8";
const EIGHT: &str = "4 1 3/7 2 6/0 5 8";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(text.parse(), Ok(board(expected)), "{text:?}");
}

#[track_caller]
fn assert_refused(text: &str, error: BoardError) {
    assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
}

#[test]
fn a_size_gives_a_flat_list_its_shape() {
    for size in ["8x2:", "8 × 2 = ", "Game 7 (8x2): ", "8x2\n", "8x2:\n\n", "Boards of 8 by 2\n"] {
        assert_reads(&format!("{size}{LIST}"), WIDE);
    }
    assert_reads("3x2:1,2,3,0,4,5", "1 2 3/0 4 5");
    assert_reads("2x3: 1 2 3/0 4 5", "1 2 3/0 4 5");
    assert_reads(&format!("Harder than 3x3\n{LIST}"), SQUARE);
}

#[test]
fn a_title_holds_for_the_lists_below_it_and_a_label_for_its_line() {
    let text = format!("8x2:{LIST}\n{LIST}\n8x2\n{LIST}\n{LIST}\n4x4\n{LIST}");
    let boards = [(1, WIDE), (2, SQUARE), (4, WIDE), (5, WIDE), (7, SQUARE)];
    assert_eq!(read(&text), boards.map(|(line, board)| format!("{line}: {board}")));
    assert_eq!(read("3x2\n1 2 3 0 4 5\n1 2 3 4 0 5"), ["2: 1 2 3/0 4 5", "3: 1 2 3/4 0 5"]);
}

#[test]
fn a_size_that_does_not_fit_is_refused() {
    assert_refused(&format!("3x3:{LIST}"), BoardError::WrongCount { found: 16, expected: 9 });
    assert_refused(&format!("16x1:{LIST}"), SizeError::TooSmall { width: 16, height: 1 }.into());
    for text in [format!("8x2:{SQUARE}"), "3\n1 2 3\n4 0 5".into(), "4\n1 2/3 0".into()] {
        assert!(matches!(text.parse::<Board>(), Err(BoardError::WrongSize { .. })), "{text}");
    }
}

#[test]
fn a_square_list_that_may_have_another_shape_is_refused() {
    for text in [
        format!("# 8x2\n{LIST}"),
        format!("{LIST}  # 8x2"),
        format!("8,2: {LIST}"),
        format!("width 8\nheight 2\n{LIST}"),
        WIDE.replace('/', ", "),
        WIDE.replace(' ', ",").replace('/', " "),
    ] {
        assert_refused(&text, BoardError::UnclearShape);
    }
    assert_reads(&format!("# 4x4\n{}", SQUARE.replace('/', ", ")), SQUARE);
    assert_reads(&format!("# 8x2\n{SQUARE}"), SQUARE);
}

#[test]
fn rows_keep_their_ends_however_they_are_parted() {
    for end in ["|", " | ", "\u{b}", "\u{2028}"] {
        assert_reads(&WIDE.replace('/', end), WIDE);
    }
}

#[test]
fn a_lone_number_that_equals_the_side_is_the_size() {
    for text in [
        "3\n4 1 3\n7 2 6\n0 5 8",
        "# six moves\n3 # the side\n\n# tiles\n 4 1 3 # top\n 7 2 6\n 0 5 8\n",
        "3\n4 1 3 7 2 6 0 5 8",
        "3,,\n4,1,3\n7,2,6\n,5,8",
    ] {
        assert_reads(text, EIGHT);
    }
    assert_eq!(read("2\n1 2\n3 0\n2\n1 2\n0 3"), ["2: 1 2/3 0", "5: 1 2/0 3"]);
    assert_eq!(read("7\n1 2/3 0"), ["1: error", "2: 1 2/3 0"]);
}

#[test]
fn a_line_may_start_with_its_number() {
    for number in ["1 ", "1  ", "100 ", "8. ", "9) ", "12\t"] {
        assert_reads(&format!("{number}4 1 3 7 2 6 0 5 8"), EIGHT);
    }
    assert_reads(&format!("1. {EIGHT}"), EIGHT);
    assert_reads("1 413726058", EIGHT);
    let list = "7 4 1 3 7 2 6 0 5 8\n8 4 1 3 7 2 6 0 5 8\n9 4 1 3 7 2 6 0 5 8";
    assert_eq!(read(list), [1, 2, 3].map(|line| format!("{line}: {EIGHT}")));
}

#[test]
fn a_first_number_that_may_be_a_tile_is_refused() {
    // A board with its length after it, and a 5x2.
    assert_refused("1 2 3 4 5 6 7 0 8 1", BoardError::UnclearNumber);
    assert_refused("9 4 1 3 7 2 6 0 5 8", BoardError::UnclearNumber);
}

#[test]
fn tiles_of_one_digit_need_no_spaces() {
    assert_reads("413726058", EIGHT);
    assert_reads("start: 413726_58", EIGHT);
    assert_reads("1234507896acdebf", "1 2 3 4/5 0 7 8/9 6 10 12/13 14 11 15");
    assert_refused("413726055", BoardError::Duplicate { tile: 5, missing: 8 });
}

#[test]
fn a_board_that_cannot_be_read_is_not_skipped_as_a_title() {
    for first in ["4-1-3-7-2-6-0-5-8", "41372658", "3x2:123045", "1 2/0 3 = 1 2/3 0"] {
        assert_eq!(read(&format!("{first}\n1 2/3 0")), ["1: error", "2: 1 2/3 0"], "{first}");
    }
}

#[test]
fn no_row_is_lost_where_the_others_are_a_board() {
    let whole = "7 6 8/1 2 3/4 5 0";
    assert_reads("start = [[7, 6, 8],\n[1, 2, 3],\n[4, 5, 0]]", whole);
    assert_reads("start: 7 6 8\n1 2 3\n4 5 0", whole);
    assert_reads("1 2 3\n\n4 5 0\n\n7 8 6", "1 2 3/4 5 0/7 8 6");
    assert_reads("1 2 3\n4 5 0\n# last\n7 8 6", "1 2 3/4 5 0/7 8 6");
    assert_reads("1 2 3 0\n\n5 6 7 4", "1 2 3 0/5 6 7 4");
    assert_eq!(read("1 2 3\n4 5 0\n7 8 6 is the last row"), ["1: error"]);
    for bad in ["NaN", "n/a", "#REF!"] {
        assert_eq!(read(&format!("{bad},7,8\n1,2,3\n4,5,0")), ["2: error"], "{bad}");
        assert_eq!(read(&format!("1,2,3\n4,5,0\n{bad},7,8")), ["1: error"], "{bad}");
    }
}

#[test]
fn a_quote_does_not_join_two_numbers() {
    assert_reads("'1''2'/'3''0'", "1 2/3 0");
}

#[test]
fn a_board_that_is_marked_as_another_goal_is_not_solved_as_a_start() {
    assert_eq!(read("start: 1 2/0 3\ngoal: 0 1/3 2"), ["1: 1 2/0 3", "2: error"]);
    assert_refused("Goal state\n0 1\n3 2", BoardError::OtherGoal);
    assert_eq!("goal = 1 2/3 0".parse(), Ok(Board::solved(size(2, 2))));
}
