//! Words and figures as the player reads them.

pub(crate) mod format;
mod language;
mod phrase;

pub use language::Language;
pub(crate) use language::add_text;
pub(crate) use phrase::{Phrase, no_file_dialog, phrase, with_drop_hint};
