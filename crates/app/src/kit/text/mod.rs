//! Words and figures as the player reads them.

pub(crate) mod format;
mod language;
mod phrase;

pub use language::Language;
pub(crate) use phrase::{Phrase, phrase};
