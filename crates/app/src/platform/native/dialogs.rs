//! The system's file dialogs.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

/// Writes the file that [`choose_target`] gave.
pub(crate) use super::files::replace as write_target;

pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    Unavailable,
}

/// Asks for a file to open. There is no filter, because files are told by content and not by name.
pub(crate) async fn choose_file(title: &str) -> Choice {
    ask(|| AsyncFileDialog::new().set_title(title).pick_file()).await
}

pub(crate) use choose_file as choose_picture;

/// Asks where to save a file.
pub(crate) async fn choose_target(title: &str, name: &str) -> Choice {
    ask(|| AsyncFileDialog::new().set_title(title).set_file_name(name).save_file()).await
}

async fn ask<F: Future<Output = Option<FileHandle>>>(dialog: impl FnOnce() -> F) -> Choice {
    // `rfd` reports a missing dialog as a cancelled one, but no person cancels this quickly.
    const TOO_QUICK: Duration = Duration::from_millis(400);
    let opened = Instant::now();
    match dialog().await {
        Some(file) => Choice::File(file.path().to_owned()),
        None if opened.elapsed() < TOO_QUICK => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}
