//! The messages of the Tetris Bot Protocol. Both sides ignore unknown types and fields.

use std::io::{self, Read};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teahouse_rules::tetris::{Cell, Facing, Field, FieldError, Piece, Placement, Spin};

use crate::lines::Lines;

const LONGEST_LINE: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: String,
    },
    Start(Box<Start>),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    pub name: String,
    pub version: String,
    pub author: String,
    pub features: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    pub queue: Vec<Piece>,
    pub combo: u32,
    pub back_to_back: bool,
    pub board: Board,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag { bag_state: Vec<Piece> },
}

/// Rows from the bottom. A cell is null, a piece's letter or `G`.
type Rows = Vec<Vec<Option<char>>>;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct Board(pub Field);

impl From<Board> for Rows {
    fn from(Board(field): Board) -> Self {
        let letter = |x, y| match field.cell(x, y) {
            Cell::Empty => None,
            Cell::Grey => Some('G'),
            block => Some(block.into()),
        };
        (0..Field::HEIGHT).map(|y| (0..Field::WIDTH).map(|x| letter(x, y)).collect()).collect()
    }
}

impl TryFrom<Rows> for Board {
    type Error = FieldError;

    fn try_from(rows: Rows) -> Result<Self, FieldError> {
        // Extensions have letters of their own, and all of them are blocks.
        let letter = |cell: &Option<char>| match cell.map(Cell::try_from) {
            None => '_',
            Some(Ok(block @ Cell::Piece(_))) => block.into(),
            Some(_) => 'X',
        };
        let text = rows.iter().rev().flat_map(|row| row.iter().map(letter).chain(['/']));
        text.collect::<String>().parse().map(Self)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    #[serde(with = "Location")]
    pub location: Placement,
    spin: SpinName,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Placement")]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    #[serde(rename = "orientation", with = "Orientation")]
    facing: Facing,
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Facing", rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

impl Move {
    pub fn new(location: Placement, spin: Option<Spin>) -> Self {
        let spin = match spin {
            None => SpinName::None,
            Some(Spin::Mini) => SpinName::Mini,
            Some(Spin::Full) => SpinName::Full,
        };
        Self { location, spin }
    }

    pub fn spin(self) -> Option<Spin> {
        match self.spin {
            SpinName::None => None,
            SpinName::Mini => Some(Spin::Mini),
            SpinName::Full => Some(Spin::Full),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadMessage {
    #[error("a message has at most {LONGEST_LINE} bytes")]
    TooLong,
    #[error("not a message of the protocol: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// The lines that hold the messages of the other side.
pub fn lines<R: Read>(input: R) -> Lines<R> {
    Lines::new(input, LONGEST_LINE)
}

/// The next message, past any blank lines. `None` at the end.
pub fn read<M: DeserializeOwned>(input: &mut Lines<impl Read>) -> Result<Option<M>, BadMessage> {
    while let Some(line) = input.read()? {
        if line.len() > LONGEST_LINE {
            return Err(BadMessage::TooLong);
        }
        if !line.trim().is_empty() {
            return Ok(serde_json::from_str(&line).map(Some)?);
        }
    }
    Ok(None)
}

pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every message is valid JSON") + "\n"
}
