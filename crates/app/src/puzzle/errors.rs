//! The rules' errors in the player's language.

use teahouse_rules::puzzle::{BoardError, Moves, MovesError, PasteError};

use crate::kit::prelude::*;

pub(super) fn board(error: &BoardError) -> Phrase {
    match error.clone() {
        BoardError::Several => "puzzle-error-several".into(),
        BoardError::LineTooLong | BoardError::Size(_) => "puzzle-error-size".into(),
        BoardError::NotATile { text } => phrase!("puzzle-error-not-a-tile", text = text),
        BoardError::Ragged { row, found, expected } => {
            phrase!("puzzle-error-ragged", row = row, found = found, expected = expected)
        }
        BoardError::NotSquare { found } => phrase!("puzzle-error-not-square", found = found),
        BoardError::WrongCount { .. } | BoardError::WrongSize { .. } => {
            "puzzle-error-wrong-size".into()
        }
        BoardError::UnclearShape | BoardError::UnclearNumber => "puzzle-error-unclear".into(),
        BoardError::OtherGoal => "puzzle-error-goal".into(),
        BoardError::Duplicate { tile, missing } => {
            phrase!("puzzle-error-duplicate", tile = tile, missing = missing)
        }
        BoardError::Missing { missing, found } => {
            phrase!("puzzle-error-missing", missing = missing, found = found)
        }
        BoardError::Unsolvable { swap: [first, second] } => {
            phrase!("puzzle-error-unsolvable", first = first, second = second)
        }
        _ => "puzzle-error-empty".into(),
    }
}

pub(super) fn paste(error: &PasteError) -> Phrase {
    match error {
        PasteError::Board(error) => board(error),
        PasteError::Moves(error) => moves(error),
        _ => "puzzle-moves-do-not-fit".into(),
    }
}

fn moves(error: &MovesError) -> Phrase {
    match *error {
        MovesError::NotAMove { position, .. } | MovesError::ZeroCount { position } => {
            phrase!("puzzle-error-not-a-move", position = position)
        }
        _ => phrase!("puzzle-error-too-many-moves", most = Moves::MAX_LEN),
    }
}
