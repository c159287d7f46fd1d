//! Fumen, the text in which players share fields. Versions 115 and 110 are read.

mod comment;
mod digits;
mod error;
mod find;
mod quiz;
mod read;
mod write;

use std::str::FromStr;

pub use error::FumenError;
pub use quiz::Quiz;

use super::field::Row;
use super::{Cell, Field, Piece, Placement, Queue, Setup};

/// A page has this many rows, and a garbage row under them.
const HEIGHT: usize = 23;
const WIDTH: usize = Field::WIDTH as usize;
const CELLS: usize = (HEIGHT + 1) * WIDTH;

/// The cells, by their codes.
const CODES: [Cell; 9] = [
    Cell::Empty,
    Cell::Piece(Piece::I),
    Cell::Piece(Piece::L),
    Cell::Piece(Piece::O),
    Cell::Piece(Piece::Z),
    Cell::Piece(Piece::T),
    Cell::Piece(Piece::J),
    Cell::Piece(Piece::S),
    Cell::Grey,
];

/// A run stores the change of its cells' codes plus this.
const UNCHANGED: usize = 8;

/// The pieces and facings that an action can have in each cell.
const POSES: usize = 8 * 4;
/// An action is a piece, a facing and a place, below this number, plus its flags times it.
const FLAG_UNIT: usize = POSES * CELLS;
const RISE: usize = 1;
const MIRROR: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;

fn code(cell: Cell) -> usize {
    CODES.iter().take_while(|&&other| other != cell).count()
}

/// The pages of a fumen. It is read from bare text or from a link that holds it, percent-encoded
/// or not. [`Setup::to_fumen`] writes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

/// One page of a [`Fumen`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The blocks, without the page's piece.
    pub field: Field,
    /// The row that waits under the floor.
    pub garbage: Row,
    /// The piece shown on the field.
    pub placement: Option<Placement>,
    /// Whether the piece locks and full rows clear before the next page.
    pub locks: bool,
    /// The comment, inherited if the page has none of its own. It may hold any character.
    pub comment: String,
    /// The pieces left before this page's piece is played, if the comment is a quiz.
    pub quiz: Option<Quiz>,
}

impl Fumen {
    /// The longest text that is read, in bytes.
    pub const MAX_BYTES: usize = 100_000;
    /// The most pages that are read.
    pub const MAX_PAGES: usize = 2000;

    /// The pages. There is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The page of this index as a position to practise, without gravity. The queue is that of its
    /// quiz, or else the pieces that lock from this page on, or else the piece that it shows.
    pub fn setup(&self, index: usize) -> Option<Setup> {
        let (page, later) = self.pages.get(index..)?.split_first()?;
        let Quiz { hold, queue } = page.quiz.clone().unwrap_or_else(|| {
            // A piece that does not lock is usually on its way to where the next page locks it.
            let locked = |page: &Page| page.placement.filter(|_| page.locks);
            let mut played: Vec<_> = [page].into_iter().chain(later).filter_map(locked).collect();
            if played.is_empty() {
                played.extend(page.placement);
            }
            let pieces = played.iter().map(|at| at.piece).take(Queue::MAX_LEN);
            Quiz { hold: None, queue: Queue(pieces.collect()) }
        });
        Some(Setup { field: page.field.clone(), hold, queue, gravity: false })
    }
}

impl FromStr for Fumen {
    type Err = FumenError;

    fn from_str(text: &str) -> Result<Self, FumenError> {
        read::pages(text).map(|pages| Self { pages })
    }
}
