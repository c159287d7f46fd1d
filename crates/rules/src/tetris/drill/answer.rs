//! The placements that pass a drill, and their notation.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::tetris::{Facing, Field, Piece, Placement};

/// The letters of [`Facing::ALL`].
const FACINGS: [char; 4] = ['n', 'e', 's', 'w'];

/// Placements in the order of play, each on the field as it is by then. One is written as its
/// piece, its facing and its pivot: `In1,0 Ts4,1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Answer(pub(super) Vec<Placement>);

fn placement(word: &str) -> Option<Placement> {
    let mut letters = word.chars();
    let (piece, facing) = (Piece::from_letter(letters.next()?)?, letters.next()?);
    let facing = Facing::ALL[FACINGS.iter().position(|&letter| letter == facing)?];
    let (x, y) = letters.as_str().split_once(',')?;
    let at = Placement { piece, facing, x: x.parse().ok()?, y: y.parse().ok()? };
    (Field::contains(at.x, at.y) && Field::default().fits(at.cells())).then_some(at)
}

impl FromStr for Answer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |word| {
            placement(word)
                .ok_or_else(|| format!("{word:?} is not a placement on the field, such as Ts4,1"))
        };
        text.split_whitespace().map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for Answer {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Answer> for String {
    fn from(answer: Answer) -> Self {
        let word = |Placement { piece, facing, x, y }| {
            format!("{piece}{}{x},{y}", FACINGS[facing as usize])
        };
        answer.0.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }
}
