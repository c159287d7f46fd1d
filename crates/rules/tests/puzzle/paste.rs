use teahouse_rules::puzzle::{Board, BoardError, MovesError, PasteError, Pasted};

use crate::{assert_solves, board};

const IN_PLAY: &str = "4 1 3/7 2 6/0 5 8";

fn paste(text: &str, in_play: &str) -> Result<Pasted, PasteError> {
    Pasted::read(text, &board(in_play))
}

fn moves(text: &str) -> Result<Pasted, PasteError> {
    Ok(Pasted::Moves(text.parse().unwrap()))
}

#[test]
fn a_board_of_any_size_is_a_board() {
    assert_eq!(paste("3x2:1,2,3,0,4,5", IN_PLAY), Ok(Pasted::Board(board("1 2 3/0 4 5"))));
}

#[test]
fn moves_name_the_gaps_way_only_where_the_tiles_way_is_illegal() {
    assert_eq!(paste("uurddr", IN_PLAY), moves("D2LU2L"));
    assert_eq!(paste("D2LU2L", IN_PLAY), moves("D2LU2L"));
    assert_solves(&board(IN_PLAY), &"D2LU2L".parse().unwrap());
    assert_eq!(paste("UL", "1 2 3/4 0 6/7 5 8"), moves("UL"));
    assert_eq!(paste("DR", "1 2 3/4 0 6/7 5 8"), moves("DR"));
}

#[test]
fn moves_that_do_not_fit_scramble_a_solved_board() {
    let in_play = "1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12";
    let scrambled: Board = board("5 2 0 3/6 1 7 4/9 10 11 8/13 14 15 12");
    let scrambled_too = board("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12");
    assert_eq!(paste("D3R3ULDL", in_play), Ok(Pasted::Scramble(scrambled)));
    assert_eq!(paste("uuul", in_play), Ok(Pasted::Scramble(scrambled_too)));
}

#[test]
fn other_text_gets_the_cause_for_what_it_was_meant_as() {
    assert_eq!(paste("D3R3", IN_PLAY), Err(PasteError::DoesNotFit));
    assert_eq!(paste("", IN_PLAY), Err(PasteError::Board(BoardError::Empty)));
    assert!(matches!(paste("1 2/3 3", IN_PLAY), Err(PasteError::Board(_))));
    let slip = MovesError::NotAMove { found: 'F', position: 4 };
    assert_eq!(paste("DDLF", IN_PLAY), Err(PasteError::Moves(slip)));
}
