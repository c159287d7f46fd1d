//! Fumen, the text in which players share fields. Versions 115 and 110 are read.

mod comment;
mod digits;
mod error;
mod find;
mod format;
mod page;
mod quiz;
mod read;
mod write;

use std::str::FromStr;

pub use error::FumenError;
pub use page::Page;
pub use quiz::Quiz;

use super::{Queue, Setup};

/// The pages of a fumen. It is read from bare text or from a link that holds it, percent-encoded
/// or not. [`Setup::to_fumen`] writes one.
///
/// ```
/// use teahouse_rules::tetris::Fumen;
///
/// let fumen: Fumen = "v115@bhF8NexRJ".parse()?;
/// assert_eq!(fumen.pages()[0].field.to_string(), "XXXXXX____");
///
/// let setup = fumen.setup(0).expect("a fumen has a first page");
/// assert_eq!(setup.queue.to_string(), "I");
/// assert_eq!(setup.to_fumen()?.parse::<Fumen>()?.setup(0), Some(setup));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

impl Fumen {
    /// The longest text that is read: 100,000 bytes.
    pub const MAX_BYTES: usize = format::MAX_BYTES;
    /// The most pages that are read: 2000.
    pub const MAX_PAGES: usize = format::MAX_PAGES;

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
            let locked = |page: &Page| if page.locks { page.placement } else { None };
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
